//! Which columns hold the text, the id, the time, the author and the source.

use std::collections::BTreeSet;

use super::Layout;
use super::row::{Sample, is_datum, number, words};
use crate::ingest::error::{ReadError, Result, listed};
use crate::ingest::intake::Intake;
use crate::ingest::names;
use crate::ingest::time::{TimeReader, is_date};

pub struct Roles {
    pub text: usize,
    /// Columns that take the place of `text` where they are filled.
    pub whole_texts: Vec<usize>,
    /// A Reddit submission's title, which goes before its text.
    pub title: Option<usize>,
    pub id: Option<usize>,
    pub link: Option<usize>,
    pub time: Option<usize>,
    /// The time of day, where `time` has only the date.
    pub clock: Option<usize>,
    pub author: Option<usize>,
    pub source: Option<usize>,
}

impl Roles {
    pub fn find(layout: &Layout, sample: &Sample, intake: &mut Intake) -> Result<Self> {
        let reading = intake.reading;
        let found_text = text_column(layout, sample);
        let text = (chosen(&reading.text_column, layout, intake)?.or(found_text))
            .ok_or_else(|| ReadError::NoTextColumn(listed(&layout.names)))?;
        if reading.text_column.is_none() && layout.has_header && !names::is_text(&sample.keys[text])
        {
            intake.note(format!(
                "\"{}\" has the most words, so it was taken as the text. Choose the text column if \
                 that is wrong.",
                layout.names[text]
            ));
        }
        let id = chosen(&reading.id_column, layout, intake)?.or_else(|| id_column(layout, sample));
        let id = id.filter(|&id| id != text);
        let is_free = |column: &usize| *column != text && Some(*column) != id;
        let is_filled = |column: &usize| sample.values(*column).next().is_some();
        let mut role = |name, found: Option<usize>| -> Result<_> {
            Ok(chosen(name, layout, intake)?.or(found).filter(is_free))
        };
        let time = role(&reading.time_column, time_column(sample, is_free))?;
        let author = sample.columns(names::AUTHOR).filter(is_free).find(is_filled);
        let is_clock = |cell: &str| cell.contains(':') && !is_date(cell);
        Ok(Self {
            text,
            whole_texts: (sample.columns(names::WHOLE_TEXT))
                .filter(|&column| column != text && found_text == Some(text))
                .collect(),
            title: sample.column("title").filter(|_| sample.keys[text] == "selftext"),
            id,
            link: sample.columns(names::LINK).next(),
            time,
            clock: sample.column("time").filter(|&clock| {
                sample.share(clock, is_clock) >= 0.9
                    && time.is_some_and(|time| sample.share(time, has_clock) == 0.0)
            }),
            author: role(&reading.author_column, author)?,
            source: role(&reading.source_column, source_column(sample))?,
        })
    }
}

/// The column that the user chose, by its name or its number. One file of several may lack it.
fn chosen<'a>(
    name: &'a Option<String>,
    layout: &Layout,
    intake: &mut Intake<'a>,
) -> Result<Option<usize>> {
    let Some(name) = name else { return Ok(None) };
    let (all, key) = (&layout.names, names::key(name));
    let column = (all.iter().position(|own| own == name.trim()))
        .or_else(|| all.iter().position(|own| !key.is_empty() && names::key(own) == key))
        .or_else(|| name.trim().parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < all.len()));
    if column.is_some() {
        intake.chosen_columns.insert(name, None);
        return Ok(column);
    }
    let error = ReadError::NoSuchColumn(name.clone(), listed(all));
    if !intake.is_one_of_many {
        return Err(error);
    }
    intake.chosen_columns.entry(name).or_insert_with(|| Some(error.to_string()));
    intake.note(format!("This file has no column \"{name}\", so its own columns were used."));
    Ok(None)
}

