//! Shares with their intervals, group by group, and what a user may choose about them.

use serde::{Deserialize, Serialize};

use super::{Answers, Label, Period, Polarity, SampleSettings, Scope, Theme, ThemeProfile};

/// What a user has chosen about the findings. None of it changes a verdict.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct FindingsSettings {
    pub compare: Grouping,
    /// Themes are counted among the posts with this verdict, or else among all.
    pub themes_among: Option<Polarity>,
    /// `None` finds them in the corpus.
    pub themes: Option<Vec<Theme>>,
    pub sample: SampleSettings,
    /// The labels that an evaluation reads. `None` finds them in the corpus.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answers: Option<Answers>,
}

/// How posts are put into groups to compare.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Grouping {
    #[default]
    Target,
    Period(Period),
    Column(String),
}

impl Grouping {
    pub fn name(&self) -> &str {
        match self {
            Self::Target => "target",
            Self::Period(period) => period.name(),
            Self::Column(name) => name,
        }
    }
}

/// A verdict as a person gives it: `neutral` also stands for `objective`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Sentiment {
    Positive,
    Negative,
    Neutral,
}

impl Sentiment {
    pub const ALL: [Self; 3] = [Self::Positive, Self::Negative, Self::Neutral];

    pub fn of(label: Label) -> Self {
        match label {
            Label::Positive => Self::Positive,
            Label::Negative => Self::Negative,
            Label::Neutral | Label::Objective => Self::Neutral,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Positive => "positive",
            Self::Negative => "negative",
            Self::Neutral => "neutral",
        }
    }
}

impl From<Polarity> for Sentiment {
    fn from(polarity: Polarity) -> Self {
        match polarity {
            Polarity::Positive => Self::Positive,
            Polarity::Negative => Self::Negative,
        }
    }
}

/// A proportion from 0 to 1, or a mean rating, with its 95% interval.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Estimate {
    pub share: f32,
    pub low: f32,
    pub high: f32,
}

impl Estimate {
    /// "62.7%".
    pub fn percent(&self) -> String {
        format!("{:.1}%", 100.0 * self.share)
    }

    /// "62.7% (61.9–63.5)".
    pub fn with_interval(&self) -> String {
        format!("{} ({})", self.percent(), self.interval())
    }

    /// "61.9–63.5".
    pub fn interval(&self) -> String {
        format!("{:.1}–{:.1}", 100.0 * self.low, 100.0 * self.high)
    }
}

/// How a group's share stands to that of all the other groups together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difference {
    Higher,
    Lower,
    Chance,
}

impl Difference {
    pub fn describe(self) -> &'static str {
        match self {
            Self::Higher => "higher than the rest",
            Self::Lower => "lower than the rest",
            Self::Chance => "could be chance",
        }
    }

    /// What each sign means.
    pub fn legend() -> String {
        let each = [Self::Higher, Self::Lower, Self::Chance];
        each.map(|it| format!("{} {}", it.sign(), it.describe())).join(", ")
    }

    pub fn sign(self) -> &'static str {
        match self {
            Self::Higher => "▲",
            Self::Lower => "▼",
            Self::Chance => "≈",
        }
    }
}

/// `count` posts out of `of`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Share {
    pub count: u32,
    pub of: u32,
    pub estimate: Estimate,
    /// `None` where there is nothing to compare with.
    pub difference: Option<Difference>,
}

impl Share {
    pub fn is_beyond_chance(&self) -> bool {
        self.difference.is_some_and(|difference| difference != Difference::Chance)
    }
}

/// The posts of one target, period or value.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Group {
    pub name: String,
    /// Its posts; `None` for those that no scope can name, such as the posts with no date.
    pub scope: Option<Scope>,
    /// In the order of `Sentiment::ALL`.
    pub verdicts: Vec<Share>,
    /// In the order of `Comparison::themes`.
    pub themes: Vec<Share>,
    /// In the order of `PostKind::ALL`, before any rule about kinds.
    pub kinds: Vec<Share>,
    /// Why its figures may not bear comparing.
    pub warnings: Vec<Warning>,
}

impl Group {
    /// Where one kind is nearly all the posts, the kinds tell nothing.
    pub fn has_mixed_kinds(&self) -> bool {
        const NEARLY_ALL: f32 = 0.95;
        self.kinds.iter().all(|kind| kind.estimate.share < NEARLY_ALL)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Warning {
    /// A few words, to stand beside the figure.
    pub title: String,
    pub detail: String,
}

/// Verdicts, themes and kinds of post, for all posts and for each group.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    pub themes: Vec<ThemeProfile>,
    /// A post that names two targets counts once here, and once for each among the groups.
    pub all: Group,
    /// Periods in their order; any others, the largest first. Empty if there would be only one.
    pub groups: Vec<Group>,
}
