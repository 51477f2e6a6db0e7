//! Searches and sorts the lexicon, and cuts it down to a scope.

use std::cmp::Ordering;

use super::search::Search;
use crate::base::FindingsError;
use crate::base::view::{Edge, Entry, EntryId, EntryOrder, EntryQuery, Page, Scope, Window};
use crate::reading::targets::squeeze;
use crate::stages::lexicon::Lexicon;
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

    /// The entries that a scope's posts hold, and the edges between them.
    pub(crate) fn learned_within(
        &self,
        scope: &Scope,
    ) -> Result<(Lexicon, Vec<Edge>), FindingsError> {
        let holding = self.findings().within(scope).holding()?;
        let kept: Vec<usize> = (0..holding.len()).filter(|&at| holding[at] > 0).collect();
        let (mut entries, edges) = self.only_entries(&kept, &holding);
        if self.settings.polarity_by.is_none() && !scope.targets.is_empty() {
            let is_chosen =
                |name: &str| scope.targets.iter().any(|it| squeeze(it).eq(squeeze(name)));
            entries.iter_mut().for_each(|entry| entry.groups.retain(|row| is_chosen(&row.group)));
        }
        Ok((Lexicon { entries }, edges))
    }

    /// The entries at the places `kept`, numbered anew and each with its `posts`, and their edges.
    pub(crate) fn only_entries(&self, kept: &[usize], posts: &[u32]) -> (Vec<Entry>, Vec<Edge>) {
        let all = self.lexicon.entries();
        let mut places = vec![None; all.len()];
        (0..).zip(kept).for_each(|(place, &at)| places[at] = Some(EntryId(place)));
        let entries = kept.iter().map(|&at| Entry { posts: posts[at], ..all[at].clone() });
        let renumbered = |edge: &Edge| {
            let (a, b) = (places[edge.a.index()]?, places[edge.b.index()]?);
            Some(Edge { a: a.min(b), b: a.max(b), ..*edge })
        };
        (entries.collect(), self.edges.iter().filter_map(renumbered).collect())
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
