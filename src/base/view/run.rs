//! How a run goes, and what it has to say about itself.

use serde::{Deserialize, Serialize};

use super::Tally;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LanguageCode {
    English,
    Korean,
}

/// The steps of an analysis, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    Tokens,
    Syntax,
    Candidates,
    Networks,
    Solve,
    Verdicts,
}

impl Stage {
    /// The progress at its start.
    pub fn begun(self) -> Progress {
        Progress { stage: self, done: 0.0 }
    }

    pub const ALL: [Self; 6] =
        [Self::Tokens, Self::Syntax, Self::Candidates, Self::Networks, Self::Solve, Self::Verdicts];

    pub fn describe(self) -> &'static str {
        match self {
            Self::Tokens => "Reading words",
            Self::Syntax => "Reading sentences",
            Self::Candidates => "Finding candidate expressions",
            Self::Networks => "Building the networks",
            Self::Solve => "Solving for polarity",
            Self::Verdicts => "Judging posts",
        }
    }
}

/// Reported when a stage starts, and as it goes on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub stage: Stage,
    /// How much of the stage is done, from 0 to 1.
    pub done: f32,
}

/// How the optimisation ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SolverReport {
    pub variables: u32,
    pub edges: u32,
    pub iterations: u32,
    pub objective: f64,
    pub stopped_because: String,
}

/// The headline figures of an analysis.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub posts: Tally,
    /// In the order of `TargetId`. A post that names two targets counts for both.
    pub targets: Vec<TargetSummary>,
    /// Posts learned from, after copies and near-copies are set aside.
    pub learned_from: u32,
    pub expressions: u32,
    pub cues: u32,
    /// Candidates that no chain of edges ties to a seed, so that they have no sign.
    pub unanchored: u32,
    /// `None` where nothing was solved.
    pub solver: Option<SolverReport>,
    /// What a reader should know before quoting the figures: each names a cause and a next step.
    pub notices: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TargetSummary {
    pub name: String,
    pub posts: Tally,
    /// Posts whose text names the target.
    pub named_in: u32,
}

/// A name that many posts mention.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SuggestedTarget {
    pub name: String,
    pub posts: u32,
}
