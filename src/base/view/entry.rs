//! Lexicon entries and the edges between them.

use serde::{Deserialize, Serialize};

/// An entry's place in its lexicon: 0 is the most telling. It holds for one analysis only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct EntryId(pub u32);

impl EntryId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Polarity {
    Positive,
    Negative,
}

impl Polarity {
    /// Zero counts as positive.
    pub fn of(value: f32) -> Self {
        if value < 0.0 { Self::Negative } else { Self::Positive }
    }

    pub fn opposite(self) -> Self {
        Self::of(-self.sign())
    }

    pub fn sign(self) -> f32 {
        match self {
            Self::Positive => 1.0,
            Self::Negative => -1.0,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Positive => "positive",
            Self::Negative => "negative",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// States an opinion: "must see".
    Expression,
    /// Only goes with one: "tarmac".
    Cue,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Expression => "expression",
            Self::Cue => "cue",
        }
    }
}

/// Where an entry's polarity comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    /// Fixed whatever the target.
    Seed,
    /// The prior has it, and the corpus did not reverse it.
    Prior,
    /// The prior lacks it.
    Discovered,
    /// The corpus reversed its prior.
    Flipped,
    /// The user pinned it.
    Corrected,
}

impl Origin {
    pub fn name(self) -> &'static str {
        match self {
            Self::Seed => "seed",
            Self::Prior => "prior",
            Self::Discovered => "discovered",
            Self::Flipped => "flipped",
            Self::Corrected => "corrected",
        }
    }
}

/// A word or phrase with a polarity towards the target.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// As people most often write it.
    pub expression: String,
    /// Its words or morphemes in normal form, joined by spaces. Unique in a lexicon.
    pub normal_form: String,
    /// Other spellings met in the corpus, commonest first.
    pub variants: Vec<String>,
    pub kind: Kind,
    pub polarity: Polarity,
    /// The probability that it is positive.
    pub probability: f32,
    /// The same before the corpus was read; `None` if the prior lacks it.
    pub prior: Option<f32>,
    pub origin: Origin,
    /// Posts that hold it, with copies and near-copies counted once.
    pub posts: u32,
    /// From 0 to 1: how far the prior and the evidence settle its polarity.
    pub confidence: f32,
    /// Its polarity for each target, or other group of posts, that uses it enough to tell.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub groups: Vec<GroupPolarity>,
}

/// An entry's polarity in the posts of one group, shrunk towards that in all posts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GroupPolarity {
    pub group: String,
    /// In the group's distinct posts.
    pub uses: u32,
    /// As the group's verdicts read it; `None` where it counts for nothing.
    pub polarity: Option<Polarity>,
    /// The probability that it is positive, and the ends of its 95% interval.
    pub probability: f32,
    pub low: f32,
    pub high: f32,
    /// The user ruled on it for this group.
    pub corrected: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Relation {
    Consistent,
    Inconsistent,
}

impl Relation {
    pub fn name(self) -> &'static str {
        match self {
            Self::Consistent => "consistent",
            Self::Inconsistent => "inconsistent",
        }
    }
}

/// An edge of the consistency or the inconsistency network.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Edge {
    /// Always less than `b`.
    pub a: EntryId,
    pub b: EntryId,
    pub relation: Relation,
    pub weight: f32,
}
