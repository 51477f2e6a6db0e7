//! Nudges the nodes of a small layout so that fewer edges cross, or run through other nodes.

use super::camera::Rect;
use crate::base::view::NodeEdge;

/// The cost grows with the square of the size, and larger pictures are read by zooming.
const MOST_NODES: usize = 100;
const MOST_EDGES: usize = 250;
/// How far a node may jump in each round, in pixels.
const REACHES: [f32; 10] = [200.0, 140.0, 100.0, 140.0, 70.0, 50.0, 70.0, 35.0, 24.0, 12.0];
const TRIES: usize = 20;

// Costs, where one crossing costs 1.
const THROUGH_NODE: f32 = 3.0;
const THROUGH_LABEL: f32 = 0.7;
const THROUGH_OWN_LABEL: f32 = 1.2;
const PER_PIXEL_OF_EDGE: f32 = 1.0 / 200.0;
/// Straying this many pixels across from where the forces put a node costs 1. Polarity lies
/// along that axis, so straying along the other costs less.
const LEASH: [f32; 2] = [70.0, 160.0];
/// Boxes nearer than this crowd each other.
const ELBOW_ROOM: f32 = 26.0;

pub struct Tangle<'a> {
    pub edges: &'a [NodeEdge],
    /// Each node with its label, relative to its centre.
    pub footprints: &'a [Rect],
    pub radii: &'a [f32],
    pub frame: Rect,
    /// Whether polarity runs down the picture, and not across.
    pub upright: bool,
}

impl Tangle<'_> {
    pub fn ease(&self, places: &mut [[f32; 2]]) {
        if places.len() > MOST_NODES || self.edges.len() > MOST_EDGES {
            return;
        }
        let homes = places.to_vec();
        let mut scatter = (0..).map(super::forces::scatter);
        for reach in REACHES {
            for (node, &home) in homes.iter().enumerate() {
                let mut best = self.cost(places, node, places[node], home);
                for [dx, dy] in scatter.by_ref().take(TRIES) {
                    let to =
                        [places[node][0] + 2.0 * reach * dx, places[node][1] + 2.0 * reach * dy];
                    let rect = self.footprints[node].moved(to);
                    if self.frame.holds(rect.min) && self.frame.holds(rect.max) {
                        let cost = self.cost(places, node, to, home);
                        if cost < best {
                            (best, places[node]) = (cost, to);
                        }
                    }
                }
            }
        }
    }

    /// What it costs to have `node` at `at`, with the others where they are.
    fn cost(&self, places: &[[f32; 2]], node: usize, at: [f32; 2], home: [f32; 2]) -> f32 {
        let others = || (0..places.len()).filter(move |&other| other != node);
        let own = self.footprints[node].moved(at);
        let mut cost = 0.0;
        for other in others() {
            match gap(own, self.footprints[other].moved(places[other])) {
                ..0.0 => return f32::INFINITY,
                gap => cost += (1.0 - gap / ELBOW_ROOM).max(0.0),
            }
        }
        for axis in 0..2 {
            let strayed = (at[axis] - home[axis]) / LEASH[axis ^ usize::from(self.upright)];
            cost += strayed * strayed;
        }
        let foreign = || self.edges.iter().map(NodeEdge::ends).filter(|ends| !ends.contains(&node));
        for ends in foreign() {
            cost += self.intrusion(ends.map(|end| places[end]), node, at);
        }
        for ends in self.edges.iter().map(NodeEdge::ends).filter(|ends| ends.contains(&node)) {
            let partner = ends[0] + ends[1] - node;
            let line = [at, places[partner]];
            cost += PER_PIXEL_OF_EDGE * super::scene::distance(at, places[partner]);
            cost += self.strike(line, node) + self.strike([line[1], at], partner);
            for other in others().filter(|&other| other != partner) {
                cost += self.intrusion(line, other, places[other]);
            }
            let apart = foreign().filter(|ends| !ends.contains(&partner));
            cost += apart.filter(|ends| cross(line, ends.map(|end| places[end]))).count() as f32;
        }
        cost
    }

    /// The cost of a line that leaves `node` through its own label.
    fn strike(&self, [from, to]: [[f32; 2]; 2], node: usize) -> f32 {
        let (across, down) = (to[0] - from[0], (to[1] - from[1]).abs());
        let label_middle = (self.radii[node] + self.footprints[node].max[0]) / 2.0;
        if across > 0.0 && down * label_middle < 12.0 * across { THROUGH_OWN_LABEL } else { 0.0 }
    }

    /// The cost of an edge's line to a node at `at` that is not one of its ends.
    fn intrusion(&self, line: [[f32; 2]; 2], node: usize, at: [f32; 2]) -> f32 {
        if !cuts(line, self.footprints[node].moved(at)) {
            0.0
        } else if cuts(line, Rect::around(at, [self.radii[node] + 4.0; 2])) {
            THROUGH_NODE
        } else {
            THROUGH_LABEL
        }
    }
}

/// Negative if they overlap.
fn gap(a: Rect, b: Rect) -> f32 {
    let along = |axis: usize| (a.min[axis] - b.max[axis]).max(b.min[axis] - a.max[axis]);
    along(0).max(along(1))
}

fn is_left_of([from, to]: [[f32; 2]; 2], point: [f32; 2]) -> bool {
    (to[0] - from[0]) * (point[1] - from[1]) > (to[1] - from[1]) * (point[0] - from[0])
}

fn cross(a: [[f32; 2]; 2], b: [[f32; 2]; 2]) -> bool {
    is_left_of(a, b[0]) != is_left_of(a, b[1]) && is_left_of(b, a[0]) != is_left_of(b, a[1])
}

/// Whether a line goes right through a box, which it must do across one of its diagonals.
fn cuts(line: [[f32; 2]; 2], Rect { min, max }: Rect) -> bool {
    cross(line, [min, max]) || cross(line, [[min[0], max[1]], [max[0], min[1]]])
}
