//! The lexicon's entries that set some posts apart from others.

use super::comparison::{has_verdict, sums};
use super::groups::{self, Members};
use super::intervals::{Sums, difference};
use super::{Findings, FindingsError};
use crate::base::DocumentId;
use crate::base::view::{Contrast, Difference, Distinctive, EntryId, Sentiment, Share, Side};

const LISTED: usize = 15;
const FEWEST_POSTS: u32 = 3;

/// How many of some posts hold each entry.
#[derive(Clone)]
pub(super) struct Usage {
    posts: u32,
    by_entry: Vec<u32>,
}

impl Usage {
    pub fn without(&self, part: &Self) -> Self {
        let by_entry = self.by_entry.iter().zip(&part.by_entry).map(|(all, part)| all - part);
        Self { posts: self.posts - part.posts, by_entry: by_entry.collect() }
    }

    /// The entries that are commoner here than in `other`, each with its z, the highest first.
    pub fn above(&self, other: &Self) -> Vec<(EntryId, f64)> {
        let mut above: Vec<_> = ((0..).map(EntryId).zip(self.by_entry.iter().zip(&other.by_entry)))
            .filter(|(_, (here, _))| **here >= FEWEST_POSTS)
            .map(|(entry, (&here, &there))| {
                (entry, log_likelihood_z([(here, self.posts), (there, other.posts)]))
            })
            .filter(|&(_, z)| z > 0.0)
            .collect();
        above.sort_by(|a, b| b.1.total_cmp(&a.1));
        above
    }
}

/// The signed root of Dunning's (1993) G² for two counts of (hits, posts). Unlike a ratio of
/// rates, it does not put the rarest words first.
fn log_likelihood_z(sides: [(u32, u32); 2]) -> f64 {
    let [(k, n), (other_k, other_n)] =
        sides.map(|(hits, posts)| (f64::from(hits), f64::from(posts)));
    let rate = (k + other_k) / (n + other_n);
    let term =
        |seen: f64, expected: f64| if seen > 0.0 { seen * libm::log(seen / expected) } else { 0.0 };
    let side = |k: f64, n: f64| term(k, n * rate) + term(n - k, n * (1.0 - rate));
    (2.0 * (side(k, n) + side(other_k, other_n)))
        .max(0.0)
        .sqrt()
        .copysign(k * other_n - other_k * n)
}

impl<'a> Findings<'a> {
    /// What sets the group `name` apart from the group `against`, or else from all the others.
    pub fn contrast(self, name: &str, against: Option<&str>) -> Result<Contrast, FindingsError> {
        let groups = self.groups(&self.settings().compare)?;
        let first = groups::find(&groups, name)?;
        let (other_name, others) = match against {
            Some(name) => {
                groups::find(&groups, name).map(|group| (group.name.as_str(), vec![group]))?
            }
            None => {
                ("the rest", groups.iter().filter(|&group| !std::ptr::eq(group, first)).collect())
            }
        };
        let (here, there) = (self.usage_by(&[first]), self.usage_by(&others));
        let verdicts = Sentiment::ALL.map(|sentiment| {
            let (own, mut other) = (sums(first, has_verdict(sentiment)), Sums::default());
            others.iter().for_each(|group| other += sums(group, has_verdict(sentiment)));
            let difference = own.z_against(other).map(|z| difference(z, Sentiment::ALL.len()));
            [Share { difference, ..own.share() }, other.share()]
        });
        let sides = [self.side(&first.name, &here, &there), self.side(other_name, &there, &here)];
        Ok(Contrast { sides, verdicts: verdicts.into() })
    }

    /// For each group, what sets it apart from all the others.
    pub fn distinctive(self) -> Result<Vec<Side>, FindingsError> {
        let groups = self.groups(&self.settings().compare)?;
        let all = self.usage_by(&groups.iter().collect::<Vec<_>>());
        let side = |group: &Members| {
            let here = self.usage_by(&[group]);
            self.side(&group.name, &here, &all.without(&here))
        };
        Ok(groups.iter().filter(|_| groups.len() > 1).map(side).collect())
    }

    /// The entries that a document uses in their own sense, not negated.
    pub(super) fn entries_in(
        self,
        document: DocumentId,
    ) -> impl Iterator<Item = EntryId> + Clone + 'a {
        let lexicon = &self.analysis.lexicon;
        let mentions = self.analysis.verdict_on(document).mentions.iter();
        mentions.filter(|it| it.polarity == lexicon[it.entry].polarity).map(|it| it.entry)
    }

    pub(super) fn usage(self, documents: impl Iterator<Item = DocumentId>) -> Usage {
        let entries = self.analysis.lexicon.entries().len();
        let (mut usage, mut last_post) =
            (Usage { posts: 0, by_entry: vec![0; entries] }, vec![0; entries]);
        for document in documents {
            usage.posts += 1;
            for entry in self.entries_in(document).map(EntryId::index) {
                usage.by_entry[entry] += u32::from(last_post[entry] != usage.posts);
                last_post[entry] = usage.posts;
            }
        }
        usage
    }

    fn usage_by(self, groups: &[&Members]) -> Usage {
        self.usage(groups.iter().flat_map(|group| group.voices()).map(|unit| unit.document))
    }

    fn side(self, name: &str, here: &Usage, there: &Usage) -> Side {
        let tests = here
            .by_entry
            .iter()
            .zip(&there.by_entry)
            .filter(|&(&a, &b)| a.max(b) >= FEWEST_POSTS)
            .count();
        let entries = here.above(there).into_iter().take(LISTED).map(|(id, z)| {
            let entry = &self.analysis.lexicon[id];
            Distinctive {
                expression: entry.expression.clone(),
                normal_form: entry.normal_form.clone(),
                kind: entry.kind,
                polarity: entry.polarity,
                posts: here.by_entry[id.index()],
                other_posts: there.by_entry[id.index()],
                z: z as f32,
                beyond_chance: difference(z, tests) == Difference::Higher,
            }
        });
        Side { name: name.to_owned(), posts: here.posts, entries: entries.collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_same_ratio_tells_more_when_the_word_is_frequent() {
        let rare = log_likelihood_z([(4, 1000), (1, 1000)]);
        let frequent = log_likelihood_z([(80, 1000), (20, 1000)]);
        assert!(0.0 < rare && rare < 2.0 && frequent > 6.0);
        assert_eq!(log_likelihood_z([(20, 1000), (80, 1000)]), -frequent);
    }
}
