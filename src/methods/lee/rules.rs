//! Turns clusters into entries, and collects the features that split them.

use serde::{Deserialize, Serialize};

use super::chains::Normaliser;
use super::clusters::Found;
use super::surface::Feature;
use super::tree::{self, Leaf, Member};
use crate::base::parallel;
use crate::base::view::Polarity;

/// An accepted expression, and how to know it in any corpus.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Rule {
    /// The normal form, and in brackets each feature that it must have.
    pub name: String,
    /// The hash of its seed's stem.
    pub seed: u32,
    pub of_seed: Option<Polarity>,
    pub key: u64,
    /// The features that its cluster was split by, and whether it has each.
    pub path: Vec<(Feature, bool)>,
    /// From −1 to 1: its members' mean polarity.
    pub strength: f32,
    pub members: u32,
}

/// A feature that split a cluster of a polar seed.
pub(super) struct Split {
    pub feature: Feature,
    pub seed: u32,
}

/// Rules of polar seeds come first, and no two have one name.
pub(super) fn decide(
    normaliser: &Normaliser<'_>,
    clusters: &[&[Found]],
) -> (Vec<Rule>, Vec<Split>) {
    let (mut rules, mut splits) = (Vec::new(), Vec::new());
    for (more_rules, more_splits) in
        parallel::map_indices(clusters.len(), |index| decide_one(normaliser, clusters[index]))
    {
        rules.extend(more_rules);
        splits.extend(more_splits);
    }
    rules.sort_by(|a, b| (&a.name, a.of_seed.is_none()).cmp(&(&b.name, b.of_seed.is_none())));
    rules.dedup_by(|later, first| later.name == first.name);
    (rules, splits)
}

fn decide_one(normaliser: &Normaliser<'_>, cluster: &[Found]) -> (Vec<Rule>, Vec<Split>) {
    let post = |found: &Found| normaliser.tokens.of(found.document);
    let (mut features, mut own, mut ranges) = (Vec::new(), Vec::new(), Vec::new());
    for found in cluster {
        normaliser.features(post(found), found.seed(), found.whole, &mut own);
        ranges.push(features.len()..features.len() + own.len());
        features.append(&mut own);
    }
    let member = |(found, range): (&Found, _)| Member {
        is_positive: found.estimate == Polarity::Positive,
        features: &features[range],
    };
    let tree = tree::grow(&cluster.iter().zip(ranges).map(member).collect::<Vec<_>>());
    let (of_seed, seed) =
        (cluster[0].of_seed, normaliser.stem(&post(&cluster[0])[cluster[0].seed()]));
    let rule = |leaf: Leaf| {
        let first = &cluster[leaf.members[0]];
        let mut name = normaliser.normal_form(post(first), first.seed(), first.shortest);
        for &(feature, _) in leaf.path.iter().filter(|(_, has)| *has) {
            name.extend([
                " [",
                &normaliser.spell(post(first), first.seed(), first.whole, feature),
                "]",
            ]);
        }
        // The seed among function words is only the seed.
        name.contains(' ').then(|| Rule {
            name,
            seed,
            of_seed,
            key: first.key(),
            strength: 2.0 * leaf.positive as f32 / leaf.members.len() as f32 - 1.0,
            members: leaf.members.len() as u32,
            path: leaf.path,
        })
    };
    let splits = tree
        .splits
        .into_iter()
        .filter(|_| of_seed.is_some())
        .map(|feature| Split { feature, seed });
    (tree.leaves.into_iter().filter_map(rule).collect(), splits.collect())
}
