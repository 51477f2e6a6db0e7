//! The candidates of `--method expansion`: the seeds, read with the general shifters, and the
//! accepted expressions.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Expansions;
use super::chains::{Chain, Expression, Normaliser};
use super::clusters::opinion;
use super::rules::Rule;
use crate::base::ragged::Ragged;
use crate::base::settings::Correction;
use crate::base::view::{Effect, Origin, Polarity};
use crate::language::{Flags, Sense, Token};
use crate::reading::Tokens;
use crate::stages::candidates::{Candidates, NodeId, Use};
use crate::stages::prior::{Prior, Root};
use crate::stages::solve::Polarities;

impl Expansions {
    /// The nodes of the rules follow those of the prior's roots.
    pub fn candidates(
        &self,
        tokens: &Tokens,
        prior: &Prior,
        corrections: &[Correction],
    ) -> Candidates {
        let normaliser = Normaliser::new(tokens);
        let ruling = |rule: &Rule| {
            corrections
                .iter()
                .rfind(|correction| correction.form() == rule.name)
                .map(|correction| correction.polarity)
        };
        let mut by_key: FxHashMap<u64, Vec<(NodeId, &Rule)>> = FxHashMap::default();
        for (node, rule) in (prior.roots.len() as u32..)
            .zip(&self.rules)
            .filter(|(_, rule)| ruling(rule) != Some(None))
        {
            by_key.entry(rule.key).or_default().push((NodeId(node), rule));
        }
        let seeds: FxHashSet<u32> = self.rules.iter().map(|rule| rule.seed).collect();
        let uses = Ragged::build(tokens.len(), |document, uses| {
            let post = tokens.of(document);
            let (mut roots, mut features) = (Vec::new(), Vec::new());
            prior.find(post, &tokens.vocabulary, &mut roots);
            roots.retain(|&root| opinion(root, prior).is_some());
            let is_corrected = |root: &&Use| prior.roots[root.node.index()].is_corrected();
            let corrected: Vec<Use> = roots.iter().filter(is_corrected).copied().collect();
            let starts: Vec<usize> = roots.iter().map(|root| root.range().start).collect();
            let is_seed = |&at: &usize| {
                !post[at].is(Flags::SILENT)
                    && (seeds.contains(&normaliser.stem(&post[at]))
                        || starts.binary_search(&at).is_ok())
            };
            let first = uses.len();
            normaliser.for_each(document, (0..post.len()).filter(is_seed), |seed, expressions| {
                if let Ok(root) = starts.binary_search(&seed) {
                    roots[root] = self.shift(roots[root], post, expressions, &normaliser);
                }
                for expression in expressions {
                    let Some(rules) = by_key.get(&expression.key) else { continue };
                    normaliser.features(post, seed, expression.whole, &mut features);
                    let fits = |rule: &Rule| {
                        rule.path.iter().all(|(feature, has)| features.contains(feature) == *has)
                    };
                    let Some(&(node, rule)) = rules.iter().find(|(_, rule)| fits(rule)) else {
                        continue;
                    };
                    let chain = if rule.path.iter().any(|(_, has)| *has) {
                        expression.whole
                    } else {
                        expression.shortest
                    };
                    let usage =
                        Use::new(node, chain.range(seed)).root(chain.is_negated(post, seed), false);
                    if !corrected.iter().any(|root| root.overlaps(usage)) {
                        uses.push(usage);
                    }
                }
            });
            uses.extend(roots);
            uses[first..].sort_by_key(|usage| usage.range().start);
        });
        let root = |rule: &Rule| {
            let pinned = ruling(rule).flatten();
            let value = pinned.or(rule.of_seed).map_or(0.0, Polarity::sign);
            Root {
                fixed: pinned.map(|_| Origin::Corrected),
                ..Root::new(&rule.name, Sense::opinion(value))
            }
        };
        Candidates::new(
            prior.roots.iter().cloned().chain(self.rules.iter().map(root)).collect(),
            0,
            uses,
            tokens,
        )
    }

    /// A use of a seed, reversed by a shifter, or freed from its negator by an intensifier.
    fn shift(
        &self,
        root: Use,
        post: &[Token],
        expressions: &[Expression],
        normaliser: &Normaliser<'_>,
    ) -> Use {
        let around =
            expressions.iter().fold(Chain::SEED, |all, expression| all.union(expression.whole));
        let mut features = Vec::new();
        normaliser.features(post, root.range().start, around, &mut features);
        let effect = if root.negated() { Effect::Intensifies } else { Effect::Reverses };
        let is_shifted = self
            .shifters
            .iter()
            .any(|general| general.shifter.effect == effect && features.contains(&general.feature));
        Use::new(root.node, root.range()).root(root.negated() != is_shifted, false)
    }

    /// A seed keeps its prior; an expression has the polarity of most of its cluster.
    pub fn polarities(&self, candidates: &Candidates) -> Polarities {
        let mut polarities = Polarities::of_prior(candidates);
        let nodes = candidates.nodes.len() - self.rules.len()..;
        for (node, rule) in
            nodes.zip(&self.rules).filter(|(node, _)| candidates.nodes[*node].fixed.is_none())
        {
            polarities.strengths[node] = rule.strength;
            polarities.evidence[node] = rule.members as f32;
        }
        polarities
    }
}
