//! How often each slot holds praise, blame or a plain word.

use super::{Filled, Slot};
use crate::base::parallel;
use crate::language::SlotModel;

/// What was trained beforehand counts as this many fillers of a slot.
const TRAINED_FILLERS: f32 = 10.0;
const MOST_CELLS: usize = 1 << 21;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Filler {
    Praise,
    Blame,
    Plain,
}

/// Slots go by their hash alone. The few that share a cell only blur each other.
pub(crate) struct SlotCounts {
    /// Each by `Filler`.
    cells: Vec<[f32; 3]>,
    /// The share of each `Filler` over all slots.
    usual: [f32; 3],
}

impl SlotCounts {
    pub(super) fn new(words: &[Filled]) -> Self {
        let slots: usize = words.iter().map(|word| word.slots.len()).sum();
        let mut cells = vec![[0.0; 3]; (slots / 2).next_power_of_two().min(MOST_CELLS)];
        let (mask, mut totals, mut votes) = (cells.len() - 1, [1.0f64; 3], Vec::new());
        parallel::in_turn(words, |word| {
            let Some(filler) = word.filler else { return };
            // In one tight loop, the waits for memory overlap.
            votes.clear();
            votes.extend(word.votes());
            for &(slot, vote) in &votes {
                cells[slot.0 as usize & mask][filler as usize] += vote;
            }
            totals[filler as usize] += votes.iter().map(|it| f64::from(it.1)).sum::<f64>();
        });
        let total: f64 = totals.iter().sum();
        Self { cells, usual: totals.map(|it| (it / total) as f32) }
    }

    /// How many times the usual odds it is that `slot` holds praise, and blame, rather than a plain
    /// word. `own` is a vote to leave out, so that no word vouches for itself.
    pub(super) fn odds(
        &self,
        slot: Slot,
        own: Option<(Filler, f32)>,
        model: &SlotModel,
    ) -> [f32; 2] {
        let mut counts = self.cells[slot.0 as usize & (self.cells.len() - 1)];
        if let Some((filler, vote)) = own {
            counts[filler as usize] = (counts[filler as usize] - vote).max(0.0);
        }
        let ([praise, blame], usual) = (model.odds(slot.0), self.usual);
        let scale = TRAINED_FILLERS / (praise * usual[0] + blame * usual[1] + usual[2]);
        let plain = counts[2] / usual[2] + scale;
        [
            (counts[0] / usual[0] + scale * praise) / plain,
            (counts[1] / usual[1] + scale * blame) / plain,
        ]
    }
}
