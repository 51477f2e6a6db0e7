//! A verdict on each document, with the mentions that explain it.

mod ledger;
mod thresholds;
mod values;
pub(crate) mod vote;
pub(crate) mod weigh;
mod worth;

use crate::base::ragged::{Block, Ragged, block_ranges};
use crate::base::view::{Kind, Label, Mention, Polarity};
use crate::base::{DocumentId, parallel};
use crate::language::{Token, negator_of, span_of};
use crate::stages::candidates::{NodeId, Use};
use crate::stages::lexicon::{Listing, Solved};
use crate::stages::prior::Prior;

/// A negator this near is shown as part of the mention: "not very good".
const NEAR_NEGATOR: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Judgement {
    pub label: Label,
    pub score: f32,
    pub background: f32,
    /// The sums from which it is negative, and positive; `None` for a vote.
    pub thresholds: Option<[f32; 2]>,
}

/// By document.
pub(crate) struct Verdicts {
    pub judgements: Vec<Judgement>,
    pub mentions: Ragged<Mention>,
    /// They are sums held against thresholds, and not votes.
    pub is_weighed: bool,
}

impl Verdicts {
    /// `judge` appends a document's mentions.
    fn build(
        documents: usize,
        judge: impl Fn(DocumentId, &mut Vec<Mention>) -> Judgement + Sync + Send,
    ) -> Self {
        let (blocks, judgements): (Vec<_>, Vec<_>) =
            parallel::map(block_ranges(documents), |rows| {
                let mut judgements = Vec::with_capacity(rows.len());
                (
                    Block::build(rows, |document, mentions| {
                        judgements.push(judge(document, mentions))
                    }),
                    judgements,
                )
            })
            .into_iter()
            .unzip();
        Self {
            judgements: judgements.concat(),
            mentions: Ragged::from_blocks(blocks),
            is_weighed: false,
        }
    }

    /// Lists the faint words that verdicts name, those most often named first, and returns their
    /// nodes in order.
    pub fn name(
        &mut self,
        listing: &mut Listing,
        solved: Solved<'_>,
        prior: &Prior,
    ) -> Vec<NodeId> {
        let listed = listing.lexicon.entries().len();
        let node_of = |mention: &Mention| mention.entry.index().checked_sub(listed);
        let mut counts = vec![0u32; listing.entry_of.len()];
        self.mentions.items_mut().filter_map(|it| node_of(it)).for_each(|node| counts[node] += 1);
        let named: Vec<NodeId> =
            solved.candidates.ids().filter(|it| counts[it.index()] > 0).collect();
        let mut entries: Vec<_> =
            named.iter().copied().zip(solved.list_faint(&named, prior)).collect();
        entries.sort_by_key(|(node, _)| std::cmp::Reverse(counts[node.index()]));
        listing.extend(entries.into_iter());
        for mention in self.mentions.items_mut() {
            mention.entry =
                node_of(mention).and_then(|it| listing.entry_of[it]).unwrap_or(mention.entry);
        }
        named
    }
}

/// Those of `uses` to show, in the order of the text: listed, and not overlapping. Expressions
/// come before cues, and longer ones before shorter. `kinds` is by node.
fn shown(uses: &[Use], kinds: &[Option<Kind>]) -> Vec<Use> {
    let kind = |usage: &Use| kinds[usage.node.index()];
    let mut listed: Vec<Use> = uses.iter().filter(|usage| kind(usage).is_some()).copied().collect();
    if listed.len() > 1 {
        listed.sort_by_key(|usage| {
            (kind(usage) == Some(Kind::Cue), std::cmp::Reverse(usage.length()))
        });
        let mut taken =
            vec![false; listed.iter().map(|usage| usage.range().end).max().unwrap_or(0)];
        listed.retain(|usage| {
            let is_free = !taken[usage.range()].contains(&true);
            if is_free {
                taken[usage.range()].fill(true);
            }
            is_free
        });
        listed.sort_by_key(|usage| usage.range().start);
    }
    listed
}

/// The mention that the use at `index` of `shown` is, as yet with no contribution.
fn mention(shown: &[Use], index: usize, post: &[Token], listing: &Listing) -> Option<Mention> {
    let usage = shown[index];
    let entry = listing.entry_of[usage.node.index()]?;
    let mut range = usage.range();
    let free = index.checked_sub(1).map_or(0, |before| shown[before].range().end)..range.start;
    let negator = negator_of(post, range.start)
        .filter(|negator| free.contains(negator) && range.start - negator <= NEAR_NEGATOR);
    range.start = negator.filter(|_| usage.negated()).unwrap_or(range.start);
    let free = range.end..shown.get(index + 1).map_or(post.len(), |after| after.range().start);
    // A negator between two words that it both reverses is shown with the second.
    let of_next = shown.get(index + 1).and_then(|after| negator_of(post, after.range().start));
    let negator = negator_of(post, range.end - 1).filter(|&negator| {
        free.contains(&negator) && negator - range.end < NEAR_NEGATOR && Some(negator) != of_next
    });
    range.end = negator.filter(|_| usage.negated()).map_or(range.end, |negator| negator + 1);
    let sign = listing.lexicon[entry].polarity.sign() * if usage.negated() { -1.0 } else { 1.0 };
    Some(Mention {
        entry,
        span: span_of(&post[range]),
        polarity: Polarity::of(sign),
        contribution: 0.0,
    })
}
