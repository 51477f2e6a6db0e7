//! A question that its author answers: "Worth the money? No." The two are read as one sentence,
//! which states what was asked, or denies it.

use super::{Sentence, form_at, grammar, is_in};
use crate::language::english::classes::Class;
use crate::language::syntax::Tag;
use crate::language::{Flags, Role, Token, Vocabulary};

const LONGEST_ANSWER: usize = 6;
const YES: &str = "yes yeah yep yup absolutely definitely totally certainly indeed sure course bet very always heartbeat 100 \
    penny cent";
const NO: &str = "no not never none nothing nobody nope nah hardly barely zero don't didn't doesn't won't wouldn't isn't wasn't";
/// What else a bare answer may hold.
const FILLERS: &str = "a an the of in at on all for so far i it you me do did does is was would will really \
    much way chance slightest least bit one whatsoever sadly unfortunately honestly probably hell oh well \
    quite exactly even close remotely think afraid have had doubt without we they he she this can are \
    were has once every second moment minute single answer clear resounding firm big from anything but";
/// After a pronoun, one of these alone says yes: "It did."
const AUXILIARIES: &str = "do does did is was are were can will would has have";

/// Whether `rest` opens with a bare yes or no, and which.
fn answer(rest: &[Token], vocabulary: &Vocabulary) -> Option<(bool, usize)> {
    let is_word = |token: &&Token| {
        vocabulary[*token].role.is_word() && vocabulary[*token].role != Role::Symbol
    };
    let length = rest.iter().take(LONGEST_ANSWER + 1).take_while(is_word).count();
    let forms = || rest[..length].iter().map(|token| vocabulary.form(token.word));
    let is_bare = length <= LONGEST_ANSWER
        && forms().all(|form| [YES, NO, FILLERS].iter().any(|list| is_in(list, form)));
    let has = |list| forms().any(|form| is_in(list, form));
    match is_bare {
        true if has("doubt") => has("no without").then_some((true, length)),
        true if has("from but") => has("far anything").then_some((false, length)),
        // "No answer" is a complaint, and "the answer is no" an answer.
        true if has("answer") && !has("is") => None,
        true if has(NO) => Some((false, length)),
        _ => {
            let is_echo =
                length > 1 && forms().next_back().is_some_and(|it| is_in(AUXILIARIES, it));
            (is_bare && (has(YES) || is_echo)).then_some((true, length))
        }
    }
}

/// Whether `rest` answers `question`, which is a sentence. "Why?" takes no yes or no, but "how many?" may.
pub(in crate::language::english) fn is_answer(
    question: &[Token],
    rest: &[Token],
    vocabulary: &Vocabulary,
) -> bool {
    let role = |token: &Token| vocabulary[token].role;
    question.last().is_some_and(|last| role(last) == Role::Question)
        && answer(rest, vocabulary).is_some()
        && !(0..question.len()).any(|at| match role(&question[at]) {
            Role::Connector => !matches!(form_at(question, at + 1, vocabulary), "many" | "much"),
            role => role == Role::Negator,
        })
}

pub(super) fn mark(sentence: &mut Sentence) {
    let mut places = sentence.places_of(Class::ASKS).skip(1);
    let Some(mark) = places.find(|&at| sentence.role(at) == Role::Question) else { return };
    let Some((is_yes, length)) = answer(&sentence[mark + 1..], sentence.vocabulary) else { return };
    let start = (0..mark).rfind(|&at| sentence.has(at, Flags::STARTS_CLAUSE)).unwrap_or(0);
    sentence.mute(mark..=mark + length);
    if (start..mark).all(|at| sentence.reading(at) == 0.0)
        && let Some(at) = (start..mark).find(|&at| approves(sentence, start, at))
    {
        sentence[at].flags |= Flags::POLAR;
    }
    // "Any apology for the delay?" does not ask whether there was a delay.
    let is_known = |&at: &usize| {
        sentence.tag(at) == Tag::Adposition && is_in("the my our this", sentence.form(at + 1))
    };
    let known_from = (start..mark).find(is_known).unwrap_or(mark);
    for at in start..mark {
        sentence[at].flags.remove(Flags::HEDGED);
        if !is_yes && (at < known_from || sentence.value(at) >= 0.0) {
            sentence.reverse(at, mark + 1);
        }
    }
}

/// Words that ask for a verdict without being one: "Did it work?", "Would I go again?"
fn approves(sentence: &Sentence, start: usize, at: usize) -> bool {
    match sentence.form(at) {
        "work" | "help" => matches!(sentence.form(start), "did" | "does" | "do" | "will" | "how"),
        "again" | "back" | "return" => {
            matches!(sentence.form(start), "would" | "will")
                && grammar::is_speaker(sentence.form(start + 1))
        }
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::super::tests::assert_reads;

    #[test]
    fn a_no_denies_what_was_asked() {
        assert_reads(&[
            "- Worth the money? No.",
            "- Was the room clean? Not even close.",
            "+0 Any regrets? None.",
            "- Would we go again? No way",
            "- A good hotel? I don't think so.",
            "- Is it reliable? Far from it.",
            "+ Was the trip tiring? Not for a moment.",
            "+ Did it crash? Not once.",
            "- Did the pain stop? No.",
            "- Did they fix the bug? No.",
            "- Any apology for the delay? None.",
            "- Did it help with the pain? No.",
        ]);
    }

    #[test]
    fn a_yes_states_it() {
        assert_reads(&[
            "+ Is it good? Oh yes.",
            "- Boring? Very.",
            "+ Does it work? Yes, it does.",
            "+ Did the pain stop? Yes.",
            "+ Were the beds comfortable? They were.",
        ]);
    }

    #[test]
    fn what_follows_a_question_need_not_answer_it() {
        assert_reads(&[
            "- Why is it so slow? No idea.",
            "- Is it broken? No sound comes out.",
            "- Any news on my lost bag? No answer.",
            "- Any news on my lost bag? Nothing from you.",
        ]);
    }
}
