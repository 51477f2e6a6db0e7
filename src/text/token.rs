//! One word, morpheme, symbol or mark of a post.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::WordId;
use crate::syntax::{Dependency, Tag};
use crate::view::Span;

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
    pub(crate) struct Flags: u32 {
        const STARTS_SENTENCE = 1;
        /// Set wherever `STARTS_SENTENCE` is.
        const STARTS_CLAUSE = 1 << 1;
        /// Its clause is opposed to what came before. Set only with `STARTS_CLAUSE`.
        const CONTRASTS = 1 << 2;
        const CAPITALISED = 1 << 3;
        const ALL_CAPITALS = 1 << 4;
        const IN_HASHTAG = 1 << 5;
        /// Part of the same written word as the token before.
        const JOINED = 1 << 6;
        /// Part of the name of the target that the post is judged on.
        const TARGET = 1 << 7;
        /// Part of the name of another target.
        const RIVAL = 1 << 8;
        /// Part of any other name or title.
        const NAME = 1 << 9;
        /// Someone else's words.
        const QUOTED = 1 << 10;
        /// Only wished for, supposed or asked about.
        const HEDGED = 1 << 11;
        /// `head` and `dependency` are set.
        const PARSED = 1 << 12;
        /// Said to be excessive ("too sweet"), which is blame whatever the word.
        const EXCESSIVE = 1 << 13;

        /// Words that carry no sentiment here, whatever they mean elsewhere.
        const SILENT = Self::TARGET.bits() | Self::RIVAL.bits() | Self::NAME.bits() | Self::QUOTED.bits();
    }
}

impl Flags {
    /// The upper two bytes are for a language whose `split` knows how each word is inflected.
    pub fn with_inflection([first, second]: [u8; 2]) -> Self {
        Self::from_bits_retain(u32::from_le_bytes([0, 0, first, second]))
    }

    pub fn inflection(self) -> [u8; 2] {
        let [.., first, second] = self.bits().to_le_bytes();
        [first, second]
    }
}

/// Sentences are cut at this many tokens, so that an `i8` reaches across any.
pub(crate) const LONGEST_SENTENCE: usize = 120;

/// `Token::emphasis` for a word that counts once.
const PLAIN: u8 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Token {
    pub word: WordId,
    start: u32,
    bytes: u8,
    pub flags: Flags,
    pub tag: Tag,
    pub dependency: Dependency,
    /// How far away its head is, in its sentence; 0 for a root.
    pub head: i8,
    /// How far away the negator that it stands under is, in its sentence; 0 for none.
    pub negator: i8,
    emphasis: u8,
}

impl Token {
    /// A token of over 255 bytes, which is no word, keeps the start of its span.
    pub fn new(word: WordId, span: Span, flags: Flags, text: &str) -> Self {
        let end = text.floor_char_boundary(span.end.min(span.start + 255) as usize);
        Self {
            word,
            start: span.start,
            bytes: (end as u32 - span.start) as u8,
            flags,
            tag: Tag::Other,
            dependency: Dependency::Other,
            head: 0,
            negator: 0,
            emphasis: PLAIN,
        }
    }

    pub fn span(&self) -> Span {
        Span { start: self.start, end: self.start + u32::from(self.bytes) }
    }

    /// Whether it has any of `flags`.
    pub fn is(&self, flags: Flags) -> bool {
        self.flags.intersects(flags)
    }

    /// How much it counts, for its place in the sentence and its distance from the target.
    pub fn emphasis(&self) -> f32 {
        f32::from(self.emphasis) / f32::from(PLAIN)
    }

    pub fn emphasise(&mut self, factor: f32) {
        self.emphasis = (f32::from(self.emphasis) * factor + 0.5) as u8;
    }
}

/// The span from the first of `tokens` to the last.
pub(crate) fn span_of(tokens: &[Token]) -> Span {
    match tokens {
        [] => Span::default(),
        [first, ..] => Span { start: first.start, end: tokens[tokens.len() - 1].span().end },
    }
}

pub(crate) fn head_of(tokens: &[Token], index: usize) -> Option<usize> {
    follow(index, tokens[index].head)
}

pub(crate) fn negator_of(tokens: &[Token], index: usize) -> Option<usize> {
    follow(index, tokens[index].negator)
}

fn follow(index: usize, offset: i8) -> Option<usize> {
    (offset != 0).then(|| index.wrapping_add_signed(offset.into()))
}

pub(crate) fn clauses(tokens: &[Token]) -> impl Iterator<Item = Range<usize>> {
    tokens.chunk_by(|_, next| !next.is(Flags::STARTS_CLAUSE)).scan(0, |end, clause| {
        *end += clause.len();
        Some(*end - clause.len()..*end)
    })
}

pub(crate) fn sentences_mut(tokens: &mut [Token]) -> impl Iterator<Item = &mut [Token]> {
    tokens.chunk_by_mut(|_, next| !next.is(Flags::STARTS_SENTENCE))
}

pub(crate) fn clauses_mut(tokens: &mut [Token]) -> impl Iterator<Item = &mut [Token]> {
    tokens.chunk_by_mut(|_, next| !next.is(Flags::STARTS_CLAUSE))
}

/// The sentence that holds the token at `index`.
pub(crate) fn sentence_around(tokens: &[Token], index: usize) -> Range<usize> {
    let starts = |token: &Token| token.is(Flags::STARTS_SENTENCE);
    let start = tokens[..=index].iter().rposition(starts).unwrap_or(0);
    start
        ..tokens[index + 1..]
            .iter()
            .position(starts)
            .map_or(tokens.len(), |after| index + 1 + after)
}
