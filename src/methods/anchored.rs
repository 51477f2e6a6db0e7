//! The default method. The slots that words stand in propose new opinions. The two networks of Chen
//! et al. 2012 then tie those, and the phrases that keep telling company, to the roots around them,
//! with each polarity anchored to its prior.

use super::groundwork::Groundwork;
use super::model::Model;
use super::{Outcome, Run};
use crate::base::parallel;
use crate::base::view::{Progress, Stage};
use crate::stages::candidates::{Candidates, Grams, NodeId, Runs, frequent};
use crate::stages::lexicon::{self, Chosen, Groups, Listing};
use crate::stages::prior::{Added, BuiltIn, Prior, Revision};
use crate::stages::relations::company::Company;
use crate::stages::relations::polls::{Polls, Voters};
use crate::stages::relations::{Networks, anchored::relate};
use crate::stages::slots::Slots;
use crate::stages::solve::{Polarities, Pooled};
use crate::stages::verdicts::weigh::Weighing;

/// With fewer distinct posts, nothing is learned and the verdicts are the prior's.
pub(crate) const FEWEST_TO_LEARN_FROM: usize = 50;

pub(super) fn learn(run: Run<'_>, progress: &mut dyn FnMut(Progress)) -> Outcome {
    if run.tokens.learned().nth(FEWEST_TO_LEARN_FROM - 1).is_none() {
        return prior_alone(run, progress);
    }
    progress(Stage::Candidates.begun());
    let mut groundwork = Groundwork::new(run);
    let (tokens, start) = (run.tokens, Start::over(&mut groundwork, run));
    let candidates = frequent::find(tokens, &start.prior, &groundwork.runs);
    let polls = Polls::of(Voters { tokens, prior: &start.prior, candidates: &candidates });
    solve(run, groundwork, start, (candidates, polls), progress)
}

/// What `learn` would give with the corrections of `run`, from the `workings` and the `candidates`
/// of a run with others. Only the posts that have a corrected word are searched and polled again.
pub(crate) fn learn_again(run: Run<'_>, workings: Workings, candidates: Candidates) -> Outcome {
    let Workings { mut groundwork, prior, mut polls } = workings;
    let (tokens, start) = (run.tokens, Start::over(&mut groundwork, run));
    let revision = &Revision::between(&prior, &start.prior, tokens);
    polls.withdraw(Voters { tokens, prior: &prior, candidates: &candidates }, revision);
    let (prior, Candidates { uses, .. }) = (&start.prior, candidates);
    let candidates = frequent::find_again(tokens, prior, &groundwork.runs, (uses, revision));
    let polls = polls.revote(Voters { tokens, prior, candidates: &candidates }, revision);
    solve(run, groundwork, start, (candidates, polls), &mut |_| ())
}

/// What a run keeps, so that a correction need not repeat it.
pub(crate) struct Workings {
    groundwork: Groundwork,
    prior: Prior,
    polls: Polls,
}

fn solve(
    run: Run<'_>,
    groundwork: Groundwork,
    start: Start,
    (mut candidates, polls): (Candidates, Polls),
    progress: &mut dyn FnMut(Progress),
) -> Outcome {
    let company = Company::new(&polls, &candidates);
    company.screen(&mut candidates, run.tokens);
    let mut networks = Networks::anchored(run.tokens, &candidates, progress);

    progress(Stage::Solve.begun());
    let polarities = Polarities::anchored(&candidates, &mut networks, &company.leads());

    progress(Stage::Verdicts.begun());
    let listing = list(run, &start, &candidates, &polarities, groundwork.slots.as_ref());
    let edges = listing.edges(networks);
    judge(run, &start, candidates, polarities, listing)
        .with_networks(edges, relate)
        .with_workings(Workings { groundwork, prior: start.prior, polls })
}

/// Every root keeps its prior. The networks are only there to be looked at.
pub(super) fn prior_alone(run: Run<'_>, progress: &mut dyn FnMut(Progress)) -> Outcome {
    progress(Stage::Candidates.begun());
    let mut start = Start::new(run);
    start.add(run, run.slang());
    start.add_corrected(run);
    let candidates =
        frequent::find(run.tokens, &start.prior, &Runs::of(&Grams::default(), run.tokens));

    let networks = Networks::anchored(run.tokens, &candidates, progress);

    progress(Stage::Solve.begun());
    let polarities = Polarities::of_prior(&candidates);

    progress(Stage::Verdicts.begun());
    let listing = list(run, &start, &candidates, &polarities, None);
    let edges = listing.edges(networks);
    judge(run, &start, candidates, polarities, listing).with_networks(edges, relate)
}

