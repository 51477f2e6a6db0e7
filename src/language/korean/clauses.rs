//! Where clauses start, which are set against each other, and how much each word counts.

use super::grammar::{Bond, Inflected, Pos};
use crate::language::{Flags, Role, Token, Vocabulary, clauses_mut};

/// What follows an adversative outweighs what came before.
const BEFORE_BUT: f32 = 0.5;
const AFTER_BUT: f32 = 1.5;
/// A clause in 는데 only sets the scene.
const BACKGROUND: f32 = 0.7;
const INTENSIFIED: f32 = 1.3;
const TONED_DOWN: f32 = 0.8;

pub(super) fn mark(sentence: &mut [Token], vocabulary: &Vocabulary) {
    let mut last_contrast = None;
    let mut clause_start = 0;
    for at in 0..sentence.len() {
        if contrasts(sentence, at, vocabulary) {
            sentence[at].flags |= Flags::STARTS_CLAUSE | Flags::CONTRASTS;
            last_contrast = Some(at);
        } else if at > 0 && starts_clause(&sentence[at - 1], &sentence[at], vocabulary) {
            sentence[at].flags |= Flags::STARTS_CLAUSE;
        }
        if sentence[at].is(Flags::STARTS_CLAUSE) {
            if at > 0
                && sentence[at - 1].bond() == Bond::Background
                && sentence[at].pos() != Pos::Mark
            {
                sentence[clause_start..at].iter_mut().for_each(|token| token.emphasise(BACKGROUND));
            }
            clause_start = at;
        }
    }
    if let Some(contrast) = last_contrast {
        for (at, token) in sentence.iter_mut().enumerate() {
            token.emphasise(if at < contrast { BEFORE_BUT } else { AFTER_BUT });
        }
    }
    clauses_mut(sentence).for_each(|clause| grade(clause, vocabulary));
}

/// An adversative opens the clause, or 지만 or 불구하고 closes the one before.
fn contrasts(sentence: &[Token], at: usize, vocabulary: &Vocabulary) -> bool {
    let word_before = sentence[..at].iter().rfind(|token| token.pos() != Pos::Mark);
    vocabulary[&sentence[at]].role == Role::Contrast
        || sentence[at].pos() != Pos::Mark
            && word_before.is_some_and(|word| {
                word.bond() == Bond::Contrast || vocabulary.form(word.word) == "불구"
            })
}

fn starts_clause(before: &Token, token: &Token, vocabulary: &Vocabulary) -> bool {
    let breaks = |token: &Token| matches!(vocabulary[token].role, Role::Symbol | Role::Url);
    if breaks(before) || breaks(token) || vocabulary[before].role == Role::Pause {
        return true;
    }
    if token.is(Flags::IN_HASHTAG) && !token.is(Flags::JOINED) {
        return true;
    }
    let goes_on = matches!(token.pos(), Pos::Auxiliary | Pos::Mark);
    !goes_on
        && match before.bond() {
            Bond::Clause | Bond::Background | Bond::Question => before.pos().is_predicate(),
            // After a verb, 고 joins parts of one action: 믿고 보다.
            Bond::Sequence => before.pos() != Pos::Verb,
            _ => false,
        }
}

fn grade(clause: &mut [Token], vocabulary: &Vocabulary) {
    for at in 0..clause.len() {
        // What is only wished for: 재밌었으면 좋겠다, 더 길었으면 했다.
        if clause[at].bond() == Bond::Condition {
            clause[at].flags |= Flags::HEDGED;
            if let Some(next) =
                clause.get_mut(at + 1).filter(|next| vocabulary.form(next.word) == "좋다")
            {
                next.flags |= Flags::HEDGED;
            }
        }
        if let Some((degree, graded)) = degree_at(clause, at, vocabulary) {
            clause[degree].emphasise(0.0);
            clause[graded].emphasise(INTENSIFIED);
        }
        let factor = match vocabulary[&clause[at]].role {
            Role::Intensifier => INTENSIFIED,
            Role::Downtoner => TONED_DOWN,
            _ => continue,
        };
        let graded =
            clause[at + 1..].iter_mut().take(2).find(|next| vocabulary[&**next].sense.is_some());
        if let Some(graded) = graded {
            graded.emphasise(factor);
        }
    }
}

/// A polar word that only says how much, and the word that it grades: 더럽게 재밌다, 놀라울 정도로
/// 지루하다, 웃겨 죽겠다.
fn degree_at(clause: &[Token], at: usize, vocabulary: &Vocabulary) -> Option<(usize, usize)> {
    let value = |at: usize| Some(vocabulary[clause.get(at)?].sense?.value);
    let (own, next) = (value(at)?, vocabulary.form(clause.get(at + 1)?.word));
    let graded = match clause[at].ending().form() {
        "어" if matches!(next, "죽다" | "미치다" | "환장") => return Some((at + 1, at)),
        "게" | "도록" => at + 1,
        "ㄹ" if matches!(next, "정도" | "만큼") => at + 2,
        _ => return None,
    };
    (own * value(graded)? < 0.0 && clause[graded].pos().is_predicate()).then_some((at, graded))
}
