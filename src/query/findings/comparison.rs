//! The shares of verdicts, themes and kinds in each group.

use super::groups::Members;
use super::intervals::Sums;
use super::measures::has_verdict;
use super::scope::{Counts, Unit};
use super::{Findings, FindingsError, warnings};
use crate::base::parallel;
use crate::base::view::{Comparison, Group, PostKind, Sentiment, Share};

impl Findings<'_> {
    pub fn comparison(self) -> Result<Comparison, FindingsError> {
        let (members, tagging) = (self.groups(&self.settings().compare)?, &self.tagging()?);
        let all = self.members(Counts::Once)?;
        let (among, kinds) = (self.settings().themes_among, self.posts().kinds());
        let has_theme = |theme| {
            move |unit: &Unit| {
                let is_among = unit.counted && among.is_none_or(|it| unit.sentiment == it.into());
                is_among.then(|| tagging.has(unit.document, theme))
            }
        };
        let profiles = self.profiles(tagging, &all);
        let has_kind = |kind| move |unit: &Unit| Some(kinds[unit.document.index()] == kind);
        let verdicts = table(&members, &all, Sentiment::ALL.map(has_verdict).into());
        let themes = table(&members, &all, (0..tagging.themes.len()).map(has_theme).collect());
        let kinds = table(&members, &all, PostKind::ALL.map(has_kind).into());

        let narrowed = |group: &Members| group.part.as_ref().map(|it| self.scope.narrowed(it));
        let named = members.iter().map(|group| (group.name.clone(), narrowed(group)));
        let named = named.chain([("All".to_owned(), Some(self.scope.clone()))]);
        let mut groups: Vec<Group> = (named.zip(verdicts).zip(themes).zip(kinds))
            .map(|((((name, scope), verdicts), themes), kinds)| Group {
                name,
                scope,
                verdicts,
                themes,
                kinds,
                warnings: Vec::new(),
            })
            .collect();
        let mut all = groups.pop().unwrap_or_default();
        for (group, warnings) in groups.iter_mut().zip(warnings::of_each(self, &members)) {
            group.warnings = warnings;
        }
        if let [only] = groups.as_mut_slice() {
            all.warnings = std::mem::take(&mut only.warnings);
            groups.clear();
        }
        Ok(Comparison { themes: profiles, all, groups })
    }
}

/// A row of shares for each group, and a last one for `all`.
pub(super) fn table<T: Fn(&Unit) -> Option<bool> + Send>(
    groups: &[Members],
    all: &[Unit],
    tests: Vec<T>,
) -> Vec<Vec<Share>> {
    // Of two groups, each is the other's rest.
    let comparisons = tests.len() * if groups.len() == 2 { 1 } else { groups.len() };
    let mut rows = vec![Vec::new(); groups.len() + 1];
    for (column, whole) in parallel::map(tests, |test| {
        let each = groups.iter().map(|group| Sums::over(&group.units, &test));
        (each.collect::<Vec<_>>(), Sums::over(all, &test))
    }) {
        let mut total = Sums::default();
        column.iter().for_each(|&group| total += group);
        for (row, &group) in rows.iter_mut().zip(&column) {
            row.push(group.share_against(total - group, comparisons));
        }
        rows[groups.len()].push(whole.share());
    }
    rows
}
