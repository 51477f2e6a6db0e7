//! Records with keys, as the rows of a table whose columns grow as keys are met.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::keys::Keys;
use super::post::Post;
use super::search::List;
use super::value::{Json, Object};
use crate::base::view::SkipReason;
use crate::ingest::error::Result;
use crate::ingest::intake::Intake;
use crate::ingest::limits::MAX_COLUMNS;
use crate::ingest::table::{Layout, Row, Table};

/// Objects below this depth stay in their cell as JSON, unless they hold a text.
const FLATTENED: usize = 3;
const DEEPEST_TEXT: usize = 12;

/// Keys that only box a value, and what may stand beside them.
#[rustfmt::skip]
const BOXES: &[&str] = &[
    "label", "rendered", "simpleText", "runs", "$t", "#text", "seconds", "_seconds", "$date", "$oid",
];
const TRIMMINGS: &[&str] = &["attributes", "protected", "nanos", "_nanoseconds"];

/// A platform's keys for what a `Post` already says.
#[rustfmt::skip]
const REPLACED: &[&str] = &[
    "id", "created_at", "author", "text", "lang", "full_text", "content", "rawContent",
    "renderedContent", "body", "body_html", "selftext", "selftext_html", "textOriginal",
    "textDisplay", "authorDisplayName", "publishedAt", "published", "created_utc", "language",
    "rest_id", "__typename", "_type",
];

pub type Field<'a> = (Cow<'a, str>, Cow<'a, str>);

pub struct Fields {
    table: Table,
    columns: BTreeMap<String, usize>,
    /// The column of each field of the last record, which the next one probably repeats.
    order: Vec<usize>,
    row: Row,
    has_lost_keys: bool,
}

impl Default for Fields {
    fn default() -> Self {
        Self {
            table: Table::new(Layout { has_header: true, ..Layout::default() }),
            columns: BTreeMap::new(),
            order: Vec::new(),
            row: Row::default(),
            has_lost_keys: false,
        }
    }
}

impl Fields {
    /// A platform's post, with the record's own strings and numbers as its other columns.
    pub fn push_post<'a>(
        &mut self,
        post: Post<'a>,
        record: &Object<'a>,
        enclosing: impl Iterator<Item = Field<'a>>,
        line: u64,
        intake: &mut Intake,
    ) -> Result<()> {
        if !self.table.layout.holds_posts {
            self.table.layout.holds_posts = true;
            intake.receipt.format = post.platform.to_owned();
        }
        let others = record.0.iter().filter(|(key, value)| {
            value.0.starts_with(|c: char| c == '"' || c == '-' || c.is_ascii_digit())
                && !key.ends_with("id_str")
                && !REPLACED.contains(&&**key)
        });
        let others = others.map(|(key, value)| (key.clone(), value.text()));
        self.push(post.into_fields().chain(others).chain(enclosing), line, intake)
    }

    /// Of two fields with one name, the first that is filled stands.
    pub fn push<'a>(
        &mut self,
        fields: impl IntoIterator<Item = Field<'a>>,
        line: u64,
        intake: &mut Intake,
    ) -> Result<()> {
        let mut cells = Vec::with_capacity(self.order.len());
        for (index, (key, value)) in fields.into_iter().enumerate() {
            let Some(column) = self.column(index, &key) else { continue };
            if cells.len() <= column {
                cells.resize(column + 1, Cow::Borrowed(""));
            }
            if cells[column].is_empty() {
                cells[column] = value;
            }
        }
        self.row.line = line;
        self.row.cells.clear();
        cells.iter().for_each(|cell| self.row.cells.push(cell));
        if self.row.is_blank() {
            intake.skip(SkipReason::NoText, line);
            return Ok(());
        }
        self.table.push(&self.row, intake)
    }

    pub fn finish(self, intake: &mut Intake) -> Result<()> {
        if self.has_lost_keys {
            intake
                .note(format!("Only the first {MAX_COLUMNS} distinct keys were kept as columns."));
        }
        self.table.finish(intake)
    }

    /// The column of the `index`th field of a record.
    fn column(&mut self, index: usize, key: &str) -> Option<usize> {
        let names = &mut self.table.layout.names;
        if let Some(&column) = self.order.get(index).filter(|&&column| names[column] == key) {
            return Some(column);
        }
        let column = match self.columns.get(key) {
            Some(&column) => column,
            None if names.len() == MAX_COLUMNS => {
                self.has_lost_keys = true;
                return None;
            }
            None => {
                // `Text` and `text` are one column.
                let same = names.iter().position(|name| name.eq_ignore_ascii_case(key));
                let column = same.unwrap_or_else(|| {
                    names.push(key.to_owned());
                    names.len() - 1
                });
                self.columns.insert(key.to_owned(), column);
                column
            }
        };
        self.order.resize(self.order.len().max(index + 1), column);
        self.order[index] = column;
        Some(column)
    }
}

/// A record's values, but for `lists`. `{"user": {"name": …}}` gives the column `user.name`.
pub fn flatten<'a>(record: &Object<'a>, lists: &[List], keys: &Keys) -> Vec<Field<'a>> {
    let mut flat = Flat { lists, keys, fields: Vec::with_capacity(record.0.len()) };
    flat.add(record, "", 1);
    flat.fields
}

struct Flat<'a, 'l> {
    lists: &'l [List<'l>],
    keys: &'l Keys,
    fields: Vec<Field<'a>>,
}

impl<'a> Flat<'a, '_> {
    fn add(&mut self, object: &Object<'a>, prefix: &str, depth: usize) {
        for (key, value) in &object.0 {
            let name = match prefix {
                "" => key.clone(),
                _ => format!("{prefix:.200}.{key}").into(),
            };
            // The lists are in the order of the source.
            let span = value.0.as_bytes().as_ptr_range();
            let next = self.lists.partition_point(|list| list.value.0.as_ptr() < span.start);
            let list =
                self.lists.get(next).map(|it| it.value.0.as_ptr()).filter(|it| span.contains(it));
            let is_opened = || {
                depth < FLATTENED
                    || list.is_some()
                    || depth < DEEPEST_TEXT && self.keys.holds_text(*value, 0)
            };
            if list == Some(span.start) {
                continue;
            } else if !value.is_object() || !is_opened() {
                self.fields.push((name, value.text()));
                continue;
            }
            let inner = value.object();
            match boxed(&inner) {
                Some(value) => self.fields.push((name, value.text())),
                None => self.add(&inner, &name, depth + 1),
            }
        }
    }
}

/// The one value of an object such as `{"label": "4"}` or `{"seconds": 1706725800, "nanos": 0}`.
fn boxed<'a>(object: &Object<'a>) -> Option<Json<'a>> {
    let mut members = object.0.iter().filter(|(key, _)| !TRIMMINGS.contains(&&**key));
    let (key, value) = members.next()?;
    (members.next().is_none() && BOXES.contains(&&**key) && (!value.is_array() || key == "runs"))
        .then_some(*value)
}
