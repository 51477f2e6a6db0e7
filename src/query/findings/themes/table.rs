//! What is praised and blamed in a scope, and what to fix first.

use super::{Tagging, costs, quotations, sayings};
use crate::base::view::{
    Grouping, Polarity, Stances, TargetRating, ThemeProfile, ThemeSummary, ThemeTable,
};
use crate::query::findings::comparison::table;
use crate::query::findings::intervals::Sums;
use crate::query::findings::measures::Mean;
use crate::query::findings::scope::{Counts, Unit};
use crate::query::findings::{Findings, FindingsError};

impl Findings<'_> {
    /// Each theme's praise, blame and cost, with what people say of it and how targets differ.
    pub fn theme_table(self) -> Result<ThemeTable, FindingsError> {
        let (tagging, units) = (&*self.tagging()?, self.units(Counts::Once)?);
        let mut themes = self.summaries(tagging, &units);
        for (theme, said) in themes.iter_mut().zip(sayings::gather(self.analysis, tagging, &units))
        {
            theme.opinions = sayings::commonest(self.analysis, &said);
            theme.quotations = quotations::of(self.analysis, tagging, &said, theme.stances);
        }
        let mut groups = self.groups(&Grouping::Target)?;
        groups.retain(|group| group.counted().next().is_some());
        if groups.len() == 1 {
            groups.clear();
        }
        let count = themes.len();
        let said = |unit: &Unit| unit.counted.then(|| tagging.marks(unit.document).stances(count));
        for row in &table(&groups, &[], 2 * count, said)[..groups.len()] {
            for (place, theme) in themes.iter_mut().enumerate() {
                theme.targets.push(Stances { blame: row[place], praise: row[count + place] });
            }
        }
        let targets = groups.iter().map(|group| TargetRating {
            name: group.name.clone(),
            scope: group.part.as_ref().map(|part| self.scope.narrowed(part)),
            posts: group.counted().count() as u32,
            rating: self.mean_rating(&group.units, |unit| unit.counted).map(Mean::estimate),
        });
        Ok(ThemeTable { targets: targets.collect(), ..self.ranked(themes, &units) })
    }

    /// As `theme_table` but quicker, with no opinions, quotations or targets.
    pub fn fix_first(self) -> Result<ThemeTable, FindingsError> {
        self.fix_first_of(&self.units(Counts::Once)?)
    }

    pub(in crate::query::findings) fn fix_first_of(
        self,
        units: &[Unit],
    ) -> Result<ThemeTable, FindingsError> {
        Ok(self.ranked(self.summaries(&*self.tagging()?, units), units))
    }

    pub(in crate::query::findings) fn profiles(
        self,
        tagging: &Tagging,
        units: &[Unit],
    ) -> Vec<ThemeProfile> {
        let themes = tagging.themes.iter().zip(sayings::gather(self.analysis, tagging, units));
        let profiles = themes.map(|(theme, said)| {
            let sayings = sayings::commonest(self.analysis, &said);
            let [praise, blame] = [Polarity::Positive, Polarity::Negative].map(|side| {
                sayings.iter().filter(|it| it.polarity == side).map(|it| it.text.clone()).collect()
            });
            ThemeProfile { theme: theme.clone(), praise, blame }
        });
        profiles.collect()
    }

    /// In the order of the themes.
    fn summaries(self, tagging: &Tagging, units: &[Unit]) -> Vec<ThemeSummary> {
        let rated =
            |unit: &Unit| Some((tagging.marks(unit.document), self.corpus.rating(unit.post)?));
        let costs =
            costs::of(&units.iter().filter_map(rated).collect::<Vec<_>>(), tagging.themes.len());
        let (count, marks) = (costs.len(), |unit: &Unit| tagging.marks(unit.document));
        let held = Sums::of_bits(units, count, |unit| Some(marks(unit).held.into()));
        let said = Sums::of_bits(units, 2 * count, |unit| Some(marks(unit).stances(count)));
        let ratings = self.mean_ratings(units, count, |unit| marks(unit).held);
        let summaries = costs.into_iter().enumerate().map(|(place, cost)| ThemeSummary {
            theme: tagging.themes[place].clone(),
            unmet: tagging.unmet(place),
            mentioned: held[place].share(),
            stances: Stances { blame: said[place].share(), praise: said[count + place].share() },
            rating: ratings[place].map(Mean::estimate),
            cost,
            opinions: Vec::new(),
            quotations: Vec::new(),
            targets: Vec::new(),
        });
        summaries.collect()
    }

    fn ranked(self, mut themes: Vec<ThemeSummary>, units: &[Unit]) -> ThemeTable {
        let cost = |it: &ThemeSummary| it.cost.map_or(f32::NEG_INFINITY, |it| it.overall.share);
        let blame = |it: &ThemeSummary| it.stances.blame.count;
        themes.sort_by(|a, b| cost(b).total_cmp(&cost(a)).then(blame(b).cmp(&blame(a))));
        ThemeTable {
            posts: units.len() as u32,
            scale: self.corpus.rating_scale(),
            rating: self.mean_rating(units, |_| true).map(Mean::estimate),
            themes,
            targets: Vec::new(),
        }
    }
}
