//! Expressions that shift the polarity of their seed, and the constructions that shift any seed.

use serde::{Deserialize, Serialize};

use super::{EntryId, Polarity, PostId};

/// An entry whose polarity differs from its seed's, other than by a plain negator.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shifted {
    pub entry: EntryId,
    pub seed: String,
    /// `None` for a neutral or a topic word.
    pub seed_polarity: Option<Polarity>,
    /// The first few distinct posts that hold it.
    pub examples: Vec<PostId>,
}

impl Shifted {
    pub const MOST_EXAMPLES: usize = 3;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Effect {
    /// Negates with no negator: 재미는커녕.
    Reverses,
    /// Only looks like a negation: 한심하기 그지없다.
    Intensifies,
}

impl Effect {
    pub fn name(self) -> &'static str {
        match self {
            Self::Reverses => "shifter",
            Self::Intensifies => "intensifier",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shifter {
    /// `_` stands for the seed, and a hyphen starts a particle or an ending.
    pub pattern: String,
    pub effect: Effect,
    /// How many seeds had a cluster split by it; `None` for one that is built in.
    pub seeds: Option<u32>,
}
