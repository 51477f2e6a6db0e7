//! Step 5 of Lee et al., their Figure 2: which clusters become entries, and which are split first.

use super::surface::Feature;

/// θ₁
pub(super) const FEWEST_MEMBERS: usize = 4;
/// θ₂, in bits.
const MOST_IMPURITY: f64 = 0.75;
/// θ₃
const LEAST_GAIN_RATIO: f64 = 0.5;

/// An expression in a cluster.
pub(super) struct Member<'a> {
    pub is_positive: bool,
    /// Sorted, each once.
    pub features: &'a [Feature],
}

/// An accepted part of a cluster.
#[derive(Debug, PartialEq)]
pub(super) struct Leaf {
    /// The features that it was split by, and whether it has each.
    pub path: Vec<(Feature, bool)>,
    /// Places in the cluster, in order.
    pub members: Vec<usize>,
    pub positive: usize,
}

#[derive(Debug, Default, PartialEq)]
pub(super) struct Tree {
    pub leaves: Vec<Leaf>,
    pub splits: Vec<Feature>,
}

fn entropy(part: usize, whole: usize) -> f64 {
    let bits = |count: usize| {
        let share = count as f64 / whole as f64;
        if count == 0 { 0.0 } else { -share * libm::log2(share) }
    };
    bits(part) + bits(whole - part)
}

pub(super) fn grow(cluster: &[Member<'_>]) -> Tree {
    let mut tree = Tree::default();
    let mut open = vec![(Vec::new(), (0..cluster.len()).collect::<Vec<_>>())];
    while let Some((path, members)) = open.pop() {
        if members.len() < FEWEST_MEMBERS {
            continue;
        }
        let positive = members.iter().filter(|&&member| cluster[member].is_positive).count();
        if entropy(positive, members.len()) < MOST_IMPURITY {
            tree.leaves.push(Leaf { path, members, positive });
        } else if let Some(feature) = best_split(cluster, &members, positive) {
            tree.splits.push(feature);
            let has_it = |member: &usize| cluster[*member].features.binary_search(&feature).is_ok();
            let (with, without) = members.into_iter().partition(has_it);
            open.push(([&path[..], &[(feature, true)]].concat(), with));
            open.push(([&path[..], &[(feature, false)]].concat(), without));
        }
    }
    tree
}

/// The feature that leaves the least impurity, if its gain ratio is high enough.
fn best_split(cluster: &[Member<'_>], members: &[usize], positive: usize) -> Option<Feature> {
    let all = members.len();
    let votes = |&member: &usize| {
        let Member { is_positive, features } = cluster[member];
        features.iter().map(move |&feature| (feature, is_positive))
    };
    let mut votes: Vec<(Feature, bool)> = members.iter().flat_map(votes).collect();
    votes.sort_unstable();
    let splits = votes.chunk_by(|a, b| a.0 == b.0).filter(|votes| votes.len() < all).map(|votes| {
        let (with, with_positive) = (votes.len(), votes.iter().filter(|vote| vote.1).count());
        let left = with as f64 * entropy(with_positive, with)
            + (all - with) as f64 * entropy(positive - with_positive, all - with);
        (left / all as f64, votes[0].0, with)
    });
    let (impurity, feature, with) = splits.min_by(|a, b| a.0.total_cmp(&b.0))?;
    ((entropy(positive, all) - impurity) / entropy(with, all) >= LEAST_GAIN_RATIO)
        .then_some(feature)
}

#[cfg(test)]
mod tests {
    use super::*;

    const A: Feature = Feature(0, 1);
    const B: Feature = Feature(0, 2);

    /// From runs of like members.
    fn tree(runs: &[(usize, bool, &[Feature])]) -> Tree {
        let run = |&(count, is_positive, features)| {
            (0..count).map(move |_| Member { is_positive, features })
        };
        grow(&runs.iter().flat_map(run).collect::<Vec<_>>())
    }

    #[test]
    fn a_small_cluster_is_dropped() {
        assert_eq!(tree(&[(3, true, &[])]), Tree::default());
    }

    #[test]
    fn a_nearly_pure_cluster_is_accepted_whole() {
        let leaf = Leaf { path: Vec::new(), members: vec![0, 1, 2, 3, 4], positive: 1 };
        assert_eq!(
            tree(&[(4, false, &[A]), (1, true, &[B])]),
            Tree { leaves: vec![leaf], splits: Vec::new() }
        );
    }

    #[test]
    fn a_mixed_cluster_that_no_feature_sorts_is_dropped() {
        assert_eq!(
            tree(&[(4, true, &[A]), (2, false, &[A]), (2, true, &[B]), (4, false, &[B])]),
            Tree::default()
        );
    }

    #[test]
    fn a_mixed_cluster_is_split_and_each_part_decided_again() {
        let found = tree(&[(4, true, &[A, B]), (3, false, &[B]), (2, false, &[])]);
        assert_eq!(found.splits, [A]);
        let leaves: Vec<_> = found
            .leaves
            .iter()
            .map(|leaf| (&leaf.path[..], leaf.members.len(), leaf.positive))
            .collect();
        assert_eq!(leaves, [(&[(A, false)][..], 5, 0), (&[(A, true)][..], 4, 4)]);
        assert_eq!(tree(&[(4, true, &[]), (3, false, &[A])]).leaves.len(), 1);
    }
}
