//! Gathers what stands behind an entry, an edge or a verdict.

use super::excerpt;
use super::posts::verdict_on;
use crate::base::view::{
    Edge, EdgeEvidence, EntryEvidence, EntryId, Evidence, Neighbour, Polarity, PostEvidence,
    PostId, Relation, Scope, Selection, Tally,
};
use crate::study::analysis::Analysis;

const NEIGHBOURS_SHOWN: usize = 8;

/// A selection, found in the current result.
#[derive(Clone, Copy)]
pub(super) enum Subject {
    Entry(EntryId),
    Edge(Edge),
    Post(PostId),
}

impl Subject {
    pub fn find(analysis: &Analysis, selection: &Selection) -> Option<Self> {
        match selection {
            Selection::Entry(form) => analysis.lexicon.find(form).map(Self::Entry),
            Selection::Edge { a, b, relation } => {
                let (a, b) = (analysis.lexicon.find(a)?, analysis.lexicon.find(b)?);
                let wanted = (a.min(b), a.max(b), *relation);
                let mut edges = analysis.edges.iter().copied();
                edges.find(|edge| (edge.a, edge.b, edge.relation) == wanted).map(Self::Edge)
            }
            Selection::Post(post) => {
                (post.index() < analysis.corpus().len()).then_some(Self::Post(*post))
            }
        }
    }

    pub fn posts(self, analysis: &Analysis) -> Vec<PostId> {
        match self {
            Self::Entry(entry) => analysis.posts_with(entry),
            Self::Edge(edge) => analysis.posts_behind(&edge),
            Self::Post(post) => {
                let cluster = analysis.cluster(post);
                analysis
                    .corpus()
                    .posts()
                    .filter(|&other| analysis.cluster(other) == cluster)
                    .collect()
            }
        }
    }

    pub fn entries(self) -> Vec<EntryId> {
        match self {
            Self::Entry(entry) => vec![entry],
            Self::Edge(edge) => vec![edge.a, edge.b],
            Self::Post(_) => Vec::new(),
        }
    }
}

impl Analysis {
    /// `None` for what the result does not hold. An entry's posts are those of `scope`.
    pub fn explain(&self, selection: &Selection, scope: &Scope) -> Option<Evidence> {
        Subject::find(self, selection).map(|subject| match subject {
            Subject::Entry(entry) => Evidence::Entry(of_entry(self, entry, scope)),
            Subject::Edge(edge) => Evidence::Edge(EdgeEvidence {
                from: self.lexicon[edge.a].clone(),
                to: neighbour(self, &edge, edge.b),
            }),
            Subject::Post(post) => Evidence::Post(of_post(self, post)),
        })
    }
}

fn of_entry(analysis: &Analysis, id: EntryId, scope: &Scope) -> EntryEvidence {
    let mut evidence = EntryEvidence {
        entry: analysis.lexicon[id].clone(),
        pull_positive: 0.0,
        pull_negative: 0.0,
        edges: 0,
        neighbours: Vec::new(),
        verdicts: Tally::default(),
        slots: analysis.slot_evidence(id),
    };
    for edge in analysis.edges.iter().filter(|edge| edge.a == id || edge.b == id) {
        let other = if edge.a == id { edge.b } else { edge.a };
        let is_positive = analysis.lexicon[other].polarity == Polarity::Positive;
        if is_positive == (edge.relation == Relation::Consistent) {
            evidence.pull_positive += edge.weight;
        } else {
            evidence.pull_negative += edge.weight;
        }
        evidence.edges += 1;
        if evidence.neighbours.len() < NEIGHBOURS_SHOWN {
            evidence.neighbours.push(neighbour(analysis, edge, other));
        }
    }
    let holding = analysis.posts_with(id);
    for (post, target) in analysis.findings().within(scope).judged().unwrap_or_default() {
        if holding.binary_search(&post).is_ok() {
            verdict_on(analysis, post, target).inspect(|verdict| evidence.verdicts.add(verdict));
        }
    }
    evidence
}

fn neighbour(analysis: &Analysis, edge: &Edge, end: EntryId) -> Neighbour {
    Neighbour { entry: analysis.lexicon[end].clone(), relation: edge.relation, weight: edge.weight }
}

fn of_post(analysis: &Analysis, post: PostId) -> PostEvidence {
    let corpus = analysis.corpus();
    let columns = std::iter::once(corpus.id_column()).chain(corpus.columns());
    let fields = columns.map(|column| (column.name(), column.get(post)));
    PostEvidence {
        verdicts: (analysis.verdicts(post))
            .map(|verdict| analysis.row(post, &verdict, &[], excerpt::LONG))
            .collect(),
        fields: (fields.chain([("file", corpus.file(post))]))
            .filter(|(_, value)| !value.is_empty())
            .map(|(name, value)| (name.to_owned(), excerpt::opening(value)))
            .collect(),
        copies: Subject::Post(post).posts(analysis).len() as u32,
    }
}
