//! Steps 3 and 4 of Lee et al.: chains of words along dependencies, and their normal forms.

use std::ops::Range;

use crate::base::{DocumentId, parallel};
use crate::language::syntax::Tag;
use crate::language::syntax::perceptron::hash;
use crate::language::{Flags, Role, Token, head_of, negator_of};
use crate::reading::Tokens;

const LONGEST: u32 = 4;
/// No word of a chain is farther from its seed, so that a `Use` can span it.
const REACH: usize = 7;
const NEGATOR: &str = "NEG";
const PERSON: &str = "PNAME";
const TITLE: &str = "TITLE";

/// Some of the tokens around a seed: a bit for each, with the seed's in the middle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Chain(u16);

impl Chain {
    pub const SEED: Self = Self(1 << REACH);

    pub fn with(self, token: usize, seed: usize) -> Option<Self> {
        (token.abs_diff(seed) <= REACH).then(|| Self(self.0 | 1 << (token + REACH - seed)))
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// In the order of the text.
    pub fn tokens(self, seed: usize) -> impl Iterator<Item = usize> + Clone {
        let rest = std::iter::successors(Some(self.0), |bits| {
            Some(bits & (bits - 1)).filter(|&rest| rest != 0)
        });
        rest.map(move |bits| seed + bits.trailing_zeros() as usize - REACH)
    }

    /// With the words that it skips.
    pub fn range(self, seed: usize) -> Range<usize> {
        seed + self.0.trailing_zeros() as usize - REACH..seed + self.0.ilog2() as usize + 1 - REACH
    }

    /// Whether one of its words stands under a negator that is not in it.
    pub fn is_negated(self, post: &[Token], seed: usize) -> bool {
        let is_outside = |negator| !self.tokens(seed).any(|at| at == negator);
        self.tokens(seed).any(|at| negator_of(post, at).is_some_and(is_outside))
    }
}

/// Each dependent-to-head chain of two to four words that holds `seed`. No word has two dependents.
pub(super) fn expand(
    sentence: &[Token],
    seed: usize,
    is_word: &impl Fn(&Token) -> bool,
    take: &mut impl FnMut(Chain),
) {
    let mut upper = Some((seed, Chain::SEED));
    while let Some((top, chain)) = upper.filter(|(_, chain)| chain.len() <= LONGEST) {
        descend(sentence, seed, seed, chain, is_word, take);
        let head = head_of(sentence, top).filter(|&head| is_word(&sentence[head]));
        upper = head.and_then(|head| Some((head, chain.with(head, seed)?)));
    }
}

fn descend(
    sentence: &[Token],
    seed: usize,
    bottom: usize,
    chain: Chain,
    is_word: &impl Fn(&Token) -> bool,
    take: &mut impl FnMut(Chain),
) {
    if chain != Chain::SEED {
        take(chain);
    }
    let near = seed.saturating_sub(REACH)..sentence.len().min(seed + REACH + 1);
    for dependent in near.filter(|_| chain.len() < LONGEST) {
        if head_of(sentence, dependent) == Some(bottom)
            && is_word(&sentence[dependent])
            && let Some(longer) = chain.with(dependent, seed)
        {
            descend(sentence, seed, dependent, longer, is_word, take);
        }
    }
}

/// The chains of one use of a seed that share a normal form. They count as one expression, or a
/// single post could fill a cluster.
#[derive(Clone, Copy, Debug)]
pub(super) struct Expression {
    /// A hash of the seed and the normal form.
    pub key: u64,
    pub shortest: Chain,
    /// The words of all of them.
    pub whole: Chain,
}

/// Reads the words of a corpus as the stems that normal forms are made of. Stems are hashed, so
/// that what is learned from one corpus can be found in another.
pub(super) struct Normaliser<'a> {
    pub tokens: &'a Tokens,
    /// By word.
    stems: Vec<u32>,
}

impl<'a> Normaliser<'a> {
    pub fn new(tokens: &'a Tokens) -> Self {
        let vocabulary = &tokens.vocabulary;
        let stems = parallel::map_indices(vocabulary.len(), |word| {
            let word = crate::language::WordId(word as u32);
            hash(&tokens.languages[vocabulary.language(word)].stem(vocabulary.form(word)))
        });
        Self { tokens, stems }
    }

    /// What stands for a negator or a name.
    pub fn placeholder(&self, token: &Token) -> Option<&'static str> {
        let vocabulary = &self.tokens.vocabulary;
        if token.is(Flags::SILENT) || self.tokens.is_name(token.word) {
            let is_title = token.is(Flags::SILENT) || vocabulary.form(token.word) == TITLE;
            return Some(if is_title { TITLE } else { PERSON });
        }
        (vocabulary[token].role == Role::Negator).then_some(NEGATOR)
    }

    pub fn stem(&self, token: &Token) -> u32 {
        self.stems[token.word.index()]
    }

    /// Pronouns, bound nouns and function words are left out of a normal form.
    fn is_kept(&self, token: &Token) -> bool {
        match self.tokens.vocabulary[token].role {
            Role::Negator | Role::Name => true,
            Role::Content | Role::Intensifier | Role::Downtoner => token.tag != Tag::Pronoun,
            _ => false,
        }
    }

    fn kept<'p>(
        &self,
        post: &'p [Token],
        seed: usize,
        chain: Chain,
    ) -> impl Iterator<Item = &'p Token> {
        chain
            .tokens(seed)
            .filter(move |&at| at == seed || self.is_kept(&post[at]))
            .map(|at| &post[at])
    }

    pub fn normal_form(&self, post: &[Token], seed: usize, chain: Chain) -> String {
        let form =
            |token| self.placeholder(token).unwrap_or(self.tokens.vocabulary.form(token.word));
        self.kept(post, seed, chain).map(form).collect::<Vec<_>>().join(" ")
    }

    pub fn content_words(&self, post: &[Token], seed: usize, chain: Chain) -> usize {
        self.kept(post, seed, chain).count()
    }

    /// Replaces `found` with the expressions around a seed in a parsed sentence.
    pub fn expressions(&self, sentence: &[Token], seed: usize, found: &mut Vec<Expression>) {
        found.clear();
        let is_word = |token: &Token| {
            let role = self.tokens.vocabulary[token].role;
            role == Role::Name || role.is_word() && role != Role::Symbol
        };
        expand(sentence, seed, &is_word, &mut |chain| {
            let stems = self
                .kept(sentence, seed, chain)
                .map(|token| self.placeholder(token).map_or(self.stem(token), hash));
            let key = stems.fold(u64::from(self.stem(&sentence[seed])), |key, stem| {
                (key.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29)) ^ u64::from(stem)
            });
            match found.iter_mut().find(|expression| expression.key == key) {
                Some(same) => {
                    same.whole = same.whole.union(chain);
                    same.shortest = std::cmp::min_by_key(same.shortest, chain, |chain| chain.len());
                }
                None => found.push(Expression { key, shortest: chain, whole: chain }),
            }
        });
    }

    /// Calls `take` with the expressions around each of `seeds`, which are in the order of the text.
    pub fn for_each(
        &self,
        document: DocumentId,
        seeds: impl Iterator<Item = usize>,
        mut take: impl FnMut(usize, &[Expression]),
    ) {
        let mut parsed: (usize, std::borrow::Cow<'_, [Token]>) = Default::default();
        let mut found = Vec::new();
        for seed in seeds {
            if seed >= parsed.0 + parsed.1.len() {
                parsed = self.tokens.parsed_sentence(document, seed);
            }
            self.expressions(&parsed.1, seed - parsed.0, &mut found);
            take(seed, &found);
        }
    }
}
