//! Counts verdicts by period of time, in UTC.

use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use jiff::tz::Offset;

use crate::base::view::{Periods, Tally, TimeSpan};
use crate::study::analysis::Analysis;

const MOST_PERIODS: i64 = 48;

pub const MINUTE: &str = "%-d %b %Y %H:%M";
const DAY: &str = "%-d %b %Y";
/// 1970-01-05, so that weeks start on a Monday.
const MONDAY: i64 = 4 * 86_400;

/// From the shortest, each with its name and the format of its periods' names.
const STEPS: [(Step, &str, &str); 11] = [
    (Step::Seconds(60), "minute", MINUTE),
    (Step::Seconds(600), "10 minutes", MINUTE),
    (Step::Seconds(3600), "hour", MINUTE),
    (Step::Seconds(6 * 3600), "6 hours", MINUTE),
    (Step::Seconds(86_400), "day", DAY),
    (Step::Seconds(7 * 86_400), "week", DAY),
    (Step::Months(1), "month", "%b %Y"),
    (Step::Months(3), "quarter", "%b %Y"),
    (Step::Months(12), "year", "%Y"),
    (Step::Months(120), "decade", "%Y"),
    (Step::Months(6000), "500 years", "%Y"),
];

#[derive(Clone, Copy)]
enum Step {
    Seconds(i64),
    Months(i64),
}

impl Step {
    fn index(self, time: i64) -> i64 {
        match self {
            Self::Seconds(seconds) => (time - MONDAY).div_euclid(seconds),
            Self::Months(months) => {
                let date = civil(time);
                (i64::from(date.year()) * 12 + i64::from(date.month()) - 1).div_euclid(months)
            }
        }
    }

    fn start(self, index: i64) -> i64 {
        match self {
            Self::Seconds(seconds) => index * seconds + MONDAY,
            Self::Months(months) => {
                let month = index * months;
                let date =
                    Date::new(month.div_euclid(12) as i16, month.rem_euclid(12) as i8 + 1, 1);
                let start = date.and_then(|date| Offset::UTC.to_timestamp(date.into()));
                start.unwrap_or(if index < 0 { Timestamp::MIN } else { Timestamp::MAX }).as_second()
            }
        }
    }
}

fn civil(time: i64) -> DateTime {
    let nearest = if time < 0 { Timestamp::MIN } else { Timestamp::MAX };
    Offset::UTC.to_datetime(Timestamp::from_second(time).unwrap_or(nearest))
}

pub fn name(time: i64, format: &str) -> String {
    civil(time).strftime(format).to_string()
}

impl Analysis {
    /// Verdicts over time.
    pub fn timeline(&self) -> Periods {
        let corpus = self.corpus();
        let times = corpus.posts().filter_map(|post| corpus.time(post));
        let Some((first, last)) = times.clone().min().zip(times.max()) else {
            return Periods::default();
        };
        let mut timeline = covering(first, last);
        for post in corpus.posts() {
            if let Some(time) = corpus.time(post) {
                let begun =
                    timeline.periods.partition_point(|(period, _)| period.seconds.start <= time);
                timeline.periods[begun.saturating_sub(1)].1.add(&self.verdict(post));
            }
        }
        timeline
    }
}

/// The shortest periods of which few enough reach from `first` to `last`.
fn covering(first: i64, last: i64) -> Periods {
    let fits = |step: &Step| step.index(last) - step.index(first) < MOST_PERIODS;
    let longest = STEPS[STEPS.len() - 1];
    let (step, step_name, format) = STEPS.into_iter().find(|it| fits(&it.0)).unwrap_or(longest);
    let periods = (step.index(first)..=step.index(last)).map(|index| {
        let seconds = step.start(index)..step.start(index + 1);
        (TimeSpan { name: name(seconds.start, format), seconds }, Tally::default())
    });
    Periods { step: step_name.to_owned(), periods: periods.collect() }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(first: &str, last: &str) -> Vec<String> {
        let [first, last] = [first, last].map(|it| it.parse::<Timestamp>().unwrap().as_second());
        covering(first, last).periods.into_iter().map(|(period, _)| period.name).collect()
    }

    #[test]
    fn weeks_start_on_monday_and_months_on_the_first() {
        assert_eq!(
            names("2015-02-19T10:00Z", "2015-06-01T00:00Z")[..2],
            ["16 Feb 2015", "23 Feb 2015"]
        );
        assert_eq!(names("2014-12-31T23:59Z", "2016-06-01T00:00Z")[..2], ["Dec 2014", "Jan 2015"]);
    }

    #[test]
    fn periods_are_few_and_leave_no_gap_at_any_scale() {
        for first in [-86_401, 1_424_000_000] {
            for last in (0..38).map(|power| first + (1 << power)) {
                let periods = covering(first, last).periods;
                assert!(periods.len() as i64 <= MOST_PERIODS);
                assert!(periods[0].0.seconds.contains(&first));
                assert!(periods[periods.len() - 1].0.seconds.contains(&last));
                assert!(periods.is_sorted_by(|a, b| a.0.seconds.end == b.0.seconds.start));
            }
        }
    }
}
