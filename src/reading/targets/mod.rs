//! What each post is about: which target it names, and which of its words bear on that target.

mod aim;
mod comparisons;
mod documents;
mod matcher;
mod suggest;

pub(crate) use aim::aim;
pub(crate) use documents::Documents;
pub(crate) use matcher::{Matcher, squeeze};
pub use suggest::{count_mentions, suggest_targets};
