//! The entries whose polarity differs between two sets of posts.

use std::cmp::Reverse;

use super::intervals::{Z_95, difference};
use super::scope::{Counts, Unit};
use super::{Findings, FindingsError};
use crate::base::view::{Difference, EntryId, Estimate, GroupPolarity, Scope, Sense, Senses};

/// On each side.
const FEWEST_USES: u32 = 8;
/// Among very many uses, a gap of a few hundredths is sure and is no other meaning.
const LEAST_ERROR: f64 = 0.04;
const MOST_ENTRIES: usize = 250;

impl Findings<'_> {
    /// The sides are those of [`Findings::contrast`].
    pub fn senses(self, first: &Scope, second: Option<&Scope>) -> Result<Senses, FindingsError> {
        let (scopes, names) = self.sides(first, second);
        let [here, there] = scopes.each_ref().map(|scope| self.within(scope).units(Counts::Once));
        let told = self.polarities([&here?, &there?]).into_iter().filter_map(|(id, sides)| {
            let (entry, mut positive) = (&self.analysis.lexicon[id], sides.map(|side| side.1));
            let assumed = match sides.map(|(uses, _)| uses >= FEWEST_USES) {
                [true, true] => None,
                [false, false] => return None,
                [is_first, _] => Some(usize::from(is_first)),
            };
            if let Some(side) = assumed {
                positive[side] =
                    Estimate { share: entry.prior?, low: entry.prior?, high: entry.prior? };
            }
            let (expression, normal_form) = (entry.expression.clone(), entry.normal_form.clone());
            let uses = sides.map(|side| side.0);
            Some(Sense { expression, normal_form, uses, assumed, positive, beyond_chance: false })
        });
        let mut entries: Vec<(f64, Sense)> =
            told.map(|sense| (errors_apart(&sense), sense)).collect();
        let tests = entries.len();
        entries
            .iter_mut()
            .for_each(|(z, it)| it.beyond_chance = difference(*z, tests) == Difference::Higher);
        // Against the dictionary, only a change of sign is news.
        entries.retain(|(_, it)| {
            it.assumed.is_none() || (it.positive[0].share < 0.5) != (it.positive[1].share < 0.5)
        });
        entries.sort_by_key(|(_, it)| Reverse((it.beyond_chance, it.uses[0] + it.uses[1])));
        entries.truncate(MOST_ENTRIES);
        entries.sort_by(|a, b| b.0.total_cmp(&a.0));
        Ok(Senses { scopes, names, entries: entries.into_iter().map(|(_, sense)| sense).collect() })
    }

    /// The uses and the polarity of each entry on each side.
    fn polarities(self, sides: [&[Unit]; 2]) -> Vec<(EntryId, [(u32, Estimate); 2])> {
        let documents = sides.map(|units| units.iter().map(|unit| unit.document).collect());
        let estimate = |it: GroupPolarity| {
            (it.uses, Estimate { share: it.probability, low: it.low, high: it.high })
        };
        let found = self.analysis.polarities_in(documents).into_iter();
        (0..)
            .map(EntryId)
            .zip(found.map(|sides| sides.map(|it| it.map(estimate).unwrap_or_default())))
            .collect()
    }
}

/// How many standard errors lie between its two polarities.
fn errors_apart(sense: &Sense) -> f64 {
    let error = |it: Estimate| f64::from((it.high - it.share).max(it.share - it.low)) / Z_95;
    let [a, b] = sense.positive.map(error);
    f64::from(sense.gap().abs()) / libm::hypot(a, b).max(LEAST_ERROR)
}
