//! Chen, Wang, Nagarajan, Wang and Sheth 2012, "Extracting Diverse Sentiment Expressions with
//! Target-Dependent Polarity from Twitter", as published.

use super::model::Model;
use super::{Outcome, Run};
use crate::base::Error;
use crate::base::ragged::Ragged;
use crate::base::view::{Progress, Stage};
use crate::stages::candidates::{self, Candidates};
use crate::stages::prior::{Added, BuiltIn, Prior};
use crate::stages::relations::chen::relate;
use crate::stages::solve::Polarities;
use crate::stages::verdicts::vote;

/// Where the optimisation starts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Start {
    /// COM-const: every candidate is as likely positive as negative.
    Constant,
    /// COM-gelex: a candidate has the polarity that its root words agree on.
    GeneralLexicon,
}

pub(super) fn learn(
    run: Run<'_>,
    start: Start,
    progress: &mut dyn FnMut(Progress),
) -> Result<Outcome, Error> {
    // 1. Collect root words: a general lexicon, and the slang that its seeds lead to.
    progress(Stage::Candidates.begun());
    let slang = run.slang();
    let roots = root_words(run, &slang);

    // 2. Extract candidate expressions: the n-grams around each root word that is on target.
    let candidates = candidate_expressions(run, &roots);

    // 3. Identify inter-expression relations: the consistency and inconsistency networks.
    let networks = run.bounded_networks(&candidates, relate, progress)?;

    // 4. Assess polarity: minimise the squared errors of both networks, with L-BFGS-B.
    progress(Stage::Solve.begun());
    let polarities = Polarities::published(&candidates, &networks, start == Start::GeneralLexicon);

    // 5. Keep the expressions that pass τ and σ, and classify each post by their vote.
    progress(Stage::Verdicts.begun());
    let listing = run.filter(&candidates, &polarities);
    let edges = listing.edges(networks);
    let verdicts = vote::verdicts(run.tokens, &candidates, &listing);
    Ok(Outcome::new(slang, candidates, polarities, listing, verdicts).with_networks(edges, relate))
}

pub(super) fn apply(run: Run<'_>, model: &Model) -> Outcome {
    run.vote_with(model, candidate_expressions(run, &root_words(run, &model.added)))
}

/// About how many relations `learn` would find, from an even sample of the posts.
pub(crate) fn relations_in(run: Run<'_>) -> usize {
    const SAMPLE: usize = 200;
    let (tokens, roots) = (run.tokens, root_words(run, &[]));
    let stride = tokens.learned().count().div_ceil(SAMPLE).max(1);
    let sample: Vec<_> = tokens.learned().step_by(stride).collect();
    let on_target = candidates::chen::roots_on_target(tokens, &roots);
    let sampled = Ragged::build(tokens.len(), |document, uses| {
        uses.extend(sample.binary_search(&document).map_or(&[][..], |_| on_target.row(document)));
    });
    let (candidates, mut links) = (candidates::chen::find(tokens, &roots, &sampled), Vec::new());
    sample.iter().for_each(|&document| relate(tokens, &candidates, document, &mut links));
    links.len() * stride
}

fn root_words(run: Run<'_>, slang: &[Added]) -> Prior {
    let mut roots = run.prior(BuiltIn::Words);
    roots.add(slang, run.tokens);
    roots
}

fn candidate_expressions(run: Run<'_>, roots: &Prior) -> Candidates {
    let on_target = candidates::chen::roots_on_target(run.tokens, roots);
    candidates::chen::find(run.tokens, roots, &on_target)
}
