//! Words that strengthen, weaken or suspend what follows them.

use super::form_at;
use crate::language::english::classes::Class;
use crate::language::syntax::Tag;
use crate::language::{Flags, Role, Token, Vocabulary, clauses_mut};

const INTENSIFIED: f32 = 1.3;
const TONED_DOWN: f32 = 0.8;
/// "Too" adds to praise at least this strong ("too cute"), and turns anything else to blame.
const PRAISE: f32 = 0.5;
/// Every word that `hedges` may take for a hedge.
pub(super) const HEDGES: &[&str] = &[
    "would",
    "could",
    "might",
    "may",
    "it'd",
    "i'd",
    "we'd",
    "try",
    "tries",
    "tried",
    "trying",
    "attempts",
    "wants",
    "wanted",
    "want",
    "needs",
    "meant",
    "aims",
    "expected",
    "expecting",
    "expect",
    "need",
    "please",
];

pub(super) fn mark(sentence: &mut [Token], vocabulary: &Vocabulary) {
    let is_question =
        sentence.iter().rev().take(3).any(|token| vocabulary[token].role == Role::Question);
    let goes_on = sentence.len() > 3;
    for clause in clauses_mut(sentence) {
        let mut hedged = is_question;
        // "Alright, so…" and "Well…" only start to speak.
        let opens_talk = clause[0].is(Flags::STARTS_SENTENCE)
            && goes_on
            && matches!(
                form_at(clause, 0, vocabulary),
                "alright" | "ok" | "okay" | "well" | "right"
            );
        for at in 0..clause.len() {
            if hedged
                && vocabulary[&clause[at]].role != Role::Symbol
                && !clause[at].is(Flags::IN_HASHTAG)
            {
                clause[at].flags |= Flags::HEDGED;
            }
            hedged |= vocabulary[&clause[at]].classes & Class::MAY_HEDGE.bits() != 0
                && hedges(clause, at, vocabulary);
            grade(clause, at, vocabulary);
            let token = &mut clause[at];
            if at == 0 && opens_talk {
                token.emphasise(0.0);
            } else if vocabulary[&*token].role == Role::Symbol {
                token.emphasise(INTENSIFIED);
            }
        }
    }
}

fn hedges(clause: &[Token], at: usize, vocabulary: &Vocabulary) -> bool {
    let next = || form_at(clause, at + 1, vocabulary);
    vocabulary[&clause[at]].role == Role::Hedge
        || match vocabulary.form(clause[at].word) {
            "would" | "could" | "might" | "may" | "it'd" => {
                matches!(next(), "be" | "have" | "use" | "like" | "love" | "appreciate")
            }
            "i'd" | "we'd" => matches!(next(), "be" | "appreciate" | "love"),
            "try" | "tries" | "tried" | "trying" | "attempts" | "wants" | "wanted" | "want"
            | "needs" | "meant" | "aims" => next() == "to",
            "expected" | "expecting" | "expect" | "need" | "please" => true,
            _ => false,
        }
}

fn grade(clause: &mut [Token], at: usize, vocabulary: &Vocabulary) {
    let factor = match vocabulary[&clause[at]].role {
        Role::Intensifier => INTENSIFIED,
        Role::Downtoner => TONED_DOWN,
        _ => return,
    };
    let [grader, graded, ..] = &mut clause[at..] else { return };
    if grader.is(Flags::POLAR) {
        return;
    }
    let word = &vocabulary[&*graded];
    let is_gradable = matches!(graded.tag, Tag::Adjective | Tag::Adverb);
    if word.role != Role::Content || !is_gradable && word.sense.is_none() {
        return;
    }
    // "Terribly good" is not terrible.
    grader.emphasise(0.0);
    if graded.negator != 0 {
        return;
    }
    graded.emphasise(factor);
    if is_gradable
        && vocabulary.form(grader.word) == "too"
        && word.sense.is_none_or(|sense| (0.0..PRAISE).contains(&sense.value))
    {
        graded.flags |= Flags::EXCESSIVE;
    }
}

#[cfg(test)]
mod tests {
    use super::super::tests::assert_reads;

    #[test]
    fn a_grader_says_nothing_itself_unless_it_is_too() {
        assert_reads(&["+ It is awfully pleasant", "- The sauce was too rich"]);
    }

    #[test]
    fn a_wish_is_no_praise() {
        assert_reads(&["-0 I hope the next one is good"]);
    }
}
