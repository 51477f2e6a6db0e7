//! Searches and sorts the lexicon.

use std::cmp::Ordering;

use super::search::Search;
use crate::base::FindingsError;
use crate::base::view::{Entry, EntryId, EntryOrder, EntryQuery, Page, Window};
use crate::study::analysis::Analysis;

impl Analysis {
    pub fn find_entries(
        &self,
        query: &EntryQuery,
        window: Window,
    ) -> Result<Page<(EntryId, Entry)>, FindingsError> {
        let holding = || self.findings().within(&query.scope).holding();
        let holding = (!query.scope.is_whole()).then(holding).transpose()?;
        let mut search = Search::new(&query.search);
        let mut found = Vec::new();
        for (id, entry) in self.lexicon.iter().filter(|(_, entry)| passes(entry, query)) {
            let posts = holding.as_ref().map(|holding| holding[id.index()]);
            let mut forms =
                [&entry.expression, &entry.normal_form].into_iter().chain(&entry.variants);
            if posts != Some(0) && search.as_mut().is_none_or(|it| forms.any(|form| it.is_in(form)))
            {
                found.push((id, entry, posts.unwrap_or(entry.posts)));
            }
        }
        found.sort_by(|a, b| compare((a.1, a.2), (b.1, b.2), query.order));
        if query.reversed {
            found.reverse();
        }
        Ok(Page::of(&found, window, |&(id, entry, posts)| (id, Entry { posts, ..entry.clone() })))
    }
}

fn passes(entry: &Entry, query: &EntryQuery) -> bool {
    query.kind.is_none_or(|kind| kind == entry.kind)
        && query.polarity.is_none_or(|polarity| polarity == entry.polarity)
        && query.origin.is_none_or(|origin| origin == entry.origin)
        && (!query.phrases || entry.expression.contains(' '))
}

/// Ties keep the lexicon's own order, the most telling first.
fn compare(
    (a, a_posts): (&Entry, u32),
    (b, b_posts): (&Entry, u32),
    order: EntryOrder,
) -> Ordering {
    match order {
        EntryOrder::Telling => Ordering::Equal,
        EntryOrder::Expression => folded(a).cmp(folded(b)),
        EntryOrder::Probability => b.probability.total_cmp(&a.probability),
        EntryOrder::Posts => b_posts.cmp(&a_posts),
        EntryOrder::Confidence => b.confidence.total_cmp(&a.confidence),
    }
}

fn folded(entry: &Entry) -> impl Iterator<Item = char> {
    entry.expression.chars().flat_map(char::to_lowercase)
}
