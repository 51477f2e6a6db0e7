//! What is said of one post.

use serde::{Deserialize, Serialize};

use super::{EntryId, Polarity, Sentiment};

/// A post's place in its corpus, in input order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PostId(pub u32);

impl PostId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A target's place in the analysis's list of targets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TargetId(pub u32);

impl TargetId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A range of bytes in a post's original text, on character boundaries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn of(self, text: &str) -> &str {
        &text[self.start as usize..self.end as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Label {
    Positive,
    Negative,
    /// Opinions that are weak or cancel out.
    Neutral,
    /// No opinion found, or the post could not be judged.
    Objective,
}

impl Label {
    pub const ALL: [Self; 4] = [Self::Positive, Self::Negative, Self::Neutral, Self::Objective];

    pub fn name(self) -> &'static str {
        match self {
            Self::Positive => "positive",
            Self::Negative => "negative",
            Self::Neutral => "neutral",
            Self::Objective => "objective",
        }
    }
}

/// Why a post could not be judged. Summaries count such posts apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    NoTarget,
    UnsupportedLanguage,
    Excluded,
}

impl Reason {
    pub fn name(self) -> &'static str {
        match self {
            Self::NoTarget => "no-target",
            Self::UnsupportedLanguage => "unsupported-language",
            Self::Excluded => "excluded",
        }
    }

    /// Completes "Posts that …".
    pub fn describe_many(self) -> &'static str {
        match self {
            Self::NoTarget => "name no target",
            Self::UnsupportedLanguage => "are in a language that Sentiloom lacks",
            Self::Excluded => "are excluded by a rule",
        }
    }

    /// Completes "This post …".
    pub fn describe(self) -> &'static str {
        match self {
            Self::NoTarget => "names no target",
            Self::UnsupportedLanguage => "is in a language that Sentiloom lacks",
            Self::Excluded => "is excluded by a rule",
        }
    }
}

/// One use of a lexicon entry in a post.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mention {
    pub entry: EntryId,
    pub span: Span,
    /// As read here, after negation.
    pub polarity: Polarity,
    /// What it adds to the post's score, before the score is squeezed into ±1.
    pub contribution: f32,
}

/// What a post says about one target.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict<'a> {
    pub label: Label,
    /// Higher is more positive.
    pub score: f32,
    pub reason: Option<Reason>,
    pub target: Option<TargetId>,
    /// Expressions and cues in the order of the text; they do not overlap.
    pub mentions: &'a [Mention],
    /// What all other words add, in the units of `Mention::contribution`.
    pub background: f32,
    /// The sums up to which a post is negative and from which it is positive; `None` where the
    /// method only counts votes.
    pub thresholds: Option<[f32; 2]>,
}

/// Posts by verdict.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub positive: u32,
    pub negative: u32,
    pub neutral: u32,
    pub objective: u32,
    /// Posts with a `Reason`; they are in none of the other counts.
    pub unjudged: u32,
}

impl Tally {
    pub fn add(&mut self, verdict: &Verdict<'_>) {
        *match (verdict.reason, verdict.label) {
            (Some(_), _) => &mut self.unjudged,
            (None, Label::Positive) => &mut self.positive,
            (None, Label::Negative) => &mut self.negative,
            (None, Label::Neutral) => &mut self.neutral,
            (None, Label::Objective) => &mut self.objective,
        } += 1;
    }

    pub fn count(&self, label: Label) -> u32 {
        match label {
            Label::Positive => self.positive,
            Label::Negative => self.negative,
            Label::Neutral => self.neutral,
            Label::Objective => self.objective,
        }
    }

    /// Neutral includes objective.
    pub fn of(&self, sentiment: Sentiment) -> u32 {
        match sentiment {
            Sentiment::Positive => self.positive,
            Sentiment::Negative => self.negative,
            Sentiment::Neutral => self.neutral + self.objective,
        }
    }

    pub fn judged(&self) -> u32 {
        self.positive + self.negative + self.neutral + self.objective
    }
}
