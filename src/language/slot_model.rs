//! What a language knows beforehand of the slots that opinions stand in. See `stages::slots`.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

/// Log odds are kept as whole multiples of this.
const UNIT: f32 = 1.0 / 24.0;
static ODDS: LazyLock<[f32; 256]> =
    LazyLock::new(|| std::array::from_fn(|byte| libm::expf(f32::from(byte as i8) * UNIT)));

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct SlotModel {
    /// By feature of a word's profile: its weight for praise, and for blame.
    pub weights: Vec<[f32; 2]>,
    /// Three bytes for each of a power of two of slots: a check, and two log odds.
    #[serde(with = "serde_bytes")]
    cells: Vec<u8>,
}

impl SlotModel {
    pub fn read(bytes: &[u8]) -> Self {
        postcard::from_bytes(bytes).unwrap_or_default()
    }

    /// Of two slots that need one cell, the later has it.
    pub fn with_slots(cells: usize, slots: impl Iterator<Item = (u32, [f32; 2])>) -> Self {
        let mut model = Self { weights: Vec::new(), cells: vec![0; 3 * cells] };
        for (slot, odds) in slots {
            let [praise, blame] = odds.map(|it| (libm::logf(it) / UNIT).round() as i8 as u8);
            model.cells.as_chunks_mut().0[slot as usize & (cells - 1)] =
                [check(slot), praise, blame];
        }
        model
    }

    /// How many times the usual odds it is that `slot` holds praise, and blame.
    pub fn odds(&self, slot: u32) -> [f32; 2] {
        let cells = self.cells.as_chunks().0;
        match cells.get(slot as usize & cells.len().wrapping_sub(1)) {
            Some(&[own, praise, blame]) if own == check(slot) => {
                [praise, blame].map(|byte| ODDS[usize::from(byte)])
            }
            _ => [1.0; 2],
        }
    }
}

fn check(slot: u32) -> u8 {
    (slot >> 20) as u8
}
