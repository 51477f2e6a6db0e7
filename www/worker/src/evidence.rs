//! Gathers what stands behind an entry, an edge or a verdict.

use sentiloom::view::{Edge, EntryId, Polarity, PostId, Relation, Tally};
use sentiloom::{Analysis, Corpus};
use sentiloom_protocol::{
    EdgeEvidence, EntryEvidence, Evidence, Explain, Neighbour, PostEvidence, Selection,
};

use crate::session::{Answer, Session};
use crate::{excerpt, posts};

const NEIGHBOURS_SHOWN: usize = 8;

/// A selection, found in the current result.
#[derive(Clone, Copy)]
pub enum Subject {
    Entry(EntryId),
    Edge(Edge),
    Post(PostId),
}

impl Subject {
    pub fn find(corpus: &Corpus, analysis: &Analysis, selection: &Selection) -> Option<Self> {
        match selection {
            Selection::Entry(form) => analysis.lexicon.find(form).map(Self::Entry),
            Selection::Edge { a, b, relation } => {
                let (a, b) = (analysis.lexicon.find(a)?, analysis.lexicon.find(b)?);
                let wanted = (a.min(b), a.max(b), *relation);
                let mut edges = analysis.edges.iter().copied();
                edges.find(|edge| (edge.a, edge.b, edge.relation) == wanted).map(Self::Edge)
            }
            Selection::Post(post) => (post.index() < corpus.len()).then_some(Self::Post(*post)),
        }
    }

    pub fn posts(self, corpus: &Corpus, analysis: &Analysis) -> Vec<PostId> {
        match self {
            Self::Entry(entry) => analysis.posts_with(entry),
            Self::Edge(edge) => analysis.posts_behind(&edge),
            Self::Post(post) => {
                let cluster = analysis.cluster(post);
                corpus.posts().filter(|&other| analysis.cluster(other) == cluster).collect()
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

pub fn explain(session: &mut Session, Explain(selection): Explain) -> Answer<Option<Evidence>> {
    let (corpus, analysis) = (&session.loaded.corpus, session.analysis()?);
    Ok(Subject::find(corpus, analysis, &selection).map(|subject| match subject {
        Subject::Entry(entry) => Evidence::Entry(of_entry(analysis, entry)),
        Subject::Edge(edge) => Evidence::Edge(EdgeEvidence {
            from: analysis.lexicon[edge.a].clone(),
            to: neighbour(analysis, &edge, edge.b),
        }),
        Subject::Post(post) => Evidence::Post(of_post(corpus, analysis, post)),
    }))
}

fn of_entry(analysis: &Analysis, id: EntryId) -> EntryEvidence {
    let mut evidence = EntryEvidence {
        entry: analysis.lexicon[id].clone(),
        pull_positive: 0.0,
        pull_negative: 0.0,
        edges: 0,
        neighbours: Vec::new(),
        verdicts: Tally::default(),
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
    for post in analysis.posts_with(id) {
        evidence.verdicts.add(&analysis.verdict(post));
    }
    evidence
}

fn neighbour(analysis: &Analysis, edge: &Edge, end: EntryId) -> Neighbour {
    Neighbour { entry: analysis.lexicon[end].clone(), relation: edge.relation, weight: edge.weight }
}

fn of_post(corpus: &Corpus, analysis: &Analysis, post: PostId) -> PostEvidence {
    let columns = std::iter::once(corpus.id_column()).chain(corpus.columns());
    let fields = columns.map(|column| (column.name(), column.get(post)));
    PostEvidence {
        verdicts: (analysis.verdicts(post))
            .map(|verdict| posts::row(corpus, analysis, post, &verdict, &[], excerpt::LONG))
            .collect(),
        fields: (fields.chain([("file", corpus.file(post))]))
            .filter(|(_, value)| !value.is_empty())
            .map(|(name, value)| (name.to_owned(), excerpt::opening(value)))
            .collect(),
        copies: Subject::Post(post).posts(corpus, analysis).len() as u32,
    }
}
