//! The part of the networks that the posts of a scope use.

use super::features;
use crate::base::FindingsError;
use crate::base::view::{EntryId, Network, NetworkQuery, NetworkSubject, Scope};
use crate::study::analysis::Analysis;

/// An entry that fewer of a scope's posts hold says nothing about them.
const FEWEST_POSTS: u32 = 2;
/// Keeps the first few entries of the lexicon from leading in every scope.
const RANK_OFFSET: f32 = 20.0;

impl Analysis {
    /// The picture that `query` asks for, of the entries that `scope` uses, with those that are
    /// particular to it first. Edges and polarities are as they were learned from all posts.
    pub fn network(&self, scope: &Scope, query: &NetworkQuery) -> Result<Network, FindingsError> {
        let all = self.lexicon.entries();
        let is_focused = query.focus.as_ref().is_some_and(|form| self.lexicon.find(form).is_some());
        if query.subject == NetworkSubject::Features && !is_focused {
            let features = features::gather(all, &self.findings().within(scope).opinions()?);
            return Ok(super::lay_out(query, |query| features::choose(all, &features, query)));
        }
        if scope.is_whole() {
            return Ok(super::network(all, &self.edges, query));
        }
        let (here, everywhere) =
            (self.findings().within(scope).holding()?, self.findings().holding()?);
        let is_asked_for =
            |form: &String| query.focus.as_ref() == Some(form) || query.chosen.contains(form);
        let mut kept: Vec<usize> = (0..all.len())
            .filter(|&at| here[at] >= FEWEST_POSTS || is_asked_for(&all[at].normal_form))
            .collect();
        let claim = |at: usize| {
            let share = here[at] as f32 / everywhere[at].max(1) as f32;
            share * share / (at as f32 + RANK_OFFSET)
        };
        kept.sort_by(|&a, &b| claim(b).total_cmp(&claim(a)));

        let (entries, edges) = self.only_entries(&kept, &here);
        let mut network = super::network(&entries, &edges, query);
        network.nodes.iter_mut().for_each(|it| it.entry = EntryId(kept[it.entry.index()] as u32));
        Ok(network)
    }
}
