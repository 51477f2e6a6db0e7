//! Counts how the opinions around each use of a candidate vote.

use std::sync::Mutex;

use super::anchored::{Ties, ties};
use crate::base::ragged::block_ranges;
use crate::base::{DocumentId, parallel};
use crate::language::syntax::Tag;
use crate::language::{Flags, Token};
use crate::reading::Tokens;
use crate::stages::candidates::{Candidates, NodeId, Use};
use crate::stages::prior::{Prior, Revision};

/// Votes add up as whole multiples of this. So their order cannot change a sum, and those of a post
/// can be taken back exactly.
const UNIT: f32 = 1.0 / 1024.0;
/// An opinion this near to a noun, in its clause, is taken to be said of it.
const BESIDE: usize = 3;
/// What the trained weights of a post's other words add to a vote.
const PER_LEANING: f32 = 1.4;
const COUNTED_AT_ONCE: usize = 4096;

fn in_units(vote: f32) -> i64 {
    (vote / UNIT) as i64
}

/// Votes from about −1 to 1.
#[derive(Clone, Copy, Default)]
pub(crate) struct Votes {
    pub count: u32,
    sum: i64,
}

impl Votes {
    pub fn add(&mut self, vote: f32) {
        self.cast(vote, 1);
    }

    /// A `sign` of −1 takes it back.
    fn cast(&mut self, vote: f32, sign: i32) {
        self.count = self.count.wrapping_add_signed(sign);
        self.sum += i64::from(sign) * in_units(vote);
    }

    pub fn merge(&mut self, other: Self) {
        self.count += other.count;
        self.sum += other.sum;
    }

    pub fn mean(self) -> f32 {
        self.sum as f32 * UNIT / self.count.max(1) as f32
    }
}

/// "Good app" shows that the app is a subject, and not that "app" is praise.
pub(crate) fn is_said_of(opinion: Use, noun: Use, post: &[Token]) -> bool {
    let (opinion, own) = (opinion.range(), noun.range());
    let between = opinion.end.min(own.end)..opinion.start.max(own.start);
    between.len() <= BESIDE
        && !post[between.end].is(Flags::STARTS_CLAUSE)
        && post[between].iter().all(|it| !it.is(Flags::STARTS_CLAUSE) && it.tag != Tag::Coordinator)
}

/// The vote of a use's ties, without the opinions that are said of it.
fn vote_apart(usage: Use, ties: &Ties, post: &[Token]) -> f32 {
    let own = usage.range();
    let is_far = ties.gap.start + BESIDE < own.start && own.end + BESIDE < ties.gap.end;
    if is_far || !matches!(post[own.end - 1].tag, Tag::Noun | Tag::ProperNoun) {
        return ties.vote;
    }
    ties.all().iter().filter(|tie| !is_said_of(tie.anchor, usage, post)).map(|tie| tie.vote).sum()
}

/// The ways in which a use votes.
#[derive(Clone, Copy)]
pub(super) enum Poll {
    Whole,
    /// Without the opinions that are said of a candidate itself.
    Apart,
    /// By the trained weights of the other words in the post.
    Faint,
}

/// The votes of one candidate's uses.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Tally {
    pub count: u32,
    /// By `Poll`.
    sums: [i64; 3],
}

impl Tally {
    /// A `sign` of −1 takes them back.
    pub fn merge(&mut self, other: &Self, sign: i32) {
        self.count = self.count.wrapping_add_signed(sign * other.count as i32);
        self.sums.iter_mut().zip(other.sums).for_each(|(sum, it)| *sum += i64::from(sign) * it);
    }

    pub fn votes(&self, poll: Poll) -> Votes {
        Votes { count: self.count, sum: self.sums[poll as usize] }
    }
}

pub(crate) struct Polls {
    /// By node.
    pub(super) tallies: Vec<Tally>,
    /// The squares of all votes in `Poll::Apart`.
    pub(super) squares: Votes,
}

/// The candidates that a prior finds in the posts.
#[derive(Clone, Copy)]
pub(crate) struct Voters<'a> {
    pub tokens: &'a Tokens,
    pub prior: &'a Prior,
    pub candidates: &'a Candidates,
}

impl Polls {
    pub fn of(voters: Voters<'_>) -> Self {
        let mut polls = Self::blank(voters, Votes::default());
        polls.count(voters, |_| true, 1);
        polls
    }

    fn blank(voters: Voters<'_>, squares: Votes) -> Self {
        Self { tallies: vec![Tally::default(); voters.candidates.nodes.len()], squares }
    }

    /// Takes back the votes of the posts that `revision` touches, as the `earlier` voters gave them.
    pub fn withdraw(&mut self, earlier: Voters<'_>, revision: &Revision) {
        self.count(earlier, |document| revision.touches(document), -1);
    }

    /// Lets those posts vote again, which gives just what `of` would.
    pub fn revote(self, voters: Voters<'_>, revision: &Revision) -> Self {
        let mut polls = Self::blank(voters, self.squares);
        for (node, tally) in (0..).map(NodeId).zip(self.tallies) {
            if let Some(node) = revision.renumber(node) {
                polls.tallies[node.index()] = tally;
            }
        }
        polls.count(voters, |document| revision.touches(document), 1);
        polls
    }

    fn count(&mut self, voters: Voters<'_>, votes: impl Fn(DocumentId) -> bool + Sync, sign: i32) {
        let (all, tokens) = (Mutex::new(self), voters.tokens);
        parallel::map(block_ranges(tokens.len()), |documents| {
            let (mut cast, mut leanings) = (Vec::new(), Vec::new());
            // In one tight loop, the waits for memory overlap.
            let count = |cast: &mut Vec<(NodeId, [f32; 3])>| {
                let Self { tallies, squares } =
                    &mut **all.lock().expect("nothing panics while it is held");
                for (node, votes) in cast.drain(..) {
                    tallies[node.index()]
                        .merge(&Tally { count: 1, sums: votes.map(in_units) }, sign);
                    let apart = votes[Poll::Apart as usize];
                    squares.cast(apart * apart, sign);
                }
            };
            for document in documents.filter(|&it| tokens.is_learned(it) && votes(it)) {
                voters.cast(document, &mut leanings, &mut cast);
                if cast.len() >= COUNTED_AT_ONCE {
                    count(&mut cast);
                }
            }
            count(&mut cast);
        });
    }
}

impl Voters<'_> {
    /// Appends the votes of each use, by `Poll`. `leanings` is only room to work in.
    fn cast(
        self,
        document: DocumentId,
        leanings: &mut Vec<f32>,
        cast: &mut Vec<(NodeId, [f32; 3])>,
    ) {
        let Self { tokens, prior, candidates } = self;
        let post = tokens.of(document);
        let leaning = |it: &Token| if it.negator == 0 { prior.leaning(it.word) } else { 0.0 };
        leanings.clear();
        leanings.extend(post.iter().map(leaning));
        let of_post: f32 = leanings.iter().sum();
        let per_leaning = PER_LEANING / (post.len() as f32 + 3.0).sqrt();
        let vote = |usage: Use, ties: &Ties| {
            let faint = per_leaning * (of_post - leanings[usage.range()].iter().sum::<f32>());
            cast.push((usage.node, [ties.vote, vote_apart(usage, ties, post), faint]));
        };
        ties(tokens, candidates, document, |_| true, vote);
    }
}
