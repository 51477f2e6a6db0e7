//! How the opinions around each candidate lean: what its links would say, without making them.

use super::anchored::{Tie, ties};
use crate::base::{DocumentIds, parallel};
use crate::language::syntax::Tag;
use crate::language::{Flags, Token};
use crate::reading::Tokens;
use crate::stages::candidates::{Candidates, Example, NodeId, Use};
use crate::stages::prior::Prior;

/// Votes add up as whole multiples of this, so that their order cannot change a sum.
const UNIT: f32 = 1.0 / 1024.0;
/// With this many uses, a candidate's company is half believed.
const FEW_USES: f32 = 10.0;
/// A corpus's lean is partly that of its opinions, so only this share is taken off their company.
const OF_AN_OPINION: f32 = 0.5;
/// Company that is fainter than this is none, which keeps a saved model small.
const FAINTEST: f32 = 0.008;
/// The least standard deviation of one vote that is assumed.
const LEAST_DEVIATION: f32 = 0.2;
/// A run is telling from so many standard errors, and so much beyond what any word would get.
const ERRORS: f32 = 2.0;
const LEAD: f32 = 0.05;
/// An opinion this near to a noun, in its clause, is taken to be said of it.
const BESIDE: usize = 3;
/// What the trained weights of a post's other words add to a vote.
const PER_LEANING: f32 = 2.0;
/// The share of such opinions that is left out of a candidate's company.
const APART: f32 = 0.25;

/// Votes from about −1 to 1.
#[derive(Clone, Copy, Default)]
pub(crate) struct Votes {
    pub count: u32,
    sum: i64,
}

impl Votes {
    pub fn add(&mut self, vote: f32) {
        self.count += 1;
        self.sum += (vote / UNIT) as i64;
    }

    pub fn merge(&mut self, other: Self) {
        self.count += other.count;
        self.sum += other.sum;
    }

    pub fn mean(self) -> f32 {
        self.sum as f32 * UNIT / self.count.max(1) as f32
    }
}

/// The polarity that some ties of one use point to.
pub(crate) fn vote<'a>(ties: impl IntoIterator<Item = &'a Tie>, candidates: &Candidates) -> f32 {
    ties.into_iter().map(|tie| tie.weight * candidates.nodes[tie.anchor.node.index()].prior).sum()
}

/// "Good app" shows that the app is a subject, and not that "app" is praise.
fn is_said_of(opinion: Use, usage: Use, post: &[Token]) -> bool {
    let (opinion, own) = (opinion.range(), usage.range());
    let between = opinion.end.min(own.end)..opinion.start.max(own.start);
    matches!(post[own.end - 1].tag, Tag::Noun | Tag::ProperNoun)
        && between.len() <= BESIDE
        && !post[between.end].is(Flags::STARTS_CLAUSE)
        && post[between].iter().all(|it| !it.is(Flags::STARTS_CLAUSE) && it.tag != Tag::Coordinator)
}

/// The votes of every candidate's uses.
#[derive(Default)]
struct Poll {
    /// By node.
    votes: Vec<Votes>,
    /// The mean over the whole corpus.
    lean: f32,
}

impl Poll {
    fn new(votes: Vec<Votes>, roots: usize) -> Self {
        let mut all = Votes::default();
        votes[roots..].iter().for_each(|&votes| all.merge(votes));
        Self { lean: all.mean(), votes }
    }

    /// The part of its mean vote that any word of this corpus would get. Among complaints, a word
    /// is not praise for having merely neutral company, so the lean counts only on its own side.
    fn given(&self, node: NodeId) -> f32 {
        if self.votes[node.index()].mean() * self.lean > 0.0 { self.lean } else { 0.0 }
    }
}

pub(crate) struct Company {
    whole: Poll,
    /// Without the opinions that are said of a candidate itself.
    apart: Poll,
    /// By the trained weights of the other words in the post.
    faint: Poll,
    /// Of one vote.
    deviation: f32,
}

