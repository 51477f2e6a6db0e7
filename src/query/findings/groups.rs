//! Posts sorted into the groups that are compared, and into clusters of copies within each.

use std::borrow::Cow;
use std::cmp::Reverse;

use jiff::ToSpan;
use jiff::civil::Date;
use rustc_hash::FxHashMap;

use super::{Findings, FindingsError};
use crate::base::DocumentId;
use crate::base::view::{Grouping, Period, PostId, Sentiment};
use crate::study::exclusions::folded;

/// Past this many, the smallest groups are taken as one.
const MOST_GROUPS: usize = 1000;
const OTHERS: &str = "(all others)";
const BLANK: &str = "(none)";

/// A post, as judged on one target.
#[derive(Clone, Copy)]
pub(super) struct Unit {
    pub post: PostId,
    pub document: DocumentId,
    pub cluster: DocumentId,
    pub sentiment: Sentiment,
    /// If not, a rule on kinds leaves it out, and it only shows in the mix of kinds.
    pub counted: bool,
}

pub(super) struct Members {
    pub name: String,
    /// By cluster, then in input order.
    pub units: Vec<Unit>,
}

impl Members {
    pub fn counted(&self) -> impl Iterator<Item = &Unit> + Clone {
        self.units.iter().filter(|unit| unit.counted)
    }

    pub fn clusters(&self) -> impl Iterator<Item = &[Unit]> {
        self.units.chunk_by(|a, b| a.cluster == b.cluster)
    }

    /// One counted post of each cluster.
    pub fn voices(&self) -> impl Iterator<Item = &Unit> {
        self.clusters().filter_map(|cluster| cluster.iter().find(|unit| unit.counted))
    }
}

impl Findings<'_> {
    /// Periods in their order; any others, the largest first.
    pub(super) fn groups(self, grouping: &Grouping) -> Result<Vec<Members>, FindingsError> {
        let posts = self.posts();
        let mut groups = match grouping {
            Grouping::Target => {
                let name = |document| {
                    let target = posts.documents[document].target;
                    target.map_or("", |target| &posts.documents.target_names[target.index()])
                };
                self.gather(usize::MAX, |_, document| name(document), |&name| name.into())
            }
            Grouping::Column(name) => {
                let column = posts.column(name)?;
                let mut spelled = FxHashMap::default();
                let first_spelling = |post, _| {
                    let value = column.get(post).trim();
                    *spelled.entry(folded(value)).or_insert(value)
                };
                self.gather(1, first_spelling, |&value| value.into())
            }
            &Grouping::Period(period) => {
                posts.require_dates()?;
                let start = |post, _| start_of(period, posts.day(post)?);
                self.gather(1, start, |start| {
                    start.map(|it| name_of(period, it)).unwrap_or_default().into()
                })
            }
        };
        groups.sort_by_cached_key(|group| (Reverse(group.counted().count()), group.name.clone()));
        let rest = groups.split_off(groups.len().min(MOST_GROUPS));
        if matches!(grouping, Grouping::Period(_)) {
            groups.sort_by(|a, b| (a.name == BLANK, &a.name).cmp(&(b.name == BLANK, &b.name)));
        }
        if !rest.is_empty() {
            let units = rest.into_iter().flat_map(|group| group.units).collect();
            groups.push(Members { name: OTHERS.into(), units });
        }
        for group in &mut groups {
            group.units.sort_unstable_by_key(|unit| (unit.cluster, unit.post, unit.document));
        }
        Ok(groups)
    }

    /// A post counts for at most `most_targets` of those that it names.
    fn gather<K: Eq + std::hash::Hash>(
        self,
        most_targets: usize,
        mut key: impl FnMut(PostId, DocumentId) -> K,
        name: impl Fn(&K) -> Cow<'_, str>,
    ) -> Vec<Members> {
        let (analysis, exclusions) = (self.analysis, &self.analysis.exclusions);
        let (mut groups, mut places) = (Vec::<Members>::new(), FxHashMap::default());
        for post in self.corpus.posts().filter(|&post| exclusions.shows_kind_of(post)) {
            for document in analysis.documents.of_post(post).take(most_targets) {
                let verdict = analysis.verdict_on(document);
                if verdict.reason.is_some() {
                    continue;
                }
                let place = *places.entry(key(post, document)).or_insert_with_key(|key| {
                    let name =
                        Some(name(key)).filter(|name| !name.is_empty()).unwrap_or(BLANK.into());
                    groups.push(Members { name: name.into_owned(), units: Vec::new() });
                    groups.len() - 1
                });
                groups[place].units.push(Unit {
                    post,
                    document,
                    cluster: analysis.tokens.cluster(document),
                    sentiment: Sentiment::of(verdict.label),
                    counted: !exclusions.excludes(post),
                });
            }
        }
        groups
    }
}

pub(super) fn find<'a>(groups: &'a [Members], name: &str) -> Result<&'a Members, FindingsError> {
    let exact = groups.iter().find(|group| group.name == name);
    let found = exact.or_else(|| groups.iter().find(|group| folded(&group.name) == folded(name)));
    found.ok_or_else(|| FindingsError::NoGroup(name.to_owned()))
}

fn start_of(period: Period, day: Date) -> Option<Date> {
    match period {
        Period::Day => Some(day),
        Period::Week => day.checked_sub(day.weekday().to_monday_zero_offset().days()).ok(),
        Period::Month => Some(day.first_of_month()),
        Period::Year => Some(day.first_of_year()),
    }
}

fn name_of(period: Period, start: Date) -> String {
    match period {
        Period::Day => start.to_string(),
        Period::Week => format!("Week of {start}"),
        Period::Month => format!("{:04}-{:02}", start.year(), start.month()),
        Period::Year => format!("{:04}", start.year()),
    }
}
