//! Which row, if any, names the columns.

use std::collections::{BTreeMap, BTreeSet};

use super::row::{Row, Sample, is_comment, is_datum, number, words};
use crate::base::settings::Reading;
use crate::ingest::{names, time};
use crate::language::writing::in_any;

/// How far down a header may stand.
const MOST_TITLES: usize = 60;

pub struct Header {
    /// Rows above the header, or above the data where there is none.
    pub titles: usize,
    pub is_given: bool,
    /// Rows between the header and the data.
    pub subtitles: usize,
    pub names: Vec<String>,
    /// What a survey asked in each column, where a second row says so.
    pub questions: Vec<String>,
}

pub fn find(rows: &[Row], reading: &Reading) -> Header {
    let (titles, is_given) = match named(rows, reading) {
        Some((at, _)) => (at, true),
        None => by_shape(rows, reading),
    };
    let subtitles = if is_given && reading.is_since(2) { subtitles(&rows[titles..]) } else { 0 };
    let asked = rows.get(titles + 1).filter(|_| subtitles > 0);
    let questions = asked.iter().flat_map(|row| row.cells.iter()).map(str::to_owned).collect();
    let body = &rows[titles + usize::from(is_given) + subtitles..];
    let filled = body.iter().filter(|row| !row.is_blank() && !row.is_code_fence());
    let mut names: Vec<&str> = Vec::new();
    if is_given {
        names.extend((0..rows[titles].cells.len()).map(|column| rows[titles].get(column)));
        // R writes no name above its row numbers.
        let is_numbered = |(row, count): (&Row, u32)| {
            row.width() == names.len() + 1
                && number(row.get(0)) == Some(count.into())
                && !row.cells.get(names.len()).starts_with(' ')
        };
        if filled.clone().count() > 1 && filled.zip(1..).all(is_numbered) {
            names.insert(0, "");
        }
    } else if !body.is_empty() && filled.clone().all(is_sentiment140) {
        names = vec!["polarity", "id", "date", "query", "user", "text"];
    } else {
        // A row that is wider than most has separators in its text.
        let is_ragged = |row: &&Row| row.cells.iter().skip(1).any(|cell| cell.starts_with(' '));
        let widths = filled.clone().filter(|row| !is_ragged(row)).map(|row| row.cells.len());
        let width = match commonest(widths) {
            0 => commonest(filled.map(|row| row.cells.len())),
            width => width,
        };
        names = if width == 1 { vec!["text"] } else { vec![""; width] };
    }
    Header { titles, is_given, subtitles, names: distinct(&names), questions }
}

/// Whether the rows have a header that names a column of posts or of words, and data below it.
pub fn names_its_content(rows: &[Row], reading: &Reading) -> bool {
    named(rows, reading).is_some_and(|(at, _)| {
        at + 1 < rows.len() && rows[at].filled().any(|name| is_content(&names::key(name), reading))
    })
}

/// The row with the most familiar names, and how many it has.
pub fn named(rows: &[Row], reading: &Reading) -> Option<(usize, usize)> {
    let usual = usual_fill(rows);
    let mut best = None;
    let mut widest_above = 0;
    for (at, row) in rows.iter().enumerate().take(MOST_TITLES) {
        let cells = row.filled().count();
        let keys: Vec<String> = row.filled().filter(|cell| is_name(cell)).map(names::key).collect();
        let has_content = keys.iter().any(|key| is_content(key, reading));
        let known =
            keys.iter().filter(|key| names::is_known(key) || is_content(key, reading)).count();
        let stands_apart = cells > widest_above || (at > 0 && rows[at - 1].is_blank() && at <= 3);
        let is_below_title = || {
            let is_title = |row: &Row| !row.get(0).split(' ').any(is_seed) && is_name(row.get(0));
            reading.is_since(3)
                && usual == 1
                && at <= 3
                && rows[..at].iter().all(is_title)
                && Sample::new(&[], &rows[at + 1..]).mean(0, words) >= 3.0
        };
        let is_lone_name = has_content
            && (stands_apart || is_below_title())
            && row.width() * 2 > usual
            && !is_sentence(row)
            && !recurs(row, &rows[at + 1..]);
        // "ID" or "Timestamp" above numbers or dates, whatever the other columns are called.
        let heads_data = |column: usize| {
            let key = names::key(row.get(column));
            (names::ID.contains(&key.as_str()) || names::TIME.contains(&key.as_str()))
                && Sample::new(&[], &rows[at + 1..]).share(column, is_datum) >= 0.9
        };
        if reading.is_since(2) && subtitles(&rows[at..]) > 0 {
            return Some((at, cells));
        }
        let is_header = (known >= 2
            || is_lone_name
            || known == 1 && cells > 1 && (0..row.cells.len()).any(heads_data))
            && row.filled().filter(|cell| is_datum(cell)).count() < known
            && (row.width() > 1 || usual <= 1);
        if is_header && best.is_none_or(|(_, most)| known > most && stands_apart) {
            best = Some((at, known));
        }
        if !is_comment(row.get(0)) && !row.is_code_fence() {
            widest_above = widest_above.max(cells);
        }
    }
    best
}

/// Whether a cell could be a name: "Review" could, but "Review!" and "#review" are posts.
fn is_name(cell: &str) -> bool {
    cell.len() <= 200 && !cell.starts_with(['#', '@']) && !cell.ends_with(['!', '.', '…'])
}

/// "Word, that was a great film" is cut in two by its comma.
fn is_sentence(row: &Row) -> bool {
    row.cells.iter().skip(1).any(|cell| cell.starts_with(' ') && words(cell) > 2)
}

