//! How much a denied word counts. A bad thing that is absent is real praise ("no side effects"),
//! while a denied fault is faint praise ("not terrible").

use super::things::Thing;
use super::{Sentence, is_in};
use crate::language::english::classes::Class;
use crate::language::syntax::Tag;
use crate::language::{Flags, Role, clause_around, negator_of};

const FAINT_PRAISE: f32 = 0.4;
/// A good thing is mentioned lightly, but missed in earnest: "didn't laugh", "no refund".
const MISSED: f32 = 1.5;

pub(super) fn mark(sentence: &mut Sentence) {
    for at in 0..sentence.len() {
        let Some(negator) = negator_of(sentence, at) else { continue };
        if sentence.has(at, Flags::POLAR) {
            continue;
        }
        if sentence.value(at) < 0.0 && sentence.find(at, Class::AMENDS).is_some() {
            sentence.set_negator(at, None);
            continue;
        }
        let thing = Thing::at(sentence, at).filter(|thing| thing.value < 0.0);
        let is_answered = negator > at && sentence.role(negator - 1) == Role::Question;
        let is_absent = || is_answered || negator < at && only_has(sentence, negator + 1..at);
        let word = &sentence.vocabulary[&sentence[at]];
        let is_near = negator < at && at <= negator + 2;
        if let Some(thing) = thing.filter(|_| is_near || is_absent()) {
            thing.make_say(sentence, 1.0, negator);
        } else if word.sense.is_none() && word.is_a_trouble() && is_absent() {
            sentence[at].flags |= Flags::POLAR;
        }
        match word.sense.filter(|_| !sentence.has(at, Flags::POLAR)) {
            Some(sense) if sense.value >= 0.0 && !sense.opinion => sentence[at].emphasise(MISSED),
            Some(sense) if sense.value < 0.0 && is_answered => sentence.bring_out(at, sense.value),
            Some(sense) if sense.value >= 0.0 || sentence.tag(at) != Tag::Adjective => {}
            Some(_) if is_taken_for_granted(sentence, negator, at) => {
                sentence.set_negator(at, None)
            }
            Some(sense) if is_emphatic(sentence, negator, at) => {
                sentence.bring_out(at, sense.value)
            }
            Some(_) => sentence[at].emphasise(FAINT_PRAISE),
            None => {}
        }
    }
}

/// Whether the words between a negator and a noun say no more than that there is none of it.
fn only_has(sentence: &Sentence, mut between: std::ops::Range<usize>) -> bool {
    const VERBS: [&str; 13] = [
        "get",
        "got",
        "experienc",
        "notic",
        "feel",
        "felt",
        "suffer",
        "caus",
        "see",
        "saw",
        "encounter",
        "find",
        "found",
    ];
    between.all(|at| {
        let form = sentence.form(at);
        match sentence.tag(at) {
            _ if matches!(form, "the" | "my" | "your" | "this" | "that") => false,
            Tag::Verb => {
                sentence.role(at) == Role::Function || VERBS.iter().any(|it| form.starts_with(it))
            }
            Tag::Adposition => matches!(form, "of" | "from"),
            _ => true,
        }
    })
}

/// "Never use this awful airline" denies the using, and not that it is awful.
fn is_taken_for_granted(sentence: &Sentence, negator: usize, at: usize) -> bool {
    let points_at_it = |at: usize| {
        is_in("this these those your their", sentence.form(at))
            && matches!(sentence.tag(at - 1), Tag::Verb | Tag::Adposition)
    };
    sentence.tag(at + 1) == Tag::Noun && (negator + 2..at).rev().take(2).any(points_at_it)
}

/// "Never dull", "not a dull moment" and "not dull in the least" say more than "not dull".
fn is_emphatic(sentence: &Sentence, negator: usize, at: usize) -> bool {
    const ABSOLUTE: &str = "never nothing nobody none neither nor or any anything single once slightest least whatsoever";
    let is_absolute =
        |at: usize| match (sentence.before(at), sentence.form(at), sentence.form(at + 1)) {
            (_, "or", "anything") | ("or", "anything", _) => false,
            ("at", "all", _) | ("one", "bit", _) => true,
            (_, form, _) => is_in(ABSOLUTE, form),
        };
    let is_nowhere = (negator.saturating_sub(2)..negator).any(|at| sentence.form(at) == "there")
        && (negator..at).all(|at| sentence.form(at) != "to");
    negator < at && (is_nowhere || (negator..clause_around(sentence, at).end).any(is_absolute))
}

#[cfg(test)]
mod tests {
    use super::super::tests::assert_reads;

    #[test]
    fn a_bad_thing_that_is_absent_is_praise() {
        assert_reads(&[
            "+ No side effects at all",
            "+ I haven't noticed any mood swings",
            "+ I no longer have cramps",
            "+ Not one crash",
        ]);
    }

    #[test]
    fn a_denied_fault_is_faint_praise_and_a_missed_good_is_blame() {
        assert_reads(&[
            "0 The soup was not bland",
            "0 The soup wasn't bland or anything",
            "-0 There is no reason to be rude",
            "- Nobody laughed",
        ]);
    }

    #[test]
    fn a_fault_that_is_denied_outright_is_plain_praise() {
        assert_reads(&["+ The soup was not bland at all", "+ There wasn't a boring scene"]);
    }

    #[test]
    fn so_is_a_trouble_that_no_list_has() {
        assert_reads(&["+ I haven't had any nosebleeds", "+ We didn't notice any mildew"]);
    }

    #[test]
    fn a_trouble_is_still_there_if_only_a_verb_is_denied() {
        assert_reads(&[
            "-0 I cannot pay bills online",
            "- They won't refund the fare",
            "- I will never use this awful airline",
        ]);
    }
}
