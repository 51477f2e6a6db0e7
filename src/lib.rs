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

mod base;
#[cfg(feature = "engine")]
pub mod ingest;
#[cfg(feature = "engine")]
mod language;
#[cfg(feature = "engine")]
mod methods;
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
pub use output::graph;

#[cfg(feature = "engine")]
pub use {
    base::{Corpus, Error},
    language::{korean::KoreanDictionary, syntax},
    output::{export, link},
    query::{evaluate, findings},
    reading::targets::{count_mentions, suggest_targets},
    stages::solve,
    study::analysis::{Analysis, Resources, analyze},
    study::job::Job,
    study::model::{Model, ModelError},
};

/// Words with a polarity: those known beforehand, and those learned.
#[cfg(feature = "engine")]
pub mod lexicon {
    pub use crate::base::{RelatedWords, WordList};
    pub use crate::stages::lexicon::Lexicon;
}

#[cfg(feature = "train")]
#[doc(hidden)]
pub use language::korean::train as korean_parser;
#[cfg(feature = "engine")]
#[doc(hidden)]
pub use study::training;
