//! The shares of verdicts, themes and kinds in each group.

use super::groups::Members;
use super::intervals::Sums;
use super::measures::verdict_bit;
use super::scope::{Counts, Unit};
use super::{Findings, FindingsError, warnings};
use crate::base::view::{Comparison, Group, PostKind, Sentiment, Share};

impl Findings<'_> {
    pub fn comparison(self) -> Result<Comparison, FindingsError> {
        let themes = self.profiles(&*self.tagging()?, &self.members(Counts::Once)?);
        Ok(Comparison { themes, ..self.shares_by_group()? })
    }

    /// As `comparison` but quicker, with `themes` left empty.
    pub fn shares_by_group(self) -> Result<Comparison, FindingsError> {
        let (members, tagging) = (self.groups(&self.settings().compare)?, &self.tagging()?);
        let all = self.members(Counts::Once)?;
        let (among, kinds) = (self.settings().themes_among, self.posts().kinds());
        let verdicts = table(&members, &all, Sentiment::ALL.len(), verdict_bit);
        let themes = table(&members, &all, tagging.themes.len(), |unit| {
            let is_among = unit.counted && among.is_none_or(|it| unit.sentiment == it.into());
            is_among.then(|| tagging.marks(unit.document).held.into())
        });
        let kinds = table(&members, &all, PostKind::ALL.len(), |unit| {
            Some(1 << kinds[unit.document.index()] as usize)
        });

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
        Ok(Comparison { themes: Vec::new(), all, groups })
    }
}

/// A row of `count` shares for each group, and a last one for `all`. `hits` is as in `Sums::of_bits`.
pub(super) fn table(
    groups: &[Members],
    all: &[Unit],
    count: usize,
    hits: impl Fn(&Unit) -> Option<u128>,
) -> Vec<Vec<Share>> {
    // Of two groups, each is the other's rest.
    let tests = count * if groups.len() == 2 { 1 } else { groups.len() };
    let rows: Vec<_> =
        groups.iter().map(|group| Sums::of_bits(&group.units, count, &hits)).collect();
    let mut totals = vec![Sums::default(); count];
    rows.iter().for_each(|row| totals.iter_mut().zip(row).for_each(|(total, &own)| *total += own));
    let compared = |row: &Vec<Sums>| {
        row.iter()
            .zip(&totals)
            .map(|(&own, &total)| own.share_against(total - own, tests))
            .collect()
    };
    let whole = Sums::of_bits(all, count, &hits).into_iter().map(Sums::share).collect();
    rows.iter().map(compared).chain([whole]).collect()
}
