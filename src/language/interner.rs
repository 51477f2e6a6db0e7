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
    /// Each hash beside its number, so that growing reads no string. One that was sent is only listed.
    #[serde(skip)]
    table: HashTable<(u32, u32)>,
}

fn hash(string: &str) -> u32 {
    FxBuildHasher.hash_one(string) as u32
}

/// The table reads both ends of a hash.
fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl Interner {
    pub fn with_capacity(strings: usize) -> Self {
        Self { table: HashTable::with_capacity(strings), ..Self::default() }
    }

    pub fn intern(&mut self, language: LanguageCode, string: &str) -> u32 {
        let hash = hash(string);
        self.find_hashed(hash, language, string).unwrap_or_else(|| {
            let id = self.len() as u32;
            self.strings.push(string.into());
            self.languages.push(language);
            self.table.insert_unique(widen(hash), (hash, id), |&(hash, _)| widen(hash));
            id
        })
    }

    pub fn find(&self, language: LanguageCode, string: &str) -> Option<u32> {
        self.find_hashed(hash(string), language, string)
    }

    #[inline]
    fn find_hashed(&self, hash: u32, language: LanguageCode, string: &str) -> Option<u32> {
        debug_assert_eq!(self.table.len(), self.len(), "one that was sent cannot be searched");
        let is_it =
            |&(own, id): &(u32, u32)| own == hash && self.get(id as usize) == (language, string);
        self.table.find(widen(hash), is_it).map(|&(_, id)| id)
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
