//! The features that split the clusters of many seeds, and so act on any seed.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::chains::Normaliser;
use super::clusters::Found;
use super::rules::Split;
use super::surface::Feature;
use crate::base::view::{Effect, Shifter};
use crate::base::{DocumentId, parallel};
use crate::language::negator_of;

const FEWEST_SEEDS: usize = 2;
/// Small clusters split by chance, so a feature must also go against the plain reading in most of
/// its expressions, by this many standard errors.
const SURE: f32 = 2.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct General {
    pub feature: Feature,
    pub shifter: Shifter,
}

/// The expressions that have a feature, with a negator or without.
#[derive(Default)]
struct Votes<'a> {
    example: Option<&'a Found>,
    /// By document, so that each counts once: whether it goes against the plain reading.
    against: BTreeMap<DocumentId, bool>,
}

pub(super) fn find(
    normaliser: &Normaliser<'_>,
    clusters: &[&[Found]],
    splits: &[Split],
) -> Vec<General> {
    let mut seeds: BTreeMap<Feature, BTreeSet<u32>> = BTreeMap::new();
    for split in splits {
        seeds.entry(split.feature).or_default().insert(split.seed);
    }
    seeds.retain(|_, seeds| seeds.len() >= FEWEST_SEEDS);
    let post = |found: &Found| normaliser.tokens.of(found.document);
    let mut votes: BTreeMap<(Feature, Effect), Votes<'_>> = BTreeMap::new();
    let vote_in = |shard: std::ops::Range<usize>| {
        let (mut cast, mut features) = (Vec::new(), Vec::new());
        for found in clusters[shard].iter().copied().flatten() {
            let Some(of_seed) = found.of_seed else { continue };
            let is_negated = negator_of(post(found), found.seed())
                .is_some_and(|at| normaliser.is_negator(&post(found)[at]));
            let effect = if is_negated { Effect::Intensifies } else { Effect::Reverses };
            let is_against = (found.estimate == of_seed) == is_negated;
            normaliser.features(post(found), found.seed(), found.whole, &mut features);
            let general = features.iter().filter(|feature| seeds.contains_key(feature));
            cast.extend(general.map(|&feature| ((feature, effect), found, is_against)));
        }
        cast
    };
    parallel::map_in_waves(parallel::shards(clusters.len(), 256), vote_in, |cast, _| {
        for (key, found, is_against) in cast {
            let votes = votes.entry(key).or_default();
            votes.example.get_or_insert(found);
            votes.against.insert(found.document, is_against);
        }
    });
    let general = |((feature, effect), votes): ((Feature, Effect), Votes<'_>)| {
        let lead: f32 =
            votes.against.values().map(|&against| if against { 1.0 } else { -1.0 }).sum();
        let lead = lead / (votes.against.len() as f32).sqrt();
        let example = votes.example.filter(|_| lead >= SURE)?;
        let pattern = normaliser.spell(post(example), example.seed(), example.whole, feature);
        Some(General {
            feature,
            shifter: Shifter { pattern, effect, seeds: Some(seeds[&feature].len() as u32) },
        })
    };
    votes.into_iter().filter_map(general).collect()
}
