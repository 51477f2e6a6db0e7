//! Stretches of the calendar, and how they are put in words.

use serde::{Deserialize, Serialize};

use super::Scope;

const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/// The length of a step in time. A week starts on Monday.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Period {
    Minute,
    #[serde(rename = "10-minutes")]
    TenMinutes,
    Hour,
    #[serde(rename = "6-hours")]
    SixHours,
    Day,
    Week,
    Month,
    Quarter,
    Year,
}

impl Period {
    /// From the shortest.
    pub const ALL: [Self; 9] = [
        Self::Minute,
        Self::TenMinutes,
        Self::Hour,
        Self::SixHours,
        Self::Day,
        Self::Week,
        Self::Month,
        Self::Quarter,
        Self::Year,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Minute => "minute",
            Self::TenMinutes => "10-minutes",
            Self::Hour => "hour",
            Self::SixHours => "6-hours",
            Self::Day => "day",
            Self::Week => "week",
            Self::Month => "month",
            Self::Quarter => "quarter",
            Self::Year => "year",
        }
    }

    /// Completes "per …".
    pub fn describe(self) -> String {
        self.name().replace('-', " ")
    }
}

/// Dates as a `Scope` takes them, with both ends included.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stretch {
    pub from: String,
    pub to: String,
}

impl Stretch {
    /// From the start of this one to the end of `last`.
    pub fn through(&self, last: &Self) -> Self {
        Self { from: self.from.clone(), to: last.to.clone() }
    }

    pub fn holds(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(Scope::during);
        own.narrowed(&others) == others
    }

    /// "Aug–Nov 2025", "4–10 Aug 2025", "26 Sep 2016, 21:00–21:59".
    pub fn name(&self) -> String {
        let (from, to) = (Written::of(&self.from), Written::of(&self.to));
        let (own, other) = (from.name(), to.name());
        match (from, to) {
            _ if own == other => own,
            (a, b) if a.year != b.year => format!("{own} – {other}"),
            (a, b) => match (a.month.zip(b.month), a.day.zip(b.day), a.time, b.time) {
                (Some((m, n)), Some((d, e)), Some(_), Some(end)) if (m, d) == (n, e) => {
                    format!("{own}–{end}")
                }
                (Some((m, n)), Some((day, _)), None, None) if m == n => format!("{day}–{other}"),
                (Some((month, _)), Some((day, _)), None, None) => {
                    format!("{day} {month} – {other}")
                }
                (Some((month, _)), ..) if a.day.or(b.day).is_none() => format!("{month}–{other}"),
                _ => format!("{own} – {other}"),
            },
        }
    }

    /// Its start as a label on an axis, and the line under that which neighbours may share:
    /// "Aug" and "2025", or "21:00" and "26 Sep 2016".
    pub fn tick(&self) -> [String; 2] {
        let start = Written::of(&self.from);
        let year = start.year.to_owned();
        match (start.month, start.day, start.time) {
            (_, _, Some(time)) => [time.to_owned(), Written { time: None, ..start }.name()],
            (Some(month), Some(day), _) => [format!("{day} {month}"), year],
            (Some(month), None, _) => [month.to_owned(), year],
            (None, ..) => [year, String::new()],
        }
    }
}

/// `None` if neither end is set.
pub fn describe_dates(from: Option<&str>, to: Option<&str>) -> Option<String> {
    Some(match (from, to) {
        (Some(from), Some(to)) => Stretch { from: from.into(), to: to.into() }.name(),
        (Some(from), None) => format!("from {}", Written::of(from).name()),
        (None, to) => format!("up to {}", Written::of(to?).name()),
    })
}

#[derive(Clone, Copy)]
struct Written<'a> {
    year: &'a str,
    month: Option<&'static str>,
    day: Option<&'a str>,
    time: Option<&'a str>,
}

impl<'a> Written<'a> {
    fn of(text: &'a str) -> Self {
        let mut parts = text.trim().splitn(4, ['-', ' ', 'T']);
        let year = parts.next().unwrap_or_default();
        let number = parts.next().and_then(|month| month.parse::<usize>().ok()?.checked_sub(1));
        let month = number.and_then(|month| MONTHS.get(month).copied());
        let day = parts.next().map(|day| day.trim_start_matches('0'));
        Self { year, month, day, time: parts.next() }
    }

    fn name(self) -> String {
        let date: Vec<&str> =
            [self.day, self.month, Some(self.year)].into_iter().flatten().collect();
        date.join(" ") + &self.time.map(|time| format!(", {time}")).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stretch_says_once_what_its_ends_share() {
        for (from, to, name) in [
            ("2025", "2025", "2025"),
            ("2025-08", "2025-11", "Aug–Nov 2025"),
            ("2024-12", "2025-01", "Dec 2024 – Jan 2025"),
            ("2025-08-04", "2025-08-10", "4–10 Aug 2025"),
            ("2025-07-28", "2025-08-03", "28 Jul – 3 Aug 2025"),
            ("2025-08-15", "2025-09", "15 Aug 2025 – Sep 2025"),
            ("2016-09-26 21:00", "2016-09-26 21:59", "26 Sep 2016, 21:00–21:59"),
        ] {
            assert_eq!(Stretch { from: from.into(), to: to.into() }.name(), name);
        }
    }
}
