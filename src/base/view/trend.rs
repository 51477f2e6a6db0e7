//! Figures over time, and where they turned.

use serde::{Deserialize, Serialize};

use super::{
    Estimate, Period, Polarity, RatingScale, Scope, Share, Stretch, counted, grouped, percent,
};

/// What to draw over time. Whatever is `None` is chosen to suit the posts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TrendQuery {
    pub plotted: Plotted,
    pub lines: Option<Lines>,
    pub step: Option<Period>,
    /// Also the thin ends, where a few posts lie far from the rest.
    pub all_dates: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Plotted {
    /// The share of posts that are negative, or that blame a line's theme.
    #[default]
    Negative,
    Positive,
    /// The mean rating.
    Rating,
    /// The number of posts.
    Posts,
}

impl Plotted {
    pub const ALL: [Self; 4] = [Self::Negative, Self::Positive, Self::Rating, Self::Posts];

    pub fn name(self) -> &'static str {
        match self {
            Self::Negative => "negative",
            Self::Positive => "positive",
            Self::Rating => "rating",
            Self::Posts => "posts",
        }
    }

    /// `None` for what is not a share.
    pub fn polarity(self) -> Option<Polarity> {
        match self {
            Self::Negative => Some(Polarity::Negative),
            Self::Positive => Some(Polarity::Positive),
            Self::Rating | Self::Posts => None,
        }
    }

    /// "Negative posts", "Posts that blame each theme".
    pub fn title(self, lines: Lines) -> &'static str {
        match (self, lines) {
            (Self::Negative | Self::Positive, Lines::All) => "Positive and negative posts",
            (Self::Negative, Lines::Target) => "Negative posts",
            (Self::Positive, Lines::Target) => "Positive posts",
            (Self::Negative, Lines::Theme) => "Posts that blame each theme",
            (Self::Positive, Lines::Theme) => "Posts that praise each theme",
            (Self::Rating, _) => "Mean rating",
            (Self::Posts, _) => "Number of posts",
        }
    }

    /// A point's interval, and the posts behind it.
    pub fn detail(self, point: &Point) -> String {
        let Some(value) = point.value else { return String::new() };
        let interval =
            format!("{}–{}", self.figure(value.low).replace('%', ""), self.figure(value.high));
        match self {
            Self::Posts => String::new(),
            Self::Rating => format!("{interval} · {}", counted(point.of, "post")),
            _ => format!("{interval} · {} of {}", grouped(point.posts), grouped(point.of)),
        }
    }

    /// "28%", "3.90" or "1,200".
    pub fn figure(self, value: f32) -> String {
        match self {
            Self::Negative | Self::Positive => format!("{:.0}%", 100.0 * value),
            Self::Rating => format!("{value:.2}"),
            Self::Posts => grouped(value as u32),
        }
    }
}

/// What each line stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lines {
    /// All posts together. Shares then have a line for positive and one for negative.
    All,
    Target,
    Theme,
}

impl Lines {
    pub const ALL: [Self; 3] = [Self::All, Self::Target, Self::Theme];

    pub fn name(self) -> &'static str {
        match self {
            Self::All => "all",
            Self::Target => "target",
            Self::Theme => "theme",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trend {
    pub plotted: Plotted,
    pub of: Lines,
    pub step: Period,
    /// The zone of `periods`; `None` where posts have days and no times.
    pub zone: Option<String>,
    pub scale: Option<RatingScale>,
    /// In order and with no gap.
    pub periods: Vec<Stretch>,
    /// By period.
    pub posts: Vec<u32>,
    /// The largest first.
    pub lines: Vec<Line>,
    /// Targets or themes that are too many to draw.
    pub more_lines: u32,
    /// Posts whose dates lie outside `periods`, and posts with no date.
    pub outside: u32,
    pub undated: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub name: String,
    /// Within a period, the posts that a point counts.
    pub scope: Scope,
    /// By period.
    pub points: Vec<Point>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    /// A share, a mean or a count, with its 95% interval. `None` where there are no posts.
    pub value: Option<Estimate>,
    /// The posts that it counts, and those that it is worked out from.
    pub posts: u32,
    pub of: u32,
}

impl Trend {
    /// "Negative posts, per month".
    pub fn title(&self) -> String {
        let zone = self.zone.as_ref().map(|zone| format!(" ({zone})")).unwrap_or_default();
        format!("{}, per {}{zone}", self.plotted.title(self.of), self.step.describe())
    }

    /// The last period that has posts, and the last before it that has.
    pub fn latest(&self) -> Option<[Stretch; 2]> {
        let filled = self.periods.iter().zip(&self.posts).filter(|&(_, &posts)| posts > 0);
        let mut last = filled.rev().map(|(period, _)| period.clone());
        Some([last.next()?, last.next()?])
    }
}

/// A lasting change in the share of negative posts, beyond what chance would give.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    /// `None` for all the posts in scope.
    pub target: Option<String>,
    /// The time since the turn, and the time before it.
    pub periods: [Stretch; 2],
    /// In the order of `periods`.
    pub negative: [Share; 2],
    /// The theme whose blame moved most in the same direction. One that is beyond chance comes first.
    pub theme: Option<String>,
    pub is_theme_sure: bool,
}

impl Turn {
    pub fn is_worse(&self) -> bool {
        self.negative[0].estimate.share > self.negative[1].estimate.share
    }

    /// A sentence in three parts, of which the middle one is its figure.
    pub fn words(&self) -> [String; 3] {
        let [since, before] = self.periods.each_ref().map(Stretch::name);
        let [now, then] = self.negative.map(|share| percent(share.count, share.of));
        let (way, moved) = if self.is_worse() { ("worse", "rose") } else { ("better", "fell") };
        let doubt = if self.is_theme_sure { "" } else { ", though that could be chance" };
        let over = self.theme.as_ref().map(|it| format!(" Blame of “{it}” {moved} most{doubt}."));
        let subject = self.target.as_deref().filter(|it| !it.is_empty()).unwrap_or("Opinion");
        let against = format!(" of posts were negative in {since}, against {then} in {before}.");
        [format!("{subject} got {way}: "), now, against + &over.unwrap_or_default()]
    }

    /// The posts that turned, of any date.
    pub fn scope(&self, within: &Scope) -> Scope {
        within.narrowed(&self.target.clone().map(Scope::target).unwrap_or_default())
    }
}
