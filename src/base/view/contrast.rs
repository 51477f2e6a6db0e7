//! How two sets of posts differ.

use serde::{Deserialize, Serialize};

use super::{Difference, Estimate, Kind, OnTheme, Polarity, Scope, Share};

/// In each pair of shares, the first says how it stands to the second.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Contrast {
    pub scopes: [Scope; 2],
    pub sides: [Side; 2],
    /// Posts that are on both sides.
    pub shared: u32,
    /// In the order of `Sentiment::ALL`.
    pub verdicts: Vec<[Share; 2]>,
    /// `None` unless both sides have ratings.
    pub ratings: Option<Ratings>,
    /// The blame and the praise of each theme, from the most raised on the first side to the most
    /// lowered.
    pub themes: Vec<(OnTheme, [Share; 2])>,
    /// The negative posts of each target that both sides have, in the same order.
    pub targets: Vec<(String, [Share; 2])>,
}

/// Two mean ratings.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ratings {
    pub means: [Estimate; 2],
    pub difference: Difference,
}

/// One side of a contrast.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Side {
    pub name: String,
    pub posts: u32,
    /// The most distinctive first.
    pub entries: Vec<Distinctive>,
}

/// An entry that one side uses more than the other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Distinctive {
    pub expression: String,
    pub normal_form: String,
    pub kind: Kind,
    pub polarity: Polarity,
    /// Posts that use it, on its own side and on the other.
    pub posts: u32,
    pub other_posts: u32,
    /// The signed root of the log-likelihood ratio, in standard errors, with reposts counted once.
    pub z: f32,
    /// The difference is more than chance would give among so many entries.
    pub beyond_chance: bool,
}

/// The polarity of entries in each of two sets of posts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Senses {
    pub scopes: [Scope; 2],
    pub names: [String; 2],
    /// Those beyond chance come first, each kind by its gap and its uses.
    pub entries: Vec<Sense>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sense {
    pub expression: String,
    pub normal_form: String,
    /// If not, it is a word of the dictionary that has no polarity in all posts together.
    pub is_entry: bool,
    /// Those beside another opinion, with copies counted once.
    pub uses: [u32; 2],
    /// The side, if any, that uses it too seldom to tell, and so has the built-in dictionary's polarity.
    pub assumed: Option<usize>,
    /// The probability that it is positive.
    pub positive: [Estimate; 2],
    /// The two differ by more than chance would give among so many entries.
    pub beyond_chance: bool,
}

impl Sense {
    /// How much more positive it is on the first side.
    pub fn gap(&self) -> f32 {
        self.positive[0].share - self.positive[1].share
    }
}
