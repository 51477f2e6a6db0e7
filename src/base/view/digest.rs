//! What to know first about some posts.

use serde::{Deserialize, Serialize};

use super::{Entry, Estimate, Reason, Scope, Tally, ThemeTable, Turn};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Digest {
    pub all: Standing,
    /// How many posts were not judged, for each reason that some have.
    pub unjudged: Vec<(Reason, u32)>,
    pub headlines: Vec<Headline>,
    /// As `Findings::fix_first` gives them.
    pub themes: ThemeTable,
    /// The largest first; empty if there would be only one. A post counts for each that it names.
    pub targets: Vec<(String, Standing)>,
    pub praise: Wording,
    pub blame: Wording,
}

/// The verdicts of some posts, and their mean rating.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub posts: Tally,
    pub rating: Option<Estimate>,
}

/// A plain sentence around one figure.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Headline {
    pub before: String,
    pub figure: String,
    pub after: String,
    /// The posts that the figure counts, and their number.
    pub scope: Scope,
    pub posts: u32,
    /// The targets and themes that it names.
    pub names: Vec<String>,
    /// The change that it tells of, if it does.
    pub turn: Option<Turn>,
}

impl Headline {
    pub fn sentence(&self) -> String {
        format!("{}{}{}", self.before, self.figure, self.after)
    }
}

/// The entries of one polarity, each with the posts that use it. None is in both lists.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Wording {
    /// The most telling expressions, the commonest first.
    pub telling: Vec<(Entry, u32)>,
    /// Entries that were discovered or flipped, the most telling first.
    pub learned: Vec<(Entry, u32)>,
}
