//! What the marks mean, and how much is hidden.

use super::drawing::{Drawing, Symbol, Text};
use super::labels;
use super::style::Palette;
use crate::base::view::{Kind, Network, NetworkSubject, NodeRole, Origin, Polarity, Relation};

const SWATCH: [f32; 2] = [26.0, 22.0];
const PRINT: f32 = 12.0;
const INSET: f32 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Polarity(Polarity),
    Cue,
    Seed,
    Corrected,
    Teacher,
    Feature,
    Size,
    Edge(Relation),
    /// The edge from a feature to an opinion.
    SaidOf,
}

impl Key {
    /// The keys to the marks that `network` has.
    pub fn of(network: &Network) -> Vec<Self> {
        let has_origin = |origin| network.nodes.iter().any(|node| node.origin == origin);
        let has_role = |role| network.nodes.iter().any(|node| node.role == role);
        let edge = |relation| {
            let key = if has_role(NodeRole::Feature) { Self::SaidOf } else { Self::Edge(relation) };
            (key, network.edges.iter().any(|edge| edge.relation == relation))
        };
        let keys = [
            (Self::Polarity(Polarity::Positive), true),
            (Self::Polarity(Polarity::Negative), true),
            (Self::Cue, network.nodes.iter().any(|node| node.kind == Kind::Cue)),
            (Self::Seed, has_origin(Origin::Seed)),
            (Self::Corrected, has_origin(Origin::Corrected)),
            (Self::Teacher, has_role(NodeRole::Teacher)),
            (Self::Feature, has_role(NodeRole::Feature)),
            (Self::Size, true),
            edge(Relation::Consistent),
            edge(Relation::Inconsistent),
        ];
        keys.into_iter().filter_map(|(key, shown)| shown.then_some(key)).collect()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Polarity(Polarity::Positive) => "Positive",
            Self::Polarity(Polarity::Negative) => "Negative",
            Self::Cue => "Cue (hollow)",
            Self::Seed => "Seed",
            Self::Corrected => "Corrected",
            Self::Teacher => "Grey label: a known word, learned from",
            Self::Feature => "What is spoken of",
            Self::SaidOf => "Said of it",
            Self::Size => "Larger: more posts",
            Self::Edge(Relation::Consistent) => "Consistent: said together",
            Self::Edge(Relation::Inconsistent) => "Inconsistent: negated or contrasted",
        }
    }

    pub fn swatch(self, palette: &Palette) -> Drawing {
        let mut drawing = Drawing::new(SWATCH, palette);
        self.draw(&mut drawing, SWATCH.map(|side| side / 2.0), palette);
        drawing
    }

    fn draw(self, drawing: &mut Drawing, [x, y]: [f32; 2], palette: &Palette) {
        let plain = Symbol {
            role: NodeRole::Entry,
            polarity: Polarity::Positive,
            kind: Kind::Expression,
            origin: Origin::Prior,
            radius: 6.5,
            opacity: 1.0,
        };
        let grey = Palette { positive: palette.grey, ..*palette };
        match self {
            Self::Polarity(polarity) => drawing.node([x, y], Symbol { polarity, ..plain }, palette),
            Self::Cue => drawing.node([x, y], Symbol { kind: Kind::Cue, ..plain }, &grey),
            Self::Seed => drawing.node([x, y], Symbol { origin: Origin::Seed, ..plain }, &grey),
            Self::Corrected => {
                drawing.node([x, y], Symbol { origin: Origin::Corrected, ..plain }, &grey);
            }
            Self::Teacher => drawing.node([x, y], Symbol { radius: 5.0, ..plain }, &grey),
            Self::Feature => {
                drawing.node([x, y], Symbol { role: NodeRole::Feature, ..plain }, palette)
            }
            Self::SaidOf => Self::Edge(Relation::Consistent).draw(drawing, [x, y], palette),
            Self::Size => {
                drawing.node([x - 9.0, y], Symbol { radius: 3.5, ..plain }, &grey);
                drawing.node([x + 4.5, y], Symbol { radius: 8.0, ..plain }, &grey);
            }
            Self::Edge(relation) => {
                drawing.edge([[x - 11.5, y], [x + 11.5, y]], relation, 2.0, palette.grey, 0.9);
            }
        }
    }
}

/// Says how much of the networks the picture leaves out.
pub fn caption(network: &Network) -> String {
    if network.subject == NetworkSubject::Features {
        return "What most opinions are on, each with its commonest opinions.".to_owned();
    }
    let (nodes, edges) = (network.nodes.len() as u32, network.edges.len() as u32);
    let (all_nodes, all_edges) = (network.total_entries, network.total_edges);
    let hidden = [all_nodes.saturating_sub(nodes), all_edges.saturating_sub(edges)];
    let [nodes, all_nodes, edges, all_edges, hidden_nodes, hidden_edges] =
        [nodes, all_nodes, edges, all_edges, hidden[0], hidden[1]].map(crate::base::view::grouped);
    format!(
        "Entries: {nodes} of {all_nodes} ({hidden_nodes} hidden). \
         Edges: {edges} of {all_edges} ({hidden_edges} hidden)."
    )
}

/// Adds the keys and the caption below a picture that must stand alone.
pub(super) fn append(drawing: &mut Drawing, network: &Network, palette: &Palette) {
    let [width, top] = drawing.size;
    let line = SWATCH[1];
    let print = |text: String, [x, y]: [f32; 2]| Text {
        at: [x, y + 0.35 * PRINT],
        size: PRINT,
        width: (labels::width(&text) * PRINT).min(width - x),
        colour: palette.grey,
        opacity: 1.0,
        text,
    };
    let [mut x, mut y] = [INSET, top + line];
    for key in Key::of(network) {
        let room = SWATCH[0] + labels::width(key.name()) * PRINT + INSET;
        if x + room > width && x > INSET {
            [x, y] = [INSET, y + line];
        }
        key.draw(drawing, [x + SWATCH[0] / 2.0, y], palette);
        drawing.texts.push(print(key.name().into(), [x + SWATCH[0] + 3.0, y]));
        x += room;
    }
    drawing.texts.push(print(caption(network), [INSET + 4.0, y + line]));
    drawing.size[1] = y + 2.0 * line;
}
