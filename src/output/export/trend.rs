//! A trend as a table: a row for each point of each line.

use std::io::{self, Write};

use super::csv;
use super::table::Table;
use crate::base::view::Trend;

/// Writes it as CSV.
pub fn write_trend(trend: &Trend, out: &mut dyn Write) -> io::Result<()> {
    csv::write(&table(trend), out)
}

pub(super) fn table(trend: &Trend) -> Table<'_> {
    let rows = trend.lines.iter().flat_map(|line| {
        trend.periods.iter().zip(&line.points).map(move |(period, point)| (line, period, point))
    });
    Table::of("Trend", rows.collect())
        .field("line", |row| row.0.name.as_str())
        .field("measure", |_| trend.plotted.title(trend.of))
        .field("from", |row| row.1.from.as_str())
        .field("to", |row| row.1.to.as_str())
        .field("zone", |_| trend.zone.as_deref())
        .field("value", |row| row.2.value.map(|it| it.share))
        .field("low_95", |row| row.2.value.map(|it| it.low))
        .field("high_95", |row| row.2.value.map(|it| it.high))
        .field("posts", |row| row.2.posts)
        .field("out_of", |row| row.2.of)
        .table
}
