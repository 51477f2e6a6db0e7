//! Posts in, `Tokens` out: documents, their targets, and words with their spans and roles.

mod clusters;
mod foreign;
mod handles;
mod names;
mod quotes;
mod source;
pub(crate) mod targets;
mod tokens;

pub(crate) use source::{Cut, Source};
pub(crate) use tokens::Tokens;
