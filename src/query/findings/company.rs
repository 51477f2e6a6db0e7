//! How some posts use each entry, going by the opinions beside it.
//!
//! "Scary and brilliant" and "not scary, just dull" both show "scary" as praise. But where most posts
//! are glad, any word has glad company, so each is held against the company that plain praise and
//! plain blame have in the same posts.

use rustc_hash::FxHashMap;

use super::Findings;
use super::groups::clusters;
use super::intervals::Z_95;
use super::scope::Unit;
use crate::base::view::Estimate;
use crate::stages::candidates::{NodeId, Use};
use crate::stages::lexicon::as_probability;
use crate::stages::relations::anchored::{Tie, ties};

/// More posts would make a new scope wait.
const MOST_READ: usize = 10_000;
/// A fainter vote, as one mild word gives, says nothing.
const CLEAR_VOTE: f32 = 0.2;
/// Only a seed means the same for every target. Beside "scared" or a swear word, a use tells less.
const WITHOUT_A_SEED: f32 = 0.4;
/// A root with such a prior is plain praise or blame.
const PLAIN: f32 = 0.55;
/// How far an entry may lie from its polarity in all posts, and how far a seed or a pinned one may.
const LEEWAY: f32 = 0.3;
const LEEWAY_IF_FIXED: f32 = 0.05;
/// The shares of praise that are tried, from 0 to 1.
const STEPS: usize = 25;

#[derive(Clone, Copy, Default)]
struct Votes {
    uses: u32,
    /// Of the uses that are not negated and those that are: the weights of those whose company shows
    /// the entry as blame, and as praise.
    weights: [[f32; 2]; 2],
    squares: f32,
}

pub(super) struct Company {
    by_node: FxHashMap<NodeId, Votes>,
    /// For each step, the logarithm of the chance of each kind of vote.
    chances: [[[f32; 2]; 2]; STEPS + 1],
}

impl Findings<'_> {
    /// `units` are by cluster.
    pub(super) fn company(self, units: &[Unit]) -> Company {
        let (tokens, learned) = (&self.analysis.tokens, &self.analysis.learned);
        let candidates = &learned.candidates;
        let mut by_node = FxHashMap::<_, Votes>::default();
        // Those of plain blame, and of plain praise.
        let mut plain = [[0.0; 2]; 2];
        // Short copies are no reposts, but they tell nothing new either.
        let voices = clusters(units).map(|it| it[0].document);
        let mut is_met = vec![false; tokens.len()];
        let voices = voices.filter(|it| !std::mem::replace(&mut is_met[it.index()], true));
        let voices: Vec<_> = voices.collect();
        let count = voices.len().min(MOST_READ) as u64;
        for document in (0..count).map(|at| voices[(at * voices.len() as u64 / count) as usize]) {
            let is_wanted = |usage: Use| {
                !candidates.is_faint(usage.node)
                    && (usage.is_root() || learned.entry_of[usage.node.index()].is_some())
            };
            // Many posts have no two such uses, which shows without a look at their words.
            if candidates.uses.row(document).iter().filter(|&&it| is_wanted(it)).nth(1).is_none() {
                continue;
            }
            ties(tokens, candidates, document, is_wanted, |usage, ties| {
                let is_seed = |tie: &&Tie| candidates.roots[tie.anchor.node.index()].sense.seed;
                let by_seeds: f32 = ties.all().iter().filter(is_seed).map(|tie| tie.vote).sum();
                let mut said = [(by_seeds, 1.0), (ties.vote, WITHOUT_A_SEED)].into_iter();
                let Some((said, weight)) = said.find(|it| it.0.abs() >= CLEAR_VOTE) else { return };
                let (way, prior) =
                    (usize::from(said > 0.0), candidates.nodes[usage.node.index()].prior);
                let votes = by_node.entry(usage.node).or_default();
                (votes.uses, votes.squares) = (votes.uses + 1, votes.squares + weight * weight);
                votes.weights[usize::from(usage.negated())][way] += weight;
                if usage.is_root() && !usage.negated() && prior.abs() >= PLAIN {
                    plain[usize::from(prior > 0.0)][way] += weight;
                }
            });
        }
        let [beside_blame, beside_praise] =
            plain.map(|[blame, praise]| (praise + 1.0) / (blame + praise + 2.0));
        let glad = |praise: f32| beside_blame + praise * (beside_praise - beside_blame).max(0.0);
        let chances = std::array::from_fn(|step| {
            [glad(share_at(step)), 1.0 - glad(1.0 - share_at(step))]
                .map(|chance| [1.0 - chance, chance].map(libm::logf))
        });
        Company { by_node, chances }
    }

    /// The share of an entry's uses that praise. It starts from the entry's polarity in all posts,
    /// and leaves that as far as the company demands.
    pub(super) fn polarity_in(self, company: &Company, node: NodeId) -> Estimate {
        let (learned, votes) = (&self.analysis.learned, company.by_node[&node]);
        let usual = as_probability(learned.strengths[node.index()]);
        let is_fixed = learned.candidates.nodes[node.index()].fixed.is_some();
        let leeway = if is_fixed { LEEWAY_IF_FIXED } else { LEEWAY };
        // They tell as much as this many like votes would (Kish's effective size).
        let weights = votes.weights.as_flattened();
        let scale = weights.iter().sum::<f32>() / votes.squares;
        let fits: [f32; STEPS + 1] = std::array::from_fn(|step| {
            let terms = company.chances[step].as_flattened().iter().zip(weights);
            let apart = (share_at(step) - usual) / leeway;
            terms.map(|(chance, count)| chance * count * scale).sum::<f32>() - 0.5 * apart * apart
        });
        let (best, mut moments) = (fits.into_iter().fold(f32::MIN, f32::max), [0.0; 3]);
        for (step, fit) in fits.into_iter().enumerate() {
            let (belief, share) = (libm::expf(fit - best), share_at(step));
            moments = [
                moments[0] + belief,
                moments[1] + belief * share,
                moments[2] + belief * share * share,
            ];
        }
        let [_, share, square] = moments.map(|it| it / moments[0]);
        let reach = Z_95 as f32 * (square - share * share).max(0.0).sqrt();
        Estimate { share, low: (share - reach).max(0.0), high: (share + reach).min(1.0) }
    }
}

impl Company {
    /// The uses of an entry that stand beside a clear opinion.
    pub fn uses(&self, node: NodeId) -> u32 {
        self.by_node.get(&node).map_or(0, |votes| votes.uses)
    }

    /// Those with any such use, in no order.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        self.by_node.keys().copied()
    }
}

fn share_at(step: usize) -> f32 {
    step as f32 / STEPS as f32
}
