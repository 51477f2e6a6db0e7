//! Workbooks: xlsx, xls and ods.

use std::collections::BTreeMap;

use calamine::{Ods, Reader, SheetType, SheetVisible, Xls, XlsError, Xlsx};

use super::error::{ReadError, Result, listed};
use super::input::ReadSeek;
use super::intake::Intake;
use super::sheets::Workbook;
use super::table::{self, Row};
use super::unpack::SAVE_AS;

pub(super) fn read_xlsx(file: &mut dyn ReadSeek, intake: &mut Intake) -> Result<()> {
    file.rewind()?;
    let workbook = Xlsx::new(file).map_err(|error| ReadError::damaged("xlsx", error))?;
    read(Workbook::Xlsx(workbook), "Excel workbook", intake)
}

pub(super) fn read_xls(file: &mut dyn ReadSeek, intake: &mut Intake) -> Result<()> {
    let workbook = Xls::new(file).map_err(|error| match error {
        XlsError::Password | XlsError::Cfb(_) => ReadError::Foreign(
            "an Office file that is damaged, protected by a password or not a workbook",
            SAVE_AS,
        ),
        error => ReadError::damaged("xls", error),
    })?;
    read(Workbook::Xls(workbook), "Excel 97–2003 workbook", intake)
}

pub(super) fn read_ods(file: &mut dyn ReadSeek, intake: &mut Intake) -> Result<()> {
    file.rewind()?;
    let workbook = Ods::new(file).map_err(|error| ReadError::damaged("ods", error))?;
    read(Workbook::Ods(workbook), "OpenDocument spreadsheet", intake)
}

fn read(mut workbook: Workbook, format: &str, intake: &mut Intake) -> Result<()> {
    let all = workbook.sheets().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let sheets: Vec<String> = all.clone().map(|sheet| sheet.name.clone()).collect();
    let visible = all.filter(|sheet| sheet.visible == SheetVisible::Visible);
    let visible: Vec<String> = visible.map(|sheet| sheet.name.clone()).collect();
    intake.receipt.format = format.to_owned();
    intake.receipt.sheets.clone_from(&sheets);
    let name = match intake.is_lexicon {
        true => intake.own_choices().and_then(|own| own.sheet.clone()),
        false => intake.reading.sheet.clone(),
    };
    let chosen = name.map(|name| intake.chosen(&name, find_sheet(&sheets, name.trim())));
    let chosen = chosen.transpose()?.flatten();
    let sheet = chosen.map_or_else(|| likeliest_sheet(&mut workbook, &visible, intake), Ok)?;
    if chosen.is_none() && visible.len() > 1 {
        intake
            .note(format!("Only the sheet \"{sheet}\" was read. Choose a sheet to read another."));
    }
    intake.receipt.sheet = Some(sheet.clone());
    let regions = workbook.merged_cells(sheet)?;
    let mut merged = Merged::default();
    merged.last_rows.extend(regions.iter().map(|region| (region.start, region.end.0)));
    workbook.with_rows(sheet, |rows| {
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
        let sample = workbook.with_rows(sheet, |rows| Ok(table::sample(rows).0))?;
        if table::names_its_content(&sample, &intake.reading) {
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
