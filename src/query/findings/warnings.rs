//! Reasons why a group's posts may not be a fair sample to compare.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::groups::Members;
use super::scope::Unit;
use super::{Findings, crowds};
use crate::base::parallel;
use crate::base::view::{Condition, Grouping, Warning, counted, grouped};
use crate::language::{Flags, Role, StemId, WordId};
use crate::reading::targets::squeeze;
use crate::study::exclusions::folded;

/// With fewer, a share's interval is some 25 points wide.
const FEWEST_POSTS: usize = 50;
/// One template or author with this share of a group's posts dominates it.
const DOMINANT: f64 = 0.2;
/// Among fewer posts, anything looks dominant.
const FEWEST_TO_DOMINATE: usize = 10;
/// A word in this share of a group's posts was most likely searched for.
const SEARCHED_FOR: f64 = 0.8;
/// A group is from another period if no more of the other posts than this date from its own.
const OVERLAP: f64 = 0.1;
/// So many posts show at a glance that no word or author comes near to dominating a group.
const GLANCE: usize = 400;
const SECONDS_PER_DAY: i64 = 86_400;

/// What each group is held against.
struct Whole<'a> {
    findings: Findings<'a>,
    posts: usize,
    days: Days,
    groups: &'a [Members],
    by_stem: OnceLock<FxHashMap<StemId, StemUse>>,
}

#[derive(Clone, Copy)]
struct StemUse {
    posts: usize,
    /// Its first spelling.
    word: WordId,
    last_unit: usize,
}

pub(super) fn of_each(findings: Findings<'_>, groups: &[Members]) -> Vec<Vec<Warning>> {
    let all = groups.iter().flat_map(Members::counted);
    let whole = Whole {
        findings,
        posts: all.clone().count(),
        days: Days::of(findings, all),
        groups,
        by_stem: OnceLock::new(),
    };
    parallel::map(groups.iter().collect(), |group| {
        let posts = group.counted().count();
        let found = [
            too_few(group),
            whole.other_period(group),
            whole.one_template(group, posts),
            whole.one_author(group, posts),
            whole.search_word(group, posts),
        ];
        found
            .into_iter()
            .flatten()
            .map(|(title, detail)| Warning { title: title.into(), detail })
            .collect()
    })
}

