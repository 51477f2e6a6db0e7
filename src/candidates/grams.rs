//! A trie of word sequences, each with a dense number.

use rustc_hash::FxHashMap;

use crate::text::WordId;

#[derive(Default)]
pub(crate) struct Grams {
    /// From a sequence, or `None` for the empty one, and the next word.
    longer: FxHashMap<(u32, WordId), u32>,
}

const EMPTY: u32 = u32::MAX;

impl Grams {
    pub fn len(&self) -> usize {
        self.longer.len()
    }

    pub fn get(&self, start: Option<u32>, next: WordId) -> Option<u32> {
        self.longer.get(&(start.unwrap_or(EMPTY), next)).copied()
    }

    pub fn insert(&mut self, start: Option<u32>, next: WordId) -> u32 {
        let id = self.len() as u32;
        *self.longer.entry((start.unwrap_or(EMPTY), next)).or_insert(id)
    }

    /// `None` for no words.
    pub fn insert_all(&mut self, words: impl IntoIterator<Item = WordId>) -> Option<u32> {
        words.into_iter().fold(None, |start, word| Some(self.insert(start, word)))
    }

    pub fn find(&self, words: &[WordId]) -> Option<u32> {
        words.iter().try_fold(None, |start, &word| self.get(start, word).map(Some))?
    }
}
