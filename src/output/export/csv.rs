//! CSV that a spreadsheet opens as it was meant.

use std::io::{self, Write};

use super::table::{Cell, Table};
use crate::base::formulas::needs_guard;
use crate::base::rows::write_rows;

/// Without it, Excel reads the file in the machine's legacy encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub(super) fn write(table: &Table<'_>, out: &mut dyn Write) -> io::Result<()> {
    let mut header = Vec::from(BYTE_ORDER_MARK);
    write_record(table.header.iter().map(|name| name.as_str().into()), &mut header)?;
    out.write_all(&header)?;
    write_rows(table.rows, out, |row, buffer| write_record(table.row(row), buffer))
}

fn write_record<'a>(cells: impl Iterator<Item = Cell<'a>>, out: &mut Vec<u8>) -> io::Result<()> {
    for (column, cell) in cells.enumerate() {
        if column > 0 {
            out.push(b',');
        }
        match cell {
            Cell::Text(text) => write_text(&text, out),
            Cell::Count(count) => serde_json::to_writer(&mut *out, &count)?,
            Cell::Number(number) => serde_json::to_writer(&mut *out, &number)?,
        }
    }
    out.write_all(b"\r\n")
}

/// Semicolons and tabs are quoted too: where a spreadsheet splits on those, what follows one would
/// otherwise start a cell of its own, unguarded.
fn write_text(text: &str, out: &mut Vec<u8>) {
    let quote = text.bytes().any(|byte| matches!(byte, b',' | b';' | b'"' | ..b' '));
    out.extend(quote.then_some(b'"'));
    out.extend(needs_guard(text).then_some(b'\''));
    for piece in text.split_inclusive('"') {
        out.extend_from_slice(piece.as_bytes());
        out.extend(piece.ends_with('"').then_some(b'"'));
    }
    out.extend(quote.then_some(b'"'));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::formulas::unguard;

    fn written(text: &str) -> String {
        let mut out = Vec::new();
        write_text(text, &mut out);
        String::from_utf8(out).unwrap()
    }

    #[test]
    fn formulas_are_guarded() {
        assert_eq!(written("=SUM(A1)"), "'=SUM(A1)");
        assert_eq!(written("@united thanks"), "'@united thanks");
        assert_eq!(written(" +1"), "' +1");
        assert_eq!(written("a;=1"), "\"a;=1\"");
    }

    #[test]
    fn numbers_and_plain_apostrophes_are_left_alone() {
        assert_eq!(written("-73.9"), "-73.9");
        assert_eq!(written("'tis good"), "'tis good");
        assert_eq!(unguard("'tis good"), "'tis good");
    }

    #[test]
    fn unguarding_is_exact() {
        for text in ["=)", "'=)", "''-_-", "'", "'-1", "-1"] {
            assert_eq!(unguard(&written(text)), text);
        }
    }
}
