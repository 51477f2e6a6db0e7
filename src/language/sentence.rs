//! A sentence in which to look for what an opinion is said of.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::ops::Range;

use super::syntax::Tag;
use super::{Flags, Parsed, Token, Vocabulary};

pub(crate) struct Sentence<'a> {
    pub tokens: &'a [Token],
    pub vocabulary: &'a Vocabulary,
    /// By word: whether it could name a feature.
    is_topical: &'a [bool],
    known: &'a [Parsed],
    parsed: OnceCell<Cow<'a, [Token]>>,
}

impl<'a> Sentence<'a> {
    pub fn new(
        (tokens, known): (&'a [Token], &'a [Parsed]),
        vocabulary: &'a Vocabulary,
        is_topical: &'a [bool],
    ) -> Self {
        Self { tokens, vocabulary, is_topical, known, parsed: OnceCell::new() }
    }

    /// The tokens with their heads. Parsing is the dearest step, so it waits until a rule asks.
    pub fn tree(&self, parse: impl FnOnce(&mut [Token], &Vocabulary)) -> &[Token] {
        self.parsed.get_or_init(|| super::parsed(self.tokens, self.known, self.vocabulary, parse))
    }

    /// `Tag::Other` past either end.
    pub fn tag(&self, at: usize) -> Tag {
        self.tokens.get(at).map_or(Tag::Other, |token| token.tag)
    }

    /// The standard form, or nothing past either end.
    pub fn form(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| self.vocabulary.form(token.word))
    }

    pub fn is(&self, at: usize, flags: Flags) -> bool {
        self.tokens.get(at).is_some_and(|token| token.is(flags))
    }

    /// Whether the word states an opinion as it is used here.
    pub fn is_opinion(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(|token| {
            let sense = self.vocabulary[token].sense;
            sense.is_some_and(|sense| sense.opinion && sense.tags.holds(token.tag))
        })
    }

    /// Whether the token could name a feature: it is no name, and no word that goes with any subject.
    pub fn is_topical(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(|token| {
            self.is_topical[token.word.index()]
                && !token.is(Flags::TARGET | Flags::RIVAL | Flags::QUOTED | Flags::IN_HASHTAG)
        })
    }

    pub fn clause_around(&self, at: usize) -> Range<usize> {
        super::clause_around(self.tokens, at)
    }
}
