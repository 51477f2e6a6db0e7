//! Each method as a choice of stages: `Tokens → Candidates → Networks → Polarities → Lexicon → Verdicts`.

pub(crate) mod baselines;
pub(crate) mod lee;

use crate::base::settings::Method;
use crate::base::view::{Edge, EntryId, Kind, Progress, Stage};
use crate::base::{Corpus, Error, Settings};
use crate::reading::Tokens;
use crate::reading::targets::Documents;
use crate::stages::candidates::{self, Candidates, Grams};
use crate::stages::lexicon::{self, Lexicon, Listing, Solved};
use crate::stages::prior::{Added, Prior, slang};
use crate::stages::relations::{self, Networks, Relate};
use crate::stages::solve::Polarities;
use crate::stages::verdicts::{self, Verdicts};
use crate::{Model, Resources};
use lee::Expansions;

/// With fewer distinct posts, the default method learns nothing and gives the prior's verdicts.
pub(crate) const FEWEST_TO_LEARN_FROM: usize = 50;
/// The published method's networks grow with the square of the phrases around each pair of roots.
const MOST_PUBLISHED_LINKS: u32 = 40_000_000;

/// What every method starts from.
#[derive(Clone, Copy)]
pub(crate) struct Run<'a> {
    pub corpus: &'a Corpus,
    pub documents: &'a Documents,
    pub tokens: &'a Tokens,
    pub settings: &'a Settings,
    pub resources: &'a Resources,
}

/// What a method leaves behind, to show its evidence with.
pub(crate) struct Learned {
    pub candidates: Candidates,
    /// By node.
    pub strengths: Vec<f32>,
    /// By node.
    pub entry_of: Vec<Option<EntryId>>,
    /// The roots that the run found for itself.
    pub added: Vec<Added>,
    pub expansions: Expansions,
    pub relate: Relate,
    pub verdicts: Verdicts,
    pub solver: Option<crate::base::view::SolverReport>,
    pub unanchored: u32,
}

pub(crate) type Outcome = (Lexicon, Vec<Edge>, Learned);

impl Method {
    /// Whether candidates too weak for the lexicon still move a score.
    pub(crate) fn weighs_all_candidates(self) -> bool {
        matches!(self, Self::Anchored | Self::Prior)
    }

    fn relate(self) -> Relate {
        match self {
            Self::Anchored | Self::Prior | Self::Expansion => relations::anchored::relate,
            Self::ComConst | Self::ComGelex => relations::chen::relate,
            Self::Lookup | Self::Prop => |_, _, _, _| (),
        }
    }
}

