//! How the opinions around each candidate lean: what its links would say, without making them.

use std::sync::Mutex;

use super::anchored::{Ties, ties};
use crate::base::parallel;
use crate::base::ragged::block_ranges;
use crate::language::syntax::Tag;
use crate::language::{Flags, Token};
use crate::reading::Tokens;
use crate::stages::candidates::{Candidates, Example, FAINT, NodeId, Use};
use crate::stages::prior::Prior;

/// Votes add up as whole multiples of this, so that their order cannot change a sum.
const UNIT: f32 = 1.0 / 1024.0;
/// With this many uses, a candidate's company is half believed.
const FEW_VOTES: f32 = 5.0;
/// A corpus's lean is partly that of its opinions, so only this share is taken off their company.
const OF_AN_OPINION: f32 = 0.5;
/// Company that is fainter than this is none, which keeps a saved model small.
const FAINTEST: f32 = 0.02;
/// The least standard deviation of one vote that is assumed.
const LEAST_DEVIATION: f32 = 0.2;
/// A run is telling from so many standard errors, and so much beyond what any word would get.
const ERRORS: f32 = 1.6;
const LEAD: f32 = 0.02;
/// The standard errors fewer that it needs where the faint weights of its words surely agree, or more
/// where they do not.
const HINTED: f32 = 1.2;
/// An opinion this near to a noun, in its clause, is taken to be said of it.
const BESIDE: usize = 3;
/// What the trained weights of a post's other words add to a vote.
const PER_LEANING: f32 = 1.4;
/// The share of such opinions that is left out of a candidate's company.
const APART: f32 = 0.25;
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
        self.count += 1;
        self.sum += in_units(vote);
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
enum Poll {
    Whole,
    /// Without the opinions that are said of a candidate itself.
    Apart,
    /// By the trained weights of the other words in the post.
    Faint,
}

/// The votes of one candidate's uses.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Tally {
    count: u32,
    /// By `Poll`.
    sums: [i64; 3],
}

impl Tally {
    fn merge(&mut self, other: &Self) {
        self.count += other.count;
        self.sums.iter_mut().zip(other.sums).for_each(|(sum, more)| *sum += more);
    }

    fn votes(&self, poll: Poll) -> Votes {
        Votes { count: self.count, sum: self.sums[poll as usize] }
    }
}

pub(crate) struct Company {
    /// By node.
    tallies: Vec<Tally>,
    /// By `Poll`: the mean over the whole corpus.
    leans: [f32; 3],
    /// Of one vote.
    deviation: f32,
}

impl Company {
    pub fn gather(tokens: &Tokens, prior: &Prior, candidates: &Candidates) -> Self {
        let all = Mutex::new((vec![Tally::default(); candidates.nodes.len()], Votes::default()));
        parallel::map(block_ranges(tokens.len()), |documents| {
            let (mut cast, mut squares, mut leanings) = (Vec::new(), Votes::default(), Vec::new());
            // In one tight loop, the waits for memory overlap. Whole numbers add up in any order.
            let count = |cast: &mut Vec<(NodeId, [f32; 3])>, squares: &mut Votes| {
                let (tallies, all_squares) =
                    &mut *all.lock().expect("nothing panics while it is held");
                for (node, votes) in cast.drain(..) {
                    tallies[node.index()].merge(&Tally { count: 1, sums: votes.map(in_units) });
                }
                all_squares.merge(std::mem::take(squares));
            };
            for document in documents.filter(|&it| tokens.is_learned(it)) {
                let post = tokens.of(document);
                let leaning =
                    |it: &Token| if it.negator == 0 { prior.leaning(it.word) } else { 0.0 };
                leanings.clear();
                leanings.extend(post.iter().map(leaning));
                let of_post: f32 = leanings.iter().sum();
                let per_leaning = PER_LEANING / (post.len() as f32 + 3.0).sqrt();
                ties(
                    tokens,
                    candidates,
                    document,
                    |_| true,
                    |usage, ties| {
                        let apart = vote_apart(usage, ties, post);
                        let faint =
                            per_leaning * (of_post - leanings[usage.range()].iter().sum::<f32>());
                        cast.push((usage.node, [ties.vote, apart, faint]));
                        squares.add(apart * apart);
                    },
                );
                if cast.len() >= COUNTED_AT_ONCE {
                    count(&mut cast, &mut squares);
                }
            }
            count(&mut cast, &mut squares);
        });
        let (tallies, squares) = all.into_inner().expect("nothing panics while it is held");
        let mut of_runs = Tally::default();
        tallies[candidates.roots.len()..].iter().for_each(|tally| of_runs.merge(tally));
        let leans = [Poll::Whole, Poll::Apart, Poll::Faint].map(|poll| of_runs.votes(poll).mean());
        let apart = leans[Poll::Apart as usize];
        let variance = (squares.mean() - apart * apart).max(0.0);
        Self { tallies, leans, deviation: variance.sqrt().max(LEAST_DEVIATION) }
    }

