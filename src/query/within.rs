//! Each entry's polarity within any set of posts.

use crate::base::DocumentId;
use crate::base::view::GroupPolarity;
use crate::stages::solve::{GroupId, Pooled};
use crate::study::analysis::Analysis;

impl Analysis {
    /// By entry, as the default method learns it for a target; `None` where it has too few uses.
    pub(crate) fn polarities_in(
        &self,
        documents: impl Iterator<Item = DocumentId>,
    ) -> Vec<Option<GroupPolarity>> {
        let Self { tokens, learned, .. } = self;
        // Of near-copies, it is the first that is learned from.
        let mut is_in = vec![false; tokens.len()];
        documents.for_each(|document| is_in[tokens.cluster(document).index()] = true);
        let (candidates, slots) = (&learned.candidates, learned.slots.as_ref());
        let found = Pooled { tokens, candidates, slots, strengths: &learned.strengths }.by_group(
            |document| is_in[tokens.cluster(document).index()].then_some(GroupId(0)),
            |node| {
                learned.entry_of[node.index()].is_some() && !candidates.nodes[node.index()].is_faint
            },
        );
        let mut polarities = vec![None; self.lexicon.entries().len()];
        for row in found {
            if let Some(entry) = learned.entry_of[row.node.index()] {
                polarities[entry.index()] = Some(row.shown("", candidates));
            }
        }
        polarities
    }
}
