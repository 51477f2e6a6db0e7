//! Which posts are counted.

use serde::{Deserialize, Serialize};

use super::{LanguageCode, counted};

/// What a post is, whatever its sentiment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PostKind {
    /// A report or a remark: any post that is none of the others.
    Experience,
    /// "Can't wait to see it."
    Anticipation,
    Question,
    /// An advertisement, a contest, or a post that a program wrote.
    Promotion,
}

impl PostKind {
    pub const ALL: [Self; 4] =
        [Self::Experience, Self::Anticipation, Self::Question, Self::Promotion];

    pub fn name(self) -> &'static str {
        match self {
            Self::Experience => "experience",
            Self::Anticipation => "anticipation",
            Self::Question => "question",
            Self::Promotion => "promotion",
        }
    }
}

/// Leaves posts out of the learning and of every count.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    /// Leaves out the posts that meet the condition.
    Exclude(Condition),
    /// Leaves out the posts that do not.
    Only(Condition),
}

/// A post meets a list if it meets any item of it. Letter case does not matter.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Condition {
    /// Whole words, matched as a target's name is.
    Phrase(Vec<String>),
    Author(Vec<String>),
    /// Days such as `2024-01-31`, in UTC, both included.
    Date {
        from: Option<String>,
        to: Option<String>,
    },
    Language(LanguageCode),
    Column {
        name: String,
        values: Vec<String>,
    },
    /// The copies and near-copies of the post with this text.
    Cluster(String),
    Kind(Vec<PostKind>),
}

impl Rule {
    pub fn condition(&self) -> &Condition {
        let (Self::Exclude(condition) | Self::Only(condition)) = self;
        condition
    }

    /// "Exclude posts that hold “win”".
    pub fn describe(&self) -> String {
        match self {
            Self::Exclude(condition) => format!("Exclude posts {}", condition.describe()),
            Self::Only(condition) => format!("Keep only posts {}", condition.describe()),
        }
    }
}

impl Condition {
    /// How a text, author or value starts where a link gives only its hash.
    pub const SEALED: &str = "sha256:";

    pub fn is_sealed(&self) -> bool {
        let values = match self {
            Self::Author(values) | Self::Column { values, .. } => &values[..],
            Self::Cluster(text) => std::slice::from_ref(text),
            _ => &[],
        };
        values.iter().any(|value| value.starts_with(Self::SEALED))
    }

    /// As `describe`, but with no phrase, author, value or text of a post.
    pub fn describe_unquoted(&self) -> String {
        let some = |items: &[String], noun| counted(items.len() as u32, noun);
        match self {
            Self::Phrase(phrases) => format!("that hold {}", some(phrases, "chosen phrase")),
            Self::Author(authors) => format!("by {}", some(authors, "chosen author")),
            Self::Column { name, values } => {
                format!("with {} of {name}", some(values, "chosen value"))
            }
            Self::Cluster(_) => "of one cluster of near-copies".to_owned(),
            _ => self.describe(),
        }
    }

    /// Completes "posts …".
    pub fn describe(&self) -> String {
        const LONGEST_QUOTE: usize = 80;
        let any = |items: &[String]| format!("“{}”", items.join("” or “"));
        match self {
            _ if self.is_sealed() => self.describe_unquoted(),
            Self::Phrase(phrases) => format!("that hold {}", any(phrases)),
            Self::Author(authors) => format!("by {}", any(authors)),
            Self::Date { from: Some(from), to: Some(to) } => format!("dated {from} to {to}"),
            Self::Date { from: Some(from), to: None } => format!("dated {from} or later"),
            Self::Date { from: None, to: Some(to) } => format!("dated {to} or earlier"),
            Self::Date { from: None, to: None } => "that have a date".to_owned(),
            Self::Language(language) => format!("in {language:?}"),
            Self::Column { name, values } => format!("whose {name} is {}", any(values)),
            Self::Cluster(text) => match text.char_indices().nth(LONGEST_QUOTE) {
                Some((end, _)) => format!("that copy “{}…”", &text[..end]),
                None => format!("that copy “{text}”"),
            },
            Self::Kind(kinds) => {
                let names: Vec<&str> = kinds.iter().map(|kind| kind.name()).collect();
                format!("of the kind {}", names.join(" or "))
            }
        }
    }
}

/// What one rule does to a corpus.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RuleEffect {
    pub rule: Rule,
    /// Another rule may remove some of the same posts.
    pub removes: u32,
    /// The texts of the first few, no two of them copies.
    pub examples: Vec<String>,
}

/// A cluster of near-copies, or an author, with many of the posts that are counted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crowd {
    /// The author, or the text of a typical post of the cluster.
    pub name: String,
    pub posts: u32,
    /// How many of those differ from each other.
    pub texts: u32,
    pub targets: u32,
    /// What its posts meet, to exclude them by.
    pub condition: Condition,
}

/// What is counted, and what a user may want to leave out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counting {
    pub posts: u32,
    pub excluded: u32,
    /// Judged and not excluded.
    pub counted: u32,
    pub rules: Vec<RuleEffect>,
    /// The largest first.
    pub clusters: Vec<Crowd>,
    pub authors: Vec<Crowd>,
}