fn text_column(layout: &Layout, sample: &Sample) -> Option<usize> {
    let is_link = |cell: &str| cell.starts_with("http") && !cell.contains(' ');
    let is_data =
        |column: usize| sample.share(column, |cell| is_datum(cell) || is_link(cell)) > 0.9;
    let prose = |column: usize| {
        let is_markup = |cell: &str| {
            ["{\"", "{'", "[{", "['", "[\"", "<a "].iter().any(|m| cell.starts_with(m))
        };
        let count = |cell: &str| if is_markup(cell) || is_date(cell) { 0 } else { words(cell) };
        // A category such as "Customer Service Issue" is wordy too, but repeats itself.
        let distinct: BTreeSet<&str> = sample.values(column).collect();
        let variety = distinct.len() as f32 / sample.rows.len() as f32;
        let mean = sample.mean(column, count);
        (mean * variety.sqrt(), mean, column)
    };
    let wordiest = |columns: &mut dyn Iterator<Item = usize>, fewest_words: f32| {
        let mut wordy: Vec<_> =
            columns.map(prose).filter(|&(_, mean, _)| mean >= fewest_words).collect();
        // Beside a review, a response is the owner's. Beside a question, it is the post.
        let key = |column: usize| sample.keys[column].as_str();
        if wordy.iter().any(|&(.., column)| names::is_own_words(key(column))) {
            wordy.retain(|&(.., column)| !names::is_reply(key(column)));
        }
        let best = wordy.into_iter().max_by(|a, b| a.0.total_cmp(&b.0).then(b.2.cmp(&a.2)));
        best.map(|(.., column)| column)
    };
    let is_empty = |column: usize| sample.values(column).next().is_none();
    let is_certain = layout.holds_posts || !layout.has_header;
    let mut sure = sample
        .columns(names::TEXT)
        .filter(|&c| (is_certain && sample.keys[c] == "text") || !is_data(c));
    let first_sure = sure.next();
    (first_sure.into_iter().chain(sure).find(|&column| !is_empty(column)).or(first_sure))
        .or_else(|| wordiest(&mut sample.columns(names::MAYBE_TEXT).filter(|&c| !is_data(c)), 2.0))
        .or_else(|| {
            let is_other = |c: &usize| names::AUTHOR.contains(&sample.keys[*c].as_str());
            wordiest(&mut (0..sample.keys.len()).filter(|c| !is_other(c)), 2.5)
        })
        .or_else(|| sample.columns(names::MAYBE_TEXT).find(|&column| !is_data(column)))
}

fn id_column(layout: &Layout, sample: &Sample) -> Option<usize> {
    if layout.has_header || sample.column("id").is_some() {
        return sample.columns(names::ID).next();
    }
    (0..sample.keys.len()).find(|&column| {
        let ids: Option<Vec<u64>> =
            sample.rows.iter().map(|row| row.get(column).parse().ok()).collect();
        ids.is_some_and(|ids| {
            ids.is_sorted_by(|a, b| a < b) || ids.iter().all(|&id| id > 10_000_000_000_000)
        })
    })
}

/// A familiar name above times of any kind, or else any name above spelled-out dates. Failing
/// those, a column called "date", so that the receipt says why it could not be read.
fn time_column(sample: &Sample, is_free: impl Fn(&usize) -> bool) -> Option<usize> {
    let is_time = |cell: &str| is_date(cell) || TimeReader::new(None).read(cell).is_some();
    let is_of_another = |key: &str| {
        ["user", "account", "author", "retweet", "quote"].iter().any(|part| key.contains(part))
    };
    let others = (0..sample.keys.len()).filter(|&column| !is_of_another(&sample.keys[column]));
    let has_digits =
        |&column: &usize| sample.share(column, |cell| cell.contains(char::is_numeric)) >= 0.5;
    let hints =
        |column: usize| ["date", "time"].iter().any(|end| sample.keys[column].ends_with(end));
    (sample.columns(names::TIME).chain(others.clone().filter(|&column| hints(column))))
        .filter(&is_free)
        .find(|&column| sample.share(column, is_time) >= 0.5)
        .or_else(|| others.filter(&is_free).find(|&column| sample.share(column, is_date) >= 0.9))
        .or_else(|| sample.columns(&["date", "timestamp"]).filter(&is_free).find(has_digits))
}

fn has_clock(cell: &str) -> bool {
    match number(cell) {
        Some(number) => number.fract() != 0.0 || number > 1e8,
        None => cell.contains(':') && !cell.ends_with(" 00:00:00"),
    }
}

/// In Twitter's data, `source` is the app that sent a post.
fn source_column(sample: &Sample) -> Option<usize> {
    let is_app = |cell: &str| cell.starts_with("<a ") || cell.starts_with("Twitter ");
    sample.columns(names::SOURCE).find(|&column| {
        sample.values(column).next().is_some() && sample.share(column, is_app) == 0.0
    })
}
