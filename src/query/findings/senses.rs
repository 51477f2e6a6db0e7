//! The entries whose polarity differs between two sets of posts.

use std::cmp::Reverse;

use super::groups::clusters;
use super::intervals::{Z_95, difference, wilson};
use super::scope::{Counts, Unit};
use super::{Findings, FindingsError};
use crate::base::view::{Difference, EntryId, Estimate, Scope, Sense, Senses, Verdict};

/// On each side.
const FEWEST_USES: u32 = 8;
const MOST_ENTRIES: usize = 250;

impl Findings<'_> {
    /// The sides are those of [`Findings::contrast`].
    pub fn senses(self, first: &Scope, second: Option<&Scope>) -> Result<Senses, FindingsError> {
        let (scopes, names) = self.sides(first, second);
        let [here, there] = scopes.each_ref().map(|scope| self.within(scope).units(Counts::Once));
        let mut both = self.polarities([&here?, &there?]);
        both.retain(|(_, sides)| sides.iter().all(|&(uses, _)| uses >= FEWEST_USES));
        let tests = both.len();
        let mut entries: Vec<(f64, Sense)> = Vec::new();
        for (id, sides) in both {
            let (entry, positive) = (&self.analysis.lexicon[id], sides.map(|side| side.1));
            let [a, b] =
                positive.map(|it| f64::from((it.high - it.share).max(it.share - it.low)) / Z_95);
            let z = f64::from(positive[0].share - positive[1].share) / libm::hypot(a, b).max(1e-6);
            entries.push((
                z.abs(),
                Sense {
                    expression: entry.expression.clone(),
                    normal_form: entry.normal_form.clone(),
                    uses: sides.map(|side| side.0),
                    positive,
                    beyond_chance: difference(z, tests) != Difference::Chance,
                },
            ));
        }
        entries.sort_by_key(|(_, it)| Reverse((it.beyond_chance, it.uses[0].min(it.uses[1]))));
        entries.truncate(MOST_ENTRIES);
        entries.sort_by(|a, b| b.0.total_cmp(&a.0));
        Ok(Senses { scopes, names, entries: entries.into_iter().map(|(_, sense)| sense).collect() })
    }

    /// Each entry's uses and polarity on each side: how often the rest of its post is positive.
    fn polarities(self, sides: [&[Unit]; 2]) -> Vec<(EntryId, [(u32, Estimate); 2])> {
        let lexicon = &self.analysis.lexicon;
        let mut votes = vec![[[0_u32; 2]; 2]; lexicon.entries().len()];
        for (side, units) in sides.into_iter().enumerate() {
            for document in clusters(units).map(|cluster| cluster[0].document) {
                let Verdict { mentions, background, .. } = self.analysis.verdict_on(document);
                for entry in self.entries_in(document) {
                    let others = mentions.iter().filter(|it| it.entry != entry);
                    let rest = background + others.map(|it| it.contribution).sum::<f32>();
                    votes[entry.index()][side][usize::from(rest > 0.0)] += u32::from(rest != 0.0);
                }
            }
        }
        let estimate = |[against, with]: [u32; 2]| {
            let uses = against + with;
            (uses, wilson(f64::from(with) / f64::from(uses.max(1)), uses.into()))
        };
        (0..).map(EntryId).zip(votes.into_iter().map(|sides| sides.map(estimate))).collect()
    }
}
