//! Local time, as seconds since 1970 on a zone's own clock, and the periods that it falls into.

use std::ops::Range;
use std::sync::OnceLock;

use jiff::civil::{Date, DateTime};
use jiff::{Timestamp, ToSpan, tz::Offset};
use rustc_hash::FxHashMap;

use crate::base::Corpus;
use crate::base::view::{Period, PostId, Stretch};

const DAY: i64 = 86_400;
/// 1970-01-05.
const MONDAY: i64 = 4 * DAY;
/// The years 1 to 9998, so that every period has a name of four digits.
const WRITABLE: Range<i64> = -62_135_596_800..253_370_764_800;
/// Clocks change on a quarter of an hour.
const QUARTER_HOUR: i64 = 900;

/// A zone's distance east of UTC at each time, both in seconds.
pub type ZoneOffsets = Box<dyn Fn(i64) -> i32>;

static HOST_ZONES: OnceLock<fn(&str) -> Option<ZoneOffsets>> = OnceLock::new();

/// Has time zones looked up by the host, such as a browser, which knows them already. Otherwise the
/// feature `time-zones` asks the system. The first call stands.
pub fn use_time_zones(by_name: fn(&str) -> Option<ZoneOffsets>) {
    HOST_ZONES.get_or_init(|| by_name);
}

fn offsets_of(name: &str) -> Option<ZoneOffsets> {
    let fixed = match name.strip_prefix("UTC").unwrap_or(name) {
        "" => Some(0),
        offset => fixed_offset(offset),
    };
    match (fixed, HOST_ZONES.get()) {
        (Some(fixed), _) => Some(Box::new(move |_| fixed)),
        (None, Some(by_name)) => by_name(name),
        #[cfg(feature = "time-zones")]
        (None, None) => {
            let zone = jiff::tz::TimeZone::get(name).ok()?;
            Some(Box::new(move |time| zone.to_offset(timestamp(time)).seconds()))
        }
        #[cfg(not(feature = "time-zones"))]
        (None, None) => None,
    }
}

/// "+03:00" or "-5".
fn fixed_offset(text: &str) -> Option<i32> {
    let (sign, rest) = text.split_at_checked(1)?;
    let (hours, minutes) = rest.split_once(':').unwrap_or((rest, "0"));
    let [hours, minutes] = [hours, minutes].map(|part| part.parse::<u8>().ok().map(i32::from));
    let seconds = 3600 * hours.filter(|&it| it < 24)? + 60 * minutes.filter(|&it| it < 60)?;
    [("+", seconds), ("-", -seconds)].into_iter().find(|it| it.0 == sign).map(|it| it.1)
}

/// When each post was written, on one zone's clock.
pub(crate) struct LocalTimes {
    pub zone: String,
    /// If not, posts have only days, which are the same in every zone.
    pub has_times: bool,
    /// By post.
    pub times: Vec<Option<i64>>,
}

impl LocalTimes {
    /// `None` for a zone that is not known.
    pub fn of(corpus: &Corpus, zone: &str) -> Option<Self> {
        let offset = offsets_of(zone)?;
        let has_times = corpus.posts().filter_map(|it| corpus.time(it)).any(|it| it % DAY != 0);
        // A browser is slow to answer, so it is asked about each day, and further only where the
        // clocks change.
        let mut known = FxHashMap::default();
        let mut at = |time: i64| i64::from(*known.entry(time).or_insert_with(|| offset(time)));
        let mut local = |time: i64| {
            let day = time - time.rem_euclid(DAY);
            match [at(day), at(day + DAY)] {
                [start, end] if start == end => time + start,
                _ => time + at(time - time.rem_euclid(QUARTER_HOUR)),
            }
        };
        let times = corpus.posts().map(|post| {
            let time = corpus.time(post).filter(|time| WRITABLE.contains(time))?;
            Some(if has_times { local(time) } else { time })
        });
        Some(Self { zone: zone.to_owned(), has_times, times: times.collect() })
    }

    pub fn written(&self, post: PostId) -> Option<String> {
        self.times[post.index()].map(|time| written(time, self.has_times))
    }
}

