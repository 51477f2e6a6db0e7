//! What an analyst can quote: themes, comparisons with intervals, what is counted, and shares
//! corrected by a labelled sample.

mod audit;
mod comparison;
mod contrast;
mod crowds;
mod groups;
mod intervals;
mod kinds;
mod rules;
mod sample;
mod themes;
mod warnings;

use std::sync::OnceLock;

use jiff::{Timestamp, civil::Date, tz::Offset};

pub(crate) use rules::Exclusions;
pub use sample::read_labels;

use crate::Analysis;
use crate::base::Corpus;
use crate::base::view::{FindingsSettings, PostId, PostKind, Theme};
use crate::reading::Tokens;
use crate::reading::targets::Documents;

/// Answers questions about an analysis, under its `settings.findings`.
#[derive(Clone, Copy)]
pub struct Findings<'a> {
    corpus: &'a Corpus,
    analysis: &'a Analysis,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FindingsError {
    #[error("There is no column “{name}” to go by. Besides the id and the text, the columns are: {}.", if columns.is_empty() { "none".into() } else { columns.join(", ") })]
    NoColumn { name: String, columns: Vec<String> },
    #[error("No post has a date. Choose the column that holds them, or do without dates.")]
    NoDates,
    #[error("No post has an author. Choose the column that holds them, or do without authors.")]
    NoAuthors,
    #[error("“{0}” is not a day. Write it as 2024-01-31.")]
    NotADay(String),
    #[error("That would leave no post to count. Choose rules that leave some.")]
    NothingLeft,
    #[error("There is no group “{0}” in this comparison. Choose one of those that it lists.")]
    NoGroup(String),
    #[error("There are {0} themes, and {most} is the most. Merge or delete some.", most = Theme::MOST)]
    TooManyThemes(usize),
    #[error("{0}")]
    BadLabels(String),
}

/// What takes a while to work out, kept from the first time that it is asked for.
#[derive(Default)]
pub(crate) struct Memo {
    /// By document.
    kinds: OnceLock<Vec<PostKind>>,
    themes: OnceLock<Vec<Theme>>,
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
    fn document(self, post: PostId) -> usize {
        self.documents.of_post(post).start
    }

    fn cluster(self, post: PostId) -> usize {
        self.tokens.cluster(self.document(post))
    }

    fn can_judge(self, post: PostId) -> bool {
        self.tokens.language_code(self.document(post)).is_some()
    }

    fn kinds(self) -> &'a [PostKind] {
        self.memo.kinds.get_or_init(|| kinds::of_documents(self))
    }

    fn column(self, name: &str) -> Result<&'a crate::ingest::Column, FindingsError> {
        self.corpus.column(name).ok_or_else(|| FindingsError::NoColumn {
            name: name.to_owned(),
            columns: self.corpus.columns().iter().map(|it| it.name().to_owned()).collect(),
        })
    }

    fn require_dates(self) -> Result<(), FindingsError> {
        let any = self.corpus.posts().any(|post| self.corpus.time(post).is_some());
        any.then_some(()).ok_or(FindingsError::NoDates)
    }

    fn day(self, post: PostId) -> Option<Date> {
        day_of(self.corpus.time(post)?)
    }
}

/// In UTC.
fn day_of(seconds: i64) -> Option<Date> {
    Some(Offset::UTC.to_datetime(Timestamp::from_second(seconds).ok()?).date())
}

impl<'a> Findings<'a> {
    /// `analysis` must be that of `corpus`.
    pub fn new(corpus: &'a Corpus, analysis: &'a Analysis) -> Self {
        Self { corpus, analysis }
    }

    /// Each post's kind, in input order; `None` where the post cannot be judged.
    pub fn kinds(self) -> Vec<Option<PostKind>> {
        let posts = self.posts();
        let kind = |post| posts.can_judge(post).then(|| posts.kinds()[posts.document(post)]);
        self.corpus.posts().map(kind).collect()
    }

    fn settings(self) -> &'a FindingsSettings {
        &self.analysis.settings.findings
    }

    fn posts(self) -> Posts<'a> {
        let Analysis { documents, tokens, memo, .. } = self.analysis;
        Posts { corpus: self.corpus, documents, tokens, memo }
    }

    /// The posts that are judged and that no rule leaves out.
    fn counted(self) -> impl Iterator<Item = PostId> {
        self.corpus.posts().filter(move |&post| self.analysis.verdict(post).reason.is_none())
    }
}
