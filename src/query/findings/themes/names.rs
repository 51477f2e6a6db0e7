//! Names a theme by its weightiest words.

use super::term::Term;

/// A word this like an earlier one adds nothing, and nor does one that starts with the same letters.
const SAME: f32 = 0.75;
const SAME_LETTERS: usize = 4;
const MOST_WORDS: usize = 3;

/// "Price", "acne, skin". `terms` has the weightiest first.
pub(super) fn of(terms: &[&Term]) -> String {
    let head = terms[0];
    let weight = |terms: &[&Term]| terms.iter().map(|term| term.weight()).sum::<f32>();
    // A head that is less than half of its theme cannot name it alone.
    let is_slight = 2.0 * head.weight() < weight(terms);
    let notable = terms[1..].iter().copied().filter(|it| is_slight || it.is_notable_beside(head));
    // "Developer options" says more than "developer".
    let fuller = notable.clone().find(|it| it.holds(head));
    let mut chosen = vec![fuller.unwrap_or(head)];
    for term in notable.filter(|it| it.is_noun() || !head.is_noun() && !it.is_plain_verb()) {
        let repeats = |earlier: &&Term| {
            let [own, other] = [term, earlier].map(|it| it.written.chars().take(SAME_LETTERS));
            own.eq(other)
                || earlier.written.contains(&term.written)
                || earlier.likeness(term).is_some_and(|it| it > SAME)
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