/// "26 Sep 2016 21:05".
pub(crate) fn written(time: i64, has_times: bool) -> String {
    civil(time).strftime(if has_times { "%-d %b %Y %H:%M" } else { "%-d %b %Y" }).to_string()
}

fn timestamp(time: i64) -> Timestamp {
    Timestamp::from_second(time).unwrap_or(if time < 0 { Timestamp::MIN } else { Timestamp::MAX })
}

fn civil(time: i64) -> DateTime {
    Offset::UTC.to_datetime(timestamp(time))
}

fn seconds(time: DateTime) -> i64 {
    time.duration_since(civil(0)).as_secs()
}

/// The seconds of a year, month, day or minute, written as a `Scope` has it.
pub(crate) fn seconds_of(text: &str) -> Option<Range<i64>> {
    let (rest, length) = match text.len() {
        4 => ("-01-01", 1.year()),
        7 => ("-01", 1.month()),
        10 => ("", 1.day()),
        16 => ("", 1.minute()),
        _ => return None,
    };
    let start: DateTime = format!("{text}{rest}").parse().ok()?;
    Some(seconds(start)..seconds(start.saturating_add(length)))
}

enum Length {
    Seconds(i64),
    Months(i64),
}

impl Period {
    fn length(self) -> Length {
        match self {
            Self::Minute => Length::Seconds(60),
            Self::TenMinutes => Length::Seconds(600),
            Self::Hour => Length::Seconds(3600),
            Self::SixHours => Length::Seconds(6 * 3600),
            Self::Day => Length::Seconds(DAY),
            Self::Week => Length::Seconds(7 * DAY),
            Self::Month => Length::Months(1),
            Self::Quarter => Length::Months(3),
            Self::Year => Length::Months(12),
        }
    }

    /// The number of the period that holds `time`. The next period has the next number.
    pub(crate) fn number(self, time: i64) -> i64 {
        match self.length() {
            Length::Seconds(seconds) => (time - MONDAY).div_euclid(seconds),
            Length::Months(months) => {
                let date = civil(time);
                (i64::from(date.year()) * 12 + i64::from(date.month()) - 1).div_euclid(months)
            }
        }
    }

    pub(crate) fn start(self, number: i64) -> i64 {
        match self.length() {
            Length::Seconds(seconds) => number * seconds + MONDAY,
            Length::Months(months) => {
                let (year, month) = (number * months / 12, number * months % 12);
                seconds(Date::new(year as i16, month as i8 + 1, 1).unwrap_or(Date::MAX).into())
            }
        }
    }

    pub(crate) fn stretch(self, number: i64) -> Stretch {
        let format = match self {
            Self::Year => "%Y",
            Self::Month | Self::Quarter => "%Y-%m",
            Self::Day | Self::Week => "%Y-%m-%d",
            _ => "%Y-%m-%d %H:%M",
        };
        let [from, to] = [self.start(number), self.start(number + 1) - 1]
            .map(|time| civil(time).strftime(format).to_string());
        Stretch { from, to }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_period_is_exactly_the_seconds_that_its_dates_name() {
        for time in [WRITABLE.start + 7 * DAY, -86_401, 0, 1_424_000_000, WRITABLE.end - 1] {
            for step in Period::ALL {
                let number = step.number(time);
                let Stretch { from, to } = step.stretch(number);
                let named = seconds_of(&from).unwrap().start..seconds_of(&to).unwrap().end;
                assert_eq!(named, step.start(number)..step.start(number + 1), "{from} {to}");
                assert!(named.contains(&time));
            }
        }
    }

    #[test]
    fn weeks_start_on_monday() {
        let thursday = seconds_of("2015-02-19").unwrap().start;
        assert_eq!(Period::Week.stretch(Period::Week.number(thursday)).name(), "16–22 Feb 2015");
    }

    #[test]
    fn what_is_no_date_or_offset_is_refused() {
        for text in
            ["", "25", "2025-13", "2025-02-30", "2025-08-01 25:00", "가나다라마a", "August!"]
        {
            assert_eq!(seconds_of(text), None, "{text}");
        }
        assert_eq!(
            ["+05:30", "-5", "+25", "5", "가"].map(fixed_offset),
            [Some(19_800), Some(-18_000), None, None, None]
        );
    }
}
