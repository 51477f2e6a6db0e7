//! What the taggers and parsers of all languages share: their labels, and a perceptron.

pub mod perceptron;
mod profile;
mod tag;

pub(crate) use profile::{Profile, Traits};
pub use tag::{Dependency, Tag};
