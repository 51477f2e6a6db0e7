//! Which columns hold the text, the id, the author and the source.

use super::Layout;
use super::row::Sample;
use super::texts::Texts;
use crate::ingest::error::{ReadError, Result, listed};
use crate::ingest::intake::Intake;
use crate::ingest::names;

pub struct Roles {
    pub texts: Texts,
    pub id: Option<usize>,
    pub link: Option<usize>,
    pub author: Option<usize>,
    pub source: Option<usize>,
    pub language: Option<usize>,
    /// These two are found only once all rows are read.
    pub time: Choice,
    pub rating: Choice,
}

/// What the user said of one column.
#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Automatic,
    Nothing,
    Column(usize),
}

impl Choice {
    pub fn or_find(self, find: impl FnOnce() -> Option<usize>) -> Option<usize> {
        match self {
            Self::Automatic => find(),
            Self::Nothing => None,
            Self::Column(column) => Some(column),
        }
    }
}

impl Roles {
    pub fn find(layout: &Layout, sample: &Sample, intake: &mut Intake) -> Result<Self> {
        let reading = intake.reading.clone();
        let mut parts = Vec::new();
        for name in reading.text_columns() {
            let column = intake.chosen(name, column_called(name, layout))?;
            parts.extend(column.filter(|column| !parts.contains(column)));
        }
        let texts = Texts::find(parts, layout, sample, intake)?;
        let mut choice = |name: &Option<String>| -> Result<Choice> {
            Ok(match name {
                None => Choice::Automatic,
                Some(name) if name.trim().is_empty() => Choice::Nothing,
                Some(name) => (intake.chosen(name, column_called(name, layout))?)
                    .map_or(Choice::Automatic, Choice::Column),
            })
        };
        let id = choice(&reading.id_column)?.or_find(|| id_column(layout, sample));
        let id = id.filter(|id| !texts.parts.contains(id));
        let is_free = |column: &usize| !texts.parts.contains(column) && Some(*column) != id;
        let fullest = |keys| {
            // Beside "to", "from" is a place.
            let is_place =
                |&column: &usize| sample.keys[column] == "from" && sample.column("to").is_some();
            let free = || sample.columns(keys).filter(is_free).filter(|it| !is_place(it));
            let filled = |least| free().find(|&column| sample.fill(column) > least);
            filled(0.5).or_else(|| filled(0.0))
        };
        Ok(Self {
            id,
            link: sample.columns(names::LINK).next(),
            author: choice(&reading.author_column)?
                .or_find(|| fullest(names::AUTHOR))
                .filter(is_free),
            source: choice(&reading.source_column)?
                .or_find(|| source_column(sample))
                .filter(is_free),
            language: fullest(names::LANGUAGE),
            time: choice(&reading.time_column)?,
            rating: choice(&reading.rating_column)?,
            texts,
        })
    }
}

/// By its name or its number.
fn column_called(name: &str, layout: &Layout) -> Result<usize> {
    let (all, key) = (&layout.names, names::key(name));
    (all.iter().position(|own| own == name.trim()))
        .or_else(|| all.iter().position(|own| !key.is_empty() && names::key(own) == key))
        .or_else(|| name.trim().parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < all.len()))
        .ok_or_else(|| ReadError::NoSuchColumn(name.to_owned(), listed(all)))
}

fn id_column(layout: &Layout, sample: &Sample) -> Option<usize> {
    if layout.has_header || sample.column("id").is_some() {
        let fullest = sample.columns(names::ID).find(|&column| sample.fill(column) > 0.5);
        return fullest.or(sample.columns(names::ID).next());
    }
    (0..sample.keys.len()).find(|&column| {
        let ids: Option<Vec<u64>> =
            sample.rows.iter().map(|row| row.get(column).parse().ok()).collect();
        ids.is_some_and(|ids| {
            ids.is_sorted_by(|a, b| a < b) || ids.iter().all(|&id| id > 10_000_000_000_000)
        })
    })
}

/// In Twitter's data, `source` is the app that sent a post.
fn source_column(sample: &Sample) -> Option<usize> {
    let is_app = |cell: &str| cell.starts_with("<a ") || cell.starts_with("Twitter ");
    sample.columns(names::SOURCE).find(|&column| {
        sample.values(column).next().is_some() && sample.share(column, is_app) == 0.0
    })
}
