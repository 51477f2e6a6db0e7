//! The English tagger and parser, and the step that puts their answers on the tokens.

mod dictionary;
mod parser;
mod profile;
mod spelling;
mod tagger;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "train"))]
pub mod train;

use std::cell::RefCell;

use crate::language::syntax::perceptron::{self, Weights};
use crate::language::syntax::{Dependency, Profile, Tag, Traits};
use crate::language::{Flags, Token, Vocabulary};
use dictionary::Dictionary;
use parser::Parser;
use profile::Case;
use tagger::Tagger;

/// Everything that training makes. Each part is read in place, so there is nothing to load.
#[derive(Clone, Copy)]
struct Model<'a> {
    dictionary: Dictionary<'a>,
    tags: tagger::TagWeights<'a>,
    moves: Weights<'a, { parser::Move::ALL.len() }>,
    dependencies: Weights<'a, { Dependency::ALL.len() }>,
}

/// Made by `cargo xtask english-syntax`.
static ENGLISH: Model = Model {
    dictionary: Dictionary::new(include_bytes!("../../../../data/english/syntax/dictionary.bin")),
    tags: Weights::new(include_bytes!("../../../../data/english/syntax/tags.bin")),
    moves: Weights::new(include_bytes!("../../../../data/english/syntax/moves.bin")),
    dependencies: Weights::new(include_bytes!("../../../../data/english/syntax/dependencies.bin")),
};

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

/// A word's commonest tag in the treebanks, if they have it often enough.
pub(super) fn usual_tag(form: &str) -> Option<Tag> {
    ENGLISH.dictionary.get(form)?.usual
}

pub(super) fn tag(sentence: &mut [Token], vocabulary: &Vocabulary) {
    SCRATCH.with_borrow_mut(|Scratch { tagger, words, cases, .. }| {
        refill(words, sentence, |token| vocabulary.profile(token.word));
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
        refill(words, sentence, |token| vocabulary.profile(token.word));
        refill(tags, sentence, |token| token.tag);
        for ((at, token), attachment) in (0..).zip(sentence).zip(parser.parse(words, tags)) {
            token.head = attachment.head as i8 - at;
            token.set_dependency(attachment.dependency);
            token.flags |= Flags::PARSED;
        }
    });
}
