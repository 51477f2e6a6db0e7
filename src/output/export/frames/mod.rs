//! A result as typed columns, for a host that has data frames.

mod posts;
mod questions;

use rustc_hash::FxHashMap;

use super::findings::Gathered;
use super::table::{Cell, Table, Type};
use super::{Run, accuracy, lexicon, themes};
use crate::base::view::{Edge, EntryId};
use crate::query::findings::FindingsError;

/// The columns of text that take their values from a short list.
const CATEGORIES: [&str; 13] = [
    "difference",
    "group",
    "kind",
    "line",
    "measure",
    "origin",
    "part",
    "polarity",
    "reason",
    "relation",
    "source",
    "target",
    "tie",
];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    pub columns: Vec<(String, Values)>,
    /// Where its rows are about posts, each one's place from 0 among the rows that were given.
    pub places: Option<Vec<u32>>,
}

/// `None` is a missing value.
#[derive(Clone, Debug, PartialEq)]
pub enum Values {
    Text(Vec<Option<String>>),
    /// The names, and each row's place among them.
    Category(Vec<String>, Vec<Option<u32>>),
    Count(Vec<Option<u32>>),
    Number(Vec<Option<f32>>),
    /// The zone to show them in, and seconds since 1970.
    Time(String, Vec<Option<i64>>),
}

impl Values {
    /// The names are `first`, then any others in the order met.
    pub fn category<S: AsRef<str>>(
        first: &[&str],
        values: impl Iterator<Item = Option<S>>,
    ) -> Self {
        let mut names: Vec<String> = first.iter().map(|&name| name.to_owned()).collect();
        let mut places: FxHashMap<String, u32> = names.iter().cloned().zip(0..).collect();
        let mut place = |name: &str| {
            places.get(name).copied().unwrap_or_else(|| {
                names.push(name.to_owned());
                *places.entry(name.to_owned()).or_insert(names.len() as u32 - 1)
            })
        };
        let places = values.map(|value| Some(place(value?.as_ref()))).collect();
        Self::Category(names, places)
    }
}

impl Frame {
    pub fn lexicon(run: Run<'_>) -> Self {
        Self::of(&lexicon::table(&run.analysis.lexicon))
    }

    pub fn lexicon_by_target(run: Run<'_>) -> Self {
        Self::of(&lexicon::by_group(&run.analysis.lexicon))
    }

    /// Both networks, the heaviest edge first.
    pub fn edges(run: Run<'_>) -> Self {
        let name = |entry: EntryId| run.analysis.lexicon[entry].expression.as_str();
        let edges = Table::of("Edges", run.analysis.edges.iter().collect::<Vec<&Edge>>())
            .field("a", move |edge| name(edge.a))
            .field("b", move |edge| name(edge.b))
            .field("relation", |edge| edge.relation.name())
            .field("weight", |edge| edge.weight);
        Self::of(&edges.table)
    }

    /// What to fix first comes first.
    pub fn themes(run: Run<'_>) -> Result<Self, FindingsError> {
        Ok(Self::of(&themes::themes(&run.findings().theme_table()?)))
    }

    pub fn shares(run: Run<'_>) -> Result<Self, FindingsError> {
        Ok(Self::of(&Gathered::of(run)?.shares()))
    }

    pub fn accuracy(run: Run<'_>) -> Self {
        Self::of(&accuracy::figures(run))
    }

    pub fn with(mut self, name: &str, values: Values) -> Self {
        self.columns.push((name.to_owned(), values));
        self
    }

    fn of(table: &Table<'_>) -> Self {
        let columns = table.header.iter().zip(&table.types).zip(&table.columns);
        let columns = columns.map(|((name, kind), cell)| {
            let cells = (0..table.rows).map(cell);
            let text = |cell| {
                if let Cell::Text(it) = cell {
                    Some(it.into_owned()).filter(|it| !it.is_empty())
                } else {
                    None
                }
            };
            let count = |cell| if let Cell::Count(it) = cell { Some(it) } else { None };
            let number = |cell| if let Cell::Number(it) = cell { Some(it) } else { None };
            let values = match kind {
                Type::Text if CATEGORIES.contains(&&**name) => {
                    Values::category(&[], cells.map(text))
                }
                Type::Text => Values::Text(cells.map(text).collect()),
                Type::Count => Values::Count(cells.map(count).collect()),
                Type::Number => Values::Number(cells.map(number).collect()),
            };
            (name.clone(), values)
        });
        Self { columns: columns.collect(), places: None }
    }
}
