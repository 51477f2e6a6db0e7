//! Sentiloom learns, from unlabelled posts, the words and phrases that people use to praise or
//! blame a target, and gives each post a verdict.

pub mod graph;
pub mod settings;
pub mod view;

pub use settings::Settings;

#[cfg(feature = "engine")]
mod analysis;
#[cfg(feature = "engine")]
mod error;
#[cfg(feature = "engine")]
pub mod export;
#[cfg(feature = "engine")]
pub mod ingest;
#[cfg(feature = "engine")]
pub mod lexicon;
#[cfg(feature = "engine")]
pub mod link;
#[cfg(feature = "engine")]
pub mod solve;
#[cfg(feature = "engine")]
mod strings;
#[cfg(feature = "engine")]
pub mod syntax;

#[cfg(feature = "engine")]
pub use {
    analysis::{Analysis, Resources, analyze, count_mentions, suggest_targets},
    error::Error,
    ingest::Corpus,
};
