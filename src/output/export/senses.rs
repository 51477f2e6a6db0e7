//! The scatter of a comparison as a table: a row for each entry and side.

use std::io::{self, Write};

use super::csv;
use super::table::Table;
use crate::base::view::Senses;

/// Writes it as CSV.
pub fn write_senses(senses: &Senses, out: &mut dyn Write) -> io::Result<()> {
    let rows = senses.entries.iter().flat_map(|sense| [(sense, 0), (sense, 1)]);
    let rows = rows.map(|(sense, side)| {
        (sense, side, Some(sense.positive[side]).filter(|_| sense.assumed != Some(side)))
    });
    let table = Table::of("Meanings", rows.collect())
        .field("expression", |row| row.0.expression.as_str())
        .field("side", |row| senses.names[row.1].as_str())
        .field("probability", |row| row.0.positive[row.1].share)
        .field("low_95", |row| row.2.map(|it| it.low))
        .field("high_95", |row| row.2.map(|it| it.high))
        .field("uses", |row| row.0.uses[row.1])
        .field("from", |row| if row.2.is_some() { "posts" } else { "dictionary" })
        .field("beyond_chance", |row| if row.0.beyond_chance { "yes" } else { "no" })
        .field("normal_form", |row| row.0.normal_form.as_str());
    csv::write(&table.table, out)
}
