//! Lists, a page at a time, and the evidence behind their rows.

use sentiloom::view::Scope;
pub use sentiloom::view::{
    Changes, ColumnValue, EdgeEvidence, EntryChange, EntryEvidence, EntryOrder, EntryQuery,
    Evidence, Mark, Neighbour, Page, Piece, PostEvidence, PostOrder, PostQuery, PostRow, Selection,
    ShiftedRow, Window,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ListEntries(pub EntryQuery, pub Window);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ListPosts(pub PostQuery, pub Window);

/// The reply is `None` for what the result no longer holds.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Explain(pub Selection, pub Scope);

/// Judges a text by the current result, and learns nothing from it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct TrySentence {
    pub text: String,
    /// Empty for the whole text.
    pub target: String,
}

#[derive(Serialize, Deserialize)]
pub enum Tried {
    Judged(PostRow),
    /// It can be judged after `LoadKorean`.
    NeedsKorean,
    Refused(String),
}
