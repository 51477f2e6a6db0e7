//! A network as it is seen: sizes, what is lit, where labels go, and what is under the pointer.

use std::collections::BTreeSet;

use super::camera::{Camera, Rect};
use super::drawing::{Drawing, Symbol, Text};
use super::labels::{self, Grid, Side};
use super::legend;
use super::style::{self, EDGE_GAP, FADED, Palette};
use crate::base::view::{Network, NetworkSubject, NodeEdge, NodeRole, Polarity, Relation};

const MOST_LABELS: usize = 160;
/// Nodes on screen that may try for a label in one frame.
const MOST_TRIES: usize = 1200;
/// How near to a node or an edge a click may be, in pixels.
const SLACK: f32 = 5.0;

/// A place in `Network::nodes` or `Network::edges`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Node(usize),
    Edge(usize),
}

#[derive(Default)]
pub struct Scene {
    pub network: Network,
    pub radii: Vec<f32>,
    pub edge_widths: Vec<f32>,
    /// For each edge: whether it is dashed and a solid one has the same ends.
    pub is_beside: Vec<bool>,
    /// In ems.
    label_widths: Vec<f32>,
    highlight: Option<Part>,
    /// Whether each node is highlighted or next to the highlight; all are, if there is none.
    lit: Vec<bool>,
}

impl Scene {
    pub fn new(network: Network) -> Self {
        let names = network.nodes.iter().map(|node| labels::shorten(&node.expression));
        let solid = network.edges.iter().filter(|edge| edge.relation == Relation::Consistent);
        let solid: BTreeSet<_> = solid.map(NodeEdge::pair).collect();
        let is_beside = |edge: &NodeEdge| {
            edge.relation == Relation::Inconsistent && solid.contains(&edge.pair())
        };
        Self {
            is_beside: network.edges.iter().map(is_beside).collect(),
            radii: style::radii(&network),
            edge_widths: style::edge_widths(&network),
            label_widths: names.map(|name| labels::width(&name)).collect(),
            highlight: None,
            lit: vec![true; network.nodes.len()],
            network,
        }
    }

    pub fn highlight(&self) -> Option<Part> {
        self.highlight
    }

    pub fn set_highlight(&mut self, part: Option<Part>) {
        self.highlight = part;
        self.lit.fill(part.is_none());
        match part {
            Some(Part::Node(node)) => {
                self.lit[node] = true;
                self.network.neighbours(node).for_each(|(_, other)| self.lit[other] = true);
            }
            Some(Part::Edge(edge)) => {
                self.network.edges[edge].ends().into_iter().for_each(|end| self.lit[end] = true);
            }
            None => {}
        }
    }

    pub fn node_opacity(&self, node: usize) -> f32 {
        if self.lit[node] { 1.0 } else { 1.5 * FADED }
    }

    /// The more edges there are, the fainter each is.
    pub fn edge_opacity(&self, edge: usize) -> f32 {
        let solid = (9.0 / (self.network.edges.len() as f32).sqrt()).clamp(0.06, 0.42);
        let usual = match self.network.edges[edge].relation {
            _ if self.network.subject == NetworkSubject::Features => solid,
            _ if self.network.edges[edge].is_overruled(&self.network.nodes) => 0.6 * solid,
            Relation::Inconsistent => 1.4 * solid,
            Relation::Consistent => solid,
        };
        match self.highlight {
            None => usual,
            Some(Part::Node(node)) if self.network.edges[edge].ends().contains(&node) => 0.7,
            Some(Part::Edge(lit)) if lit == edge => 1.0,
            Some(_) => usual * FADED,
        }
    }

    /// The polarity whose colour an edge takes; `None` is grey.
    pub fn edge_polarity(&self, edge: usize) -> Option<Polarity> {
        style::edge_polarity(&self.network, &self.network.edges[edge])
    }

