//! A closing denial of what the sentence has just said: "It should be fun, but it isn't."

use super::clauses::BEFORE_BUT;
use super::form_at;
use crate::language::{Flags, Role, Token, Vocabulary};

pub(super) fn mark(sentence: &mut [Token], vocabulary: &Vocabulary) {
    let is_word = |token: &Token| vocabulary[token].role.is_word();
    let Some(negator) = sentence.iter().rposition(is_word) else { return };
    let Some(start) = start_of_denial(sentence, negator, vocabulary) else { return };
    let Some(last) = sentence[..start].iter().rposition(is_word) else { return };
    let first = sentence[..=last].iter().rposition(|it| it.is(Flags::STARTS_CLAUSE)).unwrap_or(0);
    let was_opposed = sentence[start].is(Flags::CONTRASTS);
    for at in first..=last {
        // "Wanted to love" is a let-down already.
        let is_open = form_at(sentence, at.wrapping_sub(2), vocabulary) != "wanted";
        let token = &mut sentence[at];
        if was_opposed {
            token.emphasise(1.0 / BEFORE_BUT);
        }
        if is_open && token.negator == 0 && vocabulary[&*token].sense.is_some() {
            token.negator = (negator - at) as i8;
            token.flags.remove(Flags::HEDGED);
        }
    }
}

/// Where "but it isn't" or a lone "not" starts, if the word at `last` ends one.
fn start_of_denial(sentence: &[Token], last: usize, vocabulary: &Vocabulary) -> Option<usize> {
    let (token, form) = (&sentence[last], vocabulary.form(sentence[last].word));
    if token.is(Flags::SILENT) || form != "not" && !form.ends_with("n't") {
        return None;
    }
    let is_set_off = matches!(vocabulary[sentence[..last].last()?].role, Role::Stop | Role::Pause)
        || token.is(Flags::IN_HASHTAG) && !token.is(Flags::JOINED);
    if form == "not" && is_set_off {
        return Some(last);
    }
    let start = sentence[..last].iter().rposition(|token| token.is(Flags::STARTS_CLAUSE))?;
    // The opinion stands in "I love it but he doesn't" and "I'd give it more but I can't".
    let subject = form_at(sentence, start + 1, vocabulary).split('\'').next();
    let says_nothing = |token: &Token| vocabulary[token].role != Role::Content;
    (sentence[start].is(Flags::CONTRASTS)
        && form != "can't"
        && matches!(subject, Some("it" | "that" | "this" | "they" | "i" | "we"))
        && sentence[start..last].iter().all(says_nothing))
    .then_some(start)
}
