//! Sentiloom learns, from unlabelled posts, the words and phrases that people use to praise or
//! blame a target, and gives each post a verdict.
//!
//! ```
//! use sentiloom::settings::{Target, Targets};
//! use sentiloom::view::{Label, PostId};
//! use sentiloom::{Corpus, Settings, Study};
//!
//! let mut study = Study::from(Corpus::from_texts(["I love Acme", "Acme let us down again"]));
//! let targets = Targets::Named(vec![Target::new("Acme")]);
//! let result = study.analyze(Settings { targets, ..Settings::default() }, &mut |_progress| ())?;
//!
//! let verdict = result.verdict(PostId(1));
//! assert_eq!(verdict.label, Label::Negative);
//! assert_eq!(verdict.mentions[0].span.of(result.corpus().text(PostId(1))), "let us down");
//! # Ok::<(), sentiloom::Error>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Read files, learn, correct and exclude | [`Study`], with [`Settings`] |
//! | Only read, or only learn | [`ingest::read`], [`analyze`] |
//! | Learn on workers that share no memory | [`Job`] |
//! | Search the result, and see its evidence | [`Analysis`], and the plain data in [`view`] |
//! | Judge new posts with it | [`Study::classify`], or a saved [`Model`] |
//! | Summarise, find themes and trends, and compare, within a [`view::Scope`] | [`findings`] |
//! | Measure it against labels | [`evaluate`] |
//! | Write it out | [`Analysis::export`], [`export::write`] |

mod base;
#[cfg(feature = "engine")]
pub mod ingest;
#[cfg(feature = "engine")]
mod language;
#[cfg(feature = "engine")]
mod methods;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod options;
mod output;
#[cfg(feature = "engine")]
mod query;
#[cfg(feature = "engine")]
mod reading;
#[cfg(feature = "engine")]
mod stages;
#[cfg(feature = "engine")]
mod study;

pub use base::{Settings, settings, view};
pub use output::{chart, graph};

#[cfg(feature = "engine")]
pub use {
    base::calendar::{ZoneOffsets, use_time_zones},
    base::{Corpus, Error},
    language::korean::KoreanDictionary,
    methods::model::{Model, ModelError},
    output::{export, link},
    query::{evaluate, excerpt::opening, findings, posts::FoundPosts},
    reading::targets::{count_mentions, suggest_targets},
    study::Study,
    study::analysis::{Analysis, Resources, analyze},
    study::job::Job,
};

/// Words with a polarity: those known beforehand, and those learned.
#[cfg(feature = "engine")]
pub mod lexicon {
    pub use crate::base::{RelatedWords, WordList};
    pub use crate::stages::lexicon::Lexicon;
}

// For the benchmarks and the trainers.
#[cfg(feature = "train")]
#[doc(hidden)]
pub use language::{english::syntax::train as english_syntax, korean::train as korean_parser};
#[cfg(feature = "engine")]
#[doc(hidden)]
pub use {stages::solve, study::training};
