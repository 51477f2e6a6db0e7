//! The methods, each of which takes its own path through the stages:
//! `Tokens → Prior → Candidates → Networks → Polarities → Lexicon → Verdicts`.
//!
//! A method's `learn` reads like its paper. Its `apply` judges new posts with a saved `Model`.

pub(crate) mod anchored;
mod baselines;
pub(crate) mod chen;
mod groundwork;
pub(crate) mod lee;
pub(crate) mod model;
mod run;

pub(crate) use run::Run;

use crate::base::Error;
use crate::base::settings::Method;
use crate::base::view::{Edge, EntryId, Progress, SolverReport};
use crate::stages::candidates::{Candidates, NodeId};
use crate::stages::lexicon::{Lexicon, Listing};
use crate::stages::prior::Added;
use crate::stages::relations::Relate;
use crate::stages::solve::Polarities;
use crate::stages::verdicts::Verdicts;
use anchored::Workings;
use lee::Expansions;
use model::Model;

/// What a method leaves behind, to show its evidence with and to save as a model.
pub(crate) struct Learned {
    pub candidates: Candidates,
    /// By node.
    pub strengths: Vec<f32>,
    /// By node.
    pub entry_of: Vec<Option<EntryId>>,
    /// By node, as in `Polarities`.
    pub company: Vec<f32>,
    /// The faint words that have an entry only because some verdict names them. In order.
    pub named: Vec<NodeId>,
    pub workings: Option<Workings>,
    /// The roots that the run found for itself.
    pub added: Vec<Added>,
    pub expansions: Expansions,
    /// How the networks were made; `None` where there are none.
    pub relate: Option<Relate>,
    pub verdicts: Verdicts,
    pub solver: Option<SolverReport>,
    pub unanchored: u32,
}

pub(crate) struct Outcome {
    pub lexicon: Lexicon,
    /// Both networks, between the lexicon's entries, heaviest edge first.
    pub edges: Vec<Edge>,
    pub learned: Learned,
}

impl Run<'_> {
    pub fn learn(self, progress: &mut dyn FnMut(Progress)) -> Result<Outcome, Error> {
        match self.settings.method {
            Method::Anchored => Ok(anchored::learn(self, progress)),
            Method::Prior => Ok(anchored::prior_alone(self, progress)),
            Method::ComConst => chen::learn(self, chen::Start::Constant, progress),
            Method::ComGelex => chen::learn(self, chen::Start::GeneralLexicon, progress),
            Method::Expansion => lee::learn(self, progress),
            Method::Lookup => Ok(baselines::lookup(self, progress)),
            Method::Prop => Ok(baselines::prop(self, progress)),
        }
    }

    /// Takes the polarities from `model` instead of learning them.
    pub fn apply(self, model: &Model) -> Outcome {
        match self.settings.method {
            Method::Anchored | Method::Prior => anchored::apply(self, model),
            Method::ComConst | Method::ComGelex => chen::apply(self, model),
            Method::Expansion => lee::apply(self, model),
            Method::Lookup => baselines::apply(self, baselines::listed_words(self), model),
            Method::Prop => baselines::apply(self, baselines::seeds(self), model),
        }
    }
}

impl Outcome {
    /// With no networks and no expansions.
    fn new(
        added: Vec<Added>,
        candidates: Candidates,
        polarities: Polarities,
        listing: Listing,
        verdicts: Verdicts,
    ) -> Self {
        let Polarities { strengths, company, report: solver, unanchored, .. } = polarities;
        let Listing { lexicon, entry_of } = listing;
        let learned = Learned {
            candidates,
            strengths,
            entry_of,
            company,
            named: Vec::new(),
            workings: None,
            added,
            expansions: Expansions::default(),
            relate: None,
            verdicts,
            solver,
            unanchored,
        };
        Self { lexicon, edges: Vec::new(), learned }
    }

    fn with_networks(self, edges: Vec<Edge>, relate: Relate) -> Self {
        Self { edges, learned: Learned { relate: Some(relate), ..self.learned }, ..self }
    }

    fn with_workings(self, workings: Workings) -> Self {
        Self { learned: Learned { workings: Some(workings), ..self.learned }, ..self }
    }

    fn with_expansions(self, expansions: Expansions) -> Self {
        Self { learned: Learned { expansions, ..self.learned }, ..self }
    }
}
