//! Shares, ratings and counts over time.

use std::ops::RangeInclusive;

use super::groups::Members;
use super::intervals::Sums;
use super::measures::has_verdict;
use super::scope::{Counts, Unit};
use super::{Findings, FindingsError};
use crate::base::calendar::LocalTimes;
use crate::base::view::{
    Estimate, Line, Lines, Period, Plotted, Point, Scope, Stretch, Trend, TrendQuery,
};

const MOST_LINES: usize = 6;
/// Of a step that the user chose. Earlier periods are left out.
const MOST_PERIODS: i64 = 400;
/// A step is chosen to give no more periods than this, each with some posts for every line.
const USUAL_PERIODS: i64 = 48;
const USUAL_POSTS: usize = 30;
/// A longer step is not chosen if it would leave fewer periods.
const FEWEST_PERIODS: i64 = 5;

/// The periods of a chart.
pub(super) struct Axis<'a> {
    local: &'a LocalTimes,
    step: Period,
    numbers: RangeInclusive<i64>,
    /// The start of each period, and the end of the last.
    pub bounds: Vec<i64>,
}

impl<'a> Axis<'a> {
    /// `None` if no unit has a date.
    pub fn new(
        local: &'a LocalTimes,
        units: &[Unit],
        lines: usize,
        query: &TrendQuery,
    ) -> Option<Self> {
        let mut times: Vec<i64> =
            units.iter().filter_map(|it| local.times[it.post.index()]).collect();
        let [first, last] = span(&mut times, query.all_dates)?;
        let count = |step: &Period| step.number(last) - step.number(first) + 1;
        let steps = Period::ALL.into_iter().filter(|&step| local.has_times || step >= Period::Day);
        let steps: Vec<Period> = steps.filter(|step| count(step) <= USUAL_PERIODS).collect();
        let is_full = |step: &&Period| times.len() >= USUAL_POSTS * lines * count(step) as usize;
        let shows_a_course = |step: &&Period| count(step) >= FEWEST_PERIODS;
        let usual = (steps.iter().filter(shows_a_course).find(is_full))
            .or_else(|| steps.iter().rfind(shows_a_course))
            .or(steps.first());
        let step = query.step.or(usual.copied()).unwrap_or(Period::Year);
        let end = step.number(last);
        let start = step.number(first).max(end + 1 - MOST_PERIODS);
        let bounds = (start..=end + 1).map(|number| step.start(number)).collect();
        Some(Self { local, step, numbers: start..=end, bounds })
    }

    pub fn periods(&self) -> Vec<Stretch> {
        self.numbers.clone().map(|number| self.step.stretch(number)).collect()
    }

    /// By period, and by cluster within each.
    pub fn split(&self, units: &[Unit]) -> Vec<Vec<Unit>> {
        let mut periods = vec![Vec::new(); self.numbers.clone().count()];
        for unit in units {
            let time = self.local.times[unit.post.index()].unwrap_or(i64::MAX);
            let begun = self.bounds.partition_point(|&start| start <= time);
            if let Some(period) = periods.get_mut(begun.wrapping_sub(1)) {
                period.push(*unit);
            }
        }
        periods
    }
}

/// The first and the last time. An end that holds few posts and takes much of the axis is cut off:
/// a tenth of them at the start, where an app had few users, and a stray hundredth at the end.
fn span(times: &mut [i64], is_whole: bool) -> Option<[i64; 2]> {
    let (first, last, count) = (*times.iter().min()?, *times.iter().max()?, times.len());
    let [early, late] =
        [count / 10, count - 1 - count / 100].map(|at| *times.select_nth_unstable(at).1);
    let is_thin = |end: i64| !is_whole && end > late - early && late > early;
    // The cut falls a little outside, so that it takes the strays and no more.
    let reach = (late - early) / 8;
    let near = times.iter().copied().filter(|time| (early - reach..=late + reach).contains(time));
    Some([
        if is_thin(2 * (early - first)) { near.clone().min()? } else { first },
        if is_thin(last - late) { near.max()? } else { last },
    ])
}

