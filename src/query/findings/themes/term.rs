//! A word or a set pair of words, and how the corpus uses it.

use crate::language::Meaning;

/// A term may share in naming a theme if it has this share of the head's urgency.
const NOTABLE: f32 = 0.35;

#[derive(Default)]
pub(super) struct Counts {
    pub posts: u32,
    /// Those whose verdict is negative.
    pub negative: u32,
    /// The posts in which it is a feature.
    pub features: u32,
    /// Those in which it is an opinion that names its own subject.
    pub own: u32,
    pub uses: u32,
    /// Of its uses.
    pub nouns: u32,
    pub verbs: u32,
    pub opinions: u32,
    pub bad: u32,
    pub adjectives: u32,
    pub seeds: u32,
    pub praises: u32,
}

pub(super) struct Term {
    /// In its commonest form.
    pub written: String,
    pub meaning: Option<Meaning>,
    pub counts: Counts,
}

impl Term {
    /// The posts that give an opinion of it.
    pub fn judged(&self) -> u32 {
        self.counts.features + self.counts.own
    }

    /// How much it is talked of.
    pub fn weight(&self) -> f32 {
        self.judged() as f32 + self.counts.posts as f32 / 10.0
    }

    pub fn negative_share(&self) -> f32 {
        self.counts.negative as f32 / self.counts.posts as f32
    }

    /// Its weight, and up to three times that as its posts are negative. Praise is often the bulk
    /// of a corpus, and would crowd out what there is to fix.
    pub fn urgency(&self) -> f32 {
        self.weight() * (1.0 + 2.0 * self.negative_share())
    }

    pub fn is_notable_beside(&self, head: &Self) -> bool {
        self.urgency() >= NOTABLE * head.urgency()
    }

    /// In meaning, if both are known.
    pub fn likeness(&self, other: &Self) -> Option<f32> {
        Some(self.meaning.as_ref()?.likeness(other.meaning.as_ref()?))
    }

    /// Whether `other` is one of its words.
    pub fn holds(&self, other: &Self) -> bool {
        self.written.split(' ').any(|word| word == other.written)
    }

    pub fn is_noun(&self) -> bool {
        5 * self.counts.nouns > 3 * self.counts.uses
    }

    /// Whether it is a verb that is neither good nor bad, and seldom a feature: "hold", "call".
    /// Such a word has many senses, so it is in a theme only as a sign of it.
    pub fn is_plain_verb(&self) -> bool {
        let Counts { uses, verbs, opinions, bad, features, posts, .. } = self.counts;
        10 * verbs > 3 * uses && 2 * opinions.max(bad) <= uses && 8 * features < posts
    }
}
