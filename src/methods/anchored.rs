//! The default method. It keeps the two networks of Chen et al. 2012, ties every frequent phrase to
//! the roots around it, and anchors each polarity to its prior.

use super::model::Model;
use super::{Outcome, Run, lee};
use crate::base::view::{Progress, Stage};
use crate::stages::candidates::{self, Candidates, Grams, frequent};
use crate::stages::lexicon::{self, Listing};
use crate::stages::prior::{Added, BuiltIn, Prior};
use crate::stages::relations::{Networks, anchored::relate};
use crate::stages::solve::Polarities;
use crate::stages::verdicts::weigh;

/// With fewer distinct posts, nothing is learned and the verdicts are the prior's.
pub(crate) const FEWEST_TO_LEARN_FROM: usize = 50;

pub(super) fn learn(run: Run<'_>, progress: &mut dyn FnMut(Progress)) -> Outcome {
    let tokens = run.tokens;
    if tokens.learned().nth(FEWEST_TO_LEARN_FROM - 1).is_none() {
        return prior_alone(run, progress);
    }
    progress(Stage::Candidates.begun());
    let mut prior = run.prior(BuiltIn::Everything);
    let added = [run.slang(), lee::surely_shifted(run, &prior)].concat();
    prior.add(&added, tokens);
    let candidates = frequent::find(tokens, &prior, &candidates::frequent_runs(tokens));

    let networks = networks(run, &candidates, progress);

    progress(Stage::Solve.begun());
    let polarities = Polarities::anchored(&candidates, &networks);

    progress(Stage::Verdicts.begun());
    let listing = list(run, &candidates, &polarities);
    let edges = listing.edges(networks);
    judge(run, &prior, added, candidates, polarities, listing).with_networks(edges, relate)
}

/// Every root keeps its prior. The networks are only there to be looked at.
pub(super) fn prior_alone(run: Run<'_>, progress: &mut dyn FnMut(Progress)) -> Outcome {
    progress(Stage::Candidates.begun());
    let (mut prior, added) = (run.prior(BuiltIn::Everything), run.slang());
    prior.add(&added, run.tokens);
    let candidates = frequent::find(run.tokens, &prior, &Grams::default());

    let networks = networks(run, &candidates, progress);

    progress(Stage::Solve.begun());
    let polarities = Polarities::of_prior(&candidates);

    progress(Stage::Verdicts.begun());
    let listing = list(run, &candidates, &polarities);
    let edges = listing.edges(networks);
    judge(run, &prior, added, candidates, polarities, listing).with_networks(edges, relate)
}

/// Roots that the model never met count at their priors, and are listed after its own entries.
pub(super) fn apply(run: Run<'_>, model: &Model) -> Outcome {
    let mut prior = run.prior(BuiltIn::Everything);
    prior.add(&model.added, run.tokens);
    let mut candidates = frequent::find(run.tokens, &prior, &model.grams(run.tokens));
    let (polarities, mut listing, unmet) = model.apply(&mut candidates, run.tokens);
    let solved = run.solved(&candidates, &polarities);
    listing.append(solved.list(&lexicon::choose(solved, unmet.into_iter(), run.settings)));
    judge(run, &prior, model.added.clone(), candidates, polarities, listing)
}

fn networks(run: Run<'_>, candidates: &Candidates, progress: &mut dyn FnMut(Progress)) -> Networks {
    Networks::gather(run.tokens, candidates, relate, usize::MAX, progress)
        .expect("there is no limit on links")
}

fn list(run: Run<'_>, candidates: &Candidates, polarities: &Polarities) -> Listing {
    let solved = run.solved(candidates, polarities);
    solved.list(&lexicon::choose(solved, candidates.ids(), run.settings))
}

/// Every candidate moves a score, even one that is too weak for the lexicon.
fn judge(
    run: Run<'_>,
    prior: &Prior,
    added: Vec<Added>,
    candidates: Candidates,
    polarities: Polarities,
    listing: Listing,
) -> Outcome {
    let verdicts = weigh::verdicts(run.tokens, prior, &candidates, &polarities.strengths, &listing);
    let weighed = candidates.ids().filter(|id| candidates.nodes[id.index()].posts > 0).collect();
    let mut outcome = Outcome::new(added, candidates, polarities, listing, verdicts);
    outcome.learned.weighed = weighed;
    outcome
}
