//! Words that set one name against another: what praises the one blames the other.

use crate::language::syntax::Tag;
use crate::language::{Flags, Language, Role, Token, Vocabulary, clause_around, negator_of};

/// "Better" alone is faint praise; "better than" a rival is not.
const COMPARED: f32 = 1.6;
/// The comparing word stands at most this far before "than".
const REACH: usize = 4;

/// "Better than Acme" blames Acme: the words before "than" stand as if under a negator.
pub(super) fn weigh(sentence: &mut [Token], language: &dyn Language, vocabulary: &Vocabulary) {
    for pivot in 1..sentence.len() {
        let Some(compares) = language.comparing_words(sentence, pivot, vocabulary) else {
            continue;
        };
        let names = Flags::TARGET | Flags::RIVAL;
        let other = sentence[pivot + 1..]
            .iter()
            .find(|token| token.is(names) || token.tag != Tag::Determiner);
        let Some(&other) = other.filter(|other| other.tag == Tag::ProperNoun || other.is(names))
        else {
            continue;
        };
        for at in pivot.saturating_sub(REACH)..pivot {
            if !compares(&sentence[at], vocabulary) {
                continue;
            }
            sentence[at].emphasise(COMPARED);
            sentence[at].flags.set(Flags::COMPARES, other.is(names));
            if other.is(Flags::TARGET) {
                // "Nothing is better than Acme" praises it.
                let stresses = |&it: &usize| {
                    vocabulary[&sentence[it]].role == Role::Negator
                        && sentence[it].emphasis() == 0.0
                };
                let denial = (negator_of(sentence, at).filter(|&negator| negator < at))
                    .or_else(|| (clause_around(sentence, at).start..at).find(stresses));
                sentence[at].negator = if denial.is_none() { (pivot - at) as i8 } else { 0 };
                if let Some(negator) = denial {
                    sentence[negator].emphasise(0.0);
                }
            }
        }
    }
}
