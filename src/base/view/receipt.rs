//! What was read from each file, and what was not.

use serde::{Deserialize, Serialize};

/// The account of one file, or of one file inside a zip. `rows` = `read` + the rows skipped.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Receipt {
    /// The name that the file was given under.
    pub file: String,
    /// The path inside `file`, where that is a zip.
    pub member: Option<String>,
    /// The size of `file` as it was given, before any unpacking.
    pub bytes: u64,
    /// The SHA-256 of those bytes in hexadecimal. Empty where `file` was not read to its end.
    pub sha256: String,
    pub content: Content,
    /// For people to read: "CSV", "Twitter API v2".
    pub format: String,
    /// Empty for a workbook.
    pub encoding: String,
    /// A workbook's sheets, and the one that was read.
    pub sheets: Vec<String>,
    pub sheet: Option<String>,
    pub columns: Columns,
    /// Rows, lines or records met, other than a header.
    pub rows: u64,
    /// Those that became posts, or went into a lexicon.
    pub read: u64,
    pub skipped: Vec<Skipped>,
    /// What a user should know about how the file was read.
    pub notes: Vec<String>,
    /// Why reading failed or stopped early, with the next step. Rows read until then are kept.
    pub problem: Option<Problem>,
}

impl Receipt {
    /// `file`, or `file/member`.
    pub fn name(&self) -> String {
        match &self.member {
            Some(member) => format!("{}/{member}", self.file),
            None => self.file.clone(),
        }
    }

    /// Whether something was read, or could be with another column or sheet.
    pub fn is_of_use(&self) -> bool {
        self.content != Content::Nothing || self.columns.all.len() > 1 || self.sheets.len() > 1
    }

    pub fn rows_skipped(&self) -> u64 {
        self.skipped.iter().map(|skipped| skipped.rows).sum()
    }
}

/// What a file turned out to hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Content {
    Posts,
    Lexicon,
    RelatedWords,
    /// Unreadable (see `problem`), or passed over on purpose (see `notes`).
    #[default]
    Nothing,
}

/// A file's columns, and the part that each plays.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Columns {
    /// In the file's order. Without a header they are `column 1`, `column 2` and so on.
    pub all: Vec<String>,
    pub text: Option<String>,
    /// Those that were read after `text`, as parts of its post or as posts of their own.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub more_texts: Vec<String>,
    pub id: Option<String>,
    pub time: Option<String>,
    pub author: Option<String>,
    pub source: Option<String>,
    #[serde(default)]
    pub rating: Option<String>,
}

impl Columns {
    pub fn texts(&self) -> impl Iterator<Item = &String> {
        self.text.iter().chain(&self.more_texts)
    }

    /// Each part that a column plays, as `text from "title" and "body"`.
    pub fn describe(&self) -> Vec<String> {
        let roles = [
            ("text", self.texts().collect()),
            ("time", Vec::from_iter(&self.time)),
            ("rating", Vec::from_iter(&self.rating)),
            ("author", Vec::from_iter(&self.author)),
            ("source", Vec::from_iter(&self.source)),
            ("ids", Vec::from_iter(&self.id)),
        ];
        let played = roles.into_iter().filter(|(_, names)| !names.is_empty());
        played.map(|(role, names)| format!("{role} from {}", quoted_list(&names))).collect()
    }
}

/// `"a", "b" and "c"`.
pub(crate) fn quoted_list(names: &[&String]) -> String {
    let quoted: Vec<String> = names.iter().map(|name| format!("\"{name:.80}\"")).collect();
    match quoted.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => quoted.concat(),
    }
}

/// The worst and the best rating that a post could have: 1 and 5 for stars, 0 and 1 for thumbs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RatingScale {
    pub lowest: f32,
    pub highest: f32,
}

impl RatingScale {
    /// How far up the scale a rating is, from 0 to 1.
    pub fn share(self, rating: f32) -> f32 {
        (rating - self.lowest) / (self.highest - self.lowest)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    /// The cause and the next step. It does not name the file.
    pub message: String,
    /// The file is past a limit on size, so a page should point to the command line.
    pub too_large: bool,
}

/// The rows that were skipped for one reason.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skipped {
    pub reason: SkipReason,
    pub rows: u64,
    /// The lines, counted from 1, on which the first hundred of them start.
    pub lines: Vec<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SkipReason {
    Blank,
    Title,
    RepeatedHeader,
    NoText,
    Malformed,
    NotAPost,
    Deleted,
    Promoted,
    Private,
    NoPolarity,
    BusinessReply,
    EarlierVersion,
}

impl SkipReason {
    /// Completes "3 rows skipped: …".
    pub fn describe(self) -> &'static str {
        match self {
            Self::Blank => "empty",
            Self::Title => "a title or comment",
            Self::RepeatedHeader => "the header again",
            Self::NoText => "no text",
            Self::Malformed => "malformed or cut short",
            Self::NotAPost => "not a post",
            Self::Deleted => "deleted or removed",
            Self::Promoted => "an advertisement",
            Self::Private => "not public",
            Self::NoPolarity => "not selected as a sentiment word",
            Self::BusinessReply => "a reply from the business",
            Self::EarlierVersion => "an earlier version of an edited post",
        }
    }
}

/// The lexicons that a user brought, and where they disagree.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LexiconReport {
    pub lexicons: Vec<LoadedLexicon>,
    /// Distinct words and phrases over all of them.
    pub words: u32,
    /// In alphabetical order.
    pub disagreements: Vec<Disagreement>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LoadedLexicon {
    pub name: String,
    pub positive: u32,
    pub negative: u32,
    pub neutral: u32,
}

/// A word that one lexicon calls positive and another negative.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Disagreement {
    pub word: String,
    /// Its value from −1 to 1 in each of `LexiconReport::lexicons`; `None` where one lacks it.
    pub values: Vec<Option<f32>>,
}
