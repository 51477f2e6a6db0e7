//! How the opinions around each candidate lean: what its links would say, without making them.

use super::polls::{Poll, Polls, Tally};
use crate::base::parallel;
use crate::reading::Tokens;
use crate::stages::candidates::{Candidates, Example, FAINT, NodeId};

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
/// Of the opinions that are said of a candidate itself, the share that is left out of its company.
const APART: f32 = 0.25;

pub(crate) struct Company<'a> {
    /// By node.
    tallies: &'a [Tally],
    /// By `Poll`: the mean over the whole corpus.
    leans: [f32; 3],
    /// Of one vote.
    deviation: f32,
}

impl<'a> Company<'a> {
    pub fn new(Polls { tallies, squares }: &'a Polls, candidates: &Candidates) -> Self {
        let mut of_runs = Tally::default();
        tallies[candidates.roots.len()..].iter().for_each(|tally| of_runs.merge(tally, 1));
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

    /// `relative` by node.
    pub fn leads(&self) -> Vec<f32> {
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
