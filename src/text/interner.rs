//! Dense numbers for the distinct strings of each language, in the order first met.

use std::hash::BuildHasher;

use compact_str::CompactString;
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::view::LanguageCode;

#[derive(Clone, Debug, Default)]
pub(crate) struct Interner {
    /// A word lies inline, so that reading one takes a single fetch from memory.
    strings: Vec<CompactString>,
    languages: Vec<LanguageCode>,
    table: HashTable<u32>,
}

impl Interner {
    pub fn intern(&mut self, language: LanguageCode, string: &str) -> u32 {
        self.find(language, string).unwrap_or_else(|| {
            let id = self.len() as u32;
            self.strings.push(string.into());
            self.languages.push(language);
            let rehash = |&id: &u32| FxBuildHasher.hash_one(self.strings[id as usize].as_str());
            self.table.insert_unique(FxBuildHasher.hash_one(string), id, rehash);
            id
        })
    }

    pub fn find(&self, language: LanguageCode, string: &str) -> Option<u32> {
        self.table
            .find(FxBuildHasher.hash_one(string), |&id| self.get(id as usize) == (language, string))
            .copied()
    }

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

impl Serialize for Interner {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for Interner {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut interner = Self::default();
        for (language, string) in Vec::<(LanguageCode, &str)>::deserialize(deserializer)? {
            interner.intern(language, string);
        }
        Ok(interner)
    }
}
