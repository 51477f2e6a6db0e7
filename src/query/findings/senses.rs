//! The entries whose polarity differs between two sets of posts.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::company::Company;
use super::intervals::{Z_95, difference};
use super::scope::Counts;
use super::{Findings, FindingsError};
use crate::base::view::{Difference, Estimate, Kind, Scope, Sense, Senses};
use crate::methods::Learned;
use crate::stages::lexicon::as_probability;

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
        let sides = [self.company(&here?), self.company(&there?)];
        let Learned { candidates, entry_of, .. } = &self.analysis.learned;
        let nodes: BTreeSet<_> = sides.iter().flat_map(Company::nodes).collect();
        let told = nodes.into_iter().filter_map(|id| {
            let uses = sides.each_ref().map(|side| side.uses(id));
            let assumed = match uses.map(|uses| uses >= FEWEST_USES) {
                [true, true] => None,
                [false, false] => return None,
                [is_first, _] => Some(usize::from(is_first)),
            };
            let (node, entry) = (
                &candidates.nodes[id.index()],
                entry_of[id.index()].map(|it| &self.analysis.lexicon[it]),
            );
            let (expression, normal_form) = match entry {
                // A mere subject, such as "app", takes the colour of whatever posts it is in.
                Some(entry) if entry.kind == Kind::Cue && !node.has_prior() => return None,
                Some(entry) => (&entry.expression, &entry.normal_form),
                // The lexicon lacks a word whose two meanings cancel out.
                None => {
                    let root = candidates.roots.get(id.index()).filter(|it| {
                        it.sense.opinion && !it.is_learned && !it.is_corrected() && node.has_prior()
                    })?;
                    (&root.normal_form, &root.normal_form)
                }
            };
            let is_listed = candidates.is_listed(id) && node.has_prior();
            let prior = if is_listed {
                Some(as_probability(node.prior))
            } else {
                entry.and_then(|it| it.prior)
            };
            let [first, second] = [0, 1].map(|side| match assumed == Some(side) {
                true => prior.map(|share| Estimate { share, low: share, high: share }),
                false => Some(self.polarity_in(&sides[side], id)),
            });
            Some(Sense {
                expression: expression.clone(),
                normal_form: normal_form.clone(),
                is_entry: entry.is_some(),
                uses,
                assumed,
                positive: [first?, second?],
                beyond_chance: false,
            })
        });
        let mut entries: Vec<Sense> = told.collect();
        let tests = entries.len();
        for sense in &mut entries {
            sense.beyond_chance = difference(errors_apart(sense), tests) == Difference::Higher;
        }
        // Against the dictionary, only a change of sign is news.
        entries.retain(|it| {
            it.assumed.is_none() || (it.positive[0].share < 0.5) != (it.positive[1].share < 0.5)
        });
        entries.sort_by_key(|it| Reverse((it.beyond_chance, it.uses[0] + it.uses[1])));
        entries.truncate(MOST_ENTRIES);
        entries.sort_by(|a, b| {
            b.beyond_chance.cmp(&a.beyond_chance).then(weight(b).total_cmp(&weight(a)))
        });
        Ok(Senses { scopes, names, entries })
    }
}

/// How many standard errors lie between its two polarities.
fn errors_apart(sense: &Sense) -> f64 {
    let error = |it: Estimate| f64::from((it.high - it.share).max(it.share - it.low)) / Z_95;
    let [a, b] = sense.positive.map(error);
    f64::from(sense.gap().abs()) / libm::hypot(a, b).max(LEAST_ERROR)
}

/// A wide gap matters more in a word that is often used.
fn weight(sense: &Sense) -> f32 {
    let told = sense.uses.into_iter().filter(|&uses| uses >= FEWEST_USES);
    sense.gap().abs() * (told.min().unwrap_or(0) as f32).sqrt()
}
