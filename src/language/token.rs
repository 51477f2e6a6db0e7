//! One word, morpheme, symbol or mark of a post.

use std::ops::Range;

use zerocopy::{Immutable, IntoBytes, TryFromBytes};

use super::WordId;
use crate::base::view::Span;
use crate::language::syntax::{Dependency, Tag};

/// The upper two bytes hold a token's inflection and its dependency.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Immutable, IntoBytes, TryFromBytes)]
pub(crate) struct Flags(u32);

bitflags::bitflags! {
    impl Flags: u32 {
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
        /// It sets two names against each other, and so bears on both.
        const COMPARES = 1 << 14;
        /// A rule found it to be polar here, so its sense counts whatever its tag, and so does a latent one.
        const POLAR = 1 << 15;

        /// Words that carry no sentiment here, whatever they mean elsewhere.
        const SILENT = Self::TARGET.bits() | Self::RIVAL.bits() | Self::NAME.bits() | Self::QUOTED.bits();
    }
}

impl Flags {
    /// For a language whose `split` knows how each word is inflected. Both numbers are below 64.
    pub fn with_inflection([first, second]: [u8; 2]) -> Self {
        Self(u32::from(first) << 16 | u32::from(second) << 22)
    }

    pub fn inflection(self) -> [u8; 2] {
        [16, 22].map(|shift| (self.0 >> shift & 63) as u8)
    }
}

const DEPENDENCY_SHIFT: u32 = 28;

/// Sentences are cut at this many tokens, so that an `i8` reaches across any.
pub(crate) const LONGEST_SENTENCE: usize = 120;

/// `Token::emphasis` for a word that counts once.
const PLAIN: u8 = 64;

/// Sixteen bytes, as there are tens of millions.
#[derive(Clone, Copy, Debug, PartialEq, Immutable, IntoBytes, TryFromBytes)]
#[repr(C)]
pub(crate) struct Token {
    pub word: WordId,
    /// Its first byte in 24 bits, then its length in 8.
    place: u32,
    pub flags: Flags,
    pub tag: Tag,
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
            place: span.start << 8 | (end as u32 - span.start),
            flags,
            tag: Tag::Other,
            head: 0,
            negator: 0,
            emphasis: PLAIN,
        }
    }

    pub fn span(&self) -> Span {
        let start = self.place >> 8;
        Span { start, end: start + (self.place & 255) }
    }

    pub fn dependency(&self) -> Dependency {
        let code = (self.flags.0 >> DEPENDENCY_SHIFT) as usize;
        code.checked_sub(1).map_or(Dependency::Other, |index| Dependency::ALL[index])
    }

    pub fn set_dependency(&mut self, dependency: Dependency) {
        let others = self.flags.0 & !(u32::MAX << DEPENDENCY_SHIFT);
        self.flags.0 = others | (dependency as u32 + 1) << DEPENDENCY_SHIFT;
    }

    /// What a parser set, in a number that is never 0.
    pub(super) fn attachment(&self) -> u16 {
        u16::from_le_bytes([self.head as u8, 0x80 | (self.flags.0 >> DEPENDENCY_SHIFT) as u8])
    }

    /// Gives a token that is not parsed its `attachment`.
    pub(super) fn attach(&mut self, attachment: u16) {
        self.head = attachment as i8;
        self.flags.0 |= Flags::PARSED.0 | u32::from(attachment >> 8 & 15) << DEPENDENCY_SHIFT;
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

/// That of the most emphatic of `tokens`.
pub(crate) fn emphasis_of(tokens: &[Token]) -> f32 {
    tokens.iter().max_by_key(|token| token.emphasis).map_or(0.0, Token::emphasis)
}

/// The span from the first of `tokens` to the last.
pub(crate) fn span_of(tokens: &[Token]) -> Span {
    match tokens {
        [] => Span::default(),
        [first, ..] => Span { start: first.span().start, end: tokens[tokens.len() - 1].span().end },
    }
}

/// The tokens that a span overlaps.
pub(crate) fn tokens_in(tokens: &[Token], span: Span) -> Range<usize> {
    let start = tokens.partition_point(|token| token.span().end <= span.start);
    start..start + tokens[start..].iter().take_while(|it| it.span().start < span.end).count()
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

pub(crate) fn sentences(tokens: &[Token]) -> impl Iterator<Item = &[Token]> {
    tokens.chunk_by(|_, next| !next.is(Flags::STARTS_SENTENCE))
}

pub(crate) fn sentences_mut(tokens: &mut [Token]) -> impl Iterator<Item = &mut [Token]> {
    tokens.chunk_by_mut(|_, next| !next.is(Flags::STARTS_SENTENCE))
}

pub(crate) fn clauses_mut(tokens: &mut [Token]) -> impl Iterator<Item = &mut [Token]> {
    tokens.chunk_by_mut(|_, next| !next.is(Flags::STARTS_CLAUSE))
}

/// The sentence that holds the token at `index`.
pub(crate) fn sentence_around(tokens: &[Token], index: usize) -> Range<usize> {
    stretch_around(tokens, index, Flags::STARTS_SENTENCE)
}

pub(crate) fn clause_around(tokens: &[Token], index: usize) -> Range<usize> {
    stretch_around(tokens, index, Flags::STARTS_CLAUSE)
}

fn stretch_around(tokens: &[Token], index: usize, opener: Flags) -> Range<usize> {
    let starts = |token: &Token| token.is(opener);
    let start = tokens[..=index].iter().rposition(starts).unwrap_or(0);
    start
        ..tokens[index + 1..]
            .iter()
            .position(starts)
            .map_or(tokens.len(), |after| index + 1 + after)
}
