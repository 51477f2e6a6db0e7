//! Applies the rules on what is counted.

use jiff::civil::Date;
use rustc_hash::FxHashSet;
use sha2::{Digest, Sha256};

use super::posts::Posts;
use crate::base::view::{Condition, PostId, Rule};
use crate::base::{DocumentId, FindingsError, parallel};
use crate::reading::targets::{Documents, Matcher};

/// A later fate outweighs an earlier one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fate {
    Kept,
    /// It still shows in the mix of kinds.
    ExcludedByKind,
    Excluded,
}

/// By post.
pub(crate) struct Exclusions(Vec<Fate>);

impl Exclusions {
    pub fn new(posts: Posts<'_>, rules: &[Rule]) -> Result<Self, FindingsError> {
        let mut fates = vec![Fate::Kept; posts.corpus.len()];
        for rule in rules {
            let by_kind = matches!(rule.condition(), Condition::Kind(_));
            let fate = if by_kind { Fate::ExcludedByKind } else { Fate::Excluded };
            for post in posts.removed_by(rule)? {
                fates[post.index()] = fate.max(fates[post.index()]);
            }
        }
        let exclusions = Self(fates);
        let is_left = |post| !exclusions.excludes(post) && posts.can_judge(post);
        let mut all = posts.corpus.posts();
        match rules.is_empty() || all.clone().any(is_left) || !all.any(|it| posts.can_judge(it)) {
            true => Ok(exclusions),
            false => Err(FindingsError::NothingLeft),
        }
    }

    pub fn excludes(&self, post: PostId) -> bool {
        self.0[post.index()] != Fate::Kept
    }

    pub fn shows_kind_of(&self, post: PostId) -> bool {
        self.0[post.index()] != Fate::Excluded
    }

    /// By document: whether any of its posts is kept.
    pub fn kept_documents(&self, documents: &Documents) -> Vec<bool> {
        let mut kept = vec![false; documents.len()];
        for post in documents.posts().filter(|&post| !self.excludes(post)) {
            kept[documents.of_post(post).indices()].fill(true);
        }
        kept
    }
}

impl Posts<'_> {
    pub fn removed_by(self, rule: &Rule) -> Result<impl Iterator<Item = PostId>, FindingsError> {
        let meets = self.meeting(rule.condition())?;
        let removed = matches!(rule, Rule::Exclude(_));
        Ok(self.corpus.posts().filter(move |post| meets[post.index()] == removed))
    }

    /// By post.
    pub fn meeting(self, condition: &Condition) -> Result<Vec<bool>, FindingsError> {
        let Self { corpus, tokens, .. } = self;
        let each = |test: &(dyn Fn(PostId) -> bool + Sync)| {
            parallel::map_indices(corpus.len(), |post| test(PostId(post as u32)))
        };
        let is_sealed = condition.is_sealed();
        let is_among = |values: &FxHashSet<String>, value: &str| {
            let value = folded(value);
            values.contains(&value) || is_sealed && values.contains(&seal(&value))
        };
        Ok(match condition {
            Condition::Phrase(phrases) => {
                let mut matcher = Matcher::default();
                // What has no letters, such as an emoji, is looked for as it stands.
                let symbols: Vec<&str> = (phrases.iter().map(|phrase| phrase.trim()))
                    .filter(|phrase| matcher.insert(phrase, ()).is_none() && !phrase.is_empty())
                    .collect();
                each(&|post| {
                    let mut found = symbols.iter().any(|symbol| corpus.text(post).contains(symbol));
                    matcher.find(corpus.text(post), |(), _| found = true);
                    found
                })
            }
            Condition::Author(authors) => {
                if corpus.posts().all(|post| corpus.author(post).is_none()) {
                    return Err(FindingsError::NoAuthors);
                }
                let authors: FxHashSet<String> = authors.iter().map(|it| folded(it)).collect();
                each(&|post| corpus.author(post).is_some_and(|it| is_among(&authors, it)))
            }
            Condition::Date { from, to } => {
                self.require_dates()?;
                let days = day_or(from, Date::MIN)?..=day_or(to, Date::MAX)?;
                each(&|post| self.day(post).is_some_and(|day| days.contains(&day)))
            }
            Condition::Language(code) => {
                each(&|post| tokens.language_code(self.document(post)) == Some(*code))
            }
            Condition::Column { name, values } => {
                let column = self.column(name)?;
                let values: FxHashSet<String> = values.iter().map(|it| folded(it)).collect();
                each(&|post| is_among(&values, column.get(post)))
            }
            Condition::Cluster(text) => {
                let is_it = |own: &str| own == text || is_sealed && seal(own) == *text;
                let copies = corpus.posts().filter(|&post| is_it(corpus.text(post)));
                let clusters: FxHashSet<DocumentId> =
                    copies.map(|post| self.cluster(post)).collect();
                each(&|post| clusters.contains(&self.cluster(post)))
            }
            Condition::Kind(wanted) => {
                let kinds = self.kinds();
                each(&|post| {
                    self.can_judge(post) && wanted.contains(&kinds[self.document(post).index()])
                })
            }
        })
    }
}

/// What the spellings of one author or value share.
pub(crate) fn folded(value: &str) -> String {
    value.trim().trim_start_matches('@').to_lowercase()
}

/// What stands in a link for a post's text, or for a `folded` author or value.
pub(crate) fn seal(value: &str) -> String {
    if value.starts_with(Condition::SEALED) {
        return value.to_owned();
    }
    let hash: String =
        Sha256::digest(value)[..8].iter().map(|byte| format!("{byte:02x}")).collect();
    Condition::SEALED.to_owned() + &hash
}

fn day_or(text: &Option<String>, open_end: Date) -> Result<Date, FindingsError> {
    let Some(text) = text else { return Ok(open_end) };
    text.trim().parse().map_err(|_| FindingsError::NotADay(text.clone()))
}
