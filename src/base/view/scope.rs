//! The posts that a question is about.

use serde::{Deserialize, Serialize};

use super::{Condition, Polarity, RatingScale, Sentiment, Stretch, describe_dates};

/// Narrows what is shown, and learns nothing again. A post must meet every part that is set.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Scope {
    /// Any of these; the empty name stands for no target. A post counts once, with its verdict on
    /// the first of them that it names.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub targets: Vec<String>,
    /// A year, month, day or minute: `2025`, `2025-08`, `2025-08-01` or `2025-08-01 21:00`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<String>,
    /// As `from`, and included to its end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<String>,
    /// Where dates and periods are reckoned: `America/New_York` or `+03:00`. `None` is UTC.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub zone: Option<String>,
    /// The lowest and the highest.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<[f32; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verdict: Option<Sentiment>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub themes: Vec<OnTheme>,
    /// Entries, by normal form, that a post uses in their own sense: neither negated nor inside a
    /// longer one.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub using: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub meeting: Vec<Condition>,
    /// Of a post and its reposts, only the earliest.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub once: bool,
    /// Leaves out the posts of each of these.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub except: Vec<Scope>,
}

/// The posts that have a theme.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OnTheme {
    pub name: String,
    /// Only those that praise it, or blame it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub polarity: Option<Polarity>,
}

impl OnTheme {
    /// Completes "posts …".
    pub fn describe(&self) -> String {
        let verb = match self.polarity {
            None => "on",
            Some(Polarity::Positive) => "that praise",
            Some(Polarity::Negative) => "that blame",
        };
        format!("{verb} “{}”", self.name)
    }
}

impl Scope {
    pub fn target(name: impl Into<String>) -> Self {
        Self { targets: vec![name.into()], ..Self::default() }
    }

    pub fn during(Stretch { from, to }: &Stretch) -> Self {
        Self { from: Some(from.clone()), to: Some(to.clone()), ..Self::default() }
    }

    pub fn judged(verdict: Sentiment) -> Self {
        Self { verdict: Some(verdict), ..Self::default() }
    }

    pub fn theme(name: impl Into<String>, polarity: Option<Polarity>) -> Self {
        Self { themes: vec![OnTheme { name: name.into(), polarity }], ..Self::default() }
    }

    pub fn entry(normal_form: impl Into<String>) -> Self {
        Self { using: vec![normal_form.into()], ..Self::default() }
    }

    pub fn that_meet(condition: Condition) -> Self {
        Self { meeting: vec![condition], ..Self::default() }
    }

    /// Whether it leaves no post out.
    pub fn is_whole(&self) -> bool {
        *self == self.widened()
    }

    /// All posts, in the same time zone.
    pub fn widened(&self) -> Self {
        Self { zone: self.zone.clone(), ..Self::default() }
    }

    /// The posts that are in both, except that the targets, ratings and verdict of `by` take the
    /// place of these.
    pub fn narrowed(&self, by: &Self) -> Self {
        fn joined<T: Clone + PartialEq>(own: &[T], more: &[T]) -> Vec<T> {
            own.iter().chain(more.iter().filter(|it| !own.contains(it))).cloned().collect()
        }
        // An end runs to the end of its own precision, so "2025" lies after "2025-08".
        let ends = self.to.iter().chain(&by.to);
        Self {
            targets: if by.targets.is_empty() { &self.targets } else { &by.targets }.clone(),
            from: self.from.clone().max(by.from.clone()),
            to: ends.min_by_key(|end| format!("{end}~")).cloned(),
            zone: by.zone.clone().or_else(|| self.zone.clone()),
            rating: by.rating.or(self.rating),
            verdict: by.verdict.or(self.verdict),
            themes: joined(&self.themes, &by.themes),
            using: joined(&self.using, &by.using),
            meeting: joined(&self.meeting, &by.meeting),
            once: self.once || by.once,
            except: joined(&self.except, &by.except),
        }
    }

