//! What would have been so is not so: "could have been a great film", "if it didn't crash".

use super::{Sentence, grammar};
use crate::language::english::classes::Class;
use crate::language::syntax::Tag;
use crate::language::{Flags, Role, clause_around, negator_of};

/// What is left of a bad thing that did not happen.
const AVERTED: f32 = 0.2;

pub(super) fn mark(sentence: &mut Sentence) {
    for at in sentence.places_of(Class::UNREAL) {
        let Some(modal) = sentence.find(at, Class::UNREAL) else { continue };
        restore_condition(sentence, at);
        let is_past = sentence.before(modal.words.end) != "be";
        let is_denial = |at: usize| sentence[at].negator != 0 || sentence.role(at) == Role::Negator;
        if !is_past || modal.own_words().any(is_denial) {
            continue;
        }
        // "I would have been glad to pay more" misses nothing.
        let is_own =
            [at.wrapping_sub(1), at].iter().any(|&at| grammar::is_first_person(sentence.form(at)));
        let is_a_state = sentence.before(modal.words.end) == "been" && !is_own;
        // "Would have been proud of this show" is a feeling about what is so.
        let is_about_a_fact = |&at: &usize| {
            sentence.tag(at) == Tag::Adjective
                && matches!(sentence.form(at + 1), "of" | "by" | "about")
        };
        let rest = modal.words.end..clause_around(sentence, at).end;
        for word in rest.start..rest.clone().find(is_about_a_fact).unwrap_or(rest.end) {
            let reading = if sentence[word].negator == 0 { sentence.reading(word) } else { 0.0 };
            if reading > 0.0 && is_a_state && sentence.is_opinion(word) {
                sentence.reverse(word, at);
            } else if reading < 0.0 && !sentence.form(at).starts_with("should") {
                sentence[word].emphasise(AVERTED);
            }
        }
    }
}

/// "If it didn't crash" and "without her help" say that it does, and that she gave it.
fn restore_condition(sentence: &mut Sentence, modal: usize) {
    for at in 0..sentence.len() {
        let Some(negator) = negator_of(sentence, at).filter(|&it| it < at) else { continue };
        let opener = clause_around(sentence, negator).start;
        let is_condition = match sentence.form(negator) {
            "didn't" | "wasn't" | "weren't" | "hadn't" => sentence.form(opener) == "if",
            "without" if negator == opener => sentence.value(at) > 0.0 || modal <= at,
            "without" => modal < negator && sentence.value(at) > 0.0,
            _ => false,
        };
        if is_condition {
            sentence.mute([negator]);
            sentence.set_negator(at, None);
            sentence[at].flags.remove(Flags::HEDGED | Flags::POLAR);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::tests::assert_reads;

    #[test]
    fn a_good_thing_that_could_have_been_is_missed() {
        assert_reads(&[
            "- It might have been a charming story",
            "- They should've been more careful and polite",
            "+ It could not have been nicer",
            "+ My dad would have been proud of this wonderful show",
            "+0 I would have been happy to pay double",
        ]);
    }

    #[test]
    fn a_bad_thing_that_could_have_been_is_no_complaint() {
        assert_reads(&["+ The trip could have been a nightmare; our guide made it fun"]);
    }

    #[test]
    fn a_denied_condition_is_a_fact() {
        assert_reads(&[
            "- It would be fine if it didn't freeze",
            "+ Without her wonderful care we would have gone home",
            "- It came without good packaging so I would have returned it",
        ]);
    }
}
