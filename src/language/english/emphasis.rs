//! Words that strengthen, weaken or suspend what follows them.

use super::form_at;
use crate::language::syntax::Tag;
use crate::language::{Flags, Role, Token, Vocabulary, clauses_mut};

const INTENSIFIED: f32 = 1.3;
/// "Not terrible" is faint praise, unlike "no problems" or "never disappoints".
const FAINT_PRAISE: f32 = 0.4;
/// To note that a bad thing is absent ("no defects") is praise of this much, however mild the thing.
const RELIEF: f32 = 0.7;
/// A good thing is mentioned lightly, but missed in earnest: "didn't laugh", "no refund".
const MISSED: f32 = 1.5;
const TONED_DOWN: f32 = 0.8;
/// "Too" adds to praise at least this strong ("too cute"), and turns anything else to blame.
const PRAISE: f32 = 0.5;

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
                "alright" | "ok" | "okay" | "well" | "right" | "dear"
            );
        for at in 0..clause.len() {
            if hedged
                && vocabulary[&clause[at]].role != Role::Symbol
                && !clause[at].is(Flags::IN_HASHTAG)
            {
                clause[at].flags |= Flags::HEDGED;
            }
            hedged |= hedges(clause, at, vocabulary);
            grade(clause, at, vocabulary);
            let is_absent = clause[at].negator != 0 && is_absent(clause, at, vocabulary);
            let token = &mut clause[at];
            if at == 0 && opens_talk {
                token.emphasise(0.0);
            } else if vocabulary[&*token].role == Role::Symbol {
                token.emphasise(INTENSIFIED);
            }
            match vocabulary[&*token].sense.filter(|_| token.negator != 0) {
                Some(sense) if sense.value >= 0.0 => {
                    token.emphasise(if sense.opinion { 1.0 } else { MISSED })
                }
                Some(sense) if is_absent => {
                    token.emphasise((RELIEF / -sense.value).clamp(1.0, 3.5))
                }
                Some(_) if token.tag == Tag::Adjective => token.emphasise(FAINT_PRAISE),
                _ => {}
            }
        }
        mark_mock_thanks(clause, vocabulary);
    }
}

/// Whether a negated word names what there is none of: "no fuss", "not one crash", "nothing bad".
fn is_absent(clause: &[Token], at: usize, vocabulary: &Vocabulary) -> bool {
    let before = |steps| form_at(clause, at.wrapping_sub(steps), vocabulary);
    match clause[at].tag {
        Tag::Adjective => matches!(before(1), "anything" | "nothing"),
        Tag::Noun => {
            clause[at].negator >= -2
                || matches!(before(1), "any" | "single" | "one")
                || before(1) == "of" && matches!(before(2), "hint" | "trace" | "sign" | "bit")
        }
        _ => false,
    }
}

fn hedges(clause: &[Token], at: usize, vocabulary: &Vocabulary) -> bool {
    let next = || form_at(clause, at + 1, vocabulary);
    vocabulary[&clause[at]].role == Role::Hedge
        || match vocabulary.form(clause[at].word) {
            "would" | "could" | "might" | "may" | "it'd" => {
                matches!(next(), "be" | "have" | "use" | "like" | "love" | "appreciate")
            }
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

/// "Thanks for ruining my day" thanks nobody.
fn mark_mock_thanks(clause: &mut [Token], vocabulary: &Vocabulary) {
    let Some(thanks) =
        clause.iter().position(|token| matches!(vocabulary.form(token.word), "thanks" | "thank"))
    else {
        return;
    };
    let Some(cause) = (thanks + 1..thanks + 5)
        .find(|&at| matches!(form_at(clause, at, vocabulary), "for" | "to"))
    else {
        return;
    };
    let first = clause[cause + 1..].iter().take(4).find(|token| {
        vocabulary[*token].sense.is_some() || vocabulary[*token].role == Role::Negator
    });
    if first.is_some_and(|token| vocabulary[token].sense.is_none_or(|sense| sense.value < 0.0)) {
        clause[thanks..cause].iter_mut().for_each(|token| token.emphasise(0.0));
    }
}
