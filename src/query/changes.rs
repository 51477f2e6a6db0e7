//! What the last correction changed.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::base::view::{Changes, Entry, EntryChange, PostId};
use crate::study::analysis::Analysis;

const EXAMPLES_SHOWN: usize = 8;

impl Analysis {
    /// What the last step changed, if it was a correction.
    pub fn changes(&self) -> Changes {
        let before = self.before.as_ref().map_or(&self.lexicon, |before| &before.lexicon);
        let mut examples = changed_entries(before.entries(), self.lexicon.entries());
        let entries = examples.len() as u32;
        examples.truncate(EXAMPLES_SHOWN);
        Changes { posts: self.changed_posts().len() as u32, entries, examples }
    }

    /// In input order.
    pub(super) fn changed_posts(&self) -> Vec<PostId> {
        let labels = self.before.iter().flat_map(|before| &before.labels).zip(self.labels());
        let changed = labels.filter(|&(&before, (_, after))| before != after);
        let mut posts: Vec<PostId> = changed.map(|(_, (post, _))| post).collect();
        posts.dedup();
        posts
    }
}

fn changed_entries(before: &[Entry], after: &[Entry]) -> Vec<EntryChange> {
    let mut pairs: BTreeMap<&str, [Option<&Entry>; 2]> = BTreeMap::new();
    for (side, entries) in [before, after].into_iter().enumerate() {
        for entry in entries {
            pairs.entry(&entry.normal_form).or_default()[side] = Some(entry);
        }
    }
    let change = |pair: [Option<&Entry>; 2]| {
        let entry = pair[1].or(pair[0])?;
        let [before, after] = pair.map(|entry| entry.map(|entry| entry.polarity));
        (before != after).then(|| EntryChange {
            expression: entry.expression.clone(),
            normal_form: entry.normal_form.clone(),
            posts: entry.posts,
            before,
            after,
        })
    };
    let mut changes: Vec<_> = pairs.into_values().filter_map(change).collect();
    changes.sort_by_key(|change| Reverse(change.posts));
    changes
}
