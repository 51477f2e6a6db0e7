//! Fits what each language knows beforehand. Only the project's own tools call this.

mod leanings;
mod merit;
mod slots;

use std::collections::BTreeMap;

pub use leanings::{Labelled, leanings};
pub use merit::{Reading, merit};
pub use slots::slot_model;

use super::analysis::Analysis;
use crate::base::view::LanguageCode;
use crate::base::{Corpus, Error, Settings};
use crate::language::{Flags, Languages, Role};
use crate::reading::targets::Documents;
use crate::reading::{Cut, Source, Tokens};
use crate::stages::relations::Networks;
use crate::stages::solve::DefaultProblem;
use crate::stages::solve::logistic::{self, Regression};

impl DefaultProblem {
    /// Over the candidates of `analysis`, for the benchmark.
    pub fn of(analysis: &Analysis) -> Self {
        let (tokens, candidates) = (&analysis.tokens, &analysis.learned.candidates);
        let networks = Networks::anchored(tokens, candidates, &mut |_| ());
        let degrees = networks.degrees(candidates.nodes.len());
        Self::new(candidates, networks, &degrees)
    }
}

/// How often each spelling stands outside hashtags in English `texts`.
pub fn spellings<'a>(texts: impl IntoIterator<Item = &'a str>) -> BTreeMap<String, u32> {
    let mut counts = BTreeMap::new();
    let languages = Languages::new();
    for text in texts {
        languages[LanguageCode::English].split(text, &mut |form, _, flags| {
            if !flags.contains(Flags::IN_HASHTAG) {
                *counts.entry(form.to_owned()).or_default() += 1;
            }
        });
    }
    counts
}

/// For each English word that is no listed opinion, the chance that it is an opinion word, going by
/// how much its vector is like theirs.
pub fn subjectivity(vectors: &BTreeMap<String, Vec<f32>>) -> BTreeMap<String, f32> {
    /// Vectors have a length of about 1. Longer ones are fitted more closely.
    const LENGTH: f32 = 2.0;
    let languages = Languages::new();
    let words = vectors.iter().filter_map(|(form, vector)| {
        let word = languages[LanguageCode::English].describe(form);
        let features: Vec<f32> = vector.iter().chain([&1.0]).map(|it| LENGTH * it).collect();
        (word.role == Role::Content).then_some((
            form,
            features,
            word.sense.is_some_and(|it| it.opinion),
        ))
    });
    let words: Vec<_> = words.collect();
    let examples: Vec<_> = words.iter().map(|it| (&it.1[..], usize::from(!it.2))).collect();
    let prior = vec![[0.0]; examples.first().map_or(0, |it| it.0.len())];
    let weights = Regression { examples: &examples, prior: &prior, stiffness: 1.0 }.fit(200);
    let chance = |features: &[f32]| 1.0 - 1.0 / (1.0 + logistic::odds(&weights, features)[0]);
    words
        .iter()
        .filter(|it| !it.2)
        .map(|(form, features, _)| (form.to_string(), chance(features)))
        .collect()
}

/// The value in the built-in lists of an English word that has one.
pub fn listed_value(form: &str) -> Option<f32> {
    Languages::new()[LanguageCode::English].describe(form).sense.map(|sense| sense.value)
}

/// Reads posts just as an analysis does.
fn read(corpus: &Corpus, language: LanguageCode) -> Result<(Documents, Tokens), Error> {
    let (documents, forced) = (Documents::new(corpus, &Settings::default())?, Some(language));
    let languages = &Languages::for_posts(corpus, forced, &Default::default())?;
    let source = Source { corpus, documents: &documents, languages, forced };
    let tokens = Tokens::read(source, Cut::default(), &mut |_| ());
    Ok((documents, tokens))
}
