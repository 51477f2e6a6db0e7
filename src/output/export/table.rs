//! Rows and columns, made on demand, for whichever spreadsheet format is asked for.

use std::borrow::Cow;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Cell<'a> {
    Text(Cow<'a, str>),
    Count(u32),
    Number(f32),
}

impl<'a> From<&'a str> for Cell<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Cell<'_> {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

impl From<u32> for Cell<'_> {
    fn from(count: u32) -> Self {
        Self::Count(count)
    }
}

impl From<f32> for Cell<'_> {
    fn from(number: f32) -> Self {
        Self::Number(number)
    }
}

impl<T: Into<Self>> From<Option<T>> for Cell<'_> {
    fn from(value: Option<T>) -> Self {
        value.map_or("".into(), Into::into)
    }
}

/// What every filled cell of a column is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Type {
    Text,
    Count,
    Number,
}

pub(super) trait Value<'a>: Into<Cell<'a>> {
    const TYPE: Type = Type::Text;
}

impl<'a> Value<'a> for &'a str {}

impl Value<'_> for String {}

impl Value<'_> for u32 {
    const TYPE: Type = Type::Count;
}

impl Value<'_> for f32 {
    const TYPE: Type = Type::Number;
}

impl<'a, T: Value<'a>> Value<'a> for Option<T> {
    const TYPE: Type = T::TYPE;
}

type CellOfRow<'a> = Box<dyn Fn(usize) -> Cell<'a> + Sync + 'a>;

pub(super) struct Table<'a> {
    /// The name of its sheet in a workbook.
    pub name: &'static str,
    pub rows: usize,
    /// No two are the same in any letter case.
    pub header: Vec<String>,
    pub types: Vec<Type>,
    pub columns: Vec<CellOfRow<'a>>,
}

impl<'a> Table<'a> {
    pub fn new(name: &'static str, rows: usize) -> Self {
        Self { name, rows, header: Vec::new(), types: Vec::new(), columns: Vec::new() }
    }

    /// Adds a column. One whose name is taken gets `sentiloom_` before it, so that a user's own
    /// `label` keeps its name and is never mistaken for ours.
    pub fn column<C: Value<'a>>(
        mut self,
        name: &str,
        cell: impl Fn(usize) -> C + Sync + 'a,
    ) -> Self {
        let mut name = name.to_owned();
        while self.header.iter().any(|taken| taken.eq_ignore_ascii_case(&name)) {
            name.insert_str(0, "sentiloom_");
        }
        self.header.push(name);
        self.types.push(C::TYPE);
        self.columns.push(Box::new(move |row| cell(row).into()));
        self
    }

    pub fn of<R>(name: &'static str, records: Vec<R>) -> Records<'a, R> {
        Records { table: Self::new(name, records.len()), records: records.into() }
    }

    pub fn row(&self, row: usize) -> impl Iterator<Item = Cell<'a>> {
        self.columns.iter().map(move |cell| cell(row))
    }
}

/// Builds a table with a row for each of some records.
pub(super) struct Records<'a, R> {
    pub table: Table<'a>,
    records: Arc<[R]>,
}

impl<'a, R: Send + Sync + 'a> Records<'a, R> {
    pub fn field<C: Value<'a>>(self, name: &str, cell: impl Fn(&R) -> C + Sync + 'a) -> Self {
        let records = Arc::clone(&self.records);
        Self { table: self.table.column(name, move |row| cell(&records[row])), ..self }
    }
}
