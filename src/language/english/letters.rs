//! Whether an unknown word is spelled like a foreign one, or like a name, slang or a slip.

/// Made by `cargo xtask english-letters`, in the format that `xtask/english_letters.py` describes.
static TABLE: &[u8; 1 << BITS] = include_bytes!("../../../data/english/compiled/letters.bin");

const BITS: u32 = 14;
const STEPS: f32 = 8.0;
const LONGEST_RUN: usize = 4;
const LONGEST_WORD: usize = 24;

/// The log odds that it is foreign, where both kinds are as common.
pub(super) fn foreign_odds(form: &str) -> f32 {
    // The hashes of the runs that end at the letter in hand, the shortest first.
    let (mut runs, mut sum) = ([0_u32; LONGEST_RUN], 0);
    let letters = [' '].into_iter().chain(form.chars().take(LONGEST_WORD)).chain([' ']);
    for (at, letter) in letters.enumerate() {
        runs.rotate_right(1);
        runs[0] = 0;
        for run in runs.iter_mut().take(at + 1) {
            *run = (*run ^ u32::from(letter)).wrapping_mul(0x9E37_79B1);
            sum += i32::from(TABLE[(*run >> (32 - BITS)) as usize].cast_signed());
        }
    }
    sum as f32 / STEPS
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn foreign_words_differ_from_slips_and_slang() {
        for word in ["enttäuschend", "decepcionante", "mengecewakan", "teleurstellend"] {
            assert!(foreign_odds(word) > 1.0, "{word}");
        }
        for word in ["dissapointing", "craptastic", "awsome", "glitchy"] {
            assert!(foreign_odds(word) < -1.0, "{word}");
        }
    }
}