fn is_content(key: &str, reading: &Reading) -> bool {
    let is_chosen = |name: &String| names::key(name) == key && number(key).is_none();
    names::is_text_for(key, reading)
        || names::WORD.contains(&key)
        || reading.text_columns().any(is_chosen)
}

/// How many rows are titles, and whether the next differs from those below as a header does.
fn by_shape(rows: &[Row], reading: &Reading) -> (usize, bool) {
    let usual = usual_fill(rows);
    let is_title = |row: &&Row| {
        row.is_blank() || (usual > 1 && (row.filled().count() == 1 || is_comment(row.get(0))))
    };
    let titles = rows.iter().take_while(is_title).count();
    let [first, below @ ..] = &rows[titles..] else { return (titles, false) };
    let body = Sample::new(&[], below);
    let columns = 0..first.cells.len();
    let has_data =
        columns.clone().any(|c| !first.get(c).is_empty() && body.share(c, is_datum) >= 0.9);
    let has_prose = columns.clone().any(|column| body.mean(column, words) >= 4.0);
    let has_categories = columns.clone().any(|column| {
        let distinct = body.values(column).collect::<BTreeSet<_>>().len();
        distinct > 0 && distinct * 3 <= body.values(column).count()
    });
    // A survey names a column by its question, which is believed only where more speaks for a survey.
    let is_long_name = |cell: &str| {
        cell.ends_with('?')
            || is_name(cell) && cell.split(' ').any(|it| names::is_text(&names::key(it)))
    };
    let is_survey = reading.is_since(3) && asks_its_columns(first, &body);
    let may_be_name = |cell: &str| match words(cell) {
        ..=2 => !cell.split(' ').any(is_seed),
        _ => (has_categories || is_survey) && is_long_name(cell),
    };
    let is_header = (usual > 1 || is_survey)
        && !first.filled().any(is_datum)
        && (has_data || (has_prose && first.filled().all(may_be_name) && !recurs(first, below)));
    (titles, is_header)
}

/// Whether a row puts an open question to the authors of the cells below it, who ask none back.
fn asks_its_columns(row: &Row, below: &Sample) -> bool {
    (0..row.cells.len()).any(|column| {
        let asked = names::words(row.get(column));
        row.get(column).ends_with('?')
            && asked.first().is_some_and(|it| matches!(&**it, "what" | "how" | "why" | "which"))
            && names::has_any(&asked, &["you", "your", "we", "our"])
            && below.values(column).count() > 1
            && below.share(column, |cell| cell.ends_with('?')) < 0.05
    })
}

fn is_seed(word: &str) -> bool {
    in_any(|it| it.is_seed(&names::key(word)))
}

/// How many rows below the first belong to a survey's header. Qualtrics has a row of questions,
/// which spells out `StartDate` as "Start Date", and in CSV a row of their ids. SurveyMonkey has a
/// row with the kinds of answer.
fn subtitles(rows: &[Row]) -> usize {
    let [names, second, below @ ..] = rows else { return 0 };
    if below.first().is_some_and(|ids| ids.width() > 1 && ids.get(0).starts_with("{\"ImportId\"")) {
        return 2;
    }
    let is_spelled_out = |column: usize| {
        let (name, cell) = (names.get(column), second.get(column));
        let key = names::key(name);
        matches!(&*key, "startdate" | "enddate" | "recordeddate" | "responseid")
            && key == names::key(cell)
    };
    let differs = |column: usize| names::key(names.get(column)) != names::key(second.get(column));
    if !(0..second.cells.len()).any(|column| !second.get(column).is_empty() && differs(column)) {
        return 0;
    }
    let is_kind = |column: usize| second.get(column) == "Open-Ended Response";
    usize::from((0..second.cells.len()).any(|column| is_spelled_out(column) || is_kind(column)))
}

/// Whether a cell of `row` stands again in its column, as a label does and a name does not.
fn recurs(row: &Row, below: &[Row]) -> bool {
    let is_again = |other: &Row| {
        let same =
            (0..row.cells.len()).filter(|&c| !row.get(c).is_empty() && row.get(c) == other.get(c));
        (1..row.filled().count()).contains(&same.count())
    };
    below.iter().any(is_again)
}

fn usual_fill(rows: &[Row]) -> usize {
    let data = rows.iter().filter(|row| !row.is_blank() && !is_comment(row.get(0)));
    commonest(data.map(|row| row.filled().count()))
}

/// The larger wins a tie; 0 if there is none.
pub fn commonest(values: impl Iterator<Item = usize>) -> usize {
    let mut counts = BTreeMap::new();
    values.for_each(|value| *counts.entry(value).or_insert(0) += 1);
    counts.into_iter().max_by_key(|&(value, count)| (count, value)).map_or(0, |(value, _)| value)
}

fn is_sentiment140(row: &Row) -> bool {
    row.width() == 6
        && matches!(number(row.get(0)), Some(0.0 | 2.0 | 4.0))
        && time::is_date(row.get(2))
        && !row.get(4).contains(' ')
}

/// Gives a name to each column that has none, and a number to each that repeats one.
pub fn distinct(names: &[&str]) -> Vec<String> {
    let mut seen = BTreeSet::new();
    let name = |(name, place): (&&str, usize)| match *name {
        "" => format!("column {place}"),
        name if seen.insert(name.to_lowercase()) => name.to_owned(),
        name => format!("{name} ({place})"),
    };
    names.iter().zip(1..).map(name).collect()
}
