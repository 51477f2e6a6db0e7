//! Which candidates a reader sees, and in what order.

mod choice;
mod learned;
mod listing;

pub(crate) use choice::choose;
pub use learned::Lexicon;
pub(crate) use listing::{Listing, Solved};
