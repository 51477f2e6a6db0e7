//! What a normal form leaves out: the unigrams and bigrams of an expression's surface.

use serde::{Deserialize, Serialize};

use super::chains::{Chain, Normaliser};
use crate::language::Token;
use crate::language::syntax::perceptron::hash;

/// Stands for the seed, so that a feature can be the same around any.
const SEED: &str = "_";

/// The hashes of two morphemes in a row, or 0 and that of one. Unigrams sort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(super) struct Feature(pub u32, pub u32);

impl Normaliser<'_> {
    /// The forms and endings of a chain's words, with whether each is an ending.
    fn morphemes(
        &self,
        post: &[Token],
        seed: usize,
        chain: Chain,
    ) -> impl Iterator<Item = (&str, bool)> {
        let language = self.tokens.language_of(&post[seed]);
        chain.tokens(seed).flat_map(move |at| {
            let form = match self.placeholder(&post[at]) {
                _ if at == seed => SEED,
                Some(name) if !self.is_negator(&post[at]) => name,
                _ => self.tokens.vocabulary.form(post[at].word),
            };
            [(form, false), (language.ending(&post[at]), true)]
                .into_iter()
                .filter(|(form, _)| !form.is_empty())
        })
    }

    pub fn is_negator(&self, token: &Token) -> bool {
        self.tokens.vocabulary[token].role == crate::language::Role::Negator
    }

    /// Replaces `features` with those of a chain, sorted and each once.
    pub fn features(&self, post: &[Token], seed: usize, chain: Chain, features: &mut Vec<Feature>) {
        features.clear();
        let mut before = 0;
        for morpheme in self.morphemes(post, seed, chain).map(number) {
            features.extend([Feature(0, morpheme), Feature(before, morpheme)]);
            before = morpheme;
        }
        features.sort_unstable();
        features.dedup();
    }

    /// How a feature of this chain is written: "-기 어렵다".
    pub fn spell(&self, post: &[Token], seed: usize, chain: Chain, feature: Feature) -> String {
        let spell = |wanted: u32| {
            let (form, is_ending) =
                self.morphemes(post, seed, chain).find(|&morpheme| number(morpheme) == wanted)?;
            Some(format!("{}{form}", if is_ending { "-" } else { "" }))
        };
        [feature.0, feature.1].into_iter().filter_map(spell).collect::<Vec<_>>().join(" ")
    }
}

fn number((form, is_ending): (&str, bool)) -> u32 {
    hash(form) ^ u32::from(is_ending)
}
