//! Puts the tagger's and the parser's answers on the tokens.

use std::cell::RefCell;

use crate::language::syntax::{Case, Parser, Profile, Tag, Tagger};
use crate::language::{Flags, Token, Vocabulary};

#[derive(Default)]
struct Scratch {
    tagger: Tagger,
    parser: Parser,
    words: Vec<Profile>,
    cases: Vec<Case>,
    tags: Vec<Tag>,
}

thread_local! {
    static SCRATCH: RefCell<Scratch> = RefCell::default();
}

fn refill<T>(list: &mut Vec<T>, sentence: &[Token], of: impl FnMut(&Token) -> T) {
    list.clear();
    list.extend(sentence.iter().map(of));
}

pub(super) fn tag(sentence: &mut [Token], vocabulary: &Vocabulary) {
    SCRATCH.with_borrow_mut(|Scratch { tagger, words, cases, .. }| {
        refill(words, sentence, |token| vocabulary.syntax(token.word));
        refill(cases, sentence, |token| match token {
            _ if token.is(Flags::ALL_CAPITALS) => Case::Upper,
            _ if token.is(Flags::CAPITALISED | Flags::TARGET | Flags::RIVAL) => Case::Capitalised,
            _ => Case::Lower,
        });
        for (token, &tag) in sentence.iter_mut().zip(tagger.tag(words, cases)) {
            token.tag = if token.is(Flags::TARGET | Flags::RIVAL) { Tag::ProperNoun } else { tag };
        }
    });
}

pub(super) fn parse(sentence: &mut [Token], vocabulary: &Vocabulary) {
    SCRATCH.with_borrow_mut(|Scratch { parser, words, tags, .. }| {
        refill(words, sentence, |token| vocabulary.syntax(token.word));
        refill(tags, sentence, |token| token.tag);
        for ((at, token), attachment) in (0..).zip(sentence).zip(parser.parse(words, tags)) {
            token.head = attachment.head as i8 - at;
            token.set_dependency(attachment.dependency);
            token.flags |= Flags::PARSED;
        }
    });
}
