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

use super::model::Model;
use super::{Outcome, Run};
use crate::base::view::{LanguageCode, Progress, Stage};
use crate::base::{Corpus, Error};
use crate::stages::prior::{Added, BuiltIn, Prior};
use crate::stages::relations::anchored::relate;
use crate::stages::verdicts::vote;
use chains::Normaliser;
use clusters::Clusters;

/// What the published method found. It holds no post, and applies to any corpus.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Expansions {
    rules: Vec<rules::Rule>,
    shifters: Vec<shifters::General>,
}

impl Expansions {
    pub fn is_empty(&self) -> bool {
        self.rules.is_empty() && self.shifters.is_empty()
    }

    fn has(&self, normal_form: &str) -> bool {
        self.rules.iter().any(|rule| rule.name == normal_form)
    }
}

pub(super) fn learn(run: Run<'_>, progress: &mut dyn FnMut(Progress)) -> Result<Outcome, Error> {
    // The seeds: the polar words of a lexicon, and neutral words.
    let tokens = run.tokens;
    progress(Stage::Candidates.begun());
    let seeds = polar_words(run, |form| form.contains(' '));
    let neutral = seeds::neutral(tokens);

    // Expand each seed along its chains, estimate each expression's polarity from its neighbours,
    // and cluster the expressions by normal form.
    let normaliser = Normaliser::new(tokens);
    let all = Clusters::gather(&normaliser, &seeds, &neutral, |_| true);
    let clusters = all.general(run);

    // Decide each cluster's polarity with a tree, and find the shifters that many seeds share.
    let (rules, splits) = rules::decide(&normaliser, &clusters);
    let expansions =
        Expansions { rules, shifters: shifters::find(&normaliser, &clusters, &splits) };
    drop(all);

    // Find the seeds and the accepted expressions in each post. The networks are only to be looked at.
    let (mut prior, slang) = (polar_words(run, |form| expansions.has(form)), run.slang());
    prior.add(&slang, tokens);
    let candidates = expansions.candidates(tokens, &prior, &run.settings.corrections);
    let networks = run.bounded_networks(&candidates, relate, progress)?;
    progress(Stage::Solve.begun());
    let polarities = expansions.polarities(&candidates);

    // Classify each post by their vote.
    progress(Stage::Verdicts.begun());
    let listing = run.filter(&candidates, &polarities);
    let edges = listing.edges(networks);
    let verdicts = vote::verdicts(tokens, &candidates, &listing);
    let outcome = Outcome::new(slang, candidates, polarities, listing, verdicts);
    Ok(outcome.with_networks(edges, relate).with_expansions(expansions))
}

pub(super) fn apply(run: Run<'_>, model: &Model) -> Outcome {
    let mut prior = polar_words(run, |form| model.expansions.has(form));
    prior.add(&model.added, run.tokens);
    let candidates = model.expansions.candidates(run.tokens, &prior, &run.settings.corrections);
    run.vote_with(model, candidates).with_expansions(model.expansions.clone())
}

/// For the default method: the expressions that surely shift their seed, in the languages that ask for them.
pub(super) fn surely_shifted(run: Run<'_>, prior: &Prior) -> Vec<Added> {
    let tokens = run.tokens;
    let asks = |code: LanguageCode| tokens.languages[code].tuning().finds_shifted_phrases;
    if !tokens.languages.all().any(|(code, _)| asks(code)) {
        return Vec::new();
    }
    let counts = |document| tokens.language_code(document).is_some_and(asks);
    let normaliser = Normaliser::new(tokens);
    let all = Clusters::gather(&normaliser, prior, &seeds::neutral(tokens), counts);
    phrases::shifted(&normaliser, &all.general(run), all.positive_share())
}

/// Whether posts come from several known sources, without which the single-source filter is off.
pub(crate) fn has_sources(corpus: &Corpus) -> bool {
    let mut sources = corpus.posts().filter_map(|post| corpus.source(post));
    sources.next().is_some_and(|first| sources.any(|other| other != first))
}

/// The correction of an expression is for its rule to follow, and makes no root.
fn polar_words(run: Run<'_>, is_expression: impl Fn(&str) -> bool) -> Prior {
    let mut settings = run.settings.clone();
    settings.corrections.retain(|correction| !is_expression(correction.form()));
    Run { settings: &settings, ..run }.prior(BuiltIn::Words)
}
