//! What a language must provide, and a folder for each that does.

mod all;
pub(crate) mod characters;
pub(crate) mod english;
mod interface;
mod interner;
pub(crate) mod korean;
pub(crate) mod lists;
mod meaning;
mod parses;
mod sentence;
mod slot_model;
pub mod syntax;
mod token;
mod tuning;
mod variants;
mod vocabulary;
mod word;
pub(crate) mod writing;

pub(crate) use all::Languages;
pub(crate) use interface::*;
pub(crate) use interner::Interner;
pub(crate) use meaning::Meaning;
pub(crate) use parses::{Parsed, parsed};
pub(crate) use sentence::Sentence;
pub(crate) use slot_model::SlotModel;
pub(crate) use token::*;
pub(crate) use tuning::Tuning;
pub(crate) use vocabulary::{StemId, Vocabulary};
pub(crate) use word::*;

/// The form of every mention of an account.
pub(crate) const HANDLE: &str = "@user";
/// The form of every link.
pub(crate) const URL: &str = "http://";
