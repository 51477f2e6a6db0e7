//! What every layer shares: the corpus, typed ids, flat arrays, settings and the data that hosts show.

pub mod settings;
pub mod view;

pub use settings::Settings;

#[cfg(feature = "engine")]
pub(crate) mod calendar;
#[cfg(feature = "engine")]
pub(crate) mod corpus;
#[cfg(feature = "engine")]
mod document;
#[cfg(feature = "engine")]
mod error;
#[cfg(feature = "engine")]
pub(crate) mod formulas;
#[cfg(feature = "engine")]
pub(crate) mod parallel;
#[cfg(feature = "engine")]
pub(crate) mod ragged;
#[cfg(feature = "engine")]
pub(crate) mod rating;
#[cfg(feature = "engine")]
pub(crate) mod rows;
#[cfg(feature = "engine")]
pub(crate) mod stamp;
#[cfg(feature = "engine")]
pub(crate) mod strings;
#[cfg(feature = "engine")]
pub(crate) mod sums;
#[cfg(feature = "engine")]
mod word_list;

#[cfg(feature = "engine")]
pub use corpus::Corpus;
#[cfg(feature = "engine")]
pub(crate) use document::{DocumentId, DocumentIds};
#[cfg(feature = "engine")]
pub use error::{Error, FindingsError, NothingRead};
#[cfg(feature = "engine")]
pub use word_list::{RelatedWords, WordList};
