//! Whether a text is a table or a post a line, and which separator it has.
//!
//! Sniffers of CSV dialects take the commas, spaces and apostrophes of prose for structure and
//! never answer "not a table", so each usual separator is tried and judged by what its rows hold.

use super::delimited::Delimited;
use super::row::{Row, Sample, is_comment, is_datum};
use super::{header, sample};
use crate::base::view::SkipReason;
use crate::ingest::error::Result;
use crate::ingest::intake::Intake;
use crate::ingest::text::Text;

/// The rarest in prose first, which wins a tie.
const SEPARATORS: [u8; 4] = [b'\t', b';', b',', b'|'];

#[derive(Clone, Copy)]
pub struct Dialect {
    /// `None` for a single column.
    pub separator: Option<u8>,
    pub is_quoted: bool,
    /// How many cells a row should have, once that is known.
    pub width: Option<usize>,
}

impl Dialect {
    pub fn name(self) -> &'static str {
        match self.separator {
            None if !self.is_quoted => "Plain text",
            None | Some(b',') => "CSV",
            Some(b'\t') => "TSV",
            Some(b';') => "CSV with semicolons",
            Some(_) => "Delimited text",
        }
    }
}

pub fn find(text: &mut Text, intake: &mut Intake) -> Result<Dialect> {
    let stated = read_sep_line(text, intake)?;
    let read_all = |separator, is_quoted| {
        let mut preview = text.preview();
        let mut delimited = Delimited::new(Dialect { separator, is_quoted, width: None });
        sample(&mut |row| delimited.next(&mut preview, row)).0
    };
    let read = |separator, is_quoted| {
        let mut rows: Vec<Row> = read_all(separator, is_quoted);
        rows.retain(|row| !row.is_blank() && !row.is_code_fence());
        rows
    };
    let mut best = None;
    for separator in stated.as_ref().map_or(&SEPARATORS[..], std::slice::from_ref) {
        let rows = read(Some(*separator), true);
        let found = match header::named(&rows, &intake.reading) {
            Some((at, known))
                if rows[at].cells.len() > 1 && (at == 0 || fits(&rows[at..]) >= 0.5) =>
            {
                Some((known, rows[at].cells.len()))
            }
            _ if stated.is_some() => Some((0, usual_width(&rows))),
            _ => width_without_names(&rows, *separator).map(|width| (0, width)),
        };
        if let Some((known, width)) = found
            && best.is_none_or(|(most, _, _)| known > most)
        {
            best = Some((known, *separator, width));
        }
    }
    let one_column = read(None, true);
    // Only a blank row may set a title apart from the name below it.
    let names_one_column = header::named(&one_column, &intake.reading).is_some()
        || intake.reading.is_since(3)
            && best.is_none()
            && header::named(&read_all(None, true), &intake.reading).is_some();
    Ok(match best {
        Some((known, separator, width)) if known > 0 || !names_one_column || separator == b'\t' => {
            Dialect { separator: Some(separator), is_quoted: true, width: Some(width) }
        }
        _ => {
            let is_quoted =
                names_one_column || is_quoted_as_needed(&one_column, &read(None, false));
            Dialect { separator: None, is_quoted, width: Some(1) }
        }
    })
}

/// Whether some rows hold a comma or a quote, and every one of them stood in quotes, as a program
/// that writes CSV would have it.
fn is_quoted_as_needed(rows: &[Row], lines: &[Row]) -> bool {
    let line_of = |row: &Row| lines.iter().find(|line| line.line == row.line);
    let needing = rows.iter().filter(|row| row.get(0).contains([',', '"']));
    let mut were_quoted =
        needing.filter_map(|row| Some(line_of(row)?.get(0) != row.get(0))).peekable();
    were_quoted.peek().is_some() && were_quoted.all(|was_quoted| was_quoted)
}

/// Excel's `sep=;`.
fn read_sep_line(text: &mut Text, intake: &mut Intake) -> Result<Option<u8>> {
    let start = text.rest().trim_start_matches('"').as_bytes();
    let Some((name, &[separator, after, ..])) = start.split_at_checked(4) else { return Ok(None) };
    let is_stated = name.eq_ignore_ascii_case(b"sep=")
        && separator.is_ascii()
        && !b"\r\n\"".contains(&separator)
        && (after == separator || b"\r\n\" ".contains(&after));
    if !is_stated {
        return Ok(None);
    }
    intake.skip(SkipReason::Title, text.line);
    let next = text.line_end(0)?.map_or(0, |line| line.next);
    text.consume(next);
    Ok(Some(separator))
}

/// The share of rows that have at least as many cells as the first.
fn fits(rows: &[Row]) -> f32 {
    share(rows, |row| row.cells.len() >= rows[0].width())
}

fn share(rows: &[Row], test: impl Fn(&Row) -> bool) -> f32 {
    rows.iter().filter(|row| test(row)).count() as f32 / rows.len().max(1) as f32
}

fn usual_width(rows: &[Row]) -> usize {
    header::commonest(rows.iter().map(|row| row.cells.len())).max(1)
}

/// The width of a table with no familiar header; `None` if the separators are just prose.
fn width_without_names(rows: &[Row], separator: u8) -> Option<usize> {
    let rows = &rows[rows.iter().take_while(|row| is_comment(row.get(0))).count()..];
    let width = usual_width(rows);
    let titles = rows.iter().take_while(|row| row.cells.len() < width).count();
    let rows = if titles * 3 <= rows.len() { &rows[titles..] } else { rows };
    let uniform = share(rows, |row| row.cells.len() == width);
    if width < 2 {
        return None;
    }
    if separator == b'\t' {
        return (uniform >= 0.6).then_some(width);
    }

    let body = Sample::new(&[], if rows.len() > 1 { &rows[1..] } else { rows });
    let is_tight = |row: &Row| row.cells.len() > 1 && !row.cells.get(1).starts_with(' ');
    if uniform >= 0.8 {
        let has_data = (0..width).any(|column| body.share(column, is_datum) >= 0.9);
        let has_labels = (0..width).any(|column| body.share(column, |c| !c.contains(' ')) >= 0.9);
        let is_tight = share(rows, is_tight) >= 0.9;
        let is_table = match rows.len() {
            1 => has_data && is_tight && rows[0].cells.iter().any(|cell| !cell.contains(' ')),
            2..10 => has_data || (is_tight && has_labels),
            _ => has_data || is_tight,
        };
        return is_table.then_some(width);
    }
    // An id or a label, then a text whose own commas nobody quoted.
    let is_led = |row: &Row| is_tight(row) && !row.get(0).contains(' ');
    let narrowest = rows.iter().map(|row| row.cells.len()).filter(|&width| width > 1).min();
    narrowest.filter(|_| rows.len() >= 3 && share(rows, is_led) >= 0.95)
}
