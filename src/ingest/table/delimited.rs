//! Lines of text as rows, where a stray quote costs no more than its own line.

use csv_core::{ReadRecordResult, ReaderBuilder, Terminator};
use memchr::{memchr, memchr_iter};

use super::Row;
use super::dialect::Dialect;
use crate::ingest::error::{ReadError, Result};
use crate::ingest::limits::MAX_COLUMNS;
use crate::ingest::text::{LineEnd, Text};

/// Stands for no separator: UTF-8 never holds this byte.
const NO_SEPARATOR: u8 = 0xFF;
/// A quote that is still open after this many bytes was a stray one.
const LONGEST_QUOTE: usize = 8 << 20;

pub struct Delimited {
    dialect: Dialect,
    separator: u8,
    parser: csv_core::Reader,
    /// The lines of the record, each ended by LF whatever the file has.
    lines: String,
    unquoted: Vec<u8>,
    ends: Vec<usize>,
}

impl Delimited {
    pub fn new(dialect: Dialect) -> Self {
        let separator = dialect.separator.unwrap_or(NO_SEPARATOR);
        let parser =
            ReaderBuilder::new().delimiter(separator).terminator(Terminator::Any(b'\n')).build();
        // The bound on cells also bounds how often a line can be read again after stray quotes.
        let ends = vec![0; dialect.width.map_or(MAX_COLUMNS, |width| 2 * width + 8)];
        Self { dialect, separator, parser, lines: String::new(), unquoted: Vec::new(), ends }
    }

    pub fn next(&mut self, text: &mut Text, row: &mut Row) -> Result<bool> {
        let Some(first) = text.line_end(0)? else { return Ok(false) };
        row.line = text.line;
        let has_quote = memchr(b'"', &text.rest().as_bytes()[..first.end]).is_some();
        let quoted = match self.dialect.is_quoted && has_quote {
            true => self.read_quoted(text, first, row)?,
            false => None,
        };
        if quoted.is_none() {
            self.split(&text.rest()[..first.end], row)?;
        }
        match quoted.filter(|&next| next != first.next) {
            Some(next) => text.consume(next),
            None => text.consume_line(first),
        }
        Ok(true)
    }

    /// Reads a line in which quotes mean nothing.
    fn split(&self, line: &str, row: &mut Row) -> Result<()> {
        row.cells.clear();
        let mut start = 0;
        for end in memchr_iter(self.separator, line.as_bytes()).take(MAX_COLUMNS - 1) {
            row.cells.push(&line[start..end]);
            start = end + 1;
        }
        row.cells.push(&line[start..]);
        match self.dialect.width {
            Some(MAX_COLUMNS..) => Err(ReadError::TooManyColumns),
            _ => Ok(()),
        }
    }

    /// Reads a record with quoted cells, and says where the next starts. `None` if its quotes
    /// turn out to be part of the text.
    fn read_quoted(
        &mut self,
        text: &mut Text,
        first: LineEnd,
        row: &mut Row,
    ) -> Result<Option<usize>> {
        self.parser.reset();
        self.lines.clear();
        let (mut start, mut line, mut written, mut cells) = (0, first, 0, 0);
        loop {
            let from = self.lines.len();
            self.lines.push_str(&text.rest()[start..line.end]);
            self.lines.push('\n');
            self.unquoted.resize(self.unquoted.len().max(self.lines.len() + 1), 0);
            let (result, _, bytes, ends) = self.parser.read_record(
                &self.lines.as_bytes()[from..],
                &mut self.unquoted[written..],
                &mut self.ends[cells..],
            );
            (written, cells, start) = (written + bytes, cells + ends, line.next);
            match result {
                ReadRecordResult::Record => break,
                ReadRecordResult::InputEmpty
                    if start < LONGEST_QUOTE.min(text.longest_record / 2) =>
                {
                    let Some(next) = text.line_end(start)? else { return Ok(None) };
                    line = next;
                }
                _ => return Ok(None),
            }
        }

        let Ok(unquoted) = str::from_utf8(&self.unquoted[..written]) else { return Ok(None) };
        row.cells.clear();
        let mut from = 0;
        for &end in &self.ends[..cells] {
            row.cells.push(&unquoted[from..end]);
            from = end;
        }
        let fits = |line: &str| {
            Some(memchr_iter(self.separator, line.as_bytes()).count() + 1) == self.dialect.width
        };
        let is_one_line = line.next == first.next;
        let is_sound = if !self.is_well_quoted(row) {
            is_one_line && !fits(&self.lines) && Some(cells) == self.dialect.width
        } else {
            // Tabs are so rare in posts that lines with the right number of them are rows.
            is_one_line || self.separator != b'\t' || !self.lines.lines().all(fits)
        };
        Ok(is_sound.then_some(line.next))
    }

    /// Whether each cell that opens with a quote closes with one, and doubles those inside.
    fn is_well_quoted(&self, row: &Row) -> bool {
        let mut rest = self.lines.as_bytes();
        row.cells.iter().all(|cell| {
            let is_quoted = rest.starts_with(b"\"");
            let quotes = if is_quoted { 2 + memchr_iter(b'"', cell.as_bytes()).count() } else { 0 };
            let Some((written, [after, others @ ..])) = rest.split_at_checked(cell.len() + quotes)
            else {
                return false;
            };
            rest = others;
            (*after == self.separator || *after == b'\n')
                && (!is_quoted || written.trim_ascii_end().ends_with(b"\""))
        })
    }
}
