//! Sizes and colours.

use std::fmt;

use crate::base::view::{
    Network, NetworkSubject, Node, NodeEdge, NodeRole, Origin, Polarity, Relation,
};

/// Label widths are estimated for these faces. The last three are for Hangul.
pub const FONT_FAMILY: &str = "Helvetica, Arial, 'Liberation Sans', 'Apple SD Gothic Neo', \
                               'Malgun Gothic', 'Noto Sans CJK KR', sans-serif";
/// The dash and the gap of an inconsistency edge, in pixels.
pub const EDGE_DASH: [f32; 2] = [5.0, 4.0];
/// How far a dashed edge lies beside a solid one with the same ends. `edge.vert` has it too.
pub const EDGE_GAP: f32 = 5.5;
/// The opacity of whatever is not next to the selection.
pub const FADED: f32 = 0.16;

const RADIUS: [f32; 2] = [5.5, 16.0];
const EDGE_WIDTH: [f32; 2] = [1.0, 4.0];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u32);

impl Colour {
    /// Red, green and blue from 0 to 1.
    pub fn channels(self) -> [f32; 3] {
        [16, 8, 0].map(|shift| f32::from((self.0 >> shift) as u8) / 255.0)
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "#{:06x}", self.0)
    }
}

/// Blue against orange, which every common kind of colour blindness tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    pub paper: Colour,
    pub ink: Colour,
    /// Edges between entries of opposite polarity, and small print.
    pub grey: Colour,
    pub positive: Colour,
    pub negative: Colour,
}

impl Palette {
    pub const LIGHT: Self = Self {
        paper: Colour(0xffffff),
        ink: Colour(0x1d2127),
        grey: Colour(0x5b616b),
        positive: Colour(0x2b7fd9),
        negative: Colour(0xe0702a),
    };
    pub const DARK: Self = Self {
        paper: Colour(0x1a1e24),
        ink: Colour(0xe9ebee),
        grey: Colour(0xa3aab5),
        positive: Colour(0x4a97ea),
        negative: Colour(0xea8443),
    };

    pub fn of(&self, polarity: Polarity) -> Colour {
        match polarity {
            Polarity::Positive => self.positive,
            Polarity::Negative => self.negative,
        }
    }
}

/// A consistency edge takes the polarity that its ends share, if they do, and a feature's that of its opinion.
pub fn edge_polarity(network: &Network, edge: &NodeEdge) -> Option<Polarity> {
    let [a, b] = edge.ends().map(|end| network.nodes[end].polarity);
    (network.subject == NetworkSubject::Features || a == b && edge.relation == Relation::Consistent)
        .then_some(b)
}

/// Area grows with posts, from a floor that still holds the sign.
pub fn radii(network: &Network) -> Vec<f32> {
    // Teachers are the commonest words, and would dwarf what was learned from them.
    let size = |node: &Node| if node.role == NodeRole::Teacher { 0.0 } else { node.posts as f32 };
    by_square_root(network.nodes.iter().map(size), RADIUS)
}

pub fn edge_widths(network: &Network) -> Vec<f32> {
    by_square_root(network.edges.iter().map(|edge| edge.weight), EDGE_WIDTH)
}

fn by_square_root(values: impl Iterator<Item = f32> + Clone, [low, high]: [f32; 2]) -> Vec<f32> {
    let most = values.clone().fold(10.0, f32::max);
    values.map(|value| low + (high - low) * (value.max(0.0) / most).sqrt()).collect()
}

/// A node's radius with the mark of its origin.
pub fn reach(origin: Origin, radius: f32) -> f32 {
    match origin {
        Origin::Seed | Origin::Corrected => radius + 3.5,
        _ => radius + 1.0,
    }
}

pub fn font_size(radius: f32) -> f32 {
    12.5 + 3.5 * (radius - RADIUS[0]) / (RADIUS[1] - RADIUS[0])
}
