//! The baselines of Chen et al. 2012. `lookup` takes each on-target root at its listed polarity;
//! `prop` does so with the seeds and the words that it propagates from them.

pub(crate) mod propagation;
#[cfg(test)]
mod tests;

use crate::reading::Tokens;
use crate::stages::candidates::{Candidates, chen};
use crate::stages::prior::Prior;
use crate::stages::solve::Polarities;

/// The last `found` of the roots came from the corpus, and so have no prior.
pub(crate) fn candidates(tokens: &Tokens, prior: &Prior, found: usize) -> Candidates {
    let mut candidates =
        Candidates::new(prior.roots.clone(), 0, chen::roots_on_target(tokens, prior), tokens);
    candidates.nodes.iter_mut().rev().take(found).for_each(|node| node.prior = 0.0);
    candidates
}

/// A baseline knows no degrees: a root is positive, negative or neither.
pub(crate) fn polarities(candidates: &Candidates) -> Polarities {
    let values = candidates.roots.iter().map(|root| root.sense.value);
    Polarities {
        strengths: values.map(|value| f32::from(value > 0.0) - f32::from(value < 0.0)).collect(),
        evidence: candidates.nodes.iter().map(|node| node.posts as f32).collect(),
        ..Polarities::of_prior(candidates)
    }
}
