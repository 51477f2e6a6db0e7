//! The summary of a scope: its verdicts, its targets, and the words behind them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::measures::Mean;
use super::scope::{Counts, Unit};
use super::usage::Usage;
use super::{Findings, FindingsError};
use crate::base::view::{Digest, Entry, Kind, Origin, Polarity, Standing, Tally, Wording};

const TELLING: usize = 8;
const LEARNED: usize = 12;
/// Past so many discoveries of one sign, nearly all are subjects and fillers.
const WORTH_A_LOOK: usize = 140;
/// Among more posts than this, an entry is listed only if a few use it.
const FEW_POSTS: u32 = 300;

impl Findings<'_> {
    pub fn digest(self) -> Result<Digest, FindingsError> {
        let units = self.units(Counts::Once)?;
        let mut unjudged = BTreeMap::new();
        for (_, reason) in self.unjudged()? {
            *unjudged.entry(reason).or_default() += 1;
        }
        let mut all = self.standing(&units);
        all.posts.unjudged = unjudged.values().sum();
        let mut targets = self.by_target(self.units(Counts::ForEachTarget)?);
        if targets.len() == 1 {
            targets.clear();
        }
        let standings = targets.iter().filter_map(|group| {
            Some((group.part.as_ref()?.targets.first()?.clone(), self.standing(&group.units)))
        });
        let themes = self.fix_first_of(&units)?;
        let usage = self.usage(units.iter().map(|unit| unit.document));
        Ok(Digest {
            all,
            unjudged: unjudged.into_iter().collect(),
            headlines: self.headlines(&units, &targets, &themes)?,
            themes,
            targets: standings.collect(),
            praise: self.wording(&usage, Polarity::Positive),
            blame: self.wording(&usage, Polarity::Negative),
        })
    }

    fn standing(self, units: &[Unit]) -> Standing {
        let mut posts = Tally::default();
        units.iter().for_each(|unit| posts.add(&self.analysis.verdict_on(unit.document)));
        Standing { posts, rating: self.mean_rating(units, |_| true).map(Mean::estimate) }
    }

    fn wording(self, usage: &Usage, polarity: Polarity) -> Wording {
        let fewest = if usage.posts > FEW_POSTS { 3 } else { 1 };
        let share = usage.posts as f32 / self.analysis.summary.posts.judged().max(1) as f32;
        // An entry that tells much in the whole lexicon may be rare in these posts.
        let is_own = |&(entry, posts): &(&Entry, u32)| {
            posts >= fewest && 3.0 * posts as f32 >= share * entry.posts as f32
        };
        let used =
            self.analysis.lexicon.iter().map(|(id, entry)| (entry, usage.by_entry[id.index()]));
        let (mut telling, mut learned) = (Vec::new(), Vec::new());
        for (entry, posts) in used.filter(|it| it.0.polarity == polarity).filter(is_own) {
            let is_learned = matches!(entry.origin, Origin::Discovered | Origin::Flipped);
            if entry.kind == Kind::Expression && telling.len() < TELLING {
                telling.push((entry.clone(), posts));
            } else if is_learned && learned.len() < WORTH_A_LOOK {
                learned.push((entry, posts, posts as f32 / (learned.len() + LEARNED) as f32));
            }
        }
        telling.sort_by_key(|&(_, posts)| Reverse(posts));
        // A summary wants the discoveries that many posts have, for their place in the lexicon.
        learned.sort_by(|a, b| b.2.total_cmp(&a.2));
        learned.truncate(LEARNED);
        learned.sort_by_key(|&(_, posts, _)| Reverse(posts));
        let learned = learned.into_iter().map(|(entry, posts, _)| (entry.clone(), posts)).collect();
        Wording { telling, learned }
    }
}
