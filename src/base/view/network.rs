//! A part of the two networks, laid out and ready to draw.

use serde::{Deserialize, Serialize};

use super::{EntryId, Kind, Origin, Polarity, Relation};

/// Which part of the networks to show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct NetworkQuery {
    pub subject: NetworkSubject,
    /// `None` shows both networks.
    pub relation: Option<Relation>,
    /// `None` shows expressions and cues.
    pub kind: Option<Kind>,
    pub min_weight: f32,
    pub min_confidence: f32,
    /// How many entries at most; `None` takes as many as the frame can label.
    pub entries: Option<u32>,
    /// Every edge between the entries, instead of the strongest few of each.
    pub all_edges: bool,
    /// The normal form of an entry to show with its neighbours alone.
    pub focus: Option<String>,
    /// Normal forms of entries to draw whatever else is drawn, and of entries never to draw.
    pub chosen: Vec<String>,
    pub hidden: Vec<String>,
    pub frame: Frame,
}

impl Default for NetworkQuery {
    fn default() -> Self {
        Self {
            subject: NetworkSubject::default(),
            relation: None,
            kind: None,
            min_weight: 0.0,
            min_confidence: 0.0,
            entries: None,
            all_edges: false,
            focus: None,
            chosen: Vec::new(),
            hidden: Vec::new(),
            frame: Frame::Wide,
        }
    }
}

/// What a picture is of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum NetworkSubject {
    /// What was discovered or flipped, with the entries that it was learned from. Where there is
    /// too little of that, the most telling entries.
    #[default]
    Learned,
    Telling,
    /// What the posts speak of, with the opinions on it.
    Features,
    /// Only `NetworkQuery::chosen`.
    Chosen,
}

/// The part that a node plays in its picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NodeRole {
    Entry,
    /// An entry that is there because another was learned from it.
    Teacher,
    /// No entry, but something that entries are said of. Its polarity is that of most of them.
    Feature,
}

/// The shape to fill. There are only two, so that a layout does not change with the window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Frame {
    #[default]
    Wide,
    /// A phone held upright.
    Tall,
}

impl Frame {
    /// Width and height in CSS pixels.
    pub fn size(self) -> [f32; 2] {
        match self {
            Self::Wide => [980.0, 490.0],
            Self::Tall => [320.0, 440.0],
        }
    }

    /// How many entries fit with a label each.
    pub fn capacity(self) -> u32 {
        match self {
            Self::Wide => 64,
            Self::Tall => 24,
        }
    }

    /// How many entries to show unless asked for more. The spokes of a focus need more room.
    pub fn room(self, focused: bool) -> u32 {
        if focused { self.capacity() / 2 } else { self.capacity() }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Network {
    /// What it turned out to be of.
    pub subject: NetworkSubject,
    /// The first have the first claim to a label.
    pub nodes: Vec<Node>,
    /// Heaviest first.
    pub edges: Vec<NodeEdge>,
    /// Entries in the whole lexicon.
    pub total_entries: u32,
    /// Edges in the whole of the networks asked for.
    pub total_edges: u32,
}

impl Network {
    pub const MOST_NODES: u32 = 20_000;
    pub const MOST_EDGES: u32 = 100_000;

    /// The places of a node's edges, heaviest first, each with the node at its other end.
    pub fn neighbours(&self, node: usize) -> impl Iterator<Item = (usize, usize)> {
        self.edges.iter().enumerate().filter_map(move |(at, edge)| match edge.ends() {
            [a, b] if a == node => Some((at, b)),
            [a, b] if b == node => Some((at, a)),
            _ => None,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Node {
    pub role: NodeRole,
    /// For a feature, the commonest opinion on it.
    pub entry: EntryId,
    pub expression: String,
    pub normal_form: String,
    pub polarity: Polarity,
    pub kind: Kind,
    pub origin: Origin,
    pub posts: u32,
    /// In CSS pixels at the scale at which labels do not overlap; y grows downwards.
    pub at: [f32; 2],
}

/// An edge between two places in `Network::nodes`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct NodeEdge {
    pub a: u32,
    pub b: u32,
    pub relation: Relation,
    pub weight: f32,
}

impl NodeEdge {
    /// Whether its ends' polarities go against what it says of them.
    pub fn is_overruled(&self, nodes: &[Node]) -> bool {
        let [a, b] = self.ends().map(|end| nodes[end].polarity);
        (a == b) != (self.relation == Relation::Consistent)
    }

    /// Its ends, the lower first.
    pub fn pair(&self) -> [u32; 2] {
        [self.a.min(self.b), self.a.max(self.b)]
    }

    pub fn ends(&self) -> [usize; 2] {
        [self.a as usize, self.b as usize]
    }
}
