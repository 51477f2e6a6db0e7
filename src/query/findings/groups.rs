//! Posts sorted into the groups that are compared, and into clusters of copies within each.

use std::cmp::Reverse;
use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::scope::{Counts, Unit};
use super::{Findings, FindingsError};
use crate::base::view::{Condition, Grouping, Period, Reason, Scope, Stretch};
use crate::study::exclusions::folded;

/// Past this many, the smallest groups are taken as one.
const MOST_GROUPS: usize = 1000;
const OTHERS: &str = "(all others)";
const BLANK: &str = "(none)";

pub(super) struct Members {
    pub name: String,
    /// What narrows a scope to these posts, if anything can.
    pub part: Option<Scope>,
    /// By cluster, then in input order.
    pub units: Vec<Unit>,
}

impl Members {
    pub fn counted(&self) -> impl Iterator<Item = &Unit> + Clone {
        self.units.iter().filter(|unit| unit.counted)
    }

    pub fn clusters(&self) -> impl Iterator<Item = &[Unit]> {
        clusters(&self.units)
    }

    /// One counted post of each cluster.
    pub fn voices(&self) -> impl Iterator<Item = &Unit> {
        self.clusters().filter_map(|cluster| cluster.iter().find(|unit| unit.counted))
    }
}

/// `units` are by cluster.
pub(super) fn clusters(units: &[Unit]) -> impl Iterator<Item = &[Unit]> {
    units.chunk_by(|a, b| a.cluster == b.cluster)
}

impl Findings<'_> {
    /// As `units`, with those that only a rule on kinds leaves out.
    pub(super) fn members(self, counts: Counts) -> Result<Vec<Unit>, FindingsError> {
        self.units_where(counts, |unit, reason| match reason {
            Some(Reason::Excluded) => self.analysis.exclusions.shows_kind_of(unit.post),
            _ => reason.is_none(),
        })
    }

    /// Periods in their order; any others, the largest first.
    pub(super) fn groups(self, grouping: &Grouping) -> Result<Vec<Members>, FindingsError> {
        let mut groups = match grouping {
            Grouping::Target => self.by_target(self.members(Counts::ForEachTarget)?),
            Grouping::Column(name) => {
                let column = self.posts().column(name)?;
                let (mut spelled, mut first_of) = (FxHashMap::default(), FxHashMap::default());
                let first_spelling = |unit: &Unit| {
                    let value = column.get(unit.post).trim();
                    let fold = || *spelled.entry(folded(value)).or_insert(value);
                    *first_of.entry(value).or_insert_with(fold)
                };
                gather(self.members(Counts::Once)?, first_spelling, |&value| {
                    let (name, values) = (column.name().to_owned(), vec![value.to_owned()]);
                    (value.to_owned(), Some(Scope::that_meet(Condition::Column { name, values })))
                })
            }
            &Grouping::Period(period) => {
                self.posts().require_dates()?;
                let local = self.local_times()?;
                let number =
                    |unit: &Unit| local.times[unit.post.index()].map(|it| period.number(it));
                gather(self.members(Counts::Once)?, number, |number| {
                    let stretch = number.map(|number| period.stretch(number));
                    let name = stretch.as_ref().map(|stretch| name_of(period, stretch));
                    (name.unwrap_or_default(), stretch.as_ref().map(Scope::during))
                })
            }
        };
        let rest = groups.split_off(groups.len().min(MOST_GROUPS));
        if matches!(grouping, Grouping::Period(_)) {
            groups.sort_by(|a, b| (a.name == BLANK, &a.name).cmp(&(b.name == BLANK, &b.name)));
        }
        if !rest.is_empty() {
            let mut units: Vec<Unit> = rest.into_iter().flat_map(|group| group.units).collect();
            units.sort_unstable_by_key(|unit| (unit.cluster, unit.post, unit.document));
            groups.push(Members { name: OTHERS.into(), part: None, units });
        }
        Ok(groups)
    }

    /// The largest first.
    pub(super) fn by_target(self, units: Vec<Unit>) -> Vec<Members> {
        let names = &self.analysis.documents.target_names;
        gather(
            units,
            |unit| self.target_of(unit),
            |target| {
                let name = target.map_or("", |target| &names[target.index()]);
                (name.to_owned(), Some(Scope::target(name)))
            },
        )
    }
}

/// The largest first. `describe` gives a group's name and its part.
fn gather<K: Eq + Hash>(
    units: Vec<Unit>,
    mut key: impl FnMut(&Unit) -> K,
    describe: impl Fn(&K) -> (String, Option<Scope>),
) -> Vec<Members> {
    let (mut groups, mut places) = (Vec::<Members>::new(), FxHashMap::default());
    for unit in units {
        let place = *places.entry(key(&unit)).or_insert_with_key(|key| {
            let (name, part) = describe(key);
            let name = if name.is_empty() { BLANK.to_owned() } else { name };
            groups.push(Members { name, part, units: Vec::new() });
            groups.len() - 1
        });
        groups[place].units.push(unit);
    }
    groups.sort_by_cached_key(|group| (Reverse(group.counted().count()), group.name.clone()));
    groups
}

/// Names of one kind of period sort in the order of time.
fn name_of(period: Period, Stretch { from, to }: &Stretch) -> String {
    match period {
        Period::Week => format!("Week of {from}"),
        Period::Quarter => format!("{from} to {to}"),
        _ => from.clone(),
    }
}
