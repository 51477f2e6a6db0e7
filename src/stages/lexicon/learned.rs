//! The lexicon of one analysis.

use std::ops::Index;

use crate::base::view::{Entry, EntryId};

/// Entries, the most telling first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lexicon {
    pub(crate) entries: Vec<Entry>,
}

impl Lexicon {
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn iter(&self) -> impl Iterator<Item = (EntryId, &Entry)> {
        (0..).map(EntryId).zip(&self.entries)
    }

    /// Finds an entry by its normal form or its spelling.
    pub fn find(&self, expression: &str) -> Option<EntryId> {
        let by =
            |form: fn(&Entry) -> &str| self.iter().find(|(_, entry)| form(entry) == expression);
        by(|entry| &entry.normal_form).or_else(|| by(|entry| &entry.expression)).map(|(id, _)| id)
    }
}

impl Index<EntryId> for Lexicon {
    type Output = Entry;

    fn index(&self, id: EntryId) -> &Entry {
        &self.entries[id.index()]
    }
}
