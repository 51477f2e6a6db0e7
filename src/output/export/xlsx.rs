//! Excel workbooks. Text goes in as text, so ids keep every digit and nothing is a formula.

use std::borrow::Cow;
use std::io::Write;
use std::ops::Range;

use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Workbook, Worksheet, XlsxError};

use super::ExportError;
use super::table::{Cell, Table};
use crate::base::formulas::is_decimal;

/// Excel's 1,048,576 rows, less the header.
const ROWS_PER_SHEET: usize = 1_048_575;
/// In UTF-16 code units.
const LONGEST_CELL: usize = 32_767;
const CUT_MARK: &str = " [cut here: a cell holds no more]";
/// A double holds this many digits exactly.
const EXACT_DIGITS: usize = 15;
/// A workbook is built in memory, at some 150 bytes a cell.
const MOST_CELLS: u32 = if cfg!(target_family = "wasm") { 8_000_000 } else { 60_000_000 };
const ROWS_TO_FIT_WIDTHS_TO: usize = 100;

pub(super) fn write(tables: &[Table<'_>], out: &mut dyn Write) -> Result<(), ExportError> {
    let cells = tables.iter().map(|table| table.rows as u64 * table.header.len() as u64);
    if cells.sum::<u64>() > u64::from(MOST_CELLS) {
        return Err(ExportError::TooManyCells(MOST_CELLS / 1_000_000));
    }
    let mut workbook = Workbook::new();
    // A fixed date, so that the same result gives the same bytes.
    let created = ExcelDateTime::from_ymd(2000, 1, 1)?;
    workbook.set_properties(&DocProperties::new().set_creation_datetime(&created));
    for table in tables {
        for (number, start) in (1..).zip((0..table.rows.max(1)).step_by(ROWS_PER_SHEET)) {
            let sheet = workbook.add_worksheet();
            sheet.set_name(match number {
                1 => table.name.to_owned(),
                _ => format!("{} {number}", table.name),
            })?;
            fill(sheet, table, start..table.rows.min(start + ROWS_PER_SHEET))?;
        }
    }
    Ok(out.write_all(&workbook.save_to_buffer()?)?)
}

fn fill(sheet: &mut Worksheet, table: &Table<'_>, rows: Range<usize>) -> Result<(), XlsxError> {
    let bold = Format::new().set_bold();
    let mut widths: Vec<usize> = table.header.iter().map(|name| name.chars().count() + 3).collect();
    for (column, name) in (0..).zip(&table.header) {
        sheet.write_string_with_format(0, column, fit(name), &bold)?;
    }
    sheet.set_freeze_panes(1, 0)?;
    sheet.autofilter(0, 0, rows.len() as u32, table.header.len() as u16 - 1)?;
    let numeric = numeric_columns(table, rows.clone());
    for (line, row) in (1..).zip(rows) {
        for (column, cell) in (0..).zip(table.row(row)) {
            let index = usize::from(column);
            if let (Cell::Text(text), true) = (&cell, line as usize <= ROWS_TO_FIT_WIDTHS_TO) {
                widths[index] = widths[index].max(text.chars().count() + 1);
            }
            match cell {
                Cell::Text(text) if text.is_empty() => continue,
                Cell::Text(text) => match numeric[index].then(|| exact_number(&text)).flatten() {
                    Some(number) => sheet.write_number(line, column, number),
                    None => sheet.write_string(line, column, fit(&text)),
                },
                Cell::Count(count) => sheet.write_number(line, column, count),
                // Widened as it is, 0.1 would show as 0.100000001.
                Cell::Number(n) => {
                    sheet.write_number(line, column, (f64::from(n) * 1e6).round() / 1e6)
                }
            }?;
        }
    }
    for (column, width) in (0..).zip(widths) {
        sheet.set_column_width(column, width.min(80) as f64)?;
    }
    Ok(())
}

/// The user's columns that hold only numbers, such as stars or likes, to be sorted and summed.
fn numeric_columns(table: &Table<'_>, rows: Range<usize>) -> Vec<bool> {
    let is_id = |name: &str| name.to_lowercase().split(['_', ' ', '.']).any(|word| word == "id");
    let mut numeric: Vec<bool> = table.header.iter().map(|name| !is_id(name)).collect();
    for row in rows {
        for (numeric, cell) in numeric.iter_mut().zip(table.row(row)) {
            if let (true, Cell::Text(text)) = (*numeric, cell) {
                *numeric = text.is_empty() || exact_number(&text).is_some();
            }
        }
    }
    numeric
}

/// A number that Excel holds without losing a digit or a leading zero.
fn exact_number(text: &str) -> Option<f64> {
    let unsigned = text.trim_start_matches('-');
    let padded = unsigned.len() > 1 && unsigned.starts_with('0') && !unsigned.starts_with("0.");
    let exact = is_decimal(text) && !padded && unsigned.len() <= EXACT_DIGITS;
    exact.then(|| text.parse().ok()).flatten()
}

fn fit(text: &str) -> Cow<'_, str> {
    if text.len() <= LONGEST_CELL || text.encode_utf16().count() <= LONGEST_CELL {
        return text.into();
    }
    let mut units = CUT_MARK.len();
    let kept = text.chars().take_while(|c| {
        units += c.len_utf16();
        units <= LONGEST_CELL
    });
    kept.chain(CUT_MARK.chars()).collect::<String>().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_numbers_that_survive_excel_become_numbers() {
        assert_eq!(exact_number("-4.5"), Some(-4.5));
        assert_eq!(exact_number("0"), Some(0.0));
        for text in ["1500000000000000001", "02134", "1e5", "inf", "+1"] {
            assert_eq!(exact_number(text), None, "{text}");
        }
    }

    #[test]
    fn a_table_too_large_for_memory_is_refused_before_it_is_built() {
        let table = Table::new("Posts", MOST_CELLS as usize + 1).column("number", |row| row as u32);
        assert!(matches!(write(&[table], &mut Vec::new()), Err(ExportError::TooManyCells(_))));
    }

    #[test]
    fn a_text_too_long_for_a_cell_says_where_it_was_cut() {
        let long = "😀".repeat(20_000);
        let cut = fit(&long);
        assert!(cut.ends_with(CUT_MARK) && cut.encode_utf16().count() <= LONGEST_CELL);
    }
}
