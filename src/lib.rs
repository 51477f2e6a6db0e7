//! Sentiloom learns, from unlabelled posts, the words and phrases that people use to praise or
//! blame a target, and gives each post a verdict.
//!
//! ```
//! use sentiloom::settings::{Target, Targets};
//! use sentiloom::view::{Label, PostId};
//! use sentiloom::{Corpus, Resources, Settings, analyze};
//!
//! let corpus = Corpus::from_texts(["I love Acme", "Acme let us down again"]);
//! let targets = Targets::Named(vec![Target::new("Acme")]);
//! let settings = Settings { targets, ..Settings::default() };
//! let analysis = analyze(&corpus, &settings, &Resources::default(), &mut |_progress| ())?;
//!
//! let verdict = analysis.verdict(PostId(1));
//! assert_eq!(verdict.label, Label::Negative);
//! assert_eq!(verdict.mentions[0].span.of(corpus.text(PostId(1))), "let us down");
//! # Ok::<(), sentiloom::Error>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Read files | [`ingest::read`] |
//! | Learn and judge | [`analyze`], with [`Settings`] |
//! | Do so on workers that share no memory | [`Job`] |
//! | Look at the result | [`Analysis`], and the plain data in [`view`] |
//! | Judge new posts with it | [`Model`] |
//! | Find themes and compare | [`findings`] |
//! | Measure it against labels | [`evaluate`] |
//! | Write it out | [`export::write`] |

pub mod graph;
pub mod settings;
pub mod view;

pub use settings::Settings;

#[cfg(feature = "engine")]
mod analysis;
#[cfg(feature = "engine")]
mod baselines;
#[cfg(feature = "engine")]
mod candidates;
#[cfg(feature = "engine")]
mod classify;
#[cfg(feature = "engine")]
mod error;
#[cfg(feature = "engine")]
pub mod evaluate;
#[cfg(feature = "engine")]
mod expansion;
#[cfg(feature = "engine")]
pub mod export;
#[cfg(feature = "engine")]
pub mod findings;
#[cfg(feature = "engine")]
pub mod ingest;
#[cfg(feature = "engine")]
mod job;

#[cfg(feature = "engine")]
pub mod lexicon;
#[cfg(feature = "engine")]
pub mod link;
#[cfg(feature = "engine")]
mod methods;
#[cfg(feature = "engine")]
mod parallel;
#[cfg(feature = "engine")]
mod prior;
#[cfg(feature = "engine")]
mod ragged;
#[cfg(feature = "engine")]
mod relations;
#[cfg(feature = "engine")]
pub mod solve;
#[cfg(feature = "engine")]
mod strings;
#[cfg(feature = "engine")]
mod summary;
#[cfg(feature = "engine")]
mod sums;
#[cfg(feature = "engine")]
pub mod syntax;
#[cfg(feature = "engine")]
mod targets;
#[cfg(feature = "engine")]
mod text;

#[cfg(feature = "engine")]
pub use {
    analysis::{Analysis, Resources, analyze},
    classify::{Model, ModelError},
    error::Error,
    ingest::Corpus,
    job::Job,
    targets::{count_mentions, suggest_targets},
    text::korean::KoreanDictionary,
};

#[cfg(feature = "engine")]
#[doc(hidden)]
pub use prior::training;
#[cfg(feature = "train")]
#[doc(hidden)]
pub use text::korean::train as korean_parser;
