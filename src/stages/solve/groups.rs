//! Each candidate's polarity within a group of posts, such as those about one target.

use rustc_hash::FxHashMap;

use crate::base::{DocumentId, DocumentIds, parallel};
use crate::reading::Tokens;
use crate::stages::candidates::{Candidates, NodeId, Use};
use crate::stages::relations::anchored::ties;
use crate::stages::relations::polls::Votes;
use crate::stages::slots::Slots;

/// With fewer uses in a group, a candidate has only its pooled polarity there.
const FEWEST_USES: u32 = 5;
/// The standard deviation of what one use says of a strength.
const DEVIATION: f32 = 1.3;
/// How far a strength commonly differs between groups. A few differ far more: see `estimate`.
const USUAL_DIFFERENCE: f32 = 0.1;
/// The square of the standard errors from which a difference is more than the usual.
const UNUSUAL: f32 = 3.0;
/// The pooled strength is as sure as this many more uses would make it.
const PRIOR_USES: f32 = 30.0;
/// The share of a group's own lean that its opinions' company has too.
const OF_THE_LEAN: f32 = 0.85;
/// What a use's company, and a word's slots, say of a strength.
const PER_VOTE: f32 = 2.6;
const PER_SLOT: f32 = 2.0;

/// A group's place in the caller's list of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct GroupId(pub u32);

#[derive(Clone, Copy, Debug)]
pub(crate) struct InGroup {
    pub node: NodeId,
    pub group: GroupId,
    pub uses: u32,
    pub strength: f32,
    /// Half the width of its 95% interval.
    pub margin: f32,
}

/// What the polarities of all posts together were learned from, and what they came to.
#[derive(Clone, Copy)]
pub(crate) struct Pooled<'a> {
    pub tokens: &'a Tokens,
    pub candidates: &'a Candidates,
    pub slots: Option<&'a Slots>,
    /// By node.
    pub strengths: &'a [f32],
}

impl Pooled<'_> {
    /// For the nodes that are `wanted`, in the order of nodes and then of groups.
    pub fn by_group(
        self,
        group_of: impl Fn(DocumentId) -> Option<GroupId> + Sync + Send,
        wanted: impl Fn(NodeId) -> bool + Sync + Send,
    ) -> Vec<InGroup> {
        self.by_group_among(|document| self.tokens.is_learned(document), group_of, wanted)
    }

    /// The same from only the documents that pass `is_read`.
    pub fn by_group_among(
        self,
        is_read: impl Fn(DocumentId) -> bool + Sync + Send,
        group_of: impl Fn(DocumentId) -> Option<GroupId> + Sync + Send,
        wanted: impl Fn(NodeId) -> bool + Sync + Send,
    ) -> Vec<InGroup> {
        let Self { tokens, candidates, .. } = self;
        let parts = parallel::shard_per_thread(tokens.len());
        let parts = parallel::map(parts, |documents| {
            // With no node, the group's own lean, as its single plain words have it.
            let mut sums: FxHashMap<(Option<NodeId>, Option<GroupId>), Votes> =
                FxHashMap::default();
            for document in DocumentIds::new(documents).filter(|&it| is_read(it)) {
                let (group, mut lean) = (group_of(document), Votes::default());
                let is_plain = |usage: Use| !usage.is_root() && usage.length() == 1;
                let counts = |usage: Use| is_plain(usage) || wanted(usage.node);
                ties(tokens, candidates, document, counts, |usage, ties| {
                    let vote = PER_VOTE * ties.vote;
                    if is_plain(usage) {
                        lean.add(vote);
                    }
                    if wanted(usage.node) {
                        let said = vote + self.said_by_slots(document, usage);
                        sums.entry((Some(usage.node), group)).or_default().add(said);
                    }
                });
                sums.entry((None, group)).or_default().merge(lean);
            }
            sums
        });
        let mut sums: Vec<_> = parts.into_iter().flatten().collect();
        sums.sort_unstable_by_key(|&(key, _)| key);
        sums.dedup_by(|next, kept| (next.0 == kept.0).then(|| kept.1.merge(next.1)).is_some());

        let (leans, sums) = sums.split_at(sums.partition_point(|((node, _), _)| node.is_none()));
        let lean = |group| {
            let at = leans.binary_search_by_key(&group, |&((_, group), _)| group);
            at.map_or(0.0, |at| leans[at].1.mean())
        };
        let seen = |&((_, group), votes): &(_, Votes)| votes.mean() - OF_THE_LEAN * lean(group);
        let mut found = Vec::new();
        for rows in sums.chunk_by(|a, b| a.0.0 == b.0.0) {
            let all: f32 = rows.iter().map(|row| row.1.count as f32).sum();
            let pooled = rows.iter().map(|row| seen(row) * row.1.count as f32).sum::<f32>() / all;
            for row in rows.iter().filter(|row| row.1.count >= FEWEST_USES) {
                if let ((Some(node), Some(group)), Votes { count: uses, .. }) = *row {
                    let (strength, margin) =
                        self.estimate(node, (seen(row), uses as f32), (pooled, all));
                    found.push(InGroup { node, group, uses, strength, margin });
                }
            }
        }
        found
    }

    fn said_by_slots(self, document: DocumentId, usage: Use) -> f32 {
        let is_word = usage.is_root() && usage.length() == 1 && !usage.negated();
        self.slots.filter(|_| is_word).map_or(0.0, |slots| {
            let (post, at) = (self.tokens.of(document), usage.range().start);
            PER_SLOT * slots.lean(post, at, self.tokens.language_of(&post[at]).slot_model())
        })
    }

    /// Moves the pooled strength a little way towards what the group shows, and most of the way if
    /// the two differ by more than chance allows. Each pair is a mean and its number of uses.
    fn estimate(
        self,
        node: NodeId,
        (own, uses): (f32, f32),
        (pooled, all): (f32, f32),
    ) -> (f32, f32) {
        let (strength, variance) = (self.strengths[node.index()], DEVIATION * DEVIATION);
        let usual = USUAL_DIFFERENCE * USUAL_DIFFERENCE;
        let little = usual / (usual + variance / uses);
        let squared_errors = (own - pooled).powi(2) / (variance * (1.0 / uses - 1.0 / all) + 1e-6);
        let share = (1.0 - UNUSUAL / squared_errors).max(little);
        // A listed word is stronger than its company ever shows, so only the difference moves it.
        let from = if self.candidates.is_learned(node) { strength } else { pooled };
        let moved = little * (own - pooled) + (share - little) * (own - from);
        let spread = share * variance / uses + (1.0 - share) * variance / (all + PRIOR_USES);
        ((strength + moved).clamp(-1.0, 1.0), 1.96 * spread.sqrt())
    }
}
