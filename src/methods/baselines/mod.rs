//! The baselines of Chen et al. 2012. `lookup` takes each on-target root at its listed polarity;
//! `prop` does so with the seeds and the words that it propagates from them.

mod propagation;
#[cfg(test)]
mod tests;

use super::model::Model;
use super::{Outcome, Run};
use crate::base::view::{Progress, Stage};
use crate::reading::Tokens;
use crate::stages::candidates::{Candidates, chen};
use crate::stages::prior::{Added, BuiltIn, Prior};
use crate::stages::solve::Polarities;
use crate::stages::verdicts::vote;

pub(super) fn lookup(run: Run<'_>, progress: &mut dyn FnMut(Progress)) -> Outcome {
    progress(Stage::Candidates.begun());
    count(run, listed_words(run), Vec::new(), progress)
}

pub(super) fn prop(run: Run<'_>, progress: &mut dyn FnMut(Progress)) -> Outcome {
    progress(Stage::Candidates.begun());
    let seeds = seeds(run);
    let propagated = propagation::propagate(run.tokens, &seeds);
    count(run, seeds, propagated, progress)
}

pub(super) fn apply(run: Run<'_>, prior: Prior, model: &Model) -> Outcome {
    run.vote_with(model, on_target(run.tokens, prior, &model.added))
}

/// A lexicon that is looked up is measured alone, without our seeds.
pub(super) fn listed_words(run: Run<'_>) -> Prior {
    run.prior(BuiltIn::WordsUnlessReplaced)
}

pub(super) fn seeds(run: Run<'_>) -> Prior {
    let mut prior = run.prior(BuiltIn::Words);
    prior.keep_fixed();
    prior
}

/// Each word of `prior` and `found` that is on target has one vote.
fn count(
    run: Run<'_>,
    prior: Prior,
    found: Vec<Added>,
    progress: &mut dyn FnMut(Progress),
) -> Outcome {
    let candidates = on_target(run.tokens, prior, &found);
    progress(Stage::Verdicts.begun());
    let polarities = polarities(&candidates);
    let listing = run.filter(&candidates, &polarities);
    let verdicts = vote::verdicts(run.tokens, &candidates, &listing);
    Outcome::new(found, candidates, polarities, listing, verdicts)
}

/// The words that were `found` in the corpus have no prior.
fn on_target(tokens: &Tokens, mut prior: Prior, found: &[Added]) -> Candidates {
    let found = prior.add(found, tokens);
    let uses = chen::roots_on_target(tokens, &prior);
    let mut candidates = Candidates::new(prior.roots, 0, uses, tokens);
    candidates.nodes.iter_mut().rev().take(found).for_each(|node| node.prior = 0.0);
    candidates
}

/// A baseline knows no degrees: a root is positive, negative or neither.
fn polarities(candidates: &Candidates) -> Polarities {
    let values = candidates.roots.iter().map(|root| root.sense.value);
    Polarities {
        strengths: values.map(|value| f32::from(value > 0.0) - f32::from(value < 0.0)).collect(),
        evidence: candidates.nodes.iter().map(|node| node.posts as f32).collect(),
        ..Polarities::of_prior(candidates)
    }
}
