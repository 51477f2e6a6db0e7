//! The posts of an analysis as they were read, and what is remembered about them.

use std::sync::{Arc, Mutex, OnceLock};

use jiff::{Timestamp, civil::Date, tz::Offset};
use rustc_hash::FxHashSet;

use super::features::Features;
use super::kinds;
use super::tagging::Tagging;
use crate::base::DocumentId;
use crate::base::calendar::LocalTimes;
use crate::base::view::{Condition, PostId, PostKind, Theme};
use crate::base::{Corpus, FindingsError};
use crate::reading::Tokens;
use crate::reading::targets::Documents;

/// Many people write a shorter post, such as "very good app", without copying anyone.
const FEWEST_TOKENS_OF_A_REPOST: usize = 6;
/// Enough for a scope and the two sides of a contrast.
const CONDITIONS_KEPT: usize = 6;

/// The posts that repeat an earlier counted post on the same target.
#[derive(Default)]
pub(crate) struct Reposts {
    /// By post: whether it is in `pairs`, which is quicker to ask.
    pub any: Vec<bool>,
    pub pairs: FxHashSet<(PostId, DocumentId)>,
}

/// What takes a while to work out, kept from the first time that it is asked for.
#[derive(Default)]
pub(crate) struct Memo {
    /// By document.
    kinds: OnceLock<Vec<PostKind>>,
    by_cluster: OnceLock<Vec<(PostId, u32)>>,
    pub reposts: OnceLock<Reposts>,
    local_times: Latest<String, LocalTimes, 1>,
    /// Each by post.
    conditions: Latest<Condition, Vec<bool>, CONDITIONS_KEPT>,
    pub features: OnceLock<Features>,
    pub themes: OnceLock<Vec<Theme>>,
    pub tagging: Latest<Vec<Theme>, Tagging, 1>,
}

impl Memo {
    /// They follow the verdicts, and the posts that are learned from.
    pub fn forget_themes(&mut self) {
        self.features.take();
        self.themes.take();
        self.reposts.take();
        self.tagging = Latest::default();
    }
}

/// The last `KEPT` answers, each under its question.
pub(crate) struct Latest<K, V, const KEPT: usize>(Mutex<Vec<(K, Arc<V>)>>);

impl<K, V, const KEPT: usize> Default for Latest<K, V, KEPT> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: PartialEq, V, const KEPT: usize> Latest<K, V, KEPT> {
    pub fn get<E>(&self, key: K, find: impl FnOnce() -> Result<V, E>) -> Result<Arc<V>, E> {
        let answers = || self.0.lock().expect("nothing panics while it is held");
        if let Some((_, answer)) = answers().iter().find(|(own, _)| *own == key) {
            return Ok(answer.clone());
        }
        let answer = Arc::new(find()?);
        let mut answers = answers();
        answers.insert(0, (key, answer.clone()));
        answers.truncate(KEPT);
        Ok(answer)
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

    /// Each post with a number that its reposts share, by that number and then in input order.
    pub fn by_cluster(self) -> &'a [(PostId, u32)] {
        self.memo.by_cluster.get_or_init(|| {
            let first = |post| match self.tokens.of(self.document(post)).len() {
                ..FEWEST_TOKENS_OF_A_REPOST => post,
                _ => self.documents[self.cluster(post)].post,
            };
            let mut posts: Vec<_> = self.corpus.posts().map(|it| (it, first(it).0)).collect();
            posts.sort_by_key(|&(_, cluster)| cluster);
            posts
        })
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

    /// As `meeting`, for a condition that is asked about again and again.
    pub fn known_to_meet(self, condition: &Condition) -> Result<Arc<Vec<bool>>, FindingsError> {
        self.memo.conditions.get(condition.clone(), || self.meeting(condition))
    }

    pub fn local_times(self, zone: &str) -> Result<Arc<LocalTimes>, FindingsError> {
        self.memo.local_times.get(zone.to_owned(), || {
            LocalTimes::of(self.corpus, zone).ok_or_else(|| FindingsError::NoZone(zone.to_owned()))
        })
    }

    pub fn day(self, post: PostId) -> Option<Date> {
        day_of(self.corpus.time(post)?)
    }
}

/// In UTC.
pub(crate) fn day_of(seconds: i64) -> Option<Date> {
    Some(Offset::UTC.to_datetime(Timestamp::from_second(seconds).ok()?).date())
}