    /// All nodes and their labels, with a margin.
    pub fn bounds(&self) -> Rect {
        let unscaled = Camera { centre: [0.0; 2], scale: 1.0, size: [0.0; 2] };
        let boxes = (0..self.radii.len())
            .map(|node| self.disc(node, &unscaled).union(self.label(node, Side::Right, &unscaled)));
        boxes.reduce(Rect::union).unwrap_or_default().grown([14.0, 14.0])
    }

    /// The square on screen that a node fills.
    pub fn disc(&self, node: usize, camera: &Camera) -> Rect {
        let data = &self.network.nodes[node];
        let reach = style::reach(data.origin, self.radii[node] * camera.mark_scale());
        Rect::around(camera.project(data.at), [reach; 2])
    }

    fn label(&self, node: usize, side: Side, camera: &Camera) -> Rect {
        let disc = self.disc(node, camera);
        let size = style::font_size(self.radii[node]) * camera.text_scale();
        side.label(disc.centre(), disc.size()[0] / 2.0, [self.label_widths[node] * size, size])
    }

    /// The labels that fit without overlap: the highlight's first, then the most telling.
    pub fn label_places(&self, camera: &Camera) -> Vec<(usize, Rect)> {
        let first = match self.highlight {
            Some(Part::Node(node)) => Some(node),
            _ => None,
        };
        let others = |lit: bool| {
            (0..self.lit.len()).filter(move |&node| self.lit[node] == lit && Some(node) != first)
        };
        let screen = camera.screen();
        let seen = (first.into_iter().chain(others(true)).chain(others(false)))
            .filter(|&node| screen.holds(camera.project(self.network.nodes[node].at)));
        let mut grid = Grid::new(camera.size);
        let mut places = Vec::new();
        for node in seen.take(MOST_TRIES) {
            let disc = self.disc(node, camera);
            // A label beside a node that another label covers would seem to belong to nothing.
            if !grid.is_free(Rect::around(disc.centre(), [1.0; 2])) {
                continue;
            }
            let sides = Side::ALL.into_iter().map(|side| self.label(node, side, camera));
            let mut on_screen =
                sides.filter(|rect| screen.holds(rect.min) && screen.holds(rect.max));
            if let Some(rect) = on_screen.find(|&rect| grid.is_free(rect)) {
                grid.take(rect.grown([2.0, 1.0]));
                grid.take(disc);
                places.push((node, rect));
                if places.len() == MOST_LABELS {
                    break;
                }
            }
        }
        places
    }

    pub fn labels(&self, camera: &Camera, palette: &Palette) -> Vec<Text> {
        let text = |(node, rect): (usize, Rect)| {
            let [width, size] = rect.size();
            Text {
                text: labels::shorten(&self.network.nodes[node].expression).into_owned(),
                at: [rect.min[0], rect.max[1] - 0.17 * size],
                size,
                width,
                colour: match self.network.nodes[node].role {
                    NodeRole::Teacher => palette.grey,
                    _ => palette.ink,
                },
                opacity: if self.lit[node] { 1.0 } else { 2.2 * FADED },
            }
        };
        self.label_places(camera).into_iter().map(text).collect()
    }

    /// An edge's ends on screen.
    fn line(&self, edge: usize, camera: &Camera) -> [[f32; 2]; 2] {
        let [a, b] =
            self.network.edges[edge].ends().map(|end| camera.project(self.network.nodes[end].at));
        let gap = if self.is_beside[edge] { EDGE_GAP * camera.mark_scale() } else { 0.0 };
        let share = gap / distance(a, b).max(1.0);
        [a, b].map(|[x, y]| [x + share * (a[1] - b[1]), y + share * (b[0] - a[0])])
    }

