//! Records with keys, as the rows of a table whose columns grow as keys are met.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::post::Post;
use super::value::Object;
use crate::base::view::SkipReason;
use crate::ingest::error::Result;
use crate::ingest::intake::Intake;
use crate::ingest::limits::MAX_COLUMNS;
use crate::ingest::table::{Layout, Row, Table};

/// Objects below this depth stay in their cell as JSON.
const FLATTENED: usize = 3;

/// A platform's keys for what a `Post` already says.
#[rustfmt::skip]
const REPLACED: &[&str] = &[
    "id", "created_at", "author", "text", "lang", "full_text", "content", "rawContent",
    "renderedContent", "body", "body_html", "selftext", "selftext_html", "textOriginal",
    "textDisplay", "authorDisplayName", "publishedAt", "published", "created_utc", "language",
    "rest_id", "__typename", "_type",
];

type Field<'a> = (Cow<'a, str>, Cow<'a, str>);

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
    /// A record of no known platform. `{"user": {"name": …}}` gives the column `user.name`.
    pub fn push_object(&mut self, object: &Object, line: u64, intake: &mut Intake) -> Result<()> {
        let mut fields = Vec::with_capacity(object.0.len());
        flatten(object, "", 1, &mut fields);
        self.push(fields, line, intake)
    }

    /// A platform's post, with the record's own strings and numbers as its other columns.
    pub fn push_post(
        &mut self,
        post: Post,
        record: &Object,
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
        self.push(post.into_fields().chain(others), line, intake)
    }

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
            cells[column] = value;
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

fn flatten<'a>(object: &Object<'a>, prefix: &str, depth: usize, fields: &mut Vec<Field<'a>>) {
    for (key, value) in &object.0 {
        let name = match prefix {
            "" => key.clone(),
            _ => format!("{prefix:.200}.{key}").into(),
        };
        if value.is_object() && depth < FLATTENED {
            flatten(&value.object(), &name, depth + 1, fields);
        } else {
            fields.push((name, value.text()));
        }
    }
}
