//! What a tagger and a parser work out once for each distinct word.

use super::Tag;

/// A word apart from any sentence. Make one for each distinct form and copy it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Profile {
    pub traits: Traits,
    /// Each tag's score from the spelling alone.
    pub scores: [i16; Tag::PREDICTED.len()],
}

/// What a word shows to its neighbours. The default stands beyond the ends of a sentence.
#[derive(Clone, Copy, Debug, Default)]
pub struct Traits {
    /// The word itself if it has weights of its own, else its `class`.
    pub id: u32,
    /// The tags that it tends to take.
    pub class: u16,
    /// What word lists say of it.
    pub listed: u16,
    pub suffix: u16,
    pub certain: Option<Tag>,
}
