//! The usual spellings of a date and time.

use std::collections::BTreeSet;

use jiff::civil::{Date, Time};
use jiff::fmt::strtime::BrokenDownTime;
use jiff::tz::Offset;

use crate::base::settings::DateOrder;

/// Dates that can be read one way only.
#[rustfmt::skip]
const DATES: &[&str] = &[
    "%Y-%m-%d", "%a %b %d %T %z %Y", "%a %b %d %T UTC %Y", "%a %b %d %T PDT %Y", "%a, %d %b %Y",
    "%Y/%m/%d", "%Y. %m. %d.", "%Y.%m.%d", "%Y년 %m월 %d일", "%Y年%m月%d日", "%d.%m.%Y",
    "%d %b %Y", "%d %B %Y", "%d-%b-%Y", "%b %d, %Y", "%B %d, %Y", "%b %d %Y", "%B %d %Y",
    "%A, %B %d, %Y", "%a %b %d %Y", "%a %b %d %T %Y", "%b %Y", "%B %Y", "%Y-%m",
];
const DAY_FIRST: &[&str] = &["%d/%m/%Y", "%d-%m-%Y"];
const MONTH_FIRST: &[&str] = &["%m/%d/%Y", "%m-%d-%Y"];
const YEAR_FIRST: &[&str] = &["%y.%m.%d.", "%y.%m.%d", "%y/%m/%d", "%y-%m-%d"];
const CLOCKS: &[&str] = &["%I:%M:%S %p", "%I:%M %p", "%H:%M:%S%.f", "%H:%M"];
const OFFSETS: &[&str] = &["%:z", "%z", "%:::z"];

/// Hours east of UTC. Abbreviations that stand for several zones, such as IST, are left out.
#[rustfmt::skip]
const ZONES: &[(&str, i8)] = &[
    ("PST", -8), ("PDT", -7), ("MST", -7), ("MDT", -6), ("CDT", -5), ("EST", -5), ("EDT", -4),
    ("BST", 1), ("CET", 1), ("CEST", 2), ("EET", 2), ("EEST", 3), ("KST", 9), ("JST", 9),
    ("AEST", 10), ("AEDT", 11),
];

/// Reads the times of one column, trying first the spelling that worked last.
pub(super) struct TimeReader {
    dates: Vec<&'static str>,
    clocks: Vec<&'static str>,
}

impl TimeReader {
    /// With no `order`, a date such as 01/02/2024 is not read.
    pub fn new(order: Option<DateOrder>) -> Self {
        let ordered = match order {
            Some(DateOrder::DayFirst) => DAY_FIRST,
            Some(DateOrder::MonthFirst) => MONTH_FIRST,
            Some(DateOrder::YearFirst) => YEAR_FIRST,
            None => &[],
        };
        Self { dates: [ordered, DATES].concat(), clocks: CLOCKS.to_vec() }
    }

    /// Seconds since 1970.
    pub fn read(&mut self, value: &str) -> Option<i64> {
        let value = value.trim();
        if !(4..=64).contains(&value.len()) || !value.bytes().any(|byte| byte.is_ascii_digit()) {
            return None;
        }
        if let Some(number) = super::table::number(value) {
            return from_number(number);
        }
        self.read_date(value).or_else(|| self.read_date(&plainly_spelled(value)?))
    }

    fn read_date(&mut self, value: &str) -> Option<i64> {
        let (index, time) = (0..self.dates.len())
            .find_map(|index| Some((index, self.read_as(self.dates[index], value)?)))?;
        self.dates.swap(0, index);
        Some(time)
    }

    /// Seconds from midnight UTC.
    pub fn read_time_of_day(&mut self, value: &str) -> Option<i64> {
        let (clock, offset) = self.read_clock(value)?;
        Some(clock.duration_since(Time::midnight()).as_secs() - i64::from(offset.seconds()))
    }

