//! Dense numbers for the distinct strings of each language, in the order first met.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use crate::strings::Strings;
use crate::view::LanguageCode;

#[derive(Clone, Debug, Default)]
pub(crate) struct Interner {
    strings: Strings,
    languages: Vec<LanguageCode>,
    table: HashTable<u32>,
}

impl Interner {
    pub fn intern(&mut self, language: LanguageCode, string: &str) -> u32 {
        self.find(language, string).unwrap_or_else(|| {
            let id = self.len() as u32;
            self.strings.push(string);
            self.languages.push(language);
            let rehash = |&id: &u32| FxBuildHasher.hash_one(self.strings.get(id as usize));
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
        (self.languages[id], self.strings.get(id))
    }

    pub fn len(&self) -> usize {
        self.languages.len()
    }
}
