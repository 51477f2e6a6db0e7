//! What each candidate is worth to a verdict, in all posts and in those of one group.

use rustc_hash::FxHashMap;

use super::weigh::Weighing;
use crate::base::view::{GroupPolarity, Kind, Polarity};
use crate::stages::candidates::{NodeId, Use};
use crate::stages::prior::PINNED;
use crate::stages::solve::GroupId;

/// A root whose polarity was learned is worth this share of its strength.
const LEARNED: f32 = 0.8;
/// A cue decides only by what it has above this strength. Weaker ones come and go with the corpus.
const CUE_FLOOR: f32 = 0.3;
/// What a difference between a group's strength and the pooled one adds to company.
const COMPANY_OF_A_GROUP: f32 = 0.3;

#[derive(Clone, Copy)]
struct Value {
    value: f32,
    company: f32,
    /// `None` where it is not shown.
    polarity: Option<Polarity>,
    is_pinned: bool,
}

pub(super) struct Values {
    /// By node.
    pooled: Vec<Value>,
    /// By group.
    grouped: Vec<FxHashMap<NodeId, Value>>,
}

impl Values {
    pub fn new(weighing: Weighing<'_>) -> Self {
        let Weighing { candidates, polarities, listing, groups, .. } = weighing;
        let value = |node: NodeId, strength: f32, polarity: Option<Polarity>| {
            let sign = polarity.map_or(0.0, Polarity::sign);
            match candidates.roots.get(node.index()) {
                Some(root) if !root.is_learned && root.sense.value * sign >= 0.0 => {
                    root.sense.value
                }
                Some(_) => LEARNED * sign * strength.abs(),
                // Its words have already counted for its prior.
                None => {
                    let moved = sign * (strength - candidates.nodes[node.index()].prior);
                    let entry = listing.entry_of[node.index()].map(|it| &listing.lexicon[it]);
                    let is_cue = entry.is_none_or(|it| it.kind == Kind::Cue);
                    sign * (moved - if is_cue { CUE_FLOOR } else { 0.0 }).max(0.0)
                }
            }
        };
        let mut grouped = vec![FxHashMap::default(); groups.len()];
        let pooled = |node: NodeId| {
            let entry = listing.entry_of[node.index()].map(|entry| &listing.lexicon[entry]);
            let (strength, company) =
                (polarities.strengths[node.index()], polarities.company[node.index()]);
            for row in entry.map_or(&[][..], |entry| &entry.groups) {
                let &GroupPolarity { probability, polarity, corrected, .. } = row;
                let Some(group) = groups.find(&row.group) else { continue };
                let own = 2.0 * probability - 1.0;
                let value = match corrected {
                    true => Value { value: PINNED * own, company: 0.0, polarity, is_pinned: true },
                    false => Value {
                        value: value(node, own, polarity),
                        company: company + COMPANY_OF_A_GROUP * (own - strength),
                        polarity,
                        is_pinned: false,
                    },
                };
                grouped[group.0 as usize].insert(node, value);
            }
            let polarity = entry.map(|entry| entry.polarity);
            Value { value: value(node, strength, polarity), company, polarity, is_pinned: false }
        };
        Self { pooled: candidates.ids().map(pooled).collect(), grouped }
    }

    pub fn in_group(&self, group: Option<GroupId>) -> ValuesInGroup<'_> {
        let own = group.map(|group| &self.grouped[group.0 as usize]).filter(|it| !it.is_empty());
        ValuesInGroup { pooled: &self.pooled, own }
    }
}

#[derive(Clone, Copy)]
pub(super) struct ValuesInGroup<'a> {
    pooled: &'a [Value],
    own: Option<&'a FxHashMap<NodeId, Value>>,
}

impl ValuesInGroup<'_> {
    #[inline]
    fn get(self, node: NodeId) -> Value {
        let pooled = self.pooled[node.index()];
        let own = self.own.filter(|_| pooled.polarity.is_some()).and_then(|own| own.get(&node));
        own.copied().unwrap_or(pooled)
    }

    pub fn value(self, node: NodeId) -> f32 {
        self.get(node).value
    }

    pub fn company(self, node: NodeId) -> f32 {
        self.get(node).company
    }

    /// Of each use. Fetched together, their waits for memory overlap.
    pub fn companies(self, uses: &[Use]) -> Vec<f32> {
        match self.own {
            None => uses.iter().map(|it| self.pooled[it.node.index()].company).collect(),
            Some(_) => uses.iter().map(|it| self.company(it.node)).collect(),
        }
    }

    pub fn polarity(self, node: NodeId) -> Option<Polarity> {
        self.get(node).polarity
    }

    pub fn is_pinned(self, node: NodeId) -> bool {
        self.get(node).is_pinned
    }
}
