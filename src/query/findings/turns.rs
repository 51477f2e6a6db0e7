//! Finds where the share of negative posts turned.
//!
//! Each boundary between the latest periods is tried as the turn, for all posts and for each large
//! target. The surest of each is kept if it is beyond chance among all the boundaries tried.

use std::cmp::Reverse;
use std::ops::Range;

use super::contrast::{pair, ranked};
use super::groups::Members;
use super::headlines::FEWEST_ON_A_THEME;
use super::intervals::Sums;
use super::measures::has_verdict;
use super::scope::{Counts, Unit};
use super::trend::Axis;
use super::{Findings, FindingsError};
use crate::base::calendar::LocalTimes;
use crate::base::view::{Polarity, Sentiment, Share, Stretch, TrendQuery, Turn};

const LATEST_PERIODS: usize = 24;
const MOST_TARGETS: usize = 12;
/// On each side of a turn.
const FEWEST_POSTS: u32 = 30;
/// Among very many posts, a gap of a point or two is sure and is no news.
const LEAST_GAP: f32 = 0.03;

/// The best boundary in one run of periods.
struct Candidate<'a> {
    target: Option<String>,
    periods: [Stretch; 2],
    units: &'a [Unit],
    /// The local seconds of `periods`.
    seconds: [Range<i64>; 2],
    boundaries: usize,
}

impl Findings<'_> {
    /// The latest first. Where there are several targets, a turn of them all together is left out
    /// unless none turned alone, since it may only be a change in their mix.
    pub fn turns(self) -> Result<Vec<Turn>, FindingsError> {
        self.turns_of(
            &self.units(Counts::Once)?,
            &self.by_target(self.units(Counts::ForEachTarget)?),
        )
    }

    pub(super) fn turns_of(
        self,
        all: &[Unit],
        targets: &[Members],
    ) -> Result<Vec<Turn>, FindingsError> {
        let local = self.local_times()?;
        let name_of = |group: &Members| group.part.as_ref()?.targets.first().cloned();
        let only = targets.first().filter(|_| targets.len() == 1 && !self.scope.targets.is_empty());
        let mut candidates = Vec::from_iter(best(&local, only.and_then(name_of), all));
        for group in targets.iter().filter(|_| targets.len() > 1).take(MOST_TARGETS) {
            candidates.extend(best(&local, name_of(group), &group.units));
        }
        let tests = candidates.iter().map(|candidate| candidate.boundaries).sum();
        candidates.sort_by_key(|candidate| Reverse(candidate.seconds[0].start));
        let mut turns = Vec::new();
        for Candidate { target, periods, units, seconds, .. } in candidates {
            let sides: [Vec<Unit>; 2] = seconds.map(|seconds| {
                let is_within = |unit: &Unit| {
                    local.times[unit.post.index()].is_some_and(|it| seconds.contains(&it))
                };
                units.iter().copied().filter(is_within).collect()
            });
            let sides = sides.each_ref().map(Vec::as_slice);
            let negative = pair(sides.map(negative), tests);
            if negative[0].is_beyond_chance() && gap(negative) >= LEAST_GAP {
                let mut blamed = self.themes_on(sides)?;
                blamed.retain(|(theme, _)| theme.polarity == Some(Polarity::Negative));
                let is_rise =
                    |[now, before]: [Share; 2]| now.estimate.share > before.estimate.share;
                let moved = ranked(blamed).into_iter().filter(|&(_, shares)| {
                    is_rise(shares) == is_rise(negative)
                        && shares.iter().any(|it| it.count >= FEWEST_ON_A_THEME)
                });
                let rank =
                    |shares: [Share; 2]| gap(shares) + f32::from(shares[0].is_beyond_chance());
                let most = moved.max_by(|a, b| rank(a.1).total_cmp(&rank(b.1)));
                let is_theme_sure = most.as_ref().is_some_and(|it| it.1[0].is_beyond_chance());
                let theme = most.map(|it| it.0.name);
                turns.push(Turn { target, periods, negative, theme, is_theme_sure });
            }
        }
        if turns.len() > 1 {
            turns.retain(|turn| turn.target.is_some());
        }
        Ok(turns)
    }
}

fn gap([now, before]: [Share; 2]) -> f32 {
    (now.estimate.share - before.estimate.share).abs()
}

fn negative(units: &[Unit]) -> Sums {
    Sums::over(units, has_verdict(Sentiment::Negative))
}

fn best<'a>(
    local: &LocalTimes,
    target: Option<String>,
    units: &'a [Unit],
) -> Option<Candidate<'a>> {
    let axis = Axis::new(local, units, 1, &TrendQuery::default())?;
    let (periods, split) = (axis.periods(), axis.split(units));
    let start = periods.len().saturating_sub(LATEST_PERIODS);
    let (periods, split) = (&periods[start..], &split[start..]);

    let sums: Vec<Sums> = split.iter().map(|units| negative(units)).collect();
    let (mut total, mut before) = (Sums::default(), Sums::default());
    sums.iter().for_each(|&period| total += period);
    let tried: Vec<(usize, f64)> = (1..sums.len())
        .filter_map(|at| {
            before += sums[at - 1];
            let is_enough = [before, total - before].iter().all(|it| it.share().of >= FEWEST_POSTS);
            Some((at, (total - before).z_against(before).filter(|_| is_enough)?.abs()))
        })
        .collect();
    let &(at, _) = tried.iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
    let bounds = &axis.bounds[start..];
    let seconds = [bounds[at]..bounds[periods.len()], bounds[0]..bounds[at]];
    let periods = [periods[at].through(periods.last()?), periods[0].through(&periods[at - 1])];
    Some(Candidate { target, periods, units, seconds, boundaries: tried.len() })
}
