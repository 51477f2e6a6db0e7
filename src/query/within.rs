//! Each entry's polarity within any two sets of posts.

use crate::base::DocumentId;
use crate::base::view::GroupPolarity;
use crate::stages::solve::{GroupId, Pooled};
use crate::study::analysis::Analysis;

/// Of each side, and of the posts on neither. More would make a new scope wait.
const MOST_READ: usize = 15_000;
const NEITHER: usize = 2;

impl Analysis {
    /// By entry, as the default method learns it for a target; `None` where a side has too few uses.
    /// A post on both sides counts for the smaller.
    pub(crate) fn polarities_in(
        &self,
        sides: [Vec<DocumentId>; 2],
    ) -> Vec<[Option<GroupPolarity>; 2]> {
        let Self { tokens, learned, .. } = self;
        let mut side_of = vec![NEITHER; tokens.len()];
        for side in if sides[0].len() > sides[1].len() { [0, 1] } else { [1, 0] } {
            // Of near-copies, it is the first that is learned from.
            sides[side].iter().for_each(|&it| side_of[tokens.cluster(it).index()] = side);
        }
        let side_of = |document| side_of[tokens.cluster(document).index()];
        let mut is_read = vec![false; tokens.len()];
        for side in 0..=NEITHER {
            let own: Vec<DocumentId> = tokens.learned().filter(|&it| side_of(it) == side).collect();
            let count = own.len().min(MOST_READ) as u64;
            let spread = (0..count).map(|at| own[(at * own.len() as u64 / count) as usize]);
            spread.for_each(|document| is_read[document.index()] = true);
        }
        let (candidates, slots) = (&learned.candidates, learned.slots.as_ref());
        let found = Pooled { tokens, candidates, slots, strengths: &learned.strengths }
            .by_group_among(
                |document| is_read[document.index()],
                |document| {
                    Some(side_of(document)).filter(|&it| it != NEITHER).map(|it| GroupId(it as u32))
                },
                |node| {
                    learned.entry_of[node.index()].is_some()
                        && !candidates.nodes[node.index()].is_faint
                },
            );
        let mut polarities = vec![[None, None]; self.lexicon.entries().len()];
        for row in found {
            if let Some(entry) = learned.entry_of[row.node.index()] {
                polarities[entry.index()][row.group.0 as usize] = Some(row.shown("", candidates));
            }
        }
        polarities
    }
}
