//! A row, and what can be said of a few of them.

use crate::base::strings::Strings;
use crate::ingest::{names, time};

#[derive(Clone, Debug, Default)]
pub struct Row {
    /// As the file has them, with any spaces around them.
    pub cells: Strings,
    pub line: u64,
}

impl Row {
    /// Trimmed; empty past the row's end.
    #[inline]
    pub fn get(&self, column: usize) -> &str {
        if column >= self.cells.len() {
            return "";
        }
        let cell = self.cells.get(column);
        if is_trim(cell) {
            return cell;
        }
        // CSV sees no quoted cell in `7, "good"`, but whoever typed it did.
        let quoted = cell.strip_prefix(" \"").and_then(|cell| cell.strip_suffix('"'));
        trim(quoted.filter(|content| !content.contains('"')).unwrap_or(cell))
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(trim).filter(|cell| !cell.is_empty())
    }

    /// Its cells, without the empty ones at its end.
    pub fn width(&self) -> usize {
        (0..self.cells.len()).rfind(|&column| !self.get(column).is_empty()).map_or(0, |at| at + 1)
    }

    pub fn is_blank(&self) -> bool {
        !self.cells.joined().starts_with(|it: char| it.is_alphanumeric())
            && self.filled().next().is_none()
    }

    pub fn is_code_fence(&self) -> bool {
        let language = || self.get(0).strip_prefix("```");
        self.cells.len() == 1
            && language().is_some_and(|name| name.chars().all(char::is_alphabetic))
    }

    /// Whether this is the header again, as in files that were joined end to end.
    pub fn repeats(&self, names: &[String]) -> bool {
        let is_same = |(column, name): (usize, &String)| match self.get(column) {
            "" => name.starts_with("column "),
            cell => cell.trim_matches('"') == name,
        };
        names.len() > 1 && names.iter().enumerate().all(is_same) && self.width() <= names.len()
    }
}

/// True of nearly every cell, and quick to see.
fn is_trim(cell: &str) -> bool {
    let is_plain = |byte: &u8| byte.is_ascii_graphic();
    cell.as_bytes().first().is_none_or(is_plain) && cell.as_bytes().last().is_none_or(is_plain)
}

/// Also drops the byte-order marks, NULs and end-of-file marks that exports leave around a value.
fn trim(cell: &str) -> &str {
    cell.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{FEFF}' | '\0' | '\x1A'))
}

/// A comment of a lexicon or an export; not a hashtag or a wink.
pub fn is_comment(line: &str) -> bool {
    let after = line.trim_start_matches(['#', ';']);
    after.len() < line.len() && (after.is_empty() || after.starts_with([' ', '\t']))
}

/// A number, with a point or a comma before its decimals.
pub fn number(cell: &str) -> Option<f64> {
    let cell = cell.trim();
    let digits = cell.trim_start_matches(['-', '+', '−']);
    if !digits.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
        return None;
    }
    let parsed = match cell.contains([',', '−']) {
        true => cell.replace(',', ".").replace('−', "-").parse(),
        false => cell.parse(),
    };
    parsed.ok().filter(|number: &f64| number.is_finite())
}

/// A number or a date, which a column is never called and a post never is.
pub fn is_datum(cell: &str) -> bool {
    number(cell).is_some() || time::is_date(cell)
}

/// Roughly how many words a cell has, counting two characters of Chinese or Japanese as one.
pub fn words(cell: &str) -> usize {
    let spaced = cell.split_whitespace().filter(|word| word.chars().any(char::is_alphabetic));
    spaced.count() + cell.chars().filter(|c| matches!(c, '\u{3040}'..='\u{9FFF}')).count() / 2
}

/// A table's first rows, with the keys of its columns' names.
pub struct Sample<'a> {
    pub names: &'a [String],
    pub keys: Vec<String>,
    pub words: Vec<Vec<String>>,
    pub rows: &'a [Row],
}

impl<'a> Sample<'a> {
    pub fn new(names: &'a [String], rows: &'a [Row]) -> Self {
        let unwrapped = names::unwrapped(names);
        let keys = unwrapped.iter().map(|name| names::key(name)).collect();
        Self { names, keys, words: unwrapped.into_iter().map(names::words).collect(), rows }
    }

    pub fn column(&self, key: &str) -> Option<usize> {
        self.keys.iter().position(|own| own == key)
    }

    /// The columns that have one of these keys, in the order of the keys.
    pub fn columns(&self, keys: &[&str]) -> impl Iterator<Item = usize> {
        keys.iter().filter_map(|key| self.column(key))
    }

    /// A column's filled cells. R writes `NA` for an empty one.
    pub fn values(&self, column: usize) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        self.rows.iter().map(move |row| row.get(column)).filter(|cell| !matches!(*cell, "" | "NA"))
    }

    /// The share of rows in which a column is filled.
    pub fn fill(&self, column: usize) -> f32 {
        let filled = self.values(column).filter(|cell| !names::is_missing(cell));
        filled.count() as f32 / self.rows.len().max(1) as f32
    }

    /// The mean of `measure` over a column's filled cells; 0 if there are none.
    pub fn mean(&self, column: usize, measure: impl Fn(&str) -> usize) -> f32 {
        let total: usize = self.values(column).map(measure).sum();
        total as f32 / self.values(column).count().max(1) as f32
    }

    /// The share of a column's filled cells that pass `test`.
    pub fn share(&self, column: usize, test: impl Fn(&str) -> bool) -> f32 {
        self.mean(column, |cell| usize::from(test(cell)))
    }
}