    /// What narrows `wider` to this scope.
    pub fn beyond(&self, wider: &Self) -> Self {
        fn more<T: Clone + PartialEq>(own: &[T], known: &[T]) -> Vec<T> {
            own.iter().filter(|it| !known.contains(it)).cloned().collect()
        }
        fn other<T: Clone + PartialEq + Default>(own: &T, known: &T) -> T {
            if own == known { T::default() } else { own.clone() }
        }
        let has_own_dates = (&self.from, &self.to) != (&wider.from, &wider.to);
        Self {
            targets: other(&self.targets, &wider.targets),
            from: self.from.clone().filter(|_| has_own_dates),
            to: self.to.clone().filter(|_| has_own_dates),
            zone: other(&self.zone, &wider.zone),
            rating: other(&self.rating, &wider.rating),
            verdict: other(&self.verdict, &wider.verdict),
            themes: more(&self.themes, &wider.themes),
            using: more(&self.using, &wider.using),
            meeting: more(&self.meeting, &wider.meeting),
            once: self.once && !wider.once,
            except: more(&self.except, &wider.except),
        }
    }

    /// These posts, less those of `other`.
    pub fn without(&self, other: &Self) -> Self {
        self.narrowed(&Self { except: vec![other.clone()], ..Self::default() })
    }

    /// "Dashen Bank, Aug–Nov 2025, negative".
    pub fn describe(&self) -> String {
        self.describe_with(Condition::describe)
    }

    /// `condition` decides how much of an author or a value is told.
    pub fn describe_with(&self, condition: fn(&Condition) -> String) -> String {
        let mut parts = Vec::from_iter(self.describe_targets());
        parts.extend(describe_dates(self.from.as_deref(), self.to.as_deref()));
        parts.extend(self.rating.map(|[lowest, highest]| RatingScale { lowest, highest }.rated()));
        parts.extend(self.verdict.map(|verdict| verdict.name().to_owned()));
        parts.extend(self.themes.iter().map(|theme| format!("posts {}", theme.describe())));
        parts.extend(self.using.iter().map(|entry| format!("using “{entry}”")));
        parts.extend(self.meeting.iter().map(|it| format!("posts {}", condition(it))));
        parts.extend(self.once.then(|| "reposts once".to_owned()));
        parts.extend(self.except.iter().map(|it| format!("not ({})", it.describe_with(condition))));
        if parts.is_empty() { "all posts".to_owned() } else { parts.join(", ") }
    }

    /// "Dashen Bank", "Alien or Scream", "Alien and 4 more".
    pub fn describe_targets(&self) -> Option<String> {
        let named = |name: &String| if name.is_empty() { "no target".into() } else { name.clone() };
        match self.targets.as_slice() {
            [] => None,
            [only] => Some(named(only)),
            [first, second] => Some(format!("{} or {}", named(first), named(second))),
            [first, rest @ ..] => Some(format!("{} and {} more", named(first), rest.len())),
        }
    }
}

impl RatingScale {
    /// "rated 5", "rated 1 to 2".
    pub fn rated(self) -> String {
        match (self.lowest, self.highest) {
            (f32::MIN, highest) => format!("rated up to {highest}"),
            (lowest, f32::MAX) => format!("rated {lowest} or more"),
            (lowest, highest) if lowest == highest => format!("rated {lowest}"),
            (lowest, highest) => format!("rated {lowest} to {highest}"),
        }
    }
}

/// What a scope can be made of, in one result.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Facets {
    /// Each with its judged posts, the most first.
    pub targets: Vec<(String, u32)>,
    /// The days of the first and the last post, in UTC.
    pub days: Option<Stretch>,
    /// Whether posts have times of day, without which a time zone means nothing.
    pub has_times: bool,
    pub ratings: Option<RatingScale>,
    pub themes: Vec<String>,
    pub reposts: u32,
}
