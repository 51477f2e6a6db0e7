//! A random sample to label, stratified by target.
//!
//! Each post has a fixed lot. In any set of posts, those with the lowest lots are a simple random
//! sample of it, so labels go on counting when the scope, the rules or the sample's size change.

use std::collections::BTreeMap;

use sha2::{Digest, Sha256};

use super::Findings;
use crate::base::DocumentId;
use crate::base::view::{Grouping, LabelCounts, PostId, SampledPost, Sentiment};

/// The largest targets each get a part of the sample. The others share one.
const MOST_TARGETS: usize = 12;
const LEAST_PERCENT: usize = 2;

/// A post, as judged on one target.
pub(super) type Judged = (PostId, DocumentId);

pub(super) struct Stratum {
    /// `None` for the smaller targets together, and where there is only one.
    pub target: Option<String>,
    /// Its posts are here on their first target, so all such strata hold each post once.
    pub is_first: bool,
    /// By lot.
    pub members: Vec<Judged>,
    /// Those of its first members, up to the first gap. Later ones may be of just the easy posts.
    pub labels: Vec<Sentiment>,
}

/// SplitMix64's finaliser, as a post's place in a shuffle.
fn lot(seed: u32, post: PostId) -> u64 {
    let mut bits = (u64::from(seed) << 32 | u64::from(post.0))
        .wrapping_add(1)
        .wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

impl Findings<'_> {
    /// The posts to label, in an order of which any first part is a stratified sample too. It holds
    /// every post whose label counts.
    pub fn sample(self) -> Vec<SampledPost> {
        let sampled = self.drawn(&self.strata()).into_iter().map(|(post, document)| SampledPost {
            key: self.key((post, document)),
            id: self.corpus.id(post).to_owned(),
            text: self.corpus.text(post).to_owned(),
            target: self.target_name(document).map(str::to_owned),
        });
        sampled.collect()
    }

    pub fn label_counts(self) -> LabelCounts {
        let (strata, labels) = (self.strata(), &self.settings().sample.labels);
        let counted = strata.iter().map(|stratum| stratum.labels.len() as u32).sum();
        let drawn = self.drawn(&strata).into_iter();
        let in_sample = drawn.filter(|&it| labels.contains_key(&self.key(it))).count() as u32;
        LabelCounts {
            counted,
            after_gap: in_sample - counted,
            aside: labels.len() as u32 - in_sample,
        }
    }

    /// Strata take turns in proportion to the roots of their sizes, which serves both the share of
    /// all posts and that of a small target.
    fn drawn(self, strata: &[Stratum]) -> Vec<Judged> {
        let counted = strata.iter().map(|stratum| stratum.labels.len()).sum();
        let size = (self.settings().sample.size as usize).max(counted);
        let mut turns = Vec::new();
        for stratum in strata {
            let pace = (stratum.members.len() as f64).sqrt();
            turns.extend(stratum.members.iter().take(size).enumerate().map(|(rank, &member)| {
                (rank >= stratum.labels.len(), (rank as f64 + 0.5) / pace, member)
            }));
        }
        turns.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        turns.truncate(size);
        turns.sort_by(|a, b| a.1.total_cmp(&b.1).then(a.2.cmp(&b.2)));
        turns.into_iter().map(|(.., member)| member).collect()
    }

    /// The largest target's come first.
    pub(super) fn strata(self) -> Vec<Stratum> {
        let groups = self.groups(&Grouping::Target).unwrap_or_default();
        let mut first: Vec<Option<DocumentId>> = vec![None; self.corpus.len()];
        let mut all = 0;
        for unit in groups.iter().flat_map(|group| group.counted()) {
            let first = &mut first[unit.post.index()];
            *first = Some(first.map_or(unit.document, |other| other.min(unit.document)));
            all += 1;
        }
        let is_large = |place: usize| {
            let size = groups[place].counted().count();
            groups.len() > 1 && place < MOST_TARGETS && 100 * size >= LEAST_PERCENT * all
        };
        let mut parts: BTreeMap<(usize, bool), Vec<Judged>> = BTreeMap::new();
        for (place, group) in groups.iter().enumerate() {
            let place = if is_large(place) { place } else { groups.len() };
            for unit in group.counted() {
                let is_first = first[unit.post.index()] == Some(unit.document);
                parts.entry((place, is_first)).or_default().push((unit.post, unit.document));
            }
        }
        let sample = &self.settings().sample;
        let stratum = |((place, is_first), mut members): ((usize, bool), Vec<Judged>)| {
            members.sort_unstable_by_key(|&(post, document)| (lot(sample.seed, post), document));
            let labels = members.iter().map_while(|&it| sample.labels.get(&self.key(it)).copied());
            let target = groups.get(place).map(|group| group.name.clone());
            Stratum { target, is_first, labels: labels.collect(), members }
        };
        parts.into_iter().map(stratum).collect()
    }

    fn target_name(&self, document: DocumentId) -> Option<&str> {
        let documents = &self.analysis.documents;
        Some(&documents.target_names[documents[document].target?.index()])
    }

    /// A label is of a text and its target. The letter keeps a spreadsheet from seeing a number.
    pub(super) fn key(self, (post, document): Judged) -> String {
        let target = self.target_name(document).unwrap_or_default();
        let hash =
            Sha256::new().chain_update(self.corpus.text(post)).chain_update(target).finalize();
        format!("p{}-{:02x}{:02x}{:02x}", post.0 + 1, hash[0], hash[1], hash[2])
    }

    /// What a key is of, whether or not that is counted.
    pub(super) fn keyed(self, key: &str) -> Option<Judged> {
        let number: u32 = key.strip_prefix('p')?.split_once('-')?.0.parse().ok()?;
        let post =
            Some(PostId(number.checked_sub(1)?)).filter(|it| it.index() < self.corpus.len())?;
        let mut judged = self.analysis.documents.of_post(post).map(|document| (post, document));
        judged.find(|&it| self.key(it) == key)
    }
}
