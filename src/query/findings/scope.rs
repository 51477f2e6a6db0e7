//! Finds the posts of a scope. Every figure and every list starts here, so the two always agree.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::themes::Tagging;
use super::{Findings, FindingsError};
use crate::base::DocumentId;
use crate::base::calendar::{LocalTimes, seconds_of};
use crate::base::view::{EntryId, Polarity, PostId, Reason, Scope, Sentiment, TargetId};
use crate::study::analysis::Analysis;
use crate::study::exclusions::folded;
use crate::study::posts::Reposts;

/// A post, as judged on one target.
#[derive(Clone, Copy)]
pub(crate) struct Unit {
    pub post: PostId,
    pub document: DocumentId,
    /// Shared by a post and its reposts.
    pub cluster: u32,
    pub sentiment: Sentiment,
    /// If not, a rule on kinds leaves it out, and it only shows in the mix of kinds.
    pub counted: bool,
}

/// Each by its place, with what is to be said of it.
type ChosenThemes = (Arc<Tagging>, Vec<(usize, Option<Polarity>)>);

/// A scope with its names looked up.
struct Sieve<'a> {
    findings: Findings<'a>,
    /// By target, and last for no target. `None` lets any pass.
    targets: Option<Vec<bool>>,
    dates: Option<(Arc<LocalTimes>, Range<i64>)>,
    themes: Option<ChosenThemes>,
    entries: Vec<EntryId>,
    /// Each by post.
    conditions: Vec<Arc<Vec<bool>>>,
    reposts: Option<&'a Reposts>,
    except: Vec<Sieve<'a>>,
}

impl Tagging {
    /// Whether a post has a theme, or else praises or blames it.
    pub(super) fn is_on(&self, unit: &Unit, theme: usize, polarity: Option<Polarity>) -> bool {
        polarity.map_or(self.has(unit.document, theme), |it| self.says(unit.document, theme, it))
    }
}

impl<'a> Sieve<'a> {
    fn new(findings: Findings<'a>) -> Result<Self, FindingsError> {
        let scope = findings.scope;
        let except = scope.except.iter().map(|other| Self::new(findings.within(other)));
        let entry = |form: &String| {
            findings.analysis.lexicon.find(form).ok_or_else(|| FindingsError::NoEntry(form.clone()))
        };
        let conditions = scope.meeting.iter().map(|it| findings.posts().known_to_meet(it));
        if scope.rating.is_some() && findings.corpus.rating_scale().is_none() {
            return Err(FindingsError::NoRatings);
        }
        Ok(Self {
            findings,
            targets: (!scope.targets.is_empty()).then(|| findings.chosen_targets()).transpose()?,
            dates: scope
                .from
                .as_ref()
                .or(scope.to.as_ref())
                .map(|_| findings.dates())
                .transpose()?,
            themes: (!scope.themes.is_empty()).then(|| findings.chosen_themes()).transpose()?,
            entries: scope.using.iter().map(entry).collect::<Result<_, _>>()?,
            conditions: conditions.collect::<Result<_, _>>()?,
            reposts: scope
                .once
                .then(|| findings.analysis.memo.reposts.get_or_init(|| findings.reposts())),
            except: except.collect::<Result<_, _>>()?,
        })
    }

    /// Whether a post may count by its verdict on this target.
    fn is_about(&self, unit: &Unit) -> bool {
        let target = || self.findings.target_of(unit);
        self.targets.as_ref().is_none_or(|it| it[target().map_or(it.len() - 1, TargetId::index)])
            && !self.except.iter().any(|other| other.is_about(unit) && other.admits(unit))
    }

    fn admits(&self, unit: &Unit) -> bool {
        let (Self { findings, .. }, &Unit { post, document, .. }) = (self, unit);
        let rating = || findings.corpus.rating(post);
        let is_repost =
            |all: &Reposts| all.any[post.index()] && all.pairs.contains(&(post, document));
        findings.scope.verdict.is_none_or(|verdict| verdict == unit.sentiment)
            && findings.scope.rating.is_none_or(|[lowest, highest]| {
                rating().is_some_and(|rating| (lowest..=highest).contains(&rating))
            })
            && self.dates.as_ref().is_none_or(|(local, seconds)| {
                local.times[post.index()].is_some_and(|time| seconds.contains(&time))
            })
            && self.conditions.iter().all(|meets| meets[post.index()])
            && self.themes.as_ref().is_none_or(|(tagging, themes)| {
                themes.iter().all(|&(theme, polarity)| tagging.is_on(unit, theme, polarity))
            })
            && self.entries.iter().all(|&entry| findings.entries_in(document).any(|it| it == entry))
            && !self.reposts.is_some_and(is_repost)
    }
}

/// How a post that names several targets counts.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Counts {
    Once,
    ForEachTarget,
}