impl Findings<'_> {
    /// It has no periods if no post in scope has a date.
    pub fn trend(self, query: &TrendQuery) -> Result<Trend, FindingsError> {
        self.posts().require_dates()?;
        let (plotted, scale) = (query.plotted, self.corpus.rating_scale());
        if plotted == Plotted::Rating && scale.is_none() {
            return Err(FindingsError::NoRatings);
        }
        let (local, all) = (self.local_times()?, self.units(Counts::Once)?);
        let mut targets = Vec::new();
        if query.lines.is_none_or(|lines| lines == Lines::Target) {
            targets = self.by_target(self.units(Counts::ForEachTarget)?);
        }
        let is_few = (2..=MOST_LINES).contains(&targets.len());
        let of = query.lines.unwrap_or(if is_few { Lines::Target } else { Lines::All });
        // Where the user has chosen where to start, no end is too thin to draw.
        let query =
            TrendQuery { all_dates: query.all_dates || self.scope.from.is_some(), ..*query };
        let shares = if of == Lines::Target { targets.len().clamp(1, MOST_LINES) } else { 1 };
        let axis = Axis::new(&local, &all, shares, &query);
        let periods = axis.as_ref().map(|axis| axis.split(&all)).unwrap_or_default();

        let (lines, possible) = match (of, &axis) {
            (_, None) => (Vec::new(), 0),
            (Lines::All, _) => (self.lines_of_all(&periods, plotted), 0),
            (Lines::Target, Some(axis)) => {
                let line = |group: &Members| {
                    let part = group.part.clone().unwrap_or_default();
                    self.line(&group.name, &part, &axis.split(&group.units), plotted)
                };
                (targets.iter().take(MOST_LINES).map(line).collect(), targets.len())
            }
            (Lines::Theme, _) => {
                (self.lines_of_themes(&all, &periods, plotted)?, self.themes().len())
            }
        };
        let posts: Vec<u32> = periods.iter().map(|units| units.len() as u32).collect();
        let undated = all.iter().filter(|it| local.times[it.post.index()].is_none()).count() as u32;
        Ok(Trend {
            plotted,
            of,
            step: axis.as_ref().map(|axis| axis.step).or(query.step).unwrap_or(Period::Day),
            zone: local.has_times.then(|| local.zone.clone()),
            scale,
            periods: axis.as_ref().map(Axis::periods).unwrap_or_default(),
            more_lines: possible.saturating_sub(lines.len()) as u32,
            lines,
            outside: all.len() as u32 - undated - posts.iter().sum::<u32>(),
            undated,
            posts,
        })
    }

    fn lines_of_all(self, periods: &[Vec<Unit>], plotted: Plotted) -> Vec<Line> {
        let line = |name, plotted| self.line(name, &Scope::default(), periods, plotted);
        match plotted.polarity() {
            Some(_) => {
                vec![line("Positive", Plotted::Positive), line("Negative", Plotted::Negative)]
            }
            None => vec![line("All posts", plotted)],
        }
    }

    fn line(self, name: &str, part: &Scope, periods: &[Vec<Unit>], plotted: Plotted) -> Line {
        let verdict = plotted.polarity().map(Into::into);
        let is_hit = |unit: &Unit| verdict.is_none_or(|it| has_verdict(it)(unit) == Some(true));
        let scope = self.scope.narrowed(&Scope { verdict, ..part.clone() });
        self.plot(name, scope, periods, plotted, is_hit)
    }

    /// Those that most posts have.
    fn lines_of_themes(
        self,
        all: &[Unit],
        periods: &[Vec<Unit>],
        plotted: Plotted,
    ) -> Result<Vec<Line>, FindingsError> {
        let (tagging, polarity) = (&self.tagging()?, plotted.polarity());
        let is_on = |place| move |unit: &Unit| tagging.is_on(unit, place, polarity);
        let mut places: Vec<usize> = (0..tagging.themes.len()).collect();
        places.sort_by_cached_key(|&place| all.iter().filter(|&unit| !is_on(place)(unit)).count());
        let line = |place: usize| {
            let name = &tagging.themes[place].name;
            let scope = self.scope.narrowed(&Scope::theme(name, polarity));
            self.plot(name, scope, periods, plotted, is_on(place))
        };
        Ok(places.into_iter().take(MOST_LINES).map(line).collect())
    }

    fn plot(
        self,
        name: &str,
        mut scope: Scope,
        periods: &[Vec<Unit>],
        plotted: Plotted,
        is_hit: impl Fn(&Unit) -> bool,
    ) -> Line {
        let point = |units: &Vec<Unit>| match plotted {
            Plotted::Negative | Plotted::Positive => {
                let share = Sums::over(units, |unit| Some(is_hit(unit))).share();
                Point {
                    value: (share.of > 0).then_some(share.estimate),
                    posts: share.count,
                    of: share.of,
                }
            }
            Plotted::Rating => {
                self.mean_rating(units, &is_hit).map_or_else(Point::default, |mean| Point {
                    value: Some(mean.estimate()),
                    posts: mean.posts,
                    of: mean.posts,
                })
            }
            Plotted::Posts => {
                let posts = units.iter().filter(|unit| is_hit(unit)).count() as u32;
                let [share, low, high] = [posts as f32; 3];
                Point { value: Some(Estimate { share, low, high }), posts, of: posts }
            }
        };
        // A mean counts only the posts that have a rating.
        let rated = self.corpus.rating_scale().filter(|_| plotted == Plotted::Rating);
        scope.rating = scope.rating.or(rated.map(|scale| [scale.lowest, scale.highest]));
        Line { name: name.to_owned(), scope, points: periods.iter().map(point).collect() }
    }
}
