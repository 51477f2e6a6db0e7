//! The shares of verdicts, themes and kinds in each group, and the posts behind each share.

use super::groups::{self, Members, Unit};
use super::intervals::{Sums, difference};
use super::themes::Tagging;
use super::{Findings, FindingsError, warnings};
use crate::base::parallel;
use crate::base::view::{
    Comparison, Group, PostId, PostKind, Sentiment, Share, Slice, Subset, TargetId,
};

/// Whether a unit is a hit, or `None` if it is not in the share's denominator.
type Test<'a> = Box<dyn Fn(&Unit) -> Option<bool> + Sync + Send + 'a>;

pub(super) fn sums(group: &Members, test: impl Fn(&Unit) -> Option<bool>) -> Sums {
    let mut sums = Sums::default();
    for cluster in group.clusters() {
        let outcomes = cluster.iter().filter_map(&test);
        let (hits, posts) =
            outcomes.fold((0, 0), |(hits, posts), hit| (hits + u32::from(hit), posts + 1));
        sums += Sums::of_cluster(hits, posts);
    }
    sums
}

pub(super) fn has_verdict(sentiment: Sentiment) -> impl Fn(&Unit) -> Option<bool> {
    move |unit| unit.counted.then_some(unit.sentiment == sentiment)
}

impl<'a> Findings<'a> {
    pub fn comparison(self) -> Result<Comparison, FindingsError> {
        let (members, tagging) = (self.groups(&self.settings().compare)?, self.tagging()?);
        let table = |subsets: Vec<Subset>| {
            let tests = subsets.iter().map(|subset| self.test(subset, &tagging));
            tests.collect::<Result<Vec<_>, _>>().map(|tests| table(&members, tests).into_iter())
        };
        let verdicts = table(Sentiment::ALL.map(Subset::Verdict).into())?;
        let among = self.settings().themes_among;
        let themes = tagging.themes.iter().cloned().map(|theme| Subset::Theme { theme, among });
        let themes = table(themes.collect())?;
        let kinds = table(PostKind::ALL.map(Subset::Kind).into())?;
        let names = members.iter().map(|group| group.name.clone()).chain(["All".to_owned()]);
        let mut groups: Vec<Group> = (names.zip(verdicts).zip(themes).zip(kinds))
            .map(|(((name, verdicts), themes), kinds)| Group {
                name,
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
        Ok(Comparison { themes: self.profiles(&tagging), all, groups })
    }

    /// The posts that a share counts, in input order.
    pub fn posts_in(self, slice: &Slice) -> Result<Vec<PostId>, FindingsError> {
        Ok(self.counted_in(slice)?.into_iter().map(|(post, _)| post).collect())
    }

    /// As `posts_in`, each with the first of its targets on which the share counts it.
    pub fn counted_in(
        self,
        slice: &Slice,
    ) -> Result<Vec<(PostId, Option<TargetId>)>, FindingsError> {
        let (groups, tagging) = (self.groups(&slice.grouping)?, self.tagging()?);
        let chosen = match &slice.group {
            Some(name) => std::slice::from_ref(groups::find(&groups, name)?),
            None => &groups,
        };
        let test = self.test(&slice.of, &tagging)?;
        let hits =
            chosen.iter().flat_map(|group| &group.units).filter(|unit| test(unit) == Some(true));
        let mut units: Vec<_> = hits.map(|unit| (unit.post, unit.document)).collect();
        units.sort_unstable();
        units.dedup_by_key(|&mut (post, _)| post);
        let documents = &self.analysis.documents;
        Ok(units.into_iter().map(|(post, document)| (post, documents[document].target)).collect())
    }

    fn test<'t>(self, subset: &Subset, tagging: &'t Tagging) -> Result<Test<'t>, FindingsError>
    where
        'a: 't,
    {
        Ok(match *subset {
            Subset::Verdict(sentiment) => Box::new(has_verdict(sentiment)),
            Subset::Theme { ref theme, among } => {
                let place = tagging.themes.iter().position(|it| it == theme);
                Box::new(move |unit| {
                    let is_among =
                        unit.counted && among.is_none_or(|it| unit.sentiment == it.into());
                    is_among.then(|| place.is_some_and(|it| tagging.has(unit.document, it)))
                })
            }
            Subset::Kind(kind) => {
                let kinds = self.posts().kinds();
                Box::new(move |unit| Some(kinds[unit.document.index()] == kind))
            }
            Subset::Entry(ref normal_form) => {
                let entry = self.analysis.lexicon.find(normal_form);
                Box::new(move |unit| {
                    unit.counted.then(|| self.entries_in(unit.document).any(|it| Some(it) == entry))
                })
            }
            Subset::Meeting(ref condition) => {
                let meets = self.posts().meeting(condition)?;
                Box::new(move |unit| unit.counted.then_some(meets[unit.post.index()]))
            }
        })
    }
}

/// A row of shares for each group, and a last one for all together.
fn table(groups: &[Members], tests: Vec<Test<'_>>) -> Vec<Vec<Share>> {
    // Of two groups, each is the other's rest.
    let comparisons = tests.len() * if groups.len() == 2 { 1 } else { groups.len() };
    let mut rows = vec![Vec::new(); groups.len() + 1];
    for column in parallel::map(tests, |test| {
        groups.iter().map(|group| sums(group, &test)).collect::<Vec<_>>()
    }) {
        let mut total = Sums::default();
        column.iter().for_each(|&group| total += group);
        for (row, &group) in rows.iter_mut().zip(&column) {
            let difference = group.z_against(total - group).map(|z| difference(z, comparisons));
            row.push(Share { difference, ..group.share() });
        }
        rows[groups.len()].push(total.share());
    }
    rows
}
