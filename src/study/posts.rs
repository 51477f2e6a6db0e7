//! The posts of an analysis as they were read, and what is remembered about them.

use std::sync::OnceLock;

use jiff::{Timestamp, civil::Date, tz::Offset};

use super::kinds;
use crate::base::DocumentId;
use crate::base::view::{PostId, PostKind, Theme};
use crate::base::{Corpus, FindingsError};
use crate::reading::Tokens;
use crate::reading::targets::Documents;

/// What takes a while to work out, kept from the first time that it is asked for.
#[derive(Default)]
pub(crate) struct Memo {
    /// By document.
    kinds: OnceLock<Vec<PostKind>>,
    pub themes: OnceLock<Vec<Theme>>,
}

impl Memo {
    /// They follow the posts that are learned from.
    pub fn forget_themes(&mut self) {
        self.themes.take();
    }
}

/// The posts as they were read, before any is judged.
#[derive(Clone, Copy)]
pub(crate) struct Posts<'a> {
    pub corpus: &'a Corpus,
    pub documents: &'a Documents,
    pub tokens: &'a Tokens,
    pub memo: &'a Memo,
}

impl<'a> Posts<'a> {
    pub fn document(self, post: PostId) -> DocumentId {
        self.documents.of_post(post).first()
    }

    pub fn cluster(self, post: PostId) -> DocumentId {
        self.tokens.cluster(self.document(post))
    }

    pub fn can_judge(self, post: PostId) -> bool {
        self.tokens.language_code(self.document(post)).is_some()
    }

    pub fn kinds(self) -> &'a [PostKind] {
        self.memo.kinds.get_or_init(|| kinds::of_documents(self))
    }

    pub fn column(self, name: &str) -> Result<&'a crate::ingest::Column, FindingsError> {
        self.corpus.column(name).ok_or_else(|| FindingsError::NoColumn {
            name: name.to_owned(),
            columns: self.corpus.columns().iter().map(|it| it.name().to_owned()).collect(),
        })
    }

    pub fn require_dates(self) -> Result<(), FindingsError> {
        let any = self.corpus.posts().any(|post| self.corpus.time(post).is_some());
        any.then_some(()).ok_or(FindingsError::NoDates)
    }

    pub fn day(self, post: PostId) -> Option<Date> {
        day_of(self.corpus.time(post)?)
    }
}

/// In UTC.
pub(crate) fn day_of(seconds: i64) -> Option<Date> {
    Some(Offset::UTC.to_datetime(Timestamp::from_second(seconds).ok()?).date())
}
