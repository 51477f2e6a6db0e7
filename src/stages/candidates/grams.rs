//! A trie of word sequences, each with a dense number.

use rustc_hash::FxHashMap;

use super::frequent::ANY_NUMBER;
use super::runs::{NONE, Step};
use crate::language::WordId;

#[derive(Default)]
pub(crate) struct Grams {
    /// The sequences of one word, by `slot`.
    single: Vec<Option<u32>>,
    /// From a sequence and the next word.
    longer: FxHashMap<(u32, WordId), u32>,
    /// By sequence, a bit for each word that may follow it, which spares most failing look-ups.
    followers: Vec<u32>,
    /// By sequence.
    pub(super) steps: Vec<Step>,
}

fn slot(word: WordId) -> usize {
    if word == ANY_NUMBER { 0 } else { word.index() + 1 }
}

fn bit(word: WordId) -> u32 {
    1 << (word.0 % u32::BITS)
}

impl Grams {
    pub fn len(&self) -> usize {
        self.followers.len()
    }

    /// `start` is `None` for the empty sequence.
    #[inline]
    pub fn get(&self, start: Option<u32>, next: WordId) -> Option<u32> {
        match start {
            None => *self.single.get(slot(next))?,
            Some(start) if self.followers[start as usize] & bit(next) == 0 => None,
            Some(start) => self.longer.get(&(start, next)).copied(),
        }
    }

    pub fn insert(&mut self, start: Option<u32>, next: WordId) -> u32 {
        self.get(start, next).unwrap_or_else(|| {
            let id = self.len() as u32;
            self.followers.push(0);
            self.steps.push(Step { from: start.unwrap_or(NONE), word: next });
            if let Some(start) = start {
                self.followers[start as usize] |= bit(next);
                self.longer.insert((start, next), id);
            } else {
                self.single.resize(self.single.len().max(slot(next) + 1), None);
                self.single[slot(next)] = Some(id);
            }
            id
        })
    }

    /// `None` for no words.
    pub fn insert_all(&mut self, words: impl IntoIterator<Item = WordId>) -> Option<u32> {
        words.into_iter().fold(None, |start, word| Some(self.insert(start, word)))
    }
}
