//! Posts in, `Tokens` out: words with their spans, sentences, clauses, negation and names.

pub(crate) mod characters;
mod clusters;
mod detect;
pub(crate) mod english;
mod interner;
pub(crate) mod korean;
mod language;
pub(crate) mod lists;
mod names;
mod quotes;
mod source;
mod token;
mod tokens;
mod variants;
mod vocabulary;
mod word;

pub(crate) use detect::is_hangul;
pub(crate) use interner::Interner;
pub(crate) use language::*;
pub(crate) use source::{Cut, Source};
pub(crate) use token::*;
pub(crate) use tokens::Tokens;
pub(crate) use vocabulary::{StemId, Vocabulary};
pub(crate) use word::*;

/// The form of every mention of an account.
pub(crate) const HANDLE: &str = "@user";
/// The form of every link.
pub(crate) const LINK: &str = "http://";
