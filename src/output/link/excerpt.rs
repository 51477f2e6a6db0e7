//! The part of a result that may leave the user's machine without its posts.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::base::view::{Edge, EntryId, Excerpt, Frame, Kind, Network, NetworkQuery, Relation};
use crate::output::graph;
use crate::output::privacy::{Shareable, is_public};

const MOST_TARGETS: usize = 30;

impl Shareable<'_> {
    /// About `size` entries: those of the networks' opening views and a wider one, and
    /// the top of each kind.
    pub fn excerpt(&self, size: usize) -> Excerpt {
        let may_go = |id: EntryId| is_public(&self.entries[id.index()].expression);
        let mut ids = BTreeSet::new();
        let mut edges = Vec::new();
        let opening = Frame::Wide.capacity().min(size as u32 / 2);
        let views = [
            (None, opening),
            (Some(Relation::Consistent), opening),
            (Some(Relation::Inconsistent), opening),
            (None, size as u32 * 2 / 3),
        ];
        for (relation, entries) in views {
            let query = NetworkQuery { relation, entries: Some(entries), ..Default::default() };
            let network = graph::choose(self.entries, self.edges, &query);
            ids.extend(network.nodes.iter().map(|node| node.entry).filter(|&id| may_go(id)));
            edges.extend(network.edges.iter().map(|edge| {
                let [a, b] = edge.ends().map(|end| network.nodes[end].entry);
                Edge { a, b, relation: edge.relation, weight: edge.weight }
            }));
        }
        for (kind, most) in [(Kind::Expression, size * 2 / 3), (Kind::Cue, size / 3)] {
            let all = (0..self.entries.len() as u32).map(EntryId);
            ids.extend(
                all.filter(|&id| self.entries[id.index()].kind == kind && may_go(id)).take(most),
            );
        }

        let ids: Vec<EntryId> = ids.into_iter().collect();
        let renumber = |id| ids.binary_search(&id).ok().map(|at| EntryId(at as u32));
        let mut edges: Vec<Edge> = (edges.into_iter())
            .filter_map(|edge| Some(Edge { a: renumber(edge.a)?, b: renumber(edge.b)?, ..edge }))
            .collect();
        let ends = |edge: &Edge| (edge.relation, edge.a, edge.b);
        edges.sort_by(|a, b| b.weight.total_cmp(&a.weight).then(ends(a).cmp(&ends(b))));
        edges.dedup();

        let mut summary = self.summary.clone();
        summary.targets.sort_by_key(|target| Reverse(target.posts.judged()));
        summary.targets.truncate(MOST_TARGETS.min(size));
        let total = |relation| self.edges.iter().filter(|e| e.relation == relation).count() as u32;
        Excerpt {
            summary,
            entries: ids.iter().map(|id| self.entries[id.index()].clone()).collect(),
            edges,
            total_edges: [Relation::Consistent, Relation::Inconsistent].map(total),
            total_targets: self.total_targets,
        }
    }
}

/// A part of an excerpt's networks, whose caption counts the whole result.
pub fn network(excerpt: &Excerpt, query: &NetworkQuery) -> Network {
    let [consistent, inconsistent] = excerpt.total_edges;
    Network {
        total_entries: excerpt.total_entries(),
        total_edges: match query.relation {
            Some(Relation::Consistent) => consistent,
            Some(Relation::Inconsistent) => inconsistent,
            None => consistent.saturating_add(inconsistent),
        },
        ..graph::network(&excerpt.entries, &excerpt.edges, query)
    }
}
