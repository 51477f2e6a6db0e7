//! The words that set one name against another.

use super::form_at;
use crate::language::syntax::Tag;
use crate::language::{Role, Token, Vocabulary, WordTest, is_graded};

/// Which of the words before `pivot` compare, if it is "than", the last word of "not as good as",
/// or the "to" of "prefer Acme to".
pub(super) fn comparing_words(
    sentence: &[Token],
    pivot: usize,
    vocabulary: &Vocabulary,
) -> Option<WordTest> {
    let form = |at: usize| form_at(sentence, at, vocabulary);
    match form(pivot) {
        _ if vocabulary[&sentence[pivot]].role == Role::Comparison => Some(is_graded),
        "as" if matches!(form(pivot.wrapping_sub(2)), "as" | "so") => {
            (sentence[pivot - 1].negator < 0).then_some(is_graded)
        }
        "to" | "over" if sentence[pivot - 1].tag == Tag::ProperNoun => Some(|token, vocabulary| {
            matches!(vocabulary.form(token.word), "prefer" | "prefers" | "preferred")
        }),
        _ => None,
    }
}
