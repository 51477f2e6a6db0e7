//! The findings, as tables and as JSON.

use std::io::Write;

use serde::Serialize;

use super::table::Table;
use super::{ExportError, Run, accuracy, stamp, themes};
use crate::base::view::{
    Audit, Comparison, Counting, Difference, FindingsSettings, Group, PostKind, Sentiment, Share,
    Side, ThemeTable,
};
use crate::query::findings::{Findings, FindingsError};

/// Everything that `Findings` has to say.
#[derive(Serialize)]
pub(super) struct Gathered<'a> {
    settings: &'a FindingsSettings,
    comparison: Comparison,
    themes: ThemeTable,
    distinctive: Vec<Side>,
    counting: Counting,
    audit: Option<Audit>,
}

impl<'a> Run<'a> {
    pub fn findings(self) -> Findings<'a> {
        let findings = self.analysis.findings();
        self.scope.map_or(findings, |scope| findings.within(scope))
    }
}

impl<'a> Gathered<'a> {
    pub fn of(run: Run<'a>) -> Result<Self, FindingsError> {
        let findings = run.findings();
        Ok(Self {
            settings: &run.analysis.settings.findings,
            comparison: findings.comparison()?,
            themes: findings.theme_table()?,
            distinctive: findings.distinctive()?,
            counting: findings.counting()?,
            audit: findings.audit(),
        })
    }

    pub fn write_json(&self, out: &mut dyn Write) -> Result<(), ExportError> {
        Ok(stamp::write("sentiloom-findings", self, out)?)
    }

    pub fn tables(&self) -> Vec<Table<'_>> {
        let mut tables = vec![
            self.shares(),
            themes::themes(&self.themes),
            themes::by_target(&self.themes),
            themes::quotations(&self.themes),
            self.distinctive(),
            self.rules(),
            self.crowds(),
        ];
        tables.extend(self.audit.as_ref().map(accuracy::corrected_shares));
        tables
    }

    /// A row for each share of each group: the long form that pivot tables and ggplot take.
    pub fn shares(&self) -> Table<'_> {
        let Comparison { themes, all, groups } = &self.comparison;
        let theme_measure = match self.settings.themes_among {
            Some(polarity) => format!("theme among {} posts", polarity.name()),
            None => "theme".to_owned(),
        };
        let mut rows: Vec<(&Group, String, &str, &Share)> = Vec::new();
        for group in std::iter::once(all).chain(groups) {
            let verdicts =
                Sentiment::ALL.iter().map(|it| ("verdict", it.name())).zip(&group.verdicts);
            let themes = themes
                .iter()
                .map(|it| (theme_measure.as_str(), it.theme.name.as_str()))
                .zip(&group.themes);
            let kinds = PostKind::ALL.iter().map(|it| ("kind", it.name())).zip(&group.kinds);
            let shares = verdicts.chain(themes).chain(kinds);
            rows.extend(
                shares.map(|((measure, value), share)| (group, measure.to_owned(), value, share)),
            );
        }
        let warnings = |group: &Group| {
            group.warnings.iter().map(|it| it.detail.as_str()).collect::<Vec<_>>().join(" ")
        };
        Table::of("Shares", rows)
            .field("group", |row| row.0.name.as_str())
            .field("measure", |row| row.1.clone())
            .field("value", |row| row.2)
            .field("posts", |row| row.3.count)
            .field("out_of", |row| row.3.of)
            .field("share", |row| (row.3.of > 0).then_some(row.3.estimate.share))
            .field("low_95", |row| row.3.estimate.low)
            .field("high_95", |row| row.3.estimate.high)
            .field("difference", |row| row.3.difference.map(Difference::describe))
            .field("warnings", move |row| warnings(row.0))
            .table
    }

    fn distinctive(&self) -> Table<'_> {
        let posts: u32 = self.distinctive.iter().map(|side| side.posts).sum();
        let rows =
            self.distinctive.iter().flat_map(|side| side.entries.iter().map(move |it| (side, it)));
        Table::of("Distinctive", rows.collect())
            .field("group", |(side, _)| side.name.as_str())
            .field("expression", |(_, entry)| entry.expression.as_str())
            .field("polarity", |(_, entry)| entry.polarity.name())
            .field("posts", |(_, entry)| entry.posts)
            .field("out_of", |(side, _)| side.posts)
            .field("other_posts", |(_, entry)| entry.other_posts)
            .field("other_out_of", move |(side, _)| posts - side.posts)
            .field("z", |(_, entry)| entry.z)
            .field("difference", |(_, entry)| {
                if entry.beyond_chance { Difference::Higher } else { Difference::Chance }.describe()
            })
            .table
    }

    fn rules(&self) -> Table<'_> {
        Table::of("Rules", self.counting.rules.iter().collect())
            .field("rule", |it| it.rule.describe())
            .field("removes", |it| it.removes)
            .field("example", |it| it.examples.first().map(String::as_str))
            .table
    }

    fn crowds(&self) -> Table<'_> {
        let clusters = self.counting.clusters.iter().map(|it| ("cluster", it));
        Table::of(
            "Clusters and authors",
            clusters.chain(self.counting.authors.iter().map(|it| ("author", it))).collect(),
        )
        .field("what", |&(what, _)| what)
        .field("name", |(_, it)| it.name.as_str())
        .field("posts", |(_, it)| it.posts)
        .field("different_texts", |(_, it)| it.texts)
        .field("targets", |(_, it)| it.targets)
        .table
    }
}
