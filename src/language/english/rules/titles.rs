//! Finds titles and names of several words, whose words say nothing: "I saw Dreadful Neighbours".

use super::{form_at, grammar};
use crate::language::syntax::Tag;
use crate::language::{Flags, Role, Token, Vocabulary};

pub(super) fn mark(sentence: &mut [Token], vocabulary: &Vocabulary) {
    let is_capitalised = |token: &Token| {
        token.is(Flags::CAPITALISED) && !grammar::is_subject_pronoun(vocabulary.form(token.word))
    };
    let is_plain_word = |token: &Token| {
        !token.is(Flags::CAPITALISED | Flags::ALL_CAPITALS | Flags::IN_HASHTAG)
            && vocabulary[token].role == Role::Content
    };
    let mut start = 0;
    while start < sentence.len() {
        if !is_capitalised(&sentence[start]) {
            start += 1;
            continue;
        }
        let (mut end, mut words) = (start + 1, 1);
        for (at, token) in sentence.iter().enumerate().skip(end) {
            if is_capitalised(token) {
                (end, words) = (at + 1, words + 1);
            } else if at > end + 1
                || !matches!(vocabulary.form(token.word), "of" | "the" | "in" | "a")
            {
                break;
            }
        }
        // The first word of a sentence has its capital anyway.
        let first = start + usize::from(start == 0 && !is_subject(sentence, end, vocabulary));
        let in_quotes = start > 0
            && [start - 1, end].iter().all(|&at| {
                sentence.get(at).is_some_and(|token| vocabulary[token].role == Role::Quote)
            });
        // Where every word has a capital, capitals mean nothing.
        let stands_out = || {
            sentence.iter().any(is_plain_word)
                || end - start < sentence.len() / 2
                || start > 0 && sentence[start - 1].tag == Tag::Verb
        };
        if (words - (first - start) >= 2 || in_quotes)
            && stands_out()
            && (in_quotes || !is_said_of_something(sentence, start, first, vocabulary))
        {
            sentence[first..end].iter_mut().for_each(|token| token.flags |= Flags::NAME);
        }
        start = end;
    }
}

fn is_subject(sentence: &[Token], end: usize, vocabulary: &Vocabulary) -> bool {
    let is_verb = |token: &Token| {
        token.tag == Tag::Auxiliary
            || token.tag == Tag::Verb && vocabulary.form(token.word).ends_with('s')
    };
    sentence.get(end).is_some_and(is_verb)
}

/// People also capitalise for stress: "the Best Movie Ever", "it was Really Good".
fn is_said_of_something(
    sentence: &[Token],
    start: usize,
    first: usize,
    vocabulary: &Vocabulary,
) -> bool {
    let before = start.wrapping_sub(1);
    let opens_clause = first > start
        || sentence.get(before).is_some_and(|token| {
            vocabulary[token].role.is_punctuation() || !vocabulary[token].role.is_word()
        });
    let after_modifier = sentence.get(before).is_some_and(|token| {
        matches!(token.tag, Tag::Determiner | Tag::Adverb | Tag::Pronoun | Tag::Coordinator)
            || vocabulary[token].role == Role::Negator
    });
    opens_clause
        || after_modifier
        || grammar::is_copula(form_at(sentence, before, vocabulary))
        || vocabulary[&sentence[start]].role == Role::Intensifier
}

#[cfg(test)]
mod tests {
    use super::super::tests::assert_reads;

    #[test]
    fn the_words_of_a_title_say_nothing() {
        assert_reads(&["0 We booked Dreadful Neighbours for tonight", "+ It was Really Good"]);
    }
}