    fn mean(&self, node: NodeId, poll: Poll) -> f32 {
        self.tallies[node.index()].votes(poll).mean()
    }

    /// The part of its mean vote that any word of this corpus would get. Among complaints, a word
    /// is not praise for having merely neutral company, so the lean counts only on its own side.
    fn given(&self, node: NodeId, poll: Poll) -> f32 {
        let lean = self.leans[poll as usize];
        if self.mean(node, poll) * lean > 0.0 { lean } else { 0.0 }
    }

    /// How much further than the corpus its company leans, shrunk where it has few uses.
    fn relative(&self, node: NodeId) -> f32 {
        let [whole, apart, faint] = [Poll::Whole, Poll::Apart, Poll::Faint]
            .map(|poll| self.mean(node, poll) - self.leans[poll as usize]);
        let uses = self.tallies[node.index()].count as f32;
        let lead = (whole + APART * (apart - whole) + faint) * uses / (uses + FEW_VOTES);
        if lead.abs() < FAINTEST { 0.0 } else { (lead * 1e3).round() / 1e3 }
    }

    /// `relative` by node, which is all that is needed of it once the candidates are screened.
    pub fn into_leads(self) -> Vec<f32> {
        parallel::map_indices(self.tallies.len(), |node| self.relative(NodeId(node as u32)))
    }

    /// Lets into the networks each run that could be a whole phrase, if its roots or its company
    /// lean. That is a few in a hundred.
    pub fn screen(&self, candidates: &mut Candidates, tokens: &Tokens) {
        let [whole, apart, _] = self.leans;
        let screened = parallel::map_indices(candidates.nodes.len(), |index| {
            let (id, node) = (NodeId(index as u32), &candidates.nodes[index]);
            let Example { document, usage } = node.example?;
            let (uses, mean) = (self.tallies[index].count as f32, self.mean(id, Poll::Apart));
            let (sign, error) = (mean.signum(), self.deviation / uses.max(1.0).sqrt());
            let lead = sign * (mean - self.given(id, Poll::Apart));
            let needed = ERRORS - HINTED * sign * node.prior / FAINT;
            let is_telling = sign * (mean - apart) >= needed * error && lead >= LEAD;
            let (lean, is_faint) = if index < candidates.roots.len() {
                (if candidates.is_learned(id) { OF_AN_OPINION * whole * uses } else { 0.0 }, false)
            } else if node.has_prior() || is_telling {
                let words = &tokens.of(document)[usage.range()];
                let given = if node.has_prior() {
                    OF_AN_OPINION * whole
                } else {
                    self.given(id, Poll::Whole)
                };
                (
                    uses * given,
                    !tokens.language_of(&words[0]).has_clean_edges(words, &tokens.vocabulary),
                )
            } else {
                (0.0, true)
            };
            Some((lean, is_faint))
        });
        for (index, screened) in screened.into_iter().enumerate() {
            let node = &mut candidates.nodes[index];
            if let Some(screened) = screened {
                (node.lean, candidates.faint[index]) = screened;
            }
        }
    }
}
