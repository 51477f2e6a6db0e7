//! How much an entry tells a reader, which is the order of the lexicon.

use super::Chosen;
use super::listing::Solved;
use crate::base::view::{Entry, Kind};
use crate::stages::candidates::Example;

/// A frame such as "shame on" is open-ended in this share of its uses, and tells only `OF_A_FRAME`
/// as much as a whole phrase.
const MOSTLY: f32 = 0.85;
const OF_A_FRAME: f32 = 0.25;
/// A phrase is rarer than its words, and says more.
const PHRASE_BONUS: f32 = 1.25;
/// Makes the merit of a discovery comparable with the strength of what was listed.
const PER_MERIT: f32 = 2.2;

/// Strong, sure and frequent entries tell most, and a phrase more than a word. A listed cue is only
/// as strong as its company in this corpus, and an expression is doubted if its company disagrees.
/// What the default method found tells as much as it has merit.
pub(super) fn telling(
    solved: Solved<'_>,
    Chosen { node: id, merit, .. }: Chosen,
    entry: &Entry,
    examples: &[Example],
) -> f32 {
    let Solved { tokens, polarities, .. } = solved;
    let strength = solved.strength(id);
    let frequency = libm::logf(1.0 + entry.posts as f32);
    if let Some(merit) = merit {
        return PER_MERIT * merit * (merit * frequency).sqrt();
    }
    let company = polarities.company[id.index()] * strength.signum();
    let strength = match entry.kind {
        Kind::Cue => company.min(strength.abs()).max(0.01),
        Kind::Expression => strength.abs() * (0.5 + 2.5 * company).clamp(0.25, 1.0),
    };
    let is_open_ended = |example: &&Example| {
        let (post, range) = (tokens.of(example.document), example.usage.range());
        tokens.language_of(&post[range.start]).is_open_ended(post, range, &tokens.vocabulary)
    };
    let bonus =
        if examples.iter().filter(is_open_ended).count() as f32 > MOSTLY * examples.len() as f32 {
            OF_A_FRAME
        } else if entry.normal_form.contains(' ') {
            PHRASE_BONUS
        } else {
            1.0
        };
    strength * entry.confidence * frequency * bonus
}
