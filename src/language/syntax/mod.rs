//! Parts of speech and dependency trees.

mod dictionary;
mod parser;
pub mod perceptron;
mod spelling;
mod tag;
mod tagger;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "train"))]
pub mod train;
mod word;

pub use {
    parser::{Attachment, MOST_TOKENS, Parser},
    tag::{Dependency, Tag},
    tagger::Tagger,
    word::{Case, Profile},
};

use {dictionary::Dictionary, perceptron::Weights};

/// Everything that training makes. Each part is read in place, so there is nothing to load.
#[derive(Clone, Copy)]
struct Model<'a> {
    dictionary: Dictionary<'a>,
    tags: tagger::TagWeights<'a>,
    moves: Weights<'a, { parser::Move::ALL.len() }>,
    dependencies: Weights<'a, { Dependency::ALL.len() }>,
}

static ENGLISH: Model = Model {
    dictionary: Dictionary::new(include_bytes!("english/dictionary.bin")),
    tags: Weights::new(include_bytes!("english/tags.bin")),
    moves: Weights::new(include_bytes!("english/moves.bin")),
    dependencies: Weights::new(include_bytes!("english/dependencies.bin")),
};
