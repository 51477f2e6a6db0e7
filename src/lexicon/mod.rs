//! Words with a polarity: those known beforehand, and those learned.

mod learned;
mod word_list;

pub use learned::Lexicon;
pub use word_list::{RelatedWords, WordList};
