//! Words with a polarity: those known beforehand, and those learned.

mod choice;
mod learned;
mod listing;
mod word_list;

pub(crate) use choice::choose;
pub use learned::Lexicon;
pub(crate) use listing::{Listing, Solved};
pub use word_list::{RelatedWords, WordList};
