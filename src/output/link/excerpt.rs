//! The part of a result that may leave the user's machine without its posts.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::Analysis;
use crate::base::settings::Targets;
use crate::base::view::{
    Edge, Entry, EntryId, Excerpt, Frame, Kind, Network, NetworkQuery, Relation, Summary,
};
use crate::output::graph;

const MOST_TARGETS: usize = 30;
/// A longer run of digits may be an id or a phone number.
const MOST_DIGITS: usize = 5;
/// A column's value that fewer posts have may be a post's own headline.
pub(crate) const FEWEST_TO_NAME: u32 = 3;

/// A result with nothing that names an author or a post.
pub struct Shareable<'a> {
    /// Without private targets.
    pub summary: Summary,
    pub total_targets: u32,
    pub entries: &'a [Entry],
    pub edges: &'a [Edge],
}

impl<'a> Shareable<'a> {
    pub fn new(analysis: &'a Analysis) -> Self {
        let corpus = analysis.corpus();
        let mut summary = analysis.summary.clone();
        let total_targets = summary.targets.len() as u32;
        // A target column may turn out to be the column of authors, of ids or of the text.
        let mut private = vec![false; summary.targets.len()];
        if matches!(analysis.settings.targets, Targets::Column(_)) {
            let mut own = vec![0; summary.targets.len()];
            for post in corpus.posts() {
                let Some(target) = analysis.verdict(post).target else { continue };
                let name = bare(&summary.targets[target.index()].name);
                let fields = [corpus.author(post), Some(corpus.id(post)), Some(corpus.text(post))];
                let is_own =
                    fields.into_iter().flatten().any(|it| bare(it).eq_ignore_ascii_case(name));
                own[target.index()] += u32::from(is_own);
            }
            for ((private, own), target) in private.iter_mut().zip(own).zip(&summary.targets) {
                let posts = target.posts.judged() + target.posts.unjudged;
                *private = 2 * own > posts || posts < FEWEST_TO_NAME;
            }
        }
        let mut private = private.into_iter();
        summary.targets.retain(|target| {
            let is_private = private.next() == Some(true) || !is_public(bare(&target.name));
            if is_private {
                summary.notices.retain(|notice| !notice.contains(&target.name));
            }
            !is_private
        });
        summary.targets.iter_mut().for_each(|target| target.name = bare(&target.name).into());
        summary.notices.iter_mut().for_each(|notice| *notice = without_handles(notice));
        let (entries, edges) = (analysis.lexicon.entries(), &analysis.edges);
        Self { summary, total_targets, entries, edges }
    }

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

fn without_handles(text: &str) -> String {
    let words = text.split(' ').map(|word| match word.trim_end_matches(['.', ',', ';']) {
        handle if handle.contains('@') => word.replace(handle, "[a handle]"),
        _ => word.to_owned(),
    });
    words.collect::<Vec<_>>().join(" ")
}

fn bare(name: &str) -> &str {
    name.trim().trim_start_matches('@')
}

/// Whether words hold no handle, address or id.
pub(crate) fn is_public(words: &str) -> bool {
    let mut numbers = words.split(|letter: char| !letter.is_ascii_digit());
    !words.contains(['@', '＠'])
        && !words.contains("://")
        && numbers.all(|n| n.len() <= MOST_DIGITS)
}
