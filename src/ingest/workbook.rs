//! Excel workbooks.

use std::collections::BTreeMap;
use std::fmt::Write;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx, XlsxError};

use super::error::{ReadError, Result, listed};
use super::input::ReadSeek;
use super::intake::Intake;
use super::limits::MAX_COLUMNS;
use super::table::{self, Row, Rows};

type Workbook<'a> = Xlsx<&'a mut dyn ReadSeek>;

pub(super) fn read(file: &mut dyn ReadSeek, intake: &mut Intake) -> Result<()> {
    file.rewind()?;
    let mut workbook = Xlsx::new(file).map_err(damaged)?;
    let sheets: Vec<String> = (workbook.sheets_metadata().iter())
        .filter(|sheet| sheet.typ == SheetType::WorkSheet)
        .map(|sheet| sheet.name.clone())
        .collect();
    let is_hidden = |name: &String| {
        let mut all = workbook.sheets_metadata().iter();
        all.any(|sheet| sheet.name == *name && sheet.visible != SheetVisible::Visible)
    };
    let visible: Vec<String> = sheets.iter().filter(|name| !is_hidden(name)).cloned().collect();
    intake.receipt.format = "Excel workbook".to_owned();
    intake.receipt.sheets.clone_from(&sheets);
    let chosen = intake.reading.sheet.as_deref().filter(|_| !intake.is_lexicon);
    let sheet = match chosen {
        Some(name) => find_sheet(&sheets, name.trim())?,
        None => likeliest_sheet(&mut workbook, &visible, intake)?,
    };
    if chosen.is_none() && visible.len() > 1 {
        intake
            .note(format!("Only the sheet \"{sheet}\" was read. Choose a sheet to read another."));
    }
    intake.receipt.sheet = Some(sheet.clone());
    let regions = workbook.merge_cells_by_sheet_name(sheet).map_err(damaged)?;
    let mut merged = Merged::default();
    merged.last_rows.extend(regions.iter().map(|region| (region.start, region.end.0)));
    with_rows(&mut workbook, sheet, |rows| {
        let mut filled = |row: &mut Row| rows(row).inspect(|_| merged.fill(row));
        table::read_rows(&mut filled, None, intake)
    })
}

/// Cells that are merged downwards, as a hotel's name beside its reviews. A file has the value
/// only in the first.
#[derive(Default)]
struct Merged {
    /// By the row and column of the first cell, from 0.
    last_rows: BTreeMap<(u32, u32), u32>,
    /// By column: a value, and the last row that has it.
    open: BTreeMap<usize, (String, u32)>,
}

impl Merged {
    /// A longer value is a post, which must not be repeated.
    const MOST_WORDS: usize = 6;

    fn fill(&mut self, row: &mut Row) {
        let index = row.line.saturating_sub(1) as u32;
        self.open.retain(|_, &mut (_, last)| index <= last);
        if let Some((&widest, _)) = self.open.last_key_value().filter(|_| !row.is_blank()) {
            let own = std::mem::take(&mut row.cells);
            for column in 0..own.len().max(widest + 1) {
                let cell = if column < own.len() { own.get(column) } else { "" };
                row.cells.push(self.open.get(&column).map_or(cell, |(value, _)| value));
            }
        }
        for (&(_, column), &last) in self.last_rows.range((index, 0)..=(index, u32::MAX)) {
            let value = row.get(column as usize);
            if !value.is_empty() && value.len() <= 200 && table::words(value) <= Self::MOST_WORDS {
                self.open.insert(column as usize, (value.to_owned(), last));
            }
        }
    }
}

fn find_sheet<'a>(sheets: &'a [String], name: &str) -> Result<&'a String> {
    (sheets.iter().find(|sheet| sheet.trim().to_lowercase() == name.to_lowercase()))
        .or_else(|| sheets.get(name.parse::<usize>().ok()?.checked_sub(1)?))
        .ok_or_else(|| ReadError::NoSuchSheet(name.to_owned(), listed(sheets)))
}

/// The first sheet whose header names a column of text or words; else the wordiest.
fn likeliest_sheet<'a>(
    workbook: &mut Workbook,
    sheets: &'a [String],
    intake: &Intake,
) -> Result<&'a String> {
    let mut wordiest = None;
    for sheet in sheets {
        let sample = with_rows(workbook, sheet, |rows| Ok(table::sample(rows).0))?;
        if table::names_its_content(&sample, intake.reading) {
            return Ok(sheet);
        }
        let cells = sample.iter().flat_map(|row| row.cells.iter());
        let words: usize = cells.map(|cell| cell.split_whitespace().count()).sum();
        if wordiest.is_none_or(|(most, _)| words > most) {
            wordiest = Some((words, sheet));
        }
    }
    wordiest.map(|(_, sheet)| sheet).ok_or(ReadError::NoRows)
}

/// Streams a sheet's cells, gathered into rows.
fn with_rows<T>(
    workbook: &mut Workbook,
    sheet: &str,
    read: impl FnOnce(&mut Rows) -> Result<T>,
) -> Result<T> {
    let mut cells = workbook.worksheet_cells_reader(sheet).map_err(damaged)?;
    let mut next = cells.next_cell().map_err(damaged)?;
    let mut scratch = String::new();
    read(&mut |row: &mut Row| {
        let Some(index) = next.as_ref().map(|cell| cell.get_position().0) else { return Ok(false) };
        row.line = u64::from(index) + 1;
        row.cells.clear();
        while let Some(cell) = next.take_if(|cell| cell.get_position().0 == index) {
            let value = shown(cell.get_value(), &mut scratch);
            if !value.is_empty() {
                let column = cell.get_position().1 as usize;
                if column.max(row.cells.len()) >= MAX_COLUMNS {
                    return Err(ReadError::TooManyColumns);
                }
                (row.cells.len()..column).for_each(|_| row.cells.push(""));
                row.cells.push(value);
            }
            next = cells.next_cell().map_err(damaged)?;
        }
        Ok(true)
    })
}

/// A cell as a CSV file would have it.
fn shown<'a>(value: &'a DataRef, scratch: &'a mut String) -> &'a str {
    /// The serial number of the year 10000.
    const END_OF_DATES: f64 = 2_958_466.0;
    scratch.clear();
    let written = match value {
        DataRef::SharedString(text) => return text,
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            return text;
        }
        DataRef::Empty | DataRef::Error(_) => return "",
        DataRef::Bool(value) => write!(scratch, "{value}"),
        DataRef::Int(number) => write!(scratch, "{number}"),
        // Excel keeps 15 digits. The exponent shows that a longer id has lost the rest.
        DataRef::Float(number) if number.abs() >= 1e15 => write!(scratch, "{number:E}"),
        DataRef::Float(number) => write!(scratch, "{number}"),
        DataRef::DateTime(date) if !(0.0..END_OF_DATES).contains(&date.as_f64()) => {
            write!(scratch, "{}", date.as_f64())
        }
        DataRef::DateTime(date) => {
            let (year, month, day, hour, minute, second, _) = date.to_ymd_hms_milli();
            if date.as_f64() >= 1.0 {
                scratch.push_str(&format!("{year:04}-{month:02}-{day:02} "));
            }
            write!(scratch, "{hour:02}:{minute:02}:{second:02}")
        }
    };
    written.map_or("", |()| scratch)
}

fn damaged(error: XlsxError) -> ReadError {
    ReadError::damaged("xlsx", error)
}