impl Run<'_> {
    pub fn learn(self, progress: &mut dyn FnMut(Progress)) -> Result<Outcome, Error> {
        let Self { tokens, settings, .. } = self;
        let method = settings.method;
        progress(Progress { stage: Stage::Candidates, done: 0.0 });
        let learns = match method {
            Method::Anchored => tokens.learned().nth(FEWEST_TO_LEARN_FROM - 1).is_some(),
            Method::Prior | Method::Lookup | Method::Prop => false,
            Method::ComConst | Method::ComGelex | Method::Expansion => true,
        };
        let mut prior = self.prior();
        let mut added = self.more_roots(&prior);
        if learns && method == Method::Anchored {
            added.extend(lee::surely_shifted(self, &prior));
        }
        let expansions = if method == Method::Expansion {
            Expansions::learn(self, &prior)
        } else {
            Expansions::default()
        };
        let candidates = self.candidates(&mut prior, &added, &expansions, || {
            if learns { candidates::frequent_runs(tokens) } else { Grams::default() }
        });
        let most =
            if method.weighs_all_candidates() { usize::MAX } else { MOST_PUBLISHED_LINKS as usize };
        let networks = Networks::gather(tokens, &candidates, method.relate(), most, progress);
        let networks = networks.ok_or(Error::TooManyRelations(MOST_PUBLISHED_LINKS / 1_000_000))?;
        progress(Progress { stage: Stage::Solve, done: 0.0 });
        let polarities = match method {
            Method::Anchored if learns => Polarities::anchored(&candidates, &networks),
            Method::Anchored | Method::Prior => Polarities::of_prior(&candidates),
            Method::Expansion => expansions.polarities(&candidates),
            Method::Lookup | Method::Prop => baselines::polarities(&candidates),
            Method::ComConst | Method::ComGelex => {
                Polarities::published(&candidates, &networks, method == Method::ComGelex)
            }
        };
        progress(Progress { stage: Stage::Verdicts, done: 0.0 });
        let solved = self.solved(&candidates, &polarities);
        let listing = solved.list(&self.choose(solved));
        let edges = listing.edges(&networks);
        drop(networks);
        Ok(self.judge(&prior, (added, expansions), candidates, polarities, listing, edges))
    }

    /// Takes the polarities from `model` instead of learning them.
    pub fn apply(self, model: &Model) -> Outcome {
        let mut prior = self.prior();
        let mut candidates = self
            .candidates(&mut prior, &model.added, &model.expansions, || model.grams(self.tokens));
        let (strengths, mut listing, unmet) = model.apply(&mut candidates, self.tokens);
        let polarities = Polarities { strengths, ..Polarities::of_prior(&candidates) };
        if self.settings.method.weighs_all_candidates() {
            let solved = self.solved(&candidates, &polarities);
            listing.append(solved.list(&lexicon::choose(solved, unmet.into_iter(), self.settings)));
        }
        self.judge(
            &prior,
            (model.added.clone(), model.expansions.clone()),
            candidates,
            polarities,
            listing,
            Vec::new(),
        )
    }

    fn prior(self) -> Prior {
        let Self { tokens, settings, .. } = self;
        let trained = settings.method.weighs_all_candidates();
        let mut prior = Prior::new(tokens, settings, &self.resources.lexicons, trained);
        if settings.method == Method::Prop {
            prior.keep_fixed();
        }
        prior
    }

    fn more_roots(self, prior: &Prior) -> Vec<Added> {
        let Self { tokens, settings, resources, .. } = self;
        match (settings.method, &resources.related_words) {
            (Method::Prop, _) => baselines::propagation::propagate(tokens, prior),
            (Method::Lookup, _) | (_, None) => Vec::new(),
            (_, Some(related)) => {
                slang::propagate(related, &tokens.languages, &resources.lexicons, settings.lexicons)
            }
        }
    }

    fn candidates(
        self,
        prior: &mut Prior,
        added: &[Added],
        expansions: &Expansions,
        grams: impl FnOnce() -> Grams,
    ) -> Candidates {
        let tokens = self.tokens;
        let added = prior.add(added, tokens);
        match self.settings.method {
            Method::Anchored | Method::Prior => candidates::frequent::find(tokens, prior, &grams()),
            Method::ComConst | Method::ComGelex => candidates::chen::find(
                tokens,
                prior,
                &candidates::chen::roots_on_target(tokens, prior),
            ),
            Method::Expansion => expansions.candidates(tokens, prior, &self.settings.corrections),
            Method::Lookup | Method::Prop => baselines::candidates(tokens, prior, added),
        }
    }

    fn solved<'a>(&'a self, candidates: &'a Candidates, polarities: &'a Polarities) -> Solved<'a> {
        Solved {
            corpus: self.corpus,
            documents: self.documents,
            tokens: self.tokens,
            candidates,
            polarities,
        }
    }

    fn choose(self, solved: Solved<'_>) -> Vec<(candidates::NodeId, Kind)> {
        let nodes = solved.candidates.ids();
        if self.settings.method.weighs_all_candidates() {
            return lexicon::choose(solved, nodes, self.settings);
        }
        nodes
            .filter(|&node| solved.passes_filters(node, self.settings))
            .map(|node| (node, Kind::Expression))
            .collect()
    }

    fn judge(
        self,
        prior: &Prior,
        (added, expansions): (Vec<Added>, Expansions),
        candidates: Candidates,
        polarities: Polarities,
        listing: Listing,
        edges: Vec<Edge>,
    ) -> Outcome {
        let Polarities { strengths, report: solver, unanchored, .. } = polarities;
        let method = self.settings.method;
        let verdicts = if method.weighs_all_candidates() {
            verdicts::weigh::verdicts(self.tokens, prior, &candidates, &strengths, &listing)
        } else {
            verdicts::vote::verdicts(self.tokens, &candidates, &listing)
        };
        let Listing { lexicon, entry_of } = listing;
        (
            lexicon,
            edges,
            Learned {
                candidates,
                strengths,
                entry_of,
                added,
                expansions,
                relate: method.relate(),
                verdicts,
                solver,
                unanchored,
            },
        )
    }
}
