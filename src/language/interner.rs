//! Dense numbers for the distinct strings of each language, in the order first met.

use std::hash::BuildHasher;

use compact_str::CompactString;
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use crate::base::view::LanguageCode;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Interner {
    /// A word lies inline, so that reading one takes a single fetch from memory.
    strings: Vec<CompactString>,
    languages: Vec<LanguageCode>,
    /// One that was sent is only listed.
    #[serde(skip)]
    table: HashTable<(Key, u32)>,
}

/// All of a short string, so that finding one reads nothing but the table. Of a longer one, a hash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(Rust, packed(4))]
struct Key {
    ends: [u64; 2],
    length: u8,
    language: LanguageCode,
}

impl Key {
    const LONGEST: usize = 16;

    #[inline]
    fn new(language: LanguageCode, string: &str) -> Self {
        let bytes = string.as_bytes();
        // The two ends overlap, and with the length they tell the whole.
        let ends = if bytes.len() > Self::LONGEST {
            [FxBuildHasher.hash_one(string), 0]
        } else if let (Some(&start), Some(&end)) = (bytes.first_chunk(), bytes.last_chunk()) {
            [start, end].map(u64::from_le_bytes)
        } else if let (Some(&start), Some(&end)) = (bytes.first_chunk(), bytes.last_chunk()) {
            [start, end].map(|it| u32::from_le_bytes(it).into())
        } else if let (Some(&start), Some(&end)) = (bytes.first(), bytes.last()) {
            [u64::from(start) << 8 | u64::from(bytes[bytes.len() / 2]), end.into()]
        } else {
            [0; 2]
        };
        Self { ends, length: bytes.len().min(Self::LONGEST + 1) as u8, language }
    }

    /// The table reads both ends of it, and in WebAssembly only its lower half.
    #[inline]
    fn hash(self) -> u64 {
        let [start, end] = self.ends;
        let mixed =
            (start ^ u64::from(self.length)).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29)
                ^ end;
        let mixed = mixed.wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed ^ mixed >> 32
    }
}

impl Interner {
    pub fn with_capacity(strings: usize) -> Self {
        Self {
            strings: Vec::with_capacity(strings),
            languages: Vec::with_capacity(strings),
            table: HashTable::with_capacity(strings),
        }
    }

    #[inline]
    pub fn intern(&mut self, language: LanguageCode, string: &str) -> u32 {
        let key = Key::new(language, string);
        self.find_by(key, string).unwrap_or_else(|| self.add(key, string))
    }

    #[inline(never)]
    fn add(&mut self, key: Key, string: &str) -> u32 {
        let id = self.len() as u32;
        self.strings.push(string.into());
        self.languages.push(key.language);
        self.table.insert_unique(key.hash(), (key, id), |(key, _)| key.hash());
        id
    }

    pub fn find(&self, language: LanguageCode, string: &str) -> Option<u32> {
        self.find_by(Key::new(language, string), string)
    }

    #[inline]
    fn find_by(&self, key: Key, string: &str) -> Option<u32> {
        debug_assert_eq!(self.table.len(), self.len(), "one that was sent cannot be searched");
        let is_it = |&(own, id): &(Key, u32)| {
            own == key && (string.len() <= Key::LONGEST || self.strings[id as usize] == string)
        };
        self.table.find(key.hash(), is_it).map(|&(_, id)| id)
    }

    #[inline]
    pub fn get(&self, id: usize) -> (LanguageCode, &str) {
        (self.languages[id], &self.strings[id])
    }

    #[inline]
    pub fn string(&self, id: usize) -> &str {
        &self.strings[id]
    }

    pub fn len(&self) -> usize {
        self.languages.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = (LanguageCode, &str)> {
        (0..self.len()).map(|id| self.get(id))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strings_that_differ_in_length_language_or_any_one_byte_are_told_apart() {
        let mut all = Vec::new();
        for (length, language) in
            (0..24).flat_map(|it| [(it, LanguageCode::English), (it, LanguageCode::Korean)])
        {
            let marked =
                |place| (0..length).map(|at| if at == place { 'b' } else { 'a' }).collect();
            all.extend((0..=length).map(|place| -> (_, String) { (language, marked(place)) }));
        }
        let mut interner = Interner::default();
        for _ in 0..2 {
            assert!(
                all.iter().map(|(code, it)| interner.intern(*code, it)).eq(0..all.len() as u32)
            );
        }
    }
}
