//! A table that a host already holds, such as a data frame.

use super::{Layout, Row, Table, header};
use crate::base::strings::Strings;
use crate::ingest::error::{ReadError, Result};
use crate::ingest::intake::Intake;
use crate::ingest::limits::MAX_COLUMNS;

/// Named columns of text, in which the readers find the parts as in any file.
#[derive(Clone, Debug, Default)]
pub struct Cells {
    names: Vec<String>,
    columns: Vec<Strings>,
}

impl Cells {
    pub fn start_column(&mut self, name: &str) {
        self.names.push(name.trim().to_owned());
        self.columns.push(Strings::default());
    }

    /// Adds a cell to the column that was started last.
    pub fn push(&mut self, cell: &str) {
        if let Some(column) = self.columns.last_mut() {
            column.push(cell);
        }
    }

    pub(in crate::ingest) fn read(&self, intake: &mut Intake) -> Result<()> {
        if self.names.len() > MAX_COLUMNS {
            return Err(ReadError::TooManyColumns);
        }
        intake.receipt.format = "Table".to_owned();
        let names = header::distinct(&self.names.iter().map(String::as_str).collect::<Vec<_>>());
        let mut table =
            Table::new(Layout { names, has_header: true, holds_posts: true, ..Layout::default() });
        let mut row = Row::default();
        intake.lists_rows = true;
        let rows = self.columns.iter().map(Strings::len).min().unwrap_or(0);
        let pushed = (0..rows).try_for_each(|at| {
            row.cells.clear();
            self.columns.iter().for_each(|column| row.cells.push(column.get(at)));
            row.line = at as u64 + 1;
            table.push(&row, intake)
        });
        let finished = table.finish(intake);
        intake.lists_rows = false;
        intake.loaded.rows.sort_by_key(|row| row.place);
        pushed.and(finished)
    }
}
