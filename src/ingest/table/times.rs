//! Which column says when each post was written, and the times that it holds.

use std::cmp::Reverse;

use super::kept::Kept;
use super::roles::Choice;
use super::row::{Sample, number};
use crate::base::Corpus;
use crate::base::corpus::NO_TIME;
use crate::base::settings::DateOrder;
use crate::ingest::intake::Intake;
use crate::ingest::names::{self, has_any};
use crate::ingest::time::{Order, TimeReader, find_order, is_date};

#[rustfmt::skip]
const WRITING: &[&str] = &[
    "created", "create", "creation", "posted", "published", "written", "sent", "submitted",
    "submission", "recorded", "review", "reviewed", "comment", "post", "message",
];
const CHANGE: &[&str] = &["updated", "update", "modified", "edited", "edit", "changed"];
/// When a scraper or a database got the post, or when something else happened.
#[rustfmt::skip]
const OTHER_EVENTS: &[&str] = &[
    "scraped", "scrape", "scraping", "collected", "collection", "crawled", "crawl", "fetched",
    "imported", "import", "exported", "export", "retrieved", "loaded", "load", "indexed", "ingested",
    "inserted", "extracted", "added", "seen", "release", "released", "birth", "join", "expires",
    "due", "stay", "stayed", "visit", "visited", "experience", "experienced", "purchase", "order",
    "flown", "travel", "parent",
];
/// Under these, a bare number can be a time.
#[rustfmt::skip]
const HINTS: &[&str] = &[
    "timestamp", "datetime", "date", "ts", "utc", "at", "epoch", "created", "posted", "published",
    "updated", "modified",
];
const HOUR: i64 = 3600;

/// Gives the kept posts their times. Only the whole column can say whether days come first.
pub fn read(kept: &Kept, choice: Choice, intake: &mut Intake) {
    let sample = kept.sample();
    let Some(place) = choice.or_find(|| Some(kept.places[likeliest(&sample)?])) else { return };
    let is_clock = |cell: &str| cell.contains(':') && !is_date(cell);
    let clock = sample.column("time").filter(|&clock| {
        let dates = kept.places.iter().position(|&own| own == place);
        dates.is_some_and(|dates| sample.share(dates, has_clock) == 0.0)
            && sample.share(clock, is_clock) >= 0.9
    });
    intake.receipt.columns.time = Some(intake.loaded.corpus.columns[place].name.clone());
    if let Some(note) = read_column(kept, place, clock.map(|it| kept.places[it]), intake) {
        intake.note(note);
    }
}

struct Candidate {
    column: usize,
    /// Whether it is full, of the post itself, and varies; then how plainly it is of writing.
    rank: (bool, bool, bool, u8),
    median: i64,
}

/// The column that is full and varies, with a name for writing before one for a change. Failing
/// all, a column called "date", so that the receipt says why it could not be read.
fn likeliest(sample: &Sample) -> Option<usize> {
    let all: Vec<_> = (0..sample.keys.len()).filter_map(|it| candidate(sample, it)).collect();
    let usual = |it: &Candidate| names::TIME.iter().position(|key| *key == sample.keys[it.column]);
    let order = |it: &&Candidate| (Reverse(it.rank), usual(it).unwrap_or(usize::MAX));
    let Some(best) = all.iter().min_by_key(order) else {
        let has_digits = |cell: &str| cell.contains(char::is_numeric);
        return sample
            .columns(&["date", "timestamp"])
            .find(|&it| sample.share(it, has_digits) >= 0.5);
    };
    // A post is written before anyone stores it.
    let is_earlier = |it: &&Candidate| it.rank == best.rank && it.median < best.median - 48 * HOUR;
    Some(all.iter().filter(is_earlier).min_by_key(order).unwrap_or(best).column)
}

