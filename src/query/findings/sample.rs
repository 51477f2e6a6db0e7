//! A random sample to label.

use sha2::{Digest, Sha256};

use super::Findings;
use crate::base::view::{PostId, SampledPost};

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
    /// A simple random sample of the posts that are counted. Any first part of it is one too, and
    /// a larger size or another rule keeps the posts that were already drawn.
    pub fn sample(self) -> Vec<SampledPost> {
        let targets = &self.analysis.summary.targets;
        let sampled = self.drawn().into_iter().map(|post| SampledPost {
            key: self.key(post),
            text: self.corpus.text(post).to_owned(),
            target: self.analysis.verdict(post).target.map(|it| targets[it.index()].name.clone()),
        });
        sampled.collect()
    }

    pub(super) fn drawn(self) -> Vec<PostId> {
        let sample = &self.settings().sample;
        let mut posts: Vec<PostId> = self.counted().collect();
        if (sample.size as usize) < posts.len() {
            posts.select_nth_unstable_by_key(sample.size as usize, |&post| lot(sample.seed, post));
            posts.truncate(sample.size as usize);
        }
        posts.sort_unstable_by_key(|&post| lot(sample.seed, post));
        posts
    }

    /// A label is of a text and its target. The letter keeps a spreadsheet from seeing a number.
    pub(super) fn key(self, post: PostId) -> String {
        let target = self.analysis.verdict(post).target;
        let target =
            target.map_or("", |target| &self.analysis.summary.targets[target.index()].name);
        let hash =
            Sha256::new().chain_update(self.corpus.text(post)).chain_update(target).finalize();
        format!("p{}-{:02x}{:02x}{:02x}", post.0 + 1, hash[0], hash[1], hash[2])
    }
}
