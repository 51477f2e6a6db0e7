//! Searches and sorts the lexicon.

use std::cmp::Ordering;

use crate::base::view::{Entry, EntryId, EntryOrder, EntryQuery, Page, Window};
use crate::study::analysis::Analysis;

impl Analysis {
    pub fn find_entries(&self, query: &EntryQuery, window: Window) -> Page<(EntryId, Entry)> {
        let search = query.search.trim().to_lowercase();
        let all = self.lexicon.iter();
        let mut found: Vec<_> =
            all.filter(|(_, entry)| passes(entry, query) && holds(entry, &search)).collect();
        found.sort_by(|a, b| compare(a.1, b.1, query.order));
        if query.reversed {
            found.reverse();
        }
        Page::of(&found, window, |&(id, entry)| (id, entry.clone()))
    }
}

fn passes(entry: &Entry, query: &EntryQuery) -> bool {
    query.kind.is_none_or(|kind| kind == entry.kind)
        && query.polarity.is_none_or(|polarity| polarity == entry.polarity)
        && query.origin.is_none_or(|origin| origin == entry.origin)
        && (!query.phrases || entry.expression.contains(' '))
}

fn holds(entry: &Entry, search: &str) -> bool {
    let mut spellings = [&entry.expression, &entry.normal_form].into_iter().chain(&entry.variants);
    search.is_empty() || spellings.any(|spelling| spelling.to_lowercase().contains(search))
}

/// Ties keep the lexicon's own order, the most telling first.
fn compare(a: &Entry, b: &Entry, order: EntryOrder) -> Ordering {
    match order {
        EntryOrder::Telling => Ordering::Equal,
        EntryOrder::Expression => folded(a).cmp(folded(b)),
        EntryOrder::Probability => b.probability.total_cmp(&a.probability),
        EntryOrder::Posts => b.posts.cmp(&a.posts),
        EntryOrder::Confidence => b.confidence.total_cmp(&a.confidence),
    }
}

fn folded(entry: &Entry) -> impl Iterator<Item = char> {
    entry.expression.chars().flat_map(char::to_lowercase)
}