/// A title and its detail.
type Found = Option<(&'static str, String)>;

fn too_few(group: &Members) -> Found {
    let voices = group.voices().count();
    let detail = || format!("It has only {}.", counted(voices as u32, "distinct post"));
    (voices < FEWEST_POSTS).then(|| ("Few posts", detail()))
}

fn out_of(part: usize, posts: usize) -> String {
    format!("{} of its {} posts", grouped(part as u32), grouped(posts as u32))
}

fn dominates(part: usize, posts: usize, share: f64) -> bool {
    part >= FEWEST_TO_DOMINATE && part as f64 >= share * posts as f64
}

/// Posts spread over a group by the golden ratio, so that no pattern in their order is missed.
fn glance(group: &Members) -> impl Iterator<Item = &Unit> + Clone {
    let count = group.units.len();
    let place = move |at: usize| match count > GLANCE {
        true => ((at as f64 * 0.618_033_988_75).fract() * count as f64) as usize,
        false => at,
    };
    (0..count.min(GLANCE)).map(move |at| &group.units[place(at)]).filter(|unit| unit.counted)
}

/// Whether what `part` of a glance have may be had by `share` of the whole group.
fn may_dominate(part: usize, group: &Members, share: f64) -> bool {
    part as f64 >= 0.5 * share * glance(group).count() as f64
}

impl Whole<'_> {
    fn other_period(&self, group: &Members) -> Found {
        if matches!(self.findings.settings().compare, Grouping::Period(_)) {
            return None;
        }
        let own = Days::of(self.findings, group.counted());
        let (dated, others) = (own.posts(), self.days.posts() - own.posts());
        if dated < FEWEST_TO_DOMINATE || others < FEWEST_TO_DOMINATE {
            return None;
        }
        // The whole days that hold the middle nine tenths of its posts.
        let [first, last] = [dated / 20, dated - 1 - dated / 20].map(|rank| own.day_at(rank));
        let within = |days: &Days| days.before(last + 1) - days.before(first);
        let overlap = (within(&self.days) - within(&own)) as f64 / others as f64;
        let [from, to] = [first, last].map(|day| super::day_of(day * SECONDS_PER_DAY));
        let days = if from == to { format!("{}", from?) } else { format!("{} to {}", from?, to?) };
        let detail = format!(
            "Most of its posts date from {days}, as do {:.0}% of the others.",
            100.0 * overlap
        );
        (overlap <= OVERLAP).then_some(("Other period", detail))
    }

    fn one_template(&self, group: &Members, posts: usize) -> Found {
        let sized =
            group.clusters().map(|it| (it.iter().filter(|unit| unit.counted).count(), it[0].post));
        let (copies, post) = sized.max()?;
        dominates(copies, posts, DOMINANT).then(|| {
            let cluster = Condition::Cluster(self.findings.corpus.text(post).to_owned());
            ("One template", format!("{} are posts {}.", out_of(copies, posts), cluster.describe()))
        })
    }

    fn one_author(&self, group: &Members, posts: usize) -> Found {
        let author = |post| self.findings.corpus.author(post);
        let keyed = |unit: &Unit| Some((folded(author(unit.post)?), unit.post));
        let seen = crowds::largest(glance(group).filter_map(keyed)).first()?.len();
        let all = group.counted().filter_map(keyed);
        let most = may_dominate(seen, group, DOMINANT)
            .then(|| crowds::largest(all))?
            .into_iter()
            .next()?;
        let name = author(most[0])?;
        (dominates(most.len(), posts, DOMINANT) && name != group.name)
            .then(|| ("One author", format!("{} are by {name}.", out_of(most.len(), posts))))
    }

    /// A word of the group's name is no surprise, nor is a plain word that all groups use. An
    /// opinion word is, wherever else it stands.
    fn search_word(&self, group: &Members, posts: usize) -> Found {
        let seen = stem_uses(self.findings, glance(group)).values().map(|it| it.posts).max()?;
        may_dominate(seen, group, SEARCHED_FOR).then_some(())?;
        let all = || stem_uses(self.findings, self.groups.iter().flat_map(Members::counted));
        let vocabulary = &self.findings.analysis.tokens.vocabulary;
        let name: String = squeeze(&group.name).collect();
        let is_opinion = |word: WordId| vocabulary[word].sense.is_some_and(|sense| sense.opinion);
        let is_suspect = |(stem, own): &(StemId, StemUse)| {
            let elsewhere = || (self.by_stem.get_or_init(all)[stem].posts - own.posts) as f64;
            let is_peculiar = || elsewhere() < SEARCHED_FOR / 4.0 * (self.posts - posts) as f64;
            dominates(own.posts, posts, SEARCHED_FOR)
                && !name.contains(vocabulary.form(own.word))
                && (is_opinion(own.word)
                    || is_peculiar() && !self.findings.analysis.tokens.is_name(own.word))
        };
        let suspects = stem_uses(self.findings, group.counted()).into_iter().filter(is_suspect);
        let (_, most) = suspects.max_by_key(|&(stem, it)| (is_opinion(it.word), it.posts, stem))?;
        let word = vocabulary.form(most.word);
        Some((
            "Search word",
            format!(
                "{} hold “{word}”: they may have been collected by it.",
                out_of(most.posts, posts)
            ),
        ))
    }
}

/// In order, each day with the posts up to its end.
struct Days(Vec<(i64, usize)>);

impl Days {
    fn of<'a>(findings: Findings<'_>, units: impl Iterator<Item = &'a Unit>) -> Self {
        let mut counts = FxHashMap::default();
        for time in units.filter_map(|unit| findings.corpus.time(unit.post)) {
            *counts.entry(time.div_euclid(SECONDS_PER_DAY)).or_insert(0) += 1;
        }
        let mut days = Vec::from_iter(counts);
        days.sort_unstable();
        (1..days.len()).for_each(|at| days[at].1 += days[at - 1].1);
        Self(days)
    }

    fn posts(&self) -> usize {
        self.before(i64::MAX)
    }

    fn before(&self, day: i64) -> usize {
        self.0[..self.0.partition_point(|it| it.0 < day)].last().map_or(0, |it| it.1)
    }

    /// The day of the post with so many before it.
    fn day_at(&self, rank: usize) -> i64 {
        self.0[self.0.partition_point(|it| it.1 <= rank)].0
    }
}

fn stem_uses<'a>(
    findings: Findings<'_>,
    units: impl Iterator<Item = &'a Unit>,
) -> FxHashMap<StemId, StemUse> {
    let tokens = &findings.analysis.tokens;
    let mut uses = FxHashMap::default();
    for (number, unit) in (1..).zip(units) {
        for token in tokens.of(unit.document) {
            if tokens.vocabulary[token].role == Role::Content
                && !token.is(Flags::TARGET | Flags::RIVAL)
            {
                let first = StemUse { posts: 0, word: token.word, last_unit: 0 };
                let stem = uses.entry(tokens.vocabulary.stem(token.word)).or_insert(first);
                stem.posts += usize::from(stem.last_unit != number);
                stem.last_unit = number;
            }
        }
    }
    uses
}
