//! The trail from a verdict to its expressions, their edges, and the posts behind those.

use serde::{Deserialize, Serialize};

use super::{Entry, Polarity, PostId, PostRow, Relation, Tally};

/// Entries go by normal form, which outlasts a correction.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Selection {
    Entry(String),
    Edge { a: String, b: String, relation: Relation },
    Post(PostId),
}

#[derive(PartialEq, Serialize, Deserialize)]
pub enum Evidence {
    Entry(EntryEvidence),
    /// A word of the prior that the lexicon lacks, as in a sentence that the user tries.
    Word(Entry),
    Edge(EdgeEvidence),
    Post(PostEvidence),
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct EntryEvidence {
    pub entry: Entry,
    /// The summed weight of its edges that pull it towards each polarity.
    pub pull_positive: f32,
    pub pull_negative: f32,
    pub edges: u32,
    /// The heaviest of those edges.
    pub neighbours: Vec<Neighbour>,
    /// The verdicts of the posts that hold it.
    pub verdicts: Tally,
    pub slots: SlotEvidence,
}

/// Where a learned entry stands as listed opinions of its sign do.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SlotEvidence {
    /// Those that share most of its slots.
    pub peers: Vec<Entry>,
    pub slots: Vec<SharedSlot>,
}

/// The words around a gap: "was so ___".
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct SharedSlot {
    pub before: String,
    pub after: String,
    /// How often the entry fills it, and the first post in which it does.
    pub uses: u32,
    pub post: PostId,
    /// The listed opinions that fill it most often.
    pub peers: Vec<String>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Neighbour {
    pub entry: Entry,
    pub relation: Relation,
    pub weight: f32,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct EdgeEvidence {
    pub from: Entry,
    pub to: Neighbour,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct PostEvidence {
    /// One for each target that the post names.
    pub verdicts: Vec<PostRow>,
    /// Its id, its file, and its other columns.
    pub fields: Vec<(String, String)>,
    /// Its copies and near-copies, with itself.
    pub copies: u32,
}

/// What a correction changed.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Changes {
    /// How many posts have another verdict.
    pub posts: u32,
    /// How many entries came, went or changed polarity.
    pub entries: u32,
    /// Those of them that most posts hold.
    pub examples: Vec<EntryChange>,
}

/// `None` is absence from the lexicon.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct EntryChange {
    pub expression: String,
    pub normal_form: String,
    pub posts: u32,
    pub before: Option<Polarity>,
    pub after: Option<Polarity>,
}

/// What became of a correction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ruling {
    Done,
    /// It is pinned, but no post holds it.
    InNoPost,
    /// It did not take, and the corrections are as they were.
    Failed,
}