/// Roots that the model never met count at their priors, and are listed after its own entries.
pub(super) fn apply(run: Run<'_>, model: &Model) -> Outcome {
    let runs = || Runs::of(&model.grams(run.tokens), run.tokens);
    let (mut start, runs) = parallel::join(|| Start::new(run), runs);
    start.add(run, model.added.clone());
    let mut candidates = frequent::find(run.tokens, &start.prior, &runs);
    let (polarities, mut listing, unmet) = model.apply(&mut candidates, run.tokens);
    let solved = run.solved(&candidates, &polarities);
    listing.append(solved.list(&lexicon::choose(solved, unmet.into_iter(), run.settings)));
    judge(run, &start, candidates, polarities, listing)
}

/// The roots of a run, and the groups of its posts.
struct Start {
    prior: Prior,
    /// What the run added to the prior.
    added: Vec<Added>,
    groups: Groups,
}

impl Start {
    fn new(run: Run<'_>) -> Self {
        let groups = Groups::new(run.corpus, run.documents, run.settings);
        Self { prior: run.prior(BuiltIn::Everything), added: Vec::new(), groups }
    }

    /// With the roots that `groundwork` found. Its slots are dropped unless there are groups to tell apart.
    fn over(groundwork: &mut Groundwork, run: Run<'_>) -> Self {
        let mut start = Self::new(run);
        groundwork.slots.take_if(|_| start.groups.len() <= 1);
        start.add(run, groundwork.roots(run.settings));
        start.add_corrected(run);
        start
    }

    fn add(&mut self, run: Run<'_>, added: Vec<Added>) {
        self.prior.add(&added, run.tokens);
        self.added.extend(added);
    }

    /// What the user corrected for one target becomes a root, so that it is found wherever it stands.
    fn add_corrected(&mut self, run: Run<'_>) {
        let corrections = run.settings.corrections.iter().filter(|it| it.target.is_some());
        let roots =
            corrections.filter_map(|it| self.prior.as_root(it.form(), run.tokens)).collect();
        self.add(run, roots);
    }
}

/// Polarities are learned by group where there are `slots`. A root is listed
/// however weak it is in all posts together, if it is sure or corrected in one group.
fn list(
    run: Run<'_>,
    Start { groups, .. }: &Start,
    candidates: &Candidates,
    polarities: &Polarities,
    slots: Option<&Slots>,
) -> Listing {
    let solved = run.solved(candidates, polarities);
    let linked = candidates.ids().filter(|id| !candidates.is_faint(*id));
    let mut chosen = lexicon::choose(solved, linked, run.settings);
    let mut is_chosen = vec![false; candidates.nodes.len()];
    chosen.iter().for_each(|it| is_chosen[it.node.index()] = true);

    let pooled = Pooled { tokens: run.tokens, candidates, slots, strengths: &polarities.strengths };
    let by_group = match slots {
        Some(_) => pooled
            .by_group(|it| groups.of(it), |id| is_chosen[id.index()] || candidates.is_learned(id)),
        None => Vec::new(),
    };
    let corrections = &run.settings.corrections;
    let corrected = corrections.iter().filter(|it| it.target.is_some()).filter_map(|correction| {
        candidates.roots.iter().rposition(|root| root.normal_form == correction.form())
    });
    let sure = by_group.iter().filter(|it| it.is_sure()).map(|it| it.node);
    for node in sure.chain(corrected.map(|index| NodeId(index as u32))) {
        if !std::mem::replace(&mut is_chosen[node.index()], true) {
            chosen.push(Chosen::expression(node));
        }
    }
    let mut listing = solved.list(&chosen);
    listing.add_groups(&by_group, groups, candidates);
    listing.correct_groups(corrections, groups);
    listing
}

fn judge(
    run: Run<'_>,
    Start { prior, added, groups }: &Start,
    candidates: Candidates,
    polarities: Polarities,
    mut listing: Listing,
) -> Outcome {
    let weighing = Weighing {
        tokens: run.tokens,
        groups,
        prior,
        candidates: &candidates,
        polarities: &polarities,
        listing: &listing,
    };
    let mut verdicts = weighing.verdicts();
    let named = verdicts.name(&mut listing, run.solved(&candidates, &polarities), prior);
    let mut outcome = Outcome::new(added.clone(), candidates, polarities, listing, verdicts);
    outcome.learned.named = named;
    outcome
}