    fn read_as(&mut self, format: &str, value: &str) -> Option<i64> {
        let (parts, used) = BrokenDownTime::parse_prefix(format, value).ok()?;
        let is_month = parts.day().is_none();
        let last_digits = value.get(..used)?.bytes().rev().take_while(u8::is_ascii_digit).count();
        let year = match parts.year()? {
            year if is_month && !(1900..2100).contains(&year) => return None,
            year @ 1000.. => year,
            // "March 2024" is not the 20th of March in '24.
            _ if format.starts_with("%Y") || last_digits > 2 => return None,
            year @ 0..69 => year + 2000,
            year @ 69..100 => year + 1900,
            _ => return None,
        };
        let date = Date::new(year, parts.month()?, parts.day().unwrap_or(1)).ok()?;
        let rest = value.get(used..)?.trim_start_matches([' ', ',', 'T', '·']);
        let rest = rest.strip_prefix("at ").unwrap_or(rest);
        let (clock, offset) = match rest {
            "" if parts.hour().is_none() => (Time::midnight(), Offset::UTC),
            "" if format.contains("PDT") => (parts.to_time().ok()?, offset("PDT")?),
            "" => (parts.to_time().ok()?, parts.offset().unwrap_or(Offset::UTC)),
            _ if is_month => return None,
            _ => self.read_clock(rest)?,
        };
        Some(offset.to_timestamp(date.to_datetime(clock)).ok()?.as_second())
    }

    fn read_clock(&mut self, value: &str) -> Option<(Time, Offset)> {
        let (index, clock) = self.clocks.iter().enumerate().find_map(|(index, format)| {
            let (parts, used) = BrokenDownTime::parse_prefix(format, value).ok()?;
            Some((index, (parts.to_time().ok()?, offset(value.get(used..)?.trim_start())?)))
        })?;
        self.clocks.swap(0, index);
        Some(clock)
    }
}

/// "Sept 5th" as "Sep 5"; `None` if there is nothing to change.
fn plainly_spelled(value: &str) -> Option<String> {
    let word = |word: &str| {
        let (day, rest) = word.split_at(word.bytes().take_while(u8::is_ascii_digit).count());
        match rest.trim_end_matches([',', '.']).to_ascii_lowercase().as_str() {
            "st" | "nd" | "rd" | "th" if !day.is_empty() => format!("{day}{}", &rest[2..]),
            "sept" => "Sep".to_owned(),
            _ => word.to_owned(),
        }
    };
    Some(value.split(' ').map(word).collect::<Vec<_>>().join(" ")).filter(|plain| plain != value)
}

/// A zone that is named but unknown counts as UTC, as a missing one does.
fn offset(zone: &str) -> Option<Offset> {
    let zone = zone.split(['(', '[']).next()?.trim_end();
    let zone = zone.strip_prefix("UTC").or(zone.strip_prefix("GMT")).unwrap_or(zone);
    if let Some(hours) = zone.strip_prefix(['+', '-']) {
        let parse = |zone: &str| {
            // A format that fails is slow, as it words an error.
            let mut formats = OFFSETS.iter().skip(usize::from(!zone.contains(':')));
            formats.find_map(|format| BrokenDownTime::parse(format, zone).ok()?.offset())
        };
        // Google Forms writes GMT-5.
        return parse(zone).or_else(|| parse(&format!("{}0{hours}", &zone[..1])));
    }
    let is_name = zone.len() >= 3
        && !zone.starts_with("AM ")
        && !zone.starts_with("PM ")
        && zone.starts_with(|c: char| c.is_ascii_uppercase());
    let hours = ZONES.iter().find(|(name, _)| *name == zone).map_or(0, |&(_, hours)| hours);
    (matches!(zone, "" | "Z") || is_name).then(|| Offset::constant(hours))
}

