//! Thins the edges between the chosen entries.

use rustc_hash::FxHashSet;

use crate::base::view::{Node, NodeEdge, Relation};

/// The strongest edges that each node keeps in the consistency and the inconsistency network.
const EDGES_PER_NODE: [u8; 2] = [2, 1];
/// With both networks shown, one inconsistency edge is kept for this many nodes. They cross the
/// whole picture, so that a few already fill it.
const NODES_PER_CONTRAST: usize = 5;
/// What an edge counts for when the result goes against it. Those that explain the result come first.
const OVERRULED: f32 = 0.3;

/// Which edges to keep. Strength is weight, discounted by the ends' total weights: by weight alone
/// every node would keep only its edges to the few commonest words.
pub fn strongest(
    edges: &[NodeEdge],
    nodes: &[Node],
    both_networks: bool,
    focused: bool,
) -> Vec<bool> {
    let mut totals = vec![0.0_f32; nodes.len()];
    for edge in edges {
        edge.ends().into_iter().for_each(|end| totals[end] += edge.weight);
    }
    let strength = |edge: &NodeEdge| {
        let [a, b] = edge.ends();
        let share = if edge.is_overruled(nodes) { OVERRULED } else { 1.0 };
        share * edge.weight / (totals[a] * totals[b]).sqrt().sqrt()
    };
    let mut order: Vec<usize> = (0..edges.len()).collect();
    order.sort_by(|&a, &b| strength(&edges[b]).total_cmp(&strength(&edges[a])));

    let per_node = if focused { [1, 0] } else { EDGES_PER_NODE };
    let mut contrasts_left =
        if both_networks { nodes.len().div_ceil(NODES_PER_CONTRAST) } else { usize::MAX };
    let mut kept = vec![[0_u8; 2]; nodes.len()];
    let mut keep = vec![false; edges.len()];
    for &at in &order {
        let (ends, network) = (edges[at].ends(), edges[at].relation as usize);
        if focused && ends.contains(&0) {
            keep[at] = true;
            continue;
        }
        let contrast = edges[at].relation == Relation::Inconsistent;
        let wanted = ends.iter().any(|&end| kept[end][network] < per_node[network]);
        if wanted && !(contrast && contrasts_left == 0) {
            keep[at] = true;
            contrasts_left -= usize::from(contrast);
            for end in ends {
                kept[end][network] = kept[end][network].saturating_add(1);
            }
        }
    }
    // A node whose only edges were contrasts past the limit still gets its strongest.
    for at in order {
        let ends = edges[at].ends();
        if !focused && ends.iter().any(|&end| kept[end] == [0, 0]) {
            keep[at] = true;
            ends.into_iter().for_each(|end| kept[end][1] = 1);
        }
    }
    keep
}

/// Where two entries have both relations, one edge alone would tell half of it.
pub fn with_twins(edges: Vec<NodeEdge>, keep: &[bool]) -> Vec<NodeEdge> {
    let kept = edges.iter().zip(keep).filter(|(_, keep)| **keep);
    let pairs: FxHashSet<_> = kept.map(|(edge, _)| edge.pair()).collect();
    edges.into_iter().filter(|edge| pairs.contains(&edge.pair())).collect()
}
