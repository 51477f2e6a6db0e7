//! Finds the words in a hashtag.

use std::ops::Range;

use super::dictionary::Dictionary;
use crate::language::characters::Characters;

/// Longer runs of letters are left whole.
const LONGEST_RUN: usize = 40;
/// Added for each word, so that a name is not cut into rare scraps.
const COST_OF_A_CUT: f32 = 2.0;
/// A run is left whole unless its words cost less than this a letter.
const COST_OF_AN_UNKNOWN_LETTER: f32 = 3.2;

/// Cuts at underscores, digits and capitals, and then by the dictionary.
pub(super) fn words(
    text: &Characters,
    tag: Range<usize>,
    dictionary: &Dictionary,
    emit: &mut dyn FnMut(Range<usize>),
) {
    let mut start = tag.start;
    for at in tag.start..=tag.end {
        let (before, here) = (text.before(at), text.get(at));
        let capital =
            here.is_uppercase() && (before.is_lowercase() || text.get(at + 1).is_lowercase());
        if at == tag.end || here == '_' || capital || before.is_numeric() != here.is_numeric() {
            if at > start {
                cut_by_dictionary(text, start..at, dictionary, emit);
            }
            start = at + usize::from(here == '_');
        }
    }
}

fn cut_by_dictionary(
    text: &Characters,
    run: Range<usize>,
    dictionary: &Dictionary,
    emit: &mut dyn FnMut(Range<usize>),
) {
    let length = run.len();
    if length > LONGEST_RUN || !run.clone().all(|at| text.get(at).is_ascii_alphabetic()) {
        return emit(run);
    }
    let mut bytes = [0; LONGEST_RUN];
    for (byte, at) in bytes.iter_mut().zip(run.clone()) {
        *byte = text.get(at).to_ascii_lowercase() as u8;
    }
    let letters = std::str::from_utf8(&bytes[..length]).unwrap_or_default();
    if dictionary.cost(letters).is_some() {
        return emit(run);
    }
    // For each start: the least cost of the rest, and where its first word ends.
    let mut best = [(f32::INFINITY, length); LONGEST_RUN + 1];
    best[length].0 = 0.0;
    for start in (0..length).rev() {
        for end in start + 1..=length {
            if best[end].0.is_finite()
                && let Some(cost) = dictionary.cost(&letters[start..end])
            {
                let total = cost + COST_OF_A_CUT + best[end].0;
                if total < best[start].0 {
                    best[start] = (total, end);
                }
            }
        }
    }
    if best[0].0 > COST_OF_AN_UNKNOWN_LETTER * length as f32 {
        return emit(run);
    }
    let mut start = 0;
    while start < length {
        emit(run.start + start..run.start + best[start].1);
        start = best[start].1;
    }
}
