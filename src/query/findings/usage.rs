//! How many posts use each of the lexicon's entries, and which entries set some posts apart.

use super::fisher::exact_z;
use super::groups::clusters;
use super::intervals::difference;
use super::scope::Unit;
use super::{Findings, FindingsError};
use crate::base::DocumentId;
use crate::base::view::{Difference, Distinctive, EntryId, Side};

const LISTED: usize = 15;
const FEWEST_POSTS: u32 = 3;

/// How many of some posts use each entry.
#[derive(Clone)]
pub(super) struct Usage {
    pub posts: u32,
    pub by_entry: Vec<u32>,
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

/// What is shown counts every post, and what is tested counts reposts once.
pub(super) struct Speech {
    shown: Usage,
    tested: Usage,
}

impl<'a> Findings<'a> {
    /// For each group, what sets it apart from all the others.
    pub fn distinctive(self) -> Result<Vec<Side>, FindingsError> {
        let mut groups = self.groups(&self.settings().compare)?;
        groups.iter_mut().for_each(|group| group.units.retain(|unit| unit.counted));
        let all = self.speech(&groups.iter().map(|it| it.units.as_slice()).collect::<Vec<_>>());
        let sides = groups.iter().filter(|_| groups.len() > 1).map(|group| {
            let here = self.speech(&[&group.units]);
            let (shown, tested) =
                (all.shown.without(&here.shown), all.tested.without(&here.tested));
            self.side(group.name.clone(), &here, &Speech { shown, tested })
        });
        Ok(sides.collect())
    }

    /// The entries that a document uses in their own sense, not negated.
    pub(super) fn entries_in(
        self,
        document: DocumentId,
    ) -> impl Iterator<Item = EntryId> + Clone + 'a {
        let lexicon = &self.analysis.lexicon;
        let mentions = self.analysis.learned.verdicts.mentions.row(document).iter();
        mentions.filter(|it| it.polarity == lexicon[it.entry].polarity).map(|it| it.entry)
    }

    pub(super) fn usage(self, documents: impl Iterator<Item = DocumentId>) -> Usage {
        self.tally(documents.map(|document| self.entries_in(document)))
    }

    /// By entry: the posts in scope that hold it in any sense, alone or inside a longer one.
    pub fn holding(self) -> Result<Vec<u32>, FindingsError> {
        let units = self.units(super::Counts::Once)?;
        Ok(self.tally(units.iter().map(|unit| self.analysis.held_in(unit.document))).by_entry)
    }

    fn tally(self, posts: impl Iterator<Item = impl Iterator<Item = EntryId>>) -> Usage {
        let entries = self.analysis.lexicon.entries().len();
        let (mut usage, mut last_post) =
            (Usage { posts: 0, by_entry: vec![0; entries] }, vec![0; entries]);
        for post in posts {
            usage.posts += 1;
            for entry in post.map(EntryId::index) {
                usage.by_entry[entry] += u32::from(last_post[entry] != usage.posts);
                last_post[entry] = usage.posts;
            }
        }
        usage
    }

    /// Each of `groups` is by cluster.
    pub(super) fn speech(self, groups: &[&[Unit]]) -> Speech {
        let firsts = groups.iter().flat_map(|units| clusters(units)).map(|it| it[0].document);
        let reposts = groups.iter().flat_map(|units| clusters(units)).flat_map(|it| &it[1..]);
        let (tested, mut shown) =
            (self.usage(firsts), self.usage(reposts.map(|unit| unit.document)));
        shown.posts += tested.posts;
        shown.by_entry.iter_mut().zip(&tested.by_entry).for_each(|(all, first)| *all += first);
        Speech { shown, tested }
    }

    pub(super) fn side(self, name: String, here: &Speech, there: &Speech) -> Side {
        let counts = here.tested.by_entry.iter().zip(&there.tested.by_entry);
        let tests = counts.filter(|&(&a, &b)| a.max(b) >= FEWEST_POSTS).count();
        let entries = here.tested.above(&there.tested).into_iter().take(LISTED).map(|(id, z)| {
            let entry = &self.analysis.lexicon[id];
            let counts = [here, there].map(|it| (it.tested.by_entry[id.index()], it.tested.posts));
            Distinctive {
                expression: entry.expression.clone(),
                normal_form: entry.normal_form.clone(),
                kind: entry.kind,
                polarity: entry.polarity,
                posts: here.shown.by_entry[id.index()],
                other_posts: there.shown.by_entry[id.index()],
                z: z as f32,
                beyond_chance: difference(exact_z(counts), tests) == Difference::Higher,
            }
        });
        Side { name, posts: here.shown.posts, entries: entries.collect() }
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
