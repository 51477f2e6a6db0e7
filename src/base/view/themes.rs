//! Themes, and what is said of them.

use serde::{Deserialize, Serialize};

use super::{Estimate, Kind, Polarity, PostId, RatingScale, Scope, Share};

/// A group of features. A post has a theme if it holds any of its words, in any inflection.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    pub name: String,
    /// Words or phrases.
    pub words: Vec<String>,
}

impl Theme {
    /// The most themes that a run can have.
    pub const MOST: usize = 64;

    /// A theme as a user types it; `None` if it has no word.
    pub fn typed(name: &str, words: &str) -> Option<Self> {
        let words: Vec<String> = Self::words_in(words).map(Into::into).collect();
        let name = Some(name.trim()).filter(|name| !name.is_empty()).unwrap_or(words.first()?);
        Some(Self { name: name.to_owned(), words })
    }

    /// The items of a list, however they are set apart, without any quotation marks around them.
    pub fn words_in(list: &str) -> impl Iterator<Item = &str> {
        let is_edge = |it: char| it.is_whitespace() || "\"'“”‘’".contains(it);
        let words = list.split([',', ';', '|', '\n']).map(move |word| word.trim_matches(is_edge));
        words.filter(|word| !word.is_empty())
    }
}

/// A theme, with the commonest opinions of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ThemeProfile {
    pub theme: Theme,
    pub praise: Vec<String>,
    pub blame: Vec<String>,
}

/// How an opinion is known to be about a feature.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tie {
    /// It is said of it: "the sound is tinny".
    Grammar,
    /// It names it: "crashes".
    Itself,
    /// It stands near it, is said of nothing else, and agrees with the post's verdict.
    Nearby,
}

impl Tie {
    pub fn name(self) -> &'static str {
        match self {
            Self::Grammar => "grammar",
            Self::Itself => "itself",
            Self::Nearby => "nearby",
        }
    }
}

/// What one expression or cue of a post says about one feature of one target.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Opinion<'a> {
    pub post: PostId,
    pub target: Option<&'a str>,
    /// In the post's own words. `None` if it is about the target as a whole.
    pub feature: Option<&'a str>,
    pub tie: Option<Tie>,
    /// In the post's own words.
    pub expression: &'a str,
    /// The normal form of its entry.
    pub entry: &'a str,
    pub kind: Kind,
    /// As read here, after negation.
    pub polarity: Polarity,
    /// Those that it counts under.
    pub themes: Vec<&'a str>,
}

/// What is praised and blamed in the posts of a scope.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ThemeTable {
    pub posts: u32,
    pub scale: Option<RatingScale>,
    /// The mean of all the posts.
    pub rating: Option<Estimate>,
    /// What to fix first comes first: by `cost` if any has one, and else by the posts that blame.
    pub themes: Vec<ThemeSummary>,
    /// The largest first. Empty if there would be only one.
    pub targets: Vec<TargetRating>,
}

impl ThemeTable {
    pub fn has_costs(&self) -> bool {
        self.themes.iter().any(|theme| theme.cost.is_some())
    }

    /// What its ratings are counted in.
    pub fn unit(&self) -> &'static str {
        match self.scale {
            Some(RatingScale { highest: 5.0, .. }) => "stars",
            _ => "points",
        }
    }

    /// How the themes are ranked, and what that does not show.
    pub fn ranking(&self) -> String {
        if !self.has_costs() {
            return "Ranked by the posts that blame each theme.".to_owned();
        }
        format!(
            "Ranked by cost: the {} that a theme's blame takes off the mean rating of all these \
             posts, allowing for themes that come together. This is association, not cause: \
             fixing a theme need not win them back.",
            self.unit()
        )
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ThemeSummary {
    pub theme: Theme,
    /// The words that no post of the corpus holds.
    pub unmet: Vec<String>,
    /// The posts that hold one of its words.
    pub mentioned: Share,
    pub stances: Stances,
    /// The mean of the posts that hold one of its words.
    pub rating: Option<Estimate>,
    /// `None` if too few of the posts that blame it have a rating.
    pub cost: Option<Cost>,
    /// The commonest first.
    pub opinions: Vec<Saying>,
    pub quotations: Vec<Quotation>,
    /// In the order of `ThemeTable::targets`.
    pub targets: Vec<Stances>,
}

/// A post may be in both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stances {
    pub praise: Share,
    pub blame: Share,
}

impl Stances {
    pub fn of(&self, polarity: Polarity) -> &Share {
        if polarity == Polarity::Positive { &self.praise } else { &self.blame }
    }
}

/// What blame of a theme takes off ratings, in the ratings' own units.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cost {
    /// Off a post that blames it, beside one that says the same of the other themes.
    pub each: Estimate,
    /// Off the mean of all rated posts.
    pub overall: Estimate,
}

impl Estimate {
    /// "3.85 (3.81 to 3.89)", for a figure that is no share.
    pub fn in_units(&self, decimals: usize) -> String {
        let [share, low, high] = self.rounded(decimals);
        format!("{share} ({low} to {high})")
    }

    /// The figure and the ends of its interval.
    pub fn rounded(&self, decimals: usize) -> [String; 3] {
        [self.share, self.low, self.high].map(|value| {
            let text = format!("{value:.decimals$}");
            // What rounds to nothing has no sign.
            if text.parse() == Ok(0.0) { text.replace('-', "") } else { text }
        })
    }
}

/// An opinion with its feature, as people most often write it: "slow transfer".
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Saying {
    pub text: String,
    pub polarity: Polarity,
    /// Reposts count once.
    pub posts: u32,
}

/// A sentence of a post.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Quotation {
    pub post: PostId,
    pub text: String,
    pub polarity: Polarity,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TargetRating {
    pub name: String,
    /// Its posts, if a scope can name them.
    pub scope: Option<Scope>,
    pub posts: u32,
    pub rating: Option<Estimate>,
}
