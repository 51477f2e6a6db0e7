//! How much a denied word counts. A bad thing that is absent is real praise ("no side effects"),
//! while a denied fault is faint praise ("not terrible").

use super::Sentence;
use super::things::Thing;
use crate::language::syntax::Tag;
use crate::language::{Flags, Role, negator_of};

const FAINT_PRAISE: f32 = 0.4;
/// A good thing is mentioned lightly, but missed in earnest: "didn't laugh", "no refund".
const MISSED: f32 = 1.5;

pub(super) fn mark(sentence: &mut Sentence) {
    for at in 0..sentence.len() {
        let Some(negator) = negator_of(sentence, at) else { continue };
        if sentence.has(at, Flags::POLAR) {
            continue;
        }
        let thing = Thing::at(sentence, at).filter(|thing| thing.value < 0.0);
        let mut absent = thing.filter(|_| negator < at && only_has(sentence, negator + 1..at));
        while let Some(thing) = absent {
            if thing.value < 0.0 && !sentence.has(thing.head, Flags::POLAR) {
                thing.make_say(sentence, 1.0, negator);
            }
            absent =
                thing.next_in_list(sentence).filter(|_| goes_on_with_or(sentence, thing.words.end));
        }
        let sense = sentence.vocabulary[&sentence[at]].sense;
        match sense.filter(|_| !sentence.has(at, Flags::POLAR)) {
            Some(sense) if sense.value >= 0.0 && !sense.opinion => sentence[at].emphasise(MISSED),
            Some(sense) if sense.value >= 0.0 || sentence.tag(at) != Tag::Adjective => {}
            Some(sense) if matches!(sentence.before(at), "anything" | "nothing") => {
                sentence.bring_out(at, sense.value)
            }
            Some(_) => sentence[at].emphasise(FAINT_PRAISE),
            None => {}
        }
    }
}

/// Whether the words between a negator and a noun say no more than that there is none of it.
fn only_has(sentence: &Sentence, mut between: std::ops::Range<usize>) -> bool {
    const VERBS: [&str; 12] = [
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
        "found",
    ];
    between.len() < 2
        || between.all(|at| {
            let form = sentence.form(at);
            match sentence.tag(at) {
                _ if matches!(form, "the" | "my" | "your" | "this" | "that") => false,
                Tag::Verb => {
                    sentence.role(at) == Role::Function
                        || VERBS.iter().any(|it| form.starts_with(it))
                }
                Tag::Adposition => matches!(form, "of" | "from"),
                _ => true,
            }
        })
}

/// "No pain, nausea or fever" denies all three; "no fever, nausea all day" only the first.
fn goes_on_with_or(sentence: &Sentence, from: usize) -> bool {
    (from..from + 8).any(|at| matches!(sentence.form(at), "or" | "nor"))
}

#[cfg(test)]
mod tests {
    use super::super::tests::assert_reads;

    #[test]
    fn a_bad_thing_that_is_absent_is_praise() {
        assert_reads(&[
            "+ No side effects at all",
            "+ I haven't noticed any mood swings",
            "+ No pain, nausea or fever",
            "+ I no longer have cramps",
            "+ Not one crash",
        ]);
    }

    #[test]
    fn a_denied_fault_is_faint_praise_and_a_missed_good_is_blame() {
        assert_reads(&["0 The soup was not bland", "- Nobody laughed"]);
    }
}
