//! Rows and columns, from delimited text, a workbook or JSON records.

mod chat;
mod cleaning;
mod delimited;
mod dialect;
mod garbled;
pub(super) mod given;
mod header;
mod joining;
mod kept;
mod posts;
mod prose;
mod ratings;
mod roles;
mod row;
mod texts;
mod times;

use std::mem;

pub(super) use cleaning::{composed, is_plainly_removed, is_removed};
pub(super) use header::names_its_content;
pub(super) use row::{Row, Sample, is_comment, number, words};

use super::error::Result;
use super::intake::Intake;
use super::lexicon::WordReader;
use super::text::Text;
use crate::base::Corpus;
use crate::base::view::SkipReason;
use delimited::Delimited;
use posts::PostReader;

/// The rows from which a table's header and its columns' parts are told.
const SAMPLE_ROWS: usize = 200;
const SAMPLE_BYTES: usize = 4 << 20;

/// Fills in the next row; false when there is none.
pub(super) type Rows<'a> = dyn FnMut(&mut Row) -> Result<bool> + 'a;

/// Reads delimited or plain text.
pub(super) fn read_text(text: &mut Text, intake: &mut Intake) -> Result<()> {
    text.past_long_lines(|text| text.line_end(0))?;
    if intake.reading.is_since(2) && chat::is_chat(text.rest()) {
        return chat::read(text, intake);
    }
    let dialect = dialect::find(text, intake)?;
    intake.receipt.format = dialect.name().to_owned();
    let mut delimited = Delimited::new(dialect);
    let mut rows = |row: &mut Row| text.past_long_lines(|text| delimited.next(text, row));
    read_rows(&mut rows, dialect.separator, intake)
        .inspect_err(|error| text.count_cut_row(error, intake))
}

/// Finds the header, if there is one, and reads the rows below it.
pub(super) fn read_rows(rows: &mut Rows, separator: Option<u8>, intake: &mut Intake) -> Result<()> {
    let (first_rows, mut outcome) = sample(rows);
    let header = header::find(&first_rows, &intake.reading);
    let below = &first_rows[header.titles + usize::from(header.is_given)..];
    let (subtitles, body) = below.split_at(header.subtitles);
    for row in first_rows[..header.titles].iter().chain(subtitles) {
        intake.skip(if row.is_blank() { SkipReason::Blank } else { SkipReason::Title }, row.line);
    }
    let layout = Layout {
        names: header.names,
        questions: header.questions,
        has_header: header.is_given,
        separator,
        title: first_rows[..header.titles].iter().flat_map(|row| row.cells.iter()).collect(),
        holds_posts: false,
    };
    let mut table = Table::new(layout);
    outcome = body.iter().try_for_each(|row| table.push(row, intake)).and(outcome);
    let mut row = Row::default();
    while outcome.is_ok() {
        match rows(&mut row) {
            Ok(true) => outcome = table.push(&row, intake),
            Ok(false) => break,
            Err(error) => outcome = Err(error),
        }
    }
    outcome.and(table.finish(intake))
}

/// Finds the ratings of posts that were saved before ratings were.
pub(super) fn find_ratings(corpus: &mut Corpus) {
    for at in 0..corpus.parts.len() {
        let end = corpus.parts.get(at + 1).map_or(corpus.len(), |next| next.first_post);
        let posts = corpus.parts[at].first_post..end.min(corpus.len());
        let kept = kept::Kept::of(corpus, posts, (0..corpus.columns.len()).collect());
        corpus.parts[at].rated = ratings::find(corpus, &kept, roles::Choice::Automatic);
    }
}

/// The first rows, and the error, if any, that ended them.
pub(super) fn sample(rows: &mut Rows) -> (Vec<Row>, Result<()>) {
    let (mut sample, mut bytes) = (Vec::new(), 0);
    let mut row = Row::default();
    while sample.len() < SAMPLE_ROWS && bytes < SAMPLE_BYTES {
        match rows(&mut row) {
            Ok(true) => bytes += row.cells.size(),
            ended => return (sample, ended.map(drop)),
        }
        sample.push(row.clone());
    }
    (sample, Ok(()))
}

/// What is known of a table before its rows are read.
#[derive(Default)]
pub(super) struct Layout {
    /// Distinct and not empty. JSON records may add to them.
    pub names: Vec<String>,
    /// What a survey asked in each column, where its header has a row for that.
    pub questions: Vec<String>,
    pub has_header: bool,
    pub separator: Option<u8>,
    /// What stood above the table.
    pub title: String,
    /// The rows come from a platform, so they are posts however short.
    pub holds_posts: bool,
}

impl Layout {
    /// A column's question, or else its name.
    fn question(&self, column: usize) -> &str {
        let asked = self.questions.get(column).map(|it| it.trim());
        asked.filter(|it| words(it) > 2).unwrap_or(&self.names[column])
    }
}

/// Takes rows one by one, and holds the first of them until it can tell what they are.
pub(super) struct Table {
    pub layout: Layout,
    held: Vec<Row>,
    held_bytes: usize,
    reader: Option<Reader>,
}

enum Reader {
    Posts(Box<PostReader>),
    Words(WordReader),
}

impl Table {
    pub fn new(layout: Layout) -> Self {
        Self { layout, held: Vec::new(), held_bytes: 0, reader: None }
    }

    pub fn push(&mut self, row: &Row, intake: &mut Intake) -> Result<()> {
        match &mut self.reader {
            _ if row.is_blank() => intake.skip(SkipReason::Blank, row.line),
            _ if row.is_code_fence() => intake.skip(SkipReason::Title, row.line),
            _ if self.layout.has_header && row.repeats(&self.layout.names) => {
                intake.skip(SkipReason::RepeatedHeader, row.line);
            }
            Some(Reader::Posts(reader)) => reader.push(row, &self.layout, intake)?,
            Some(Reader::Words(reader)) => reader.push(row, intake)?,
            None => {
                self.held.push(row.clone());
                self.held_bytes += row.cells.size();
                if self.held.len() == SAMPLE_ROWS || self.held_bytes > SAMPLE_BYTES {
                    self.release(intake)?;
                }
            }
        }
        Ok(())
    }

    /// Must be called even after an error, to keep the rows before it.
    pub fn finish(mut self, intake: &mut Intake) -> Result<()> {
        let released = if self.held.is_empty() { Ok(()) } else { self.release(intake) };
        intake.receipt.columns.all.clone_from(&self.layout.names);
        match self.reader {
            Some(Reader::Posts(reader)) => reader.finish(intake),
            Some(Reader::Words(reader)) => reader.finish(intake)?,
            None => {}
        }
        released
    }

    fn release(&mut self, intake: &mut Intake) -> Result<()> {
        let held = mem::take(&mut self.held);
        let sample = Sample::new(&self.layout.names, &held);
        // A table that has the chosen text column holds posts, however short its cells.
        let holds_posts = !intake.is_lexicon
            && intake.reading.text_column.as_ref().is_some_and(|it| self.layout.names.contains(it));
        let words =
            if holds_posts { None } else { WordReader::recognise(&self.layout, &sample, intake)? };
        self.reader = Some(match words {
            Some(words) => Reader::Words(words),
            None => Reader::Posts(Box::new(PostReader::new(&self.layout, &sample, intake)?)),
        });
        held.iter().try_for_each(|row| self.push(row, intake))
    }
}
