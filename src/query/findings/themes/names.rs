//! Names a theme by its weightiest words.

use super::terms::Term;

/// A further word is in the name if it has this share of the first one's weight.
const NOTABLE: f32 = 0.35;
/// One this like an earlier word adds nothing, and nor does one that starts with the same letters.
const SAME: f32 = 0.85;
const SAME_LETTERS: usize = 4;
const MOST_WORDS: usize = 3;

/// "Price", "acne, skin". `terms` has the weightiest first.
pub(super) fn of(terms: &[&Term]) -> String {
    let head = terms[0];
    let notable = terms[1..].iter().copied().filter(|it| it.weight() >= NOTABLE * head.weight());
    // "Developer options" says more than "developer".
    let fuller = notable.clone().find(|it| it.written.split(' ').any(|word| word == head.written));
    let mut chosen = vec![fuller.unwrap_or(head)];
    let weight = |terms: &[&Term]| terms.iter().map(|term| term.weight()).sum::<f32>();
    for term in notable.filter(|it| it.is_noun() || !head.is_noun() && !it.is_plain_verb()) {
        let repeats = |earlier: &&Term| {
            let [own, other] = [term, earlier].map(|it| it.written.chars().take(SAME_LETTERS));
            own.eq(other)
                || earlier.written.contains(&term.written)
                || earlier.meaning.zip(term.meaning).is_some_and(|(a, b)| a.likeness(&b) > SAME)
        };
        let says_enough = chosen.len() == MOST_WORDS
            || chosen[0].written.contains(' ')
            || chosen.len() > 1 && 2.0 * weight(&chosen) > weight(terms);
        if !says_enough && !chosen.iter().any(repeats) {
            chosen.push(term);
        }
    }
    chosen.iter().map(|term| term.written.as_str()).collect::<Vec<_>>().join(", ")
}
