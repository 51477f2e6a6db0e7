//! Shifted expressions, and the constructions that shift any word.

use super::Run;
use super::table::Table;
use crate::base::view::{Polarity, Shifted, Shifter};

pub(super) fn expressions<'a>(run: Run<'a>, shifted: &'a [Shifted]) -> Table<'a> {
    let entry = move |row: usize| &run.analysis.lexicon[shifted[row].entry];
    let table = Table::new("Shifted", shifted.len())
        .column("rank", |row| shifted[row].entry.0 + 1)
        .column("expression", move |row| entry(row).expression.as_str())
        .column("normal_form", move |row| entry(row).normal_form.as_str())
        .column("polarity", move |row| entry(row).polarity.name())
        .column("probability", move |row| entry(row).probability)
        .column("posts", move |row| entry(row).posts)
        .column("seed", |row| shifted[row].seed.as_str())
        .column("seed_polarity", |row| shifted[row].seed_polarity.map_or("neutral", Polarity::name))
        .column("variants", move |row| entry(row).variants.join(" | "));
    (0..Shifted::MOST_EXAMPLES).fold(table, |table, number| {
        table.column(&format!("example_{}", number + 1), move |row| {
            shifted[row].examples.get(number).map(|&post| run.corpus.text(post))
        })
    })
}

pub(super) fn shifters(shifters: &[Shifter]) -> Table<'_> {
    Table::new("Shifters", shifters.len())
        .column("kind", |row| shifters[row].effect.name())
        .column("pattern", |row| shifters[row].pattern.as_str())
        .column(
            "origin",
            |row| if shifters[row].seeds.is_some() { "discovered" } else { "built-in" },
        )
        .column("seeds", |row| shifters[row].seeds)
}