/// A spreadsheet's serial number, `20240131`, or Unix time in seconds down to nanoseconds.
fn from_number(number: f64) -> Option<i64> {
    const SERIAL_OF_1970: f64 = 25_569.0;
    if (SERIAL_OF_1970..80_000.0).contains(&number) {
        return Some(((number - SERIAL_OF_1970) * 86_400.0).round() as i64);
    }
    if (19_700_101.0..21_000_101.0).contains(&number) {
        let day = number as i32;
        let date = Date::new((day / 10_000) as i16, (day / 100 % 100) as i8, (day % 100) as i8);
        return Some(Offset::UTC.to_timestamp(date.ok()?.into()).ok()?.as_second());
    }
    let seconds = [1.0, 1e3, 1e6, 1e9].map(|unit| number / unit);
    seconds.into_iter().find(|seconds| (3e8..4.2e9).contains(seconds)).map(|seconds| seconds as i64)
}

/// Whether a value is a date in words or with separators, in either order of day and month.
pub(super) fn is_date(value: &str) -> bool {
    value.len() <= 64
        && value.bytes().filter(u8::is_ascii_digit).count() >= 3
        && super::table::number(value).is_none()
        && [DateOrder::DayFirst, DateOrder::MonthFirst]
            .into_iter()
            .any(|order| TimeReader::new(Some(order)).read(value).is_some())
}

/// How a column's dates such as 01/02/2024 are to be read.
pub(super) enum Order<'a> {
    Settled(DateOrder),
    /// This one could start with its day, but the column would then span more years.
    LikelyYearFirst(&'a str),
    /// No value settles it, or values disagree. This one could be read both ways.
    Unclear(&'a str),
}

pub(super) fn find_order<'a>(values: impl Iterator<Item = &'a str>) -> Order<'a> {
    let (mut day_first, mut month_first, mut unclear) = (false, false, None);
    let (mut firsts, mut lasts, mut short) = (BTreeSet::new(), BTreeSet::new(), None);
    // Most columns start each date with its year or with a name, which settles nothing.
    let starts_short = |value: &&str| {
        matches!(value.trim_start().bytes().take(4).take_while(u8::is_ascii_digit).count(), 1..4)
    };
    for value in values.filter(starts_short) {
        if let Some([first, last]) = ends_of_short_date(value) {
            firsts.insert(first);
            lasts.insert(last);
            short = short.or(Some(value));
        }
        let mut parts = value.splitn(3, ['/', '-']).map(|part| part.trim().parse::<u8>());
        if let (Some(Ok(first)), Some(Ok(second))) = (parts.next(), parts.next()) {
            day_first |= first > 12;
            month_first |= second > 12;
            unclear = unclear.or((first != second && first.max(second) <= 12).then_some(value));
        }
    }
    let (latest_first, latest_last) = (firsts.last().copied(), lasts.last().copied());
    let may_be_year_first = latest_first > Some(12) && latest_last <= Some(31) && !month_first;
    let span = |years: &BTreeSet<u8>| Some(years.last()? - years.first()?);
    let varies_at_end = match latest_first {
        // These are days sooner than years.
        Some(30 | 31) => false,
        latest => span(&lasts) > span(&firsts) || latest > Some(31),
    };
    if let Some(value) = short.filter(|_| may_be_year_first && varies_at_end) {
        return Order::LikelyYearFirst(value);
    }
    match unclear {
        Some(value) if day_first == month_first => Order::Unclear(value),
        _ if day_first => Order::Settled(DateOrder::DayFirst),
        _ => Order::Settled(DateOrder::MonthFirst),
    }
}

/// The first and last number of a date such as 24.03.05.
fn ends_of_short_date(value: &str) -> Option<[u8; 2]> {
    let mut parts = value.split(['.', '/', '-', ' ']);
    let mut number = || parts.next().filter(|part| part.len() == 2)?.parse().ok();
    let [first, _, last] = [number()?, number()?, number()?];
    Some([first, last])
}