impl Company {
    pub fn gather(tokens: &Tokens, prior: &Prior, candidates: &Candidates) -> Self {
        let parts = parallel::shard_per_thread(tokens.len());
        let parts = parallel::map(parts, |documents| {
            let mut votes = vec![[Votes::default(); 3]; candidates.nodes.len()];
            let mut squares = Votes::default();
            for document in DocumentIds::new(documents).filter(|&it| tokens.is_learned(it)) {
                let post = tokens.of(document);
                let leaning = |words: &[Token]| -> f32 {
                    words.iter().filter(|it| it.negator == 0).map(|it| prior.leaning(it.word)).sum()
                };
                let (all, per_leaning) =
                    (leaning(post), PER_LEANING / (post.len() as f32 + 3.0).sqrt());
                ties(
                    tokens,
                    candidates,
                    document,
                    |_| true,
                    |usage, ties| {
                        let others = ties.iter().filter(|tie| !is_said_of(tie.anchor, usage, post));
                        let [whole, apart, faint] = &mut votes[usage.node.index()];
                        let others = vote(others, candidates);
                        whole.add(vote(ties, candidates));
                        faint.add(per_leaning * (all - leaning(&post[usage.range()])));
                        apart.add(others);
                        squares.add(others * others);
                    },
                );
            }
            (votes, squares)
        });
        let merged = parts.into_iter().reduce(|(mut votes, mut squares), more| {
            let pairs = votes.as_flattened_mut().iter_mut().zip(more.0.as_flattened());
            pairs.for_each(|(votes, &more)| votes.merge(more));
            squares.merge(more.1);
            (votes, squares)
        });
        let (votes, squares) = merged.expect("a corpus has posts");
        let [whole, apart, faint] = [0, 1, 2]
            .map(|at| Poll::new(votes.iter().map(|it| it[at]).collect(), candidates.roots.len()));
        let variance = (squares.mean() - apart.lean * apart.lean).max(0.0);
        Self { whole, apart, faint, deviation: variance.sqrt().max(LEAST_DEVIATION) }
    }

    /// How much further than the corpus its company leans, shrunk where it has few uses.
    pub fn relative(&self, node: NodeId) -> f32 {
        let [whole, apart, faint] = [&self.whole, &self.apart, &self.faint]
            .map(|it| it.votes[node.index()].mean() - it.lean);
        let uses = self.whole.votes[node.index()].count as f32;
        let lead = (whole + APART * (apart - whole) + faint) * uses / (uses + FEW_USES);
        if lead.abs() < FAINTEST { 0.0 } else { (lead * 1e3).round() / 1e3 }
    }

    /// Lets into the networks each run that could be a whole phrase, if its roots or its company
    /// lean. That is a few in a hundred.
    pub fn screen(&self, candidates: &mut Candidates, tokens: &Tokens) {
        let Self { whole, apart, .. } = self;
        for id in candidates.ids() {
            let (node, votes) = (&mut candidates.nodes[id.index()], apart.votes[id.index()]);
            let Some(Example { document, usage }) = node.example else { continue };
            let (uses, sign) = (votes.count as f32, votes.mean().signum());
            let error = self.deviation / uses.max(1.0).sqrt();
            let lead = sign * (votes.mean() - apart.given(id));
            node.lead = sign * (lead - error).max(0.0);
            let is_telling = sign * (votes.mean() - apart.lean) >= ERRORS * error && lead >= LEAD;
            if let Some(root) = candidates.roots.get(id.index()) {
                node.lean = if root.is_learned { OF_AN_OPINION * whole.lean * uses } else { 0.0 };
            } else if node.has_prior() || is_telling {
                let words = &tokens.of(document)[usage.range()];
                node.is_faint =
                    !tokens.language_of(&words[0]).has_clean_edges(words, &tokens.vocabulary);
                node.lean = uses
                    * if node.has_prior() { OF_AN_OPINION * whole.lean } else { whole.given(id) };
            }
        }
    }
}
