//! The ids of documents. A document is a distinct pair of text and target.

use std::ops::Range;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct DocumentId(pub u32);

impl DocumentId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Documents that lie side by side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DocumentIds(Range<usize>);

impl DocumentIds {
    pub fn new(indices: Range<usize>) -> Self {
        Self(indices)
    }

    pub fn first(&self) -> DocumentId {
        DocumentId(self.0.start as u32)
    }

    /// Their places in a list by document.
    pub fn indices(&self) -> Range<usize> {
        self.0.clone()
    }
}

impl Iterator for DocumentIds {
    type Item = DocumentId;

    fn next(&mut self) -> Option<DocumentId> {
        self.0.next().map(|index| DocumentId(index as u32))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl ExactSizeIterator for DocumentIds {}
