//! How two sets of posts differ: in verdicts, ratings, themes, targets and entries.

use rustc_hash::FxHashMap;

use super::intervals::Sums;
use super::measures::{has_verdict, verdict_bit};
use super::scope::{Counts, Unit};
use super::{Findings, FindingsError};
use crate::base::view::{Contrast, OnTheme, Polarity, Scope, Sentiment, Share};

impl Findings<'_> {
    /// The posts of `first` against those of `second`, or else against the rest. Each narrows the
    /// scope in hand. What changed is the contrast of two periods.
    pub fn contrast(
        self,
        first: &Scope,
        second: Option<&Scope>,
    ) -> Result<Contrast, FindingsError> {
        let (scopes, [name, other_name]) = self.sides(first, second);
        let units = |counts| -> Result<_, FindingsError> {
            Ok([self.within(&scopes[0]).units(counts)?, self.within(&scopes[1]).units(counts)?])
        };
        let [here, there] = units(Counts::Once)?;
        let sides = [here.as_slice(), there.as_slice()];

        let [own_verdicts, other_verdicts] =
            sides.map(|side| Sums::of_bits(side, Sentiment::ALL.len(), verdict_bit));
        let verdicts = own_verdicts.into_iter().zip(other_verdicts).map(<[Sums; 2]>::from);
        let [own, other] = sides.map(|side| self.mean_rating(side, |_| true));
        let [used_here, used_there] = sides.map(|side| self.speech(&[side]));
        Ok(Contrast {
            sides: [
                self.side(name, &used_here, &used_there),
                self.side(other_name, &used_there, &used_here),
            ],
            shared: shared(sides, self.corpus.len()),
            verdicts: verdicts.map(|sums| pair(sums, Sentiment::ALL.len())).collect(),
            ratings: own.zip(other).map(|(own, other)| own.against(other)),
            themes: ranked(self.themes_on(sides)?),
            targets: ranked(self.targets_on(units(Counts::ForEachTarget)?)),
            scopes,
        })
    }

    /// The scope and the name of each side.
    pub(super) fn sides(self, first: &Scope, second: Option<&Scope>) -> ([Scope; 2], [String; 2]) {
        let (other, other_name) = match second {
            Some(second) => (self.scope.narrowed(second), second.describe()),
            None => (self.scope.without(first), "the rest".to_owned()),
        };
        ([self.scope.narrowed(first), other], [first.describe(), other_name])
    }

    /// The blame and the praise of each theme that either side has.
    pub(super) fn themes_on(
        self,
        sides: [&[Unit]; 2],
    ) -> Result<Vec<(OnTheme, [Sums; 2])>, FindingsError> {
        let tagging = self.tagging()?;
        let count = tagging.themes.len();
        let said = |unit: &Unit| Some(tagging.marks(unit.document).stances(count));
        let [here, there] = sides.map(|units| Sums::of_bits(units, 2 * count, said));
        let themes = [Polarity::Negative, Polarity::Positive].into_iter().flat_map(|polarity| {
            tagging
                .themes
                .iter()
                .map(move |it| OnTheme { name: it.name.clone(), polarity: Some(polarity) })
        });
        let both = themes.zip(here.into_iter().zip(there).map(<[Sums; 2]>::from));
        Ok(both.filter(|(_, sums)| sums.iter().any(|it| it.share().count > 0)).collect())
    }

    /// None, where only one target is on both sides.
    fn targets_on(self, sides: [Vec<Unit>; 2]) -> Vec<(String, [Sums; 2])> {
        let [here, there] = sides.map(|units| self.by_target(units));
        let there: FxHashMap<&str, &[Unit]> =
            there.iter().map(|group| (group.name.as_str(), group.units.as_slice())).collect();
        let both = here.iter().filter_map(|group| {
            let sides = [group.units.as_slice(), there.get(group.name.as_str())?];
            let name = group.part.as_ref()?.targets.first()?.clone();
            Some((name, sides.map(|side| Sums::over(side, has_verdict(Sentiment::Negative)))))
        });
        Some(both.collect::<Vec<_>>()).filter(|both| both.len() > 1).unwrap_or_default()
    }
}

pub(super) fn pair([own, other]: [Sums; 2], tests: usize) -> [Share; 2] {
    [own.share_against(other, tests), other.share()]
}

/// From the row that is most surely higher on the first side to the one most surely lower.
pub(super) fn ranked<T>(rows: Vec<(T, [Sums; 2])>) -> Vec<(T, [Share; 2])> {
    let tests = rows.len();
    let gap = |[own, other]: [Sums; 2]| own.share().estimate.share - other.share().estimate.share;
    let key = |sums: [Sums; 2]| (sums[0].z_against(sums[1]).unwrap_or(0.0), gap(sums));
    let mut keyed: Vec<_> = rows.into_iter().map(|(name, sums)| (key(sums), name, sums)).collect();
    keyed.sort_by(|a, b| b.0.0.total_cmp(&a.0.0).then(b.0.1.total_cmp(&a.0.1)));
    keyed.into_iter().map(|(_, name, sums)| (name, pair(sums, tests))).collect()
}

fn shared([here, there]: [&[Unit]; 2], posts: usize) -> u32 {
    let mut is_here = vec![false; posts];
    here.iter().for_each(|unit| is_here[unit.post.index()] = true);
    there.iter().filter(|unit| is_here[unit.post.index()]).count() as u32
}
