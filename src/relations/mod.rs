//! The consistency and inconsistency networks: which candidates agree, and which are opposed.

pub(crate) mod anchored;
pub(crate) mod chen;

use rustc_hash::FxHashMap;

use crate::candidates::{Candidates, NodeId};
use crate::parallel;
use crate::ragged::block_ranges;
use crate::text::Tokens;
use crate::view::{Progress, Relation, Stage};

/// Weights add up as whole multiples of this, so that their order cannot change a sum.
const UNIT: f32 = 1.0 / 256.0;
/// Sums are kept in this many tables, each small enough for the cache and for one thread.
const TABLES: usize = 64;
/// A table takes the links of this many blocks while it is in the cache.
const SMALLEST_WAVE: usize = 16;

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
    fn key(self) -> Key {
        [self.b.0, self.a.0 << 1 | u32::from(self.weight < 0.0)]
    }
}

type Key = [u32; 2];

/// Appends the links that one document gives.
pub(crate) type Relate = fn(&Tokens, &Candidates, usize, &mut Vec<Link>);

/// Both networks in one list, each pair of nodes at most once for each relation.
#[derive(Default)]
pub(crate) struct Networks {
    pub links: Vec<Link>,
}

impl Networks {
    /// Adds up the links of `documents` for which `counts` holds. `None` past `most` links.
    pub fn gather(
        tokens: &Tokens,
        candidates: &Candidates,
        relate: Relate,
        most: usize,
        progress: &mut dyn FnMut(Progress),
    ) -> Option<Self> {
        let mut tables: Vec<FxHashMap<Key, u32>> = vec![FxHashMap::default(); TABLES];
        for wave in block_ranges(tokens.len()).chunks(parallel::wave().max(SMALLEST_WAVE)) {
            progress(Progress {
                stage: Stage::Networks,
                done: wave[0].start as f32 / tokens.len() as f32,
            });
            let found = parallel::map(wave.to_vec(), |documents| {
                let (mut found, mut links) = (vec![Vec::new(); TABLES], Vec::new());
                for document in documents.filter(|&document| tokens.is_learned(document)) {
                    relate(tokens, candidates, document, &mut links);
                    links
                        .drain(..)
                        .filter(|link| link.a != link.b)
                        .for_each(|link| found[link.b.index() % TABLES].push(link));
                }
                found
            });
            parallel::map(tables.iter_mut().enumerate().collect(), |(index, table)| {
                for link in found.iter().flat_map(|found| &found[index]) {
                    let sum = table.entry(link.key()).or_default();
                    *sum = sum.saturating_add((link.weight.abs() / UNIT + 0.5) as u32);
                }
            });
            if tables.iter().map(FxHashMap::len).sum::<usize>() > most {
                return None;
            }
        }
        let mut links = Vec::with_capacity(tables.iter().map(FxHashMap::len).sum());
        parallel::map_in_waves(tables, sorted_links, |sorted, _| links.extend(sorted));
        Some(Self { links })
    }

    /// By node, the weight of all its links.
    pub fn degrees(&self, nodes: usize) -> Vec<f64> {
        let mut degrees = vec![0.0; nodes];
        for link in &self.links {
            degrees[link.a.index()] += f64::from(link.weight.abs());
            degrees[link.b.index()] += f64::from(link.weight.abs());
        }
        degrees
    }
}

fn sorted_links(table: FxHashMap<Key, u32>) -> Vec<Link> {
    let mut sums: Vec<_> = table.into_iter().filter(|&(_, sum)| sum > 0).collect();
    sums.sort_unstable_by_key(|&([b, rest], _)| u64::from(b) << 32 | u64::from(rest));
    let link = |([b, rest], sum): (Key, u32)| Link {
        a: NodeId(rest >> 1),
        b: NodeId(b),
        weight: sum as f32 * if rest & 1 == 0 { UNIT } else { -UNIT },
    };
    sums.into_iter().map(link).collect()
}