fn candidate(sample: &Sample, column: usize) -> Option<Candidate> {
    let (key, words) = (sample.keys[column].as_str(), &sample.words[column]);
    let is_usual = names::TIME.contains(&key);
    let is_named =
        is_usual || has_any(words, HINTS) || key.ends_with("date") || key.ends_with("time");
    let is_of_enclosing = words.first().is_some_and(|word| word == "parent");
    // In a survey, the response is the post.
    let is_of_response = key.starts_with("response") && sample.column("responseid").is_some();
    if names::is_of_another(&words[usize::from(is_of_enclosing)..]) && !is_of_response {
        return None;
    }
    let cells = sample.values(column).filter(|cell| !names::is_missing(cell));
    let mut readers =
        [DateOrder::DayFirst, DateOrder::MonthFirst].map(|it| TimeReader::new(Some(it)));
    let mut read = |cell: &str| {
        let may_be_time = is_named || number(cell).is_none();
        readers.iter_mut().filter(|_| may_be_time).find_map(|reader| reader.read(cell))
    };
    cells.clone().take(8).find_map(&mut read)?;
    let mut times: Vec<i64> = cells.clone().filter_map(read).collect();
    if times.len() * 10 < cells.count() * if is_named { 5 } else { 9 } {
        return None;
    }
    times.sort_unstable();
    // A date beside a column of clocks varies with them.
    let varies = times[times.len() - 1] - times[0] > HOUR
        || key == "date" && sample.column("time").is_some();
    let plainness =
        if has_any(words, CHANGE) { 0 } else { 1 + u8::from(is_usual || has_any(words, WRITING)) };
    let is_full = times.len() * 2 > sample.rows.len();
    let rank = (is_full, !has_any(words, OTHER_EVENTS), varies, plainness);
    Some(Candidate { column, rank, median: times[times.len() / 2] })
}

fn has_clock(cell: &str) -> bool {
    match number(cell) {
        Some(number) => number.fract() != 0.0 || number > 1e8,
        None => cell.contains(':') && !cell.ends_with(" 00:00:00"),
    }
}

/// Returns what the user should know.
fn read_column(
    kept: &Kept,
    place: usize,
    clock: Option<usize>,
    intake: &mut Intake,
) -> Option<String> {
    let Corpus { columns, times, ids, .. } = &mut intake.loaded.corpus;
    let (dates, clocks) = (&columns[place], clock.map(|place| &columns[place]));
    let posts = kept.post_ids();
    let found = find_order(posts.clone().map(|post| dates.get(post)));
    let order = match (found, intake.reading.date_order) {
        (_, Some(order @ DateOrder::YearFirst)) | (Order::Settled(order), _) | (_, Some(order)) => {
            order
        }
        (Order::LikelyYearFirst(value), None) => {
            intake.receipt.notes.push(format!(
                "Dates such as \"{value:.64}\" were read with the year first. Choose the date \
                     order if that is wrong."
            ));
            DateOrder::YearFirst
        }
        (Order::Unclear(value), None) => {
            return Some(format!(
                "Times were left out: \"{value}\" in \"{}\" could have its day or its month \
                     first. Choose the date order to use them.",
                dates.name()
            ));
        }
    };
    let mut reader = TimeReader::new(Some(order));
    let (mut unread, mut first_unread) = (0, None);
    times.resize(kept.posts.start, NO_TIME);
    for post in posts {
        let date = dates.get(post);
        let clock = clocks.and_then(|clocks| reader.read_time_of_day(clocks.get(post)));
        let time = reader.read(date).map(|time| time + clock.unwrap_or(0));
        times.push(time.unwrap_or(NO_TIME));
        if time.is_none() && !matches!(date, "" | "NA") {
            unread += 1;
            first_unread = first_unread.or(Some(post));
        }
    }
    let post = first_unread?;
    Some(format!(
        "Posts whose time could not be read: {unread}, such as \"{:.64}\" of post {}. Write \
             times as 2024-01-31 18:30.",
        dates.get(post),
        ids.get(post)
    ))
}
