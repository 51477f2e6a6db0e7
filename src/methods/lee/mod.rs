//! Multiword expressions that shift the polarity of their seed, after Lee, Kim and Yun 2013,
//! "Extracting Multiword Sentiment Expressions by Using a Domain-Specific Corpus and a Seed Lexicon".

mod chains;
mod clusters;
mod matching;
mod neighbours;
mod phrases;
mod report;
mod rules;
mod seeds;
mod shifters;
mod surface;
#[cfg(test)]
mod tests;
mod tree;

use serde::{Deserialize, Serialize};

use crate::base::Corpus;
use crate::methods::Run;
use crate::stages::prior::{Added, Prior};

use crate::base::view::LanguageCode;
use chains::Normaliser;
use clusters::Clusters;

/// What the published method found. It holds no post, and applies to any corpus.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Expansions {
    rules: Vec<rules::Rule>,
    shifters: Vec<shifters::General>,
}

impl Expansions {
    pub fn learn(run: Run<'_>, prior: &Prior) -> Self {
        let normaliser = Normaliser::new(run.tokens);
        let all = Clusters::gather(&normaliser, prior, &seeds::neutral(run.tokens), |_| true);
        let clusters = all.general(run);
        let (rules, splits) = rules::decide(&normaliser, &clusters);
        Self { rules, shifters: shifters::find(&normaliser, &clusters, &splits) }
    }

    pub fn is_empty(&self) -> bool {
        self.rules.is_empty() && self.shifters.is_empty()
    }
}

/// For the default method: the Korean expressions that surely shift their seed.
pub(crate) fn surely_shifted(run: Run<'_>, prior: &Prior) -> Vec<Added> {
    let tokens = run.tokens;
    if tokens.languages.get(LanguageCode::Korean).is_none() {
        return Vec::new();
    }
    let is_korean = |document| tokens.language_code(document) == Some(LanguageCode::Korean);
    let normaliser = Normaliser::new(tokens);
    let all = Clusters::gather(&normaliser, prior, &seeds::neutral(tokens), is_korean);
    phrases::shifted(&normaliser, &all.general(run), all.positive_share())
}

/// Whether posts come from several known sources, without which the single-source filter is off.
pub(crate) fn has_sources(corpus: &Corpus) -> bool {
    let mut sources = corpus.posts().filter_map(|post| corpus.source(post));
    sources.next().is_some_and(|first| sources.any(|other| other != first))
}