    /// The node, else the label, else the edge under a pixel.
    pub fn pick(&self, pixel: [f32; 2], camera: &Camera) -> Option<Part> {
        let at = |node: usize| camera.project(self.network.nodes[node].at);
        let nodes = self.radii.iter().enumerate();
        let node = nearest(
            nodes.map(|(node, radius)| distance(pixel, at(node)) - radius * camera.mark_scale()),
        );
        let label = || {
            let mut places = self.label_places(camera).into_iter();
            places.find_map(|(node, rect)| rect.holds(pixel).then_some(node))
        };
        let edges = 0..self.network.edges.len();
        let edge =
            || nearest(edges.map(|edge| distance_to_segment(pixel, self.line(edge, camera))));
        node.or_else(label).map(Part::Node).or_else(|| edge().map(Part::Edge))
    }

    /// The node that an arrow key leads to: near, and not far off its line.
    pub fn step(&self, from: usize, [dx, dy]: [f32; 2]) -> Option<usize> {
        let [x, y] = self.network.nodes[from].at;
        let costs = self.network.nodes.iter().enumerate().filter_map(|(node, other)| {
            let (across, down) = (other.at[0] - x, other.at[1] - y);
            let (ahead, aside) = (across * dx + down * dy, (across * dy - down * dx).abs());
            (ahead > 0.0).then_some((node, ahead + 2.0 * aside))
        });
        costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(node, _)| node)
    }

    /// What the camera sees.
    pub fn drawing(&self, camera: &Camera, palette: &Palette) -> Drawing {
        let mut drawing = Drawing::new(camera.size, palette);
        let (nodes, scale) = (&self.network.nodes, camera.mark_scale());
        for (at, edge) in self.network.edges.iter().enumerate().rev() {
            let Some(ends) = cut_below(self.line(at, camera), camera.size[1]) else { continue };
            let colour = self.edge_polarity(at).map_or(palette.grey, |side| palette.of(side));
            let width = self.edge_widths[at] * scale;
            drawing.edge(ends, edge.relation, width, colour, self.edge_opacity(at));
        }
        for (at, node) in nodes.iter().enumerate().rev() {
            let (radius, opacity) = (self.radii[at] * scale, self.node_opacity(at));
            let (role, polarity, kind, origin) = (node.role, node.polarity, node.kind, node.origin);
            let centre = camera.project(node.at);
            if camera.screen().holds(centre) {
                drawing.node(
                    centre,
                    Symbol { role, polarity, kind, origin, radius, opacity },
                    palette,
                );
            }
        }
        drawing.texts = self.labels(camera, palette);
        drawing
    }

    /// What the camera sees, with a legend, to stand alone in a file.
    pub fn figure(&self, camera: &Camera, palette: &Palette) -> Drawing {
        let mut drawing = self.drawing(camera, palette);
        legend::append(&mut drawing, &self.network, palette);
        drawing
    }
}

fn nearest(distances: impl Iterator<Item = f32>) -> Option<usize> {
    let near = distances.enumerate().filter(|&(_, distance)| distance <= SLACK);
    near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(at, _)| at)
}

pub(super) fn distance(a: [f32; 2], b: [f32; 2]) -> f32 {
    let (dx, dy) = (a[0] - b[0], a[1] - b[1]);
    (dx * dx + dy * dy).sqrt()
}

fn distance_to_segment(point: [f32; 2], [a, b]: [[f32; 2]; 2]) -> f32 {
    let (dx, dy) = (b[0] - a[0], b[1] - a[1]);
    let along = ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / (dx * dx + dy * dy).max(1e-6);
    let along = along.clamp(0.0, 1.0);
    distance(point, [a[0] + along * dx, a[1] + along * dy])
}

/// The part of a segment above `floor`, so that no edge runs into the legend.
fn cut_below([a, b]: [[f32; 2]; 2], floor: f32) -> Option<[[f32; 2]; 2]> {
    let (high, low) = if a[1] <= b[1] { (a, b) } else { (b, a) };
    if low[1] <= floor {
        return Some([high, low]);
    }
    let share = (floor - high[1]) / (low[1] - high[1]);
    (high[1] < floor).then_some([high, [high[0] + share * (low[0] - high[0]), floor]])
}
