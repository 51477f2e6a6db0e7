//! Lists, a page at a time.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Entry, Kind, Label, Origin, Polarity, PostId, Reason, Scope, Selection};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Window {
    pub offset: u32,
    pub limit: u32,
}

impl Window {
    pub fn first(limit: u32) -> Self {
        Self { offset: 0, limit }
    }

    /// The rows in the window, or the last page if the list has shrunk past it.
    pub fn within(self, total: usize) -> Range<usize> {
        let limit = self.limit.max(1) as usize;
        let start = (self.offset as usize).min(total.saturating_sub(1) / limit * limit);
        start..total.min(start + limit)
    }
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Page<T> {
    pub offset: u32,
    pub total: u32,
    pub rows: Vec<T>,
}

impl<T> Page<T> {
    pub fn of<Item>(all: &[Item], window: Window, row: impl FnMut(&Item) -> T) -> Self {
        let range = window.within(all.len());
        Self {
            offset: range.start as u32,
            total: all.len() as u32,
            rows: all[range].iter().map(row).collect(),
        }
    }
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct EntryQuery {
    /// If it leaves posts out, only the entries that its posts hold are listed, each with the
    /// number of those posts.
    pub scope: Scope,
    pub search: String,
    pub kind: Option<Kind>,
    pub polarity: Option<Polarity>,
    pub origin: Option<Origin>,
    /// Only entries of several words.
    pub phrases: bool,
    pub order: EntryOrder,
    pub reversed: bool,
}

/// Words go from A to Z, and figures from the highest.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum EntryOrder {
    #[default]
    Telling,
    Expression,
    Probability,
    Posts,
    Confidence,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PostQuery {
    pub scope: Scope,
    pub among: Among,
    /// In any letter case, and with any kind of apostrophe or quotation mark.
    pub search: String,
    /// The posts that hold an entry, that are behind an edge, or that are copies of a post.
    pub about: Option<Selection>,
    /// Only posts whose verdict the last correction changed.
    pub changed: bool,
    pub order: PostOrder,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum PostOrder {
    #[default]
    Input,
    MostPositive,
    MostNegative,
}

/// Which of a scope's posts are listed.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Among {
    /// Those that every figure counts.
    #[default]
    Judged,
    /// The neutral ones in which no opinion was found.
    Objective,
    /// For this reason, or else for any.
    Unjudged(Option<Reason>),
    All,
}

/// A post with one of its verdicts.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PostRow {
    pub post: PostId,
    /// The text, or the part of a long one that matters.
    pub pieces: Vec<Piece>,
    pub label: Label,
    pub score: f32,
    pub reason: Option<Reason>,
    /// What all words but the marked pieces add, in the units of their contributions.
    pub background: f32,
    /// As in `Verdict`.
    pub thresholds: Option<[f32; 2]>,
    pub target: Option<String>,
    /// What it praises and blames, each once.
    pub features: Vec<(String, Polarity)>,
    pub rating: Option<f32>,
    pub author: Option<String>,
    pub time: Option<String>,
}

/// A run of a post's text.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Piece {
    pub text: String,
    pub mark: Option<Mark>,
}

/// The entry that a piece of text matched.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    pub normal_form: String,
    pub kind: Kind,
    /// As read here.
    pub polarity: Polarity,
    /// Whether that is the opposite of the entry's own polarity.
    pub reversed: bool,
    pub contribution: f32,
}

#[derive(Serialize, Deserialize)]
pub struct ShiftedRow {
    pub entry: Entry,
    pub seed: String,
    pub seed_polarity: Option<Polarity>,
    pub examples: Vec<PostRow>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct ColumnValue {
    pub value: String,
    pub posts: u32,
}
