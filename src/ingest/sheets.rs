//! The rows of a workbook's sheets.

use std::fmt::Write;

use calamine::{Data, DataRef, Dimensions, Ods, Range, Reader, Sheet, Xls, Xlsx};

use super::error::{ReadError, Result};
use super::input::ReadSeek;
use super::limits::MAX_COLUMNS;
use super::table::{Row, Rows};

pub(super) enum Workbook<'a> {
    Xlsx(Xlsx<&'a mut dyn ReadSeek>),
    Xls(Xls<&'a mut dyn ReadSeek>),
    Ods(Ods<&'a mut dyn ReadSeek>),
}

/// A row and a column from 0, and what stands there.
type Cell<'a> = ((u32, u32), DataRef<'a>);

impl Workbook<'_> {
    pub fn sheets(&self) -> &[Sheet] {
        match self {
            Self::Xlsx(book) => book.sheets_metadata(),
            Self::Xls(book) => book.sheets_metadata(),
            Self::Ods(book) => book.sheets_metadata(),
        }
    }

    /// The library does not tell those of an ods file.
    pub fn merged_cells(&mut self, sheet: &str) -> Result<Vec<Dimensions>> {
        match self {
            Self::Xlsx(book) => book.merge_cells_by_sheet_name(sheet).map_err(damaged),
            Self::Xls(book) => book.merge_cells_by_sheet_name(sheet).map_err(damaged),
            Self::Ods(_) => Ok(Vec::new()),
        }
    }

    /// An xlsx sheet is streamed. The library holds the others whole.
    pub fn with_rows<T>(
        &mut self,
        sheet: &str,
        read: impl FnOnce(&mut Rows) -> Result<T>,
    ) -> Result<T> {
        let range = match self {
            Self::Xlsx(book) => {
                let mut cells = book.worksheet_cells_reader(sheet).map_err(damaged)?;
                let next = || {
                    let cell = cells.next_cell().map_err(damaged)?;
                    Ok(cell.map(|cell| (cell.get_position(), cell.get_value().clone())))
                };
                return gather(next, read);
            }
            Self::Xls(book) => book.worksheet_range(sheet).map_err(damaged)?,
            Self::Ods(book) => book.worksheet_range(sheet).map_err(damaged)?,
        };
        let mut cells = cells_of(&range);
        gather(|| Ok(cells.next()), read)
    }
}

fn cells_of(range: &Range<Data>) -> impl Iterator<Item = Cell<'_>> {
    let (top, left) = range.start().unwrap_or_default();
    range.used_cells().map(move |(row, column, value)| {
        let value = match value {
            Data::String(text) | Data::DateTimeIso(text) | Data::DurationIso(text) => {
                DataRef::SharedString(text)
            }
            Data::Int(number) => DataRef::Int(*number),
            Data::Float(number) => DataRef::Float(*number),
            Data::Bool(value) => DataRef::Bool(*value),
            Data::DateTime(date) => DataRef::DateTime(*date),
            Data::Error(_) | Data::Empty => DataRef::Empty,
        };
        ((top + row as u32, left + column as u32), value)
    })
}

/// Gathers cells into rows.
fn gather<'a, T>(
    mut cells: impl FnMut() -> Result<Option<Cell<'a>>>,
    read: impl FnOnce(&mut Rows) -> Result<T>,
) -> Result<T> {
    let mut next = cells()?;
    let mut scratch = String::new();
    read(&mut |row: &mut Row| {
        let Some(((index, _), _)) = next else { return Ok(false) };
        row.line = u64::from(index) + 1;
        row.cells.clear();
        while let Some(((_, column), value)) = next.take_if(|((at, _), _)| *at == index) {
            let value = shown(&value, &mut scratch);
            if !value.is_empty() {
                let column = column as usize;
                if column.max(row.cells.len()) >= MAX_COLUMNS {
                    return Err(ReadError::TooManyColumns);
                }
                (row.cells.len()..column).for_each(|_| row.cells.push(""));
                row.cells.push(value);
            }
            next = cells()?;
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

fn damaged(error: impl ToString) -> ReadError {
    ReadError::damaged("spreadsheet", error)
}
