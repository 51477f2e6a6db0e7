//! Opinions and themes, as tables.

use super::Run;
use super::table::Table;
use crate::base::view::{Cost, Estimate, Polarity, Stances, ThemeSummary, ThemeTable, Tie};
use crate::query::findings::FindingsError;

pub(super) fn opinions(run: Run<'_>) -> Result<Table<'_>, FindingsError> {
    let corpus = run.corpus;
    Ok(Table::of("Opinions", run.findings().opinions()?)
        .field("id", move |it| corpus.id(it.post))
        .field("target", |it| it.target)
        .field("feature", |it| it.feature)
        .field("expression", |it| it.expression)
        .field("polarity", |it| it.polarity.name())
        .field("theme", |it| it.themes.join(" | "))
        .field("tie", |it| it.tie.map(Tie::name))
        .field("entry", |it| it.entry)
        .field("kind", |it| it.kind.name())
        .field("rating", move |it| corpus.rating(it.post))
        .table)
}

/// A figure of a theme, which has an interval.
type Measure = fn(&ThemeSummary) -> Option<Estimate>;

/// What to fix first comes first.
pub(super) fn themes(table: &ThemeTable) -> Table<'_> {
    let said = |side: Polarity| {
        move |it: &&ThemeSummary| {
            let sayings = it.opinions.iter().filter(|saying| saying.polarity == side);
            sayings.map(|saying| saying.text.as_str()).collect::<Vec<_>>().join(", ")
        }
    };
    let mut records = Table::of("Themes", table.themes.iter().collect())
        .field("theme", |it| it.theme.name.as_str())
        .field("words", |it| it.theme.words.join(", "))
        .field("praise", said(Polarity::Positive))
        .field("blame", said(Polarity::Negative))
        .field("posts", |it| it.mentioned.count)
        .field("praising_posts", |it| it.stances.praise.count)
        .field("blaming_posts", |it| it.stances.blame.count)
        .field("out_of", |it| it.mentioned.of);
    let measures: [(&str, Measure); 5] = [
        ("praise_share", |it| Some(it.stances.praise.estimate)),
        ("blame_share", |it| Some(it.stances.blame.estimate)),
        ("mean_rating", |it| it.rating),
        ("cost_overall", |it| it.cost.map(|Cost { overall, .. }| overall)),
        ("cost_per_post", |it| it.cost.map(|Cost { each, .. }| each)),
    ];
    for (name, measure) in measures {
        records = records
            .field(name, move |it| measure(it).map(|it| it.share))
            .field(&format!("{name}_low_95"), move |it| measure(it).map(|it| it.low))
            .field(&format!("{name}_high_95"), move |it| measure(it).map(|it| it.high));
    }
    records.table
}

pub(super) fn by_target(table: &ThemeTable) -> Table<'_> {
    let rows = table.themes.iter().flat_map(|theme| {
        let targets = table.targets.iter().zip(&theme.targets);
        targets.flat_map(move |(target, Stances { praise, blame })| {
            [("praise", praise), ("blame", blame)].map(|(side, share)| (theme, target, side, share))
        })
    });
    Table::of("Themes by target", rows.collect())
        .field("theme", |row| row.0.theme.name.as_str())
        .field("target", |row| row.1.name.as_str())
        .field("stance", |row| row.2)
        .field("posts", |row| row.3.count)
        .field("out_of", |row| row.3.of)
        .field("share", |row| row.3.estimate.share)
        .field("low_95", |row| row.3.estimate.low)
        .field("high_95", |row| row.3.estimate.high)
        .field("difference", |row| row.3.difference.map(|it| it.describe()))
        .field("target_mean_rating", |row| row.1.rating.map(|it| it.share))
        .table
}

pub(super) fn quotations(table: &ThemeTable) -> Table<'_> {
    let rows = table.themes.iter().flat_map(|it| it.quotations.iter().map(move |said| (it, said)));
    Table::of("Quotations", rows.collect())
        .field("theme", |(it, _)| it.theme.name.as_str())
        .field("polarity", |(_, said)| said.polarity.name())
        .field("text", |(_, said)| said.text.as_str())
        .table
}
