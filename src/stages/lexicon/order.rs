//! How much an entry tells a reader, which is the order of the lexicon.

use super::listing::Solved;
use crate::base::view::{Entry, Kind};
use crate::language::syntax::Tag;
use crate::language::{Role, Token, Vocabulary};
use crate::stages::candidates::{Example, NodeId};

/// A frame such as "shame on" is open-ended in this share of its uses, and tells only `OF_A_FRAME`
/// as much as a whole phrase.
const MOSTLY: f32 = 0.85;
const OF_A_FRAME: f32 = 0.25;
/// A phrase is rarer than its words, and says more.
const PHRASE_BONUS: f32 = 1.25;
/// Makes the lead of what was learned comparable with the strength of what was listed.
const PER_LEAD: f32 = 2.5;
/// Thanks and greetings go with anything, so praise in a phrase's company tells less than blame.
const OF_PRAISE: f32 = 0.4;
/// What its slots add to the lead of a word.
const LEAD_OF_SLOTS: f32 = 0.05;
const SLOTS_BONUS: f32 = 1.5;

/// Strong, sure and frequent entries tell most, and a phrase more than a word. A listed cue is only
/// as strong as its company in this corpus, and an expression is doubted if its company disagrees.
pub(super) fn telling(solved: Solved<'_>, id: NodeId, entry: &Entry, examples: &[Example]) -> f32 {
    let Solved { tokens, candidates, polarities, .. } = solved;
    let (node, strength) = (&candidates.nodes[id.index()], solved.strength(id));
    let company = polarities.company[id.index()] * strength.signum();
    let lead = (node.lead * strength.signum()).max(0.0);
    let mean = |of: &dyn Fn(&Example) -> f32| {
        examples.iter().map(of).sum::<f32>() / examples.len().max(1) as f32
    };
    let form =
        |it: &Example| of_its_form(&tokens.of(it.document)[it.usage.range()], &tokens.vocabulary);
    let bonus = if entry.normal_form.contains(' ') { PHRASE_BONUS } else { 1.0 };
    let (strength, bonus) = match entry.kind {
        _ if candidates.is_learned(id) => {
            (PER_LEAD * (lead + LEAD_OF_SLOTS), SLOTS_BONUS * mean(&form))
        }
        _ if !node.has_prior() && node.lead != 0.0 => {
            (PER_LEAD * lead, mean(&form) * if strength > 0.0 { OF_PRAISE } else { 1.0 })
        }
        Kind::Cue => (company.min(strength.abs()).max(0.01), bonus),
        Kind::Expression => (strength.abs() * (0.5 + 2.5 * company).clamp(0.25, 1.0), bonus),
    };
    let is_open_ended = |example: &Example| {
        let (post, range) = (tokens.of(example.document), example.usage.range());
        f32::from(tokens.language_of(&post[range.start]).is_open_ended(
            post,
            range,
            &tokens.vocabulary,
        ))
    };
    let bonus = if mean(&is_open_ended) > MOSTLY { OF_A_FRAME } else { bonus };
    strength * entry.confidence * libm::logf(1.0 + entry.posts as f32) * bonus
}

/// Company cannot tell a cause from a mere subject, but form often does: "can't log in" and
/// "on the tarmac" say what happened, while "customer service" and "asked" do not.
fn of_its_form(words: &[Token], vocabulary: &Vocabulary) -> f32 {
    let has = |tag: Tag| words.iter().any(|word| word.tag == tag);
    let count = |role: Role| words.iter().filter(|&word| vocabulary[word].role == role).count();
    match words {
        [word] => {
            let meaning =
                vocabulary[word].subjectivity.map_or(0.4, |chance| (0.15 + 2.0 * chance).min(1.0));
            let part_of_speech = match word.tag {
                Tag::Adjective => 1.0,
                Tag::Noun | Tag::Verb => 0.6,
                _ => 0.3,
            };
            meaning * part_of_speech / (1.0 + vocabulary[word].commonness / 4.0)
        }
        _ if count(Role::Negator) > 0 => 1.5,
        [.., last] if last.tag == Tag::Pronoun => 0.25,
        // Phrases of nothing but the commonest words say little: "in fact", "came out".
        _ if words.iter().all(|word| vocabulary[word].commonness > 3.5) => 0.4,
        _ if has(Tag::Verb) => 1.0,
        _ if has(Tag::Adposition) || has(Tag::Numeral) => 0.6,
        _ => 0.3,
    }
}
