//! The values of a column, which help a user to choose targets.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::excerpt;
use crate::base::Corpus;
use crate::base::view::{ColumnValue, Page, Window};

impl Corpus {
    /// The commonest first.
    pub fn values_of(&self, column: &str, window: Window) -> Page<ColumnValue> {
        let mut counts: BTreeMap<&str, u32> = BTreeMap::new();
        if let Some(column) = self.column(column) {
            let values = self.posts().map(|post| column.get(post).trim());
            for value in values.filter(|value| !value.is_empty()) {
                *counts.entry(value).or_default() += 1;
            }
        }
        let mut counts: Vec<_> = counts.into_iter().collect();
        counts.sort_by_key(|&(_, posts)| Reverse(posts));
        Page::of(&counts, window, |&(value, posts)| ColumnValue {
            value: excerpt::opening(value),
            posts,
        })
    }
}