impl<'a> Findings<'a> {
    /// The same questions, about these posts only.
    pub fn within<'s>(self, scope: &'s Scope) -> Findings<'s>
    where
        'a: 's,
    {
        Findings { scope, zone: scope.zone.as_deref().unwrap_or(self.zone), ..self }
    }

    /// Says what the scope names that this result lacks.
    pub fn check(self) -> Result<(), FindingsError> {
        Sieve::new(self)?;
        self.scope.zone.as_ref().map_or(Ok(()), |_| self.local_times().map(drop))
    }

    /// How many posts are judged.
    pub fn count(self) -> Result<u32, FindingsError> {
        let mut posts = 0;
        self.sift(Counts::Once, |_, reason| posts += u32::from(reason.is_none()))?;
        Ok(posts)
    }

    /// The judged posts in input order, each with the target that it counts for.
    pub fn judged(self) -> Result<Vec<(PostId, Option<TargetId>)>, FindingsError> {
        let units = self.units(Counts::Once)?;
        let mut posts: Vec<_> =
            units.iter().map(|unit| (unit.post, self.target_of(unit))).collect();
        posts.sort_by_key(|&(post, _)| post);
        Ok(posts)
    }

    /// The other posts, in input order. A scope that asks about what a post says has none.
    pub fn unjudged(self) -> Result<Vec<(PostId, Reason)>, FindingsError> {
        let (scope, mut posts) = (self.scope, Vec::new());
        let asks = scope.verdict.is_some() || !scope.themes.is_empty() || !scope.using.is_empty();
        if !asks && self.analysis.summary.posts.unjudged > 0 {
            self.sift(Counts::Once, |unit, why| posts.extend(why.map(|why| (unit.post, why))))?;
        }
        posts.sort_unstable();
        Ok(posts)
    }

    /// The judged posts, by cluster and then in input order.
    pub(crate) fn units(self, counts: Counts) -> Result<Vec<Unit>, FindingsError> {
        self.units_where(counts, |_, reason| reason.is_none())
    }

    pub(super) fn units_where(
        self,
        counts: Counts,
        keep: impl Fn(&Unit, Option<Reason>) -> bool,
    ) -> Result<Vec<Unit>, FindingsError> {
        let mut units = Vec::with_capacity(self.corpus.len());
        self.sift(counts, |unit, reason| units.extend(keep(&unit, reason).then_some(unit)))?;
        Ok(units)
    }

    /// By cluster.
    fn sift(
        self,
        counts: Counts,
        mut visit: impl FnMut(Unit, Option<Reason>),
    ) -> Result<(), FindingsError> {
        let (sieve, Analysis { documents, exclusions, .. }) = (Sieve::new(self)?, self.analysis);
        for &(post, cluster) in self.posts().by_cluster() {
            let counted = !exclusions.excludes(post);
            for document in documents.of_post(post) {
                let (label, reason) = self.analysis.label_on(document);
                let unit =
                    Unit { post, document, cluster, sentiment: Sentiment::of(label), counted };
                if sieve.is_about(&unit) {
                    if sieve.admits(&unit) {
                        visit(unit, reason.or((!counted).then_some(Reason::Excluded)));
                    }
                    if counts == Counts::Once {
                        break;
                    }
                }
            }
        }
        Ok(())
    }

    pub(crate) fn target_of(self, unit: &Unit) -> Option<TargetId> {
        self.analysis.documents[unit.document].target
    }

    fn reposts(self) -> Reposts {
        let mut reposts = Reposts { any: vec![false; self.corpus.len()], ..Reposts::default() };
        let clusters = self.posts().by_cluster().chunk_by(|a, b| a.1 == b.1);
        for cluster in clusters.filter(|cluster| cluster.len() > 1) {
            let mut posts: Vec<PostId> = cluster.iter().map(|&(post, _)| post).collect();
            posts.retain(|&post| !self.analysis.exclusions.excludes(post));
            posts.sort_by_key(|&post| self.corpus.time(post).unwrap_or(i64::MAX));
            let (documents, mut seen) = (&self.analysis.documents, FxHashSet::default());
            for post in posts {
                for document in
                    documents.of_post(post).filter(|&it| !seen.insert(documents[it].target))
                {
                    reposts.any[post.index()] = true;
                    reposts.pairs.insert((post, document));
                }
            }
        }
        reposts
    }

    fn chosen_targets(self) -> Result<Vec<bool>, FindingsError> {
        let names = &self.analysis.documents.target_names;
        let mut chosen = vec![false; names.len() + 1];
        for name in &self.scope.targets {
            let place = if name.is_empty() { Some(names.len()) } else { place_of(names, name) };
            chosen[place.ok_or_else(|| FindingsError::not_among("target", name, names))?] = true;
        }
        Ok(chosen)
    }

    fn chosen_themes(self) -> Result<ChosenThemes, FindingsError> {
        let names = self.theme_names();
        let chosen = self.scope.themes.iter().map(|theme| match place_of(&names, &theme.name) {
            Some(place) => Ok((place, theme.polarity)),
            None => Err(FindingsError::not_among("theme", &theme.name, &names)),
        });
        Ok((self.tagging()?, chosen.collect::<Result<_, _>>()?))
    }

    pub(super) fn theme_names(self) -> Vec<String> {
        self.themes().iter().map(|theme| theme.name.clone()).collect()
    }

    fn dates(self) -> Result<(Arc<LocalTimes>, Range<i64>), FindingsError> {
        let seconds = |text: &String| {
            seconds_of(text.trim()).ok_or_else(|| FindingsError::NotADate(text.clone()))
        };
        let start = self.scope.from.as_ref().map(seconds).transpose()?.map(|it| it.start);
        let end = self.scope.to.as_ref().map(seconds).transpose()?.map(|it| it.end);
        self.posts().require_dates()?;
        Ok((self.local_times()?, start.unwrap_or(i64::MIN)..end.unwrap_or(i64::MAX)))
    }

    /// In the scope's zone.
    pub(crate) fn local_times(self) -> Result<Arc<LocalTimes>, FindingsError> {
        self.posts().local_times(self.zone)
    }
}

/// A name as it is written, or else in any letter case.
fn place_of(names: &[String], name: &str) -> Option<usize> {
    let exact = names.iter().position(|it| it == name);
    exact.or_else(|| names.iter().position(|it| folded(it) == folded(name)))
}
