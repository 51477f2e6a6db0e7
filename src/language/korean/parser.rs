//! Dependency trees. Korean is head-final, so words are attached from right to left, each to the
//! next word or to one of that word's heads, whichever a perceptron ranks first.

use std::cell::RefCell;
use std::iter::successors;

use super::grammar::{Bond, Ending, Inflected, Pos};
use crate::language::syntax::Dependency;
use crate::language::syntax::perceptron::{Feature, Weights, features, hash};
use crate::language::{Flags, Token, Vocabulary};

/// Made by `cargo xtask korean-parser`.
static WEIGHTS: Weights<1> = Weights::new(include_bytes!("../../../data/korean/parser.bin"));

/// What the parser knows of a word.
#[derive(Clone, Copy)]
pub(super) struct Constituent {
    /// Its place among the sentence's tokens, which include marks.
    pub token: usize,
    form: u32,
    pos: Pos,
    ending: Ending,
    is_joined: bool,
    before_mark: bool,
    /// Set once it is attached. The last word is its own head.
    pub head: usize,
    /// A bit for the bond of each dependent so far.
    dependents: u32,
}

/// The words of one sentence.
#[derive(Clone, Default)]
pub(super) struct Tree(pub Vec<Constituent>);

thread_local! {
    static TREE: RefCell<Tree> = RefCell::default();
}

impl Tree {
    /// Takes each token's form and flags.
    pub fn read<'a>(&mut self, tokens: impl Iterator<Item = (&'a str, Flags)>) {
        self.0.clear();
        for (token, (form, flags)) in tokens.enumerate() {
            match (flags.pos(), self.0.last_mut()) {
                (Pos::Mark, Some(last)) => last.before_mark |= form == ",",
                (Pos::Mark, None) => {}
                (pos, _) => self.0.push(Constituent {
                    token,
                    form: hash(form),
                    pos,
                    ending: flags.ending(),
                    is_joined: flags.contains(Flags::JOINED),
                    before_mark: false,
                    head: self.0.len(),
                    dependents: 0,
                }),
            }
        }
    }

    /// The heads that `word` can take with no crossing, nearest first.
    pub fn choices(&self, word: usize) -> impl Iterator<Item = usize> {
        successors(Some(word + 1), |&at| Some(self.0[at].head).filter(|&head| head != at))
    }

    pub fn attach(&mut self, word: usize, head: usize) {
        self.0[word].head = head;
        self.0[head].dependents |= 1 << self.0[word].ending.bond() as u32;
    }

    /// Describes attaching `word` to `head`, which is its choice number `rank`.
    pub fn features(&self, word: usize, head: usize, rank: usize) -> [Feature; 26] {
        let kind = |word: &Constituent| (word.pos as u32) << 8 | word.ending.bond() as u32;
        let shape = |word: &Constituent| (word.pos as u32) << 8 | u32::from(word.ending.number());
        let (own, other, next) = (&self.0[word], &self.0[head], &self.0[word + 1]);
        let (own_kind, own_shape, kind_there, shape_there) =
            (kind(own), shape(own), kind(other), shape(other));
        let above = &self.0[other.head];
        let is_root = other.head == head;
        let passed = || self.choices(word).take(rank).map(|at| &self.0[at]);
        let predicates = passed().filter(|word| word.pos.is_predicate()).count().min(3);
        let nouns = passed().filter(|word| word.pos.is_nominal()).count().min(2);
        let passes_comma = passed().any(|word| word.before_mark);
        let distance = (head - word).ilog2().min(4);
        let rank = rank.min(4);
        let bond = own.ending.bond();
        let has_one = other.dependents & 1 << bond as u32 != 0;
        let before = word.checked_sub(1).map_or(0, |before| kind(&self.0[before]));
        let inner = kind(&self.0[head - 1]);
        features![0;
                    [rank, next.is_joined],
                    [bond, rank],
                    [bond, other.pos],
                    [bond, other.pos, predicates],
                    [bond, other.ending.bond(), is_root],
                    [own_kind, kind_there],
                    [own_kind, kind_there, rank == 0],
                    [own_kind, distance, own.before_mark],
                    [own_kind, other.pos, nouns, predicates],
                    [own_kind, other.pos, has_one],
                    [own_kind, other.before_mark, passes_comma],
                    [own_kind, is_root, own.before_mark],
                    [own_kind, kind_there, above.pos, other.head == head + 1],
                    [own_kind, other.pos, inner, rank == 0],
                    [own_kind, other.pos, before],
                    [own_kind, rank == 0, kind(next), next.is_joined],
                    [own_shape, shape_there],
                    [own_shape, other.pos, predicates],
                    [own_shape, is_root, rank == 0],
                    [own_kind, shape_there],
                    [own.form, bond, rank == 0],
                    [own.form, bond, other.pos],
                    [own.form, bond, is_root, predicates],
                    [bond, other.form],
                    [own_kind, other.form, rank == 0],
                    [own.form, other.form],
        ]
    }

    pub fn parse(&mut self, weights: Weights<'_, 1>) {
        for word in (0..self.0.len().saturating_sub(1)).rev() {
            let loss = |&(rank, head): &(usize, usize)| {
                -weights.scores(&self.features(word, head, rank))[0]
            };
            let has_choice = self.choices(word).nth(1).is_some();
            let best =
                has_choice.then(|| self.choices(word).enumerate().min_by_key(loss)).flatten();
            let head = best.map_or(word + 1, |(_, head)| head);
            self.attach(word, head);
        }
    }
}

pub(super) fn parse(sentence: &mut [Token], vocabulary: &Vocabulary) {
    TREE.with_borrow_mut(|tree| {
        tree.read(sentence.iter().map(|token| (vocabulary.form(token.word), token.flags)));
        tree.parse(WEIGHTS);
        // Marks hang from the root.
        let root = tree.0.last().map_or(0, |word| word.token);
        for (at, token) in sentence.iter_mut().enumerate() {
            token.head = root as i8 - at as i8;
            token.flags |= Flags::PARSED;
        }
        for word in &tree.0 {
            let token = &mut sentence[word.token];
            token.head = (tree.0[word.head].token - word.token) as i8;
            token.set_dependency(dependency(token));
        }
    });
}

/// A word's particle or ending names its relation.
fn dependency(token: &Token) -> Dependency {
    match token.bond() {
        _ if token.head == 0 => Dependency::Root,
        Bond::Bare if token.pos() == Pos::Adverb => Dependency::Adverbial,
        Bond::Bare if token.pos().is_nominal() => Dependency::Compound,
        Bond::Bare => Dependency::Other,
        Bond::Subject | Bond::Topic | Bond::Also => Dependency::Subject,
        Bond::Object => Dependency::Object,
        Bond::Oblique | Bond::Possessive => Dependency::Oblique,
        Bond::And => Dependency::Conjunct,
        Bond::Adnominal => Dependency::Adjectival,
        Bond::Nominal | Bond::Complement | Bond::Reported => Dependency::Complement,
        _ => Dependency::Clause,
    }
}
