//! The consistency and inconsistency networks: which candidates agree, and which are opposed.

pub(crate) mod anchored;
pub(crate) mod chen;
pub(crate) mod company;
pub(crate) mod polls;

use crate::base::sums::{self, Amounts, Sum};
use crate::base::view::{Progress, Relation, Stage};
use crate::base::{DocumentId, DocumentIds};
use crate::reading::Tokens;
use crate::stages::candidates::{Candidates, NodeId};

/// Weights add up as whole multiples of this, so that their order cannot change a sum.
const UNIT: f32 = 1.0 / 256.0;
/// Bounds the links that wait to be added up.
const TOKENS_OF_A_SHARD: usize = 1 << 15;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Link {
    /// Less than `b`.
    pub a: NodeId,
    pub b: NodeId,
    /// Positive for consistency, negative for inconsistency.
    pub weight: f32,
}

impl Link {
    pub fn new(a: NodeId, b: NodeId, relation: Relation, weight: f32) -> Self {
        Self {
            a: a.min(b),
            b: a.max(b),
            weight: if relation == Relation::Consistent { weight } else { -weight },
        }
    }

    pub fn relation(self) -> Relation {
        if self.weight < 0.0 { Relation::Inconsistent } else { Relation::Consistent }
    }

    /// Orders links by `b`, then `a`, then relation. Node numbers fit in 31 bits.
    fn key(self) -> [u32; 2] {
        [self.b.0, self.a.0 << 1 | u32::from(self.weight < 0.0)]
    }

    fn of_sum(Sum { key: [b, rest], amount }: Sum) -> Self {
        let weight = amount as f32 * if rest & 1 == 0 { UNIT } else { -UNIT };
        Self { a: NodeId(rest >> 1), b: NodeId(b), weight }
    }
}

/// Appends the links that one document gives.
pub(crate) type Relate = fn(&Tokens, &Candidates, DocumentId, &mut Vec<Link>);

/// Both networks, each pair of nodes at most once for each relation.
#[derive(Default)]
pub(crate) struct Networks {
    /// In parts, as joining them would take as much memory again.
    pub parts: Vec<Vec<Link>>,
}

impl Networks {
    /// Adds up the links of the documents that are learned from. `None` past `most` links.
    pub fn gather(
        tokens: &Tokens,
        candidates: &Candidates,
        relate: Relate,
        most: usize,
        progress: &mut dyn FnMut(Progress),
    ) -> Option<Self> {
        let give = |documents: DocumentIds, amounts: &mut Amounts| {
            let mut links = Vec::new();
            for document in documents.filter(|&document| tokens.is_learned(document)) {
                relate(tokens, candidates, document, &mut links);
                for link in links.drain(..) {
                    let units = (link.weight.abs() / UNIT + 0.5) as u32;
                    if link.a != link.b && units > 0 {
                        amounts.add(link.key(), units);
                    }
                }
            }
        };
        let mut report = |done| progress(Progress { stage: Stage::Networks, done });
        let size: usize = tokens.documents().map(|document| tokens.of(document).len()).sum();
        let shard = tokens.len().div_ceil(size / TOKENS_OF_A_SHARD + 1);
        let sums = sums::by_key(tokens.len(), shard, give, most, &mut report)?;
        let links = |sums: Vec<Sum>| sums.into_iter().map(Link::of_sum).collect();
        Some(Self { parts: sums.into_iter().map(links).collect() })
    }

    pub fn links(&self) -> impl Iterator<Item = &Link> {
        self.parts.iter().flatten()
    }

    /// `numbers` is by node, and keeps their order.
    pub fn renumber(&mut self, numbers: &[NodeId]) {
        for link in self.parts.iter_mut().flatten() {
            (link.a, link.b) = (numbers[link.a.index()], numbers[link.b.index()]);
        }
    }

    /// By node, the weight of all its links.
    pub fn degrees(&self, nodes: usize) -> Vec<f64> {
        let mut degrees = vec![0.0; nodes];
        for link in self.links() {
            degrees[link.a.index()] += f64::from(link.weight.abs());
            degrees[link.b.index()] += f64::from(link.weight.abs());
        }
        degrees
    }
}
