//! The words and phrases that may carry a polarity, and where each is used.

pub(crate) mod chen;
mod counting;
pub(crate) mod frequent;
mod grams;
mod runs;

use std::ops::Range;

pub(crate) use counting::frequent_runs;
pub(crate) use grams::Grams;
pub(crate) use runs::Runs;

use crate::base::ragged::Ragged;
use crate::base::view::Origin;
use crate::base::{DocumentId, parallel};
use crate::language::{Token, emphasis_of};
use crate::reading::Tokens;
use crate::stages::prior::{Root, reading};

/// A prior nearer to 0 than this is none.
pub(crate) const FAINT: f32 = 0.15;

/// A candidate's place in `Candidates::nodes`, and its node in the networks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct NodeId(pub u32);

impl NodeId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// One occurrence of a candidate in a post.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Use {
    pub node: NodeId,
    /// The first token in 24 bits, the length in 4, then the flags. There are millions of these.
    place: u32,
}

impl Use {
    /// No post has more tokens than this.
    pub const MOST_TOKENS: usize = 1 << 24;
    const ROOT: u32 = 1;
    const NEGATED: u32 = 2;
    const HEDGED: u32 = 4;
    /// A run with a root inside.
    const AROUND_ROOT: u32 = 8;

    /// `tokens` are at most 15.
    pub fn new(node: NodeId, tokens: Range<usize>) -> Self {
        Self { node, place: (tokens.start << 8 | tokens.len() << 4) as u32 }
    }

    fn with(self, flag: u32, on: bool) -> Self {
        Self { place: self.place | if on { flag } else { 0 }, ..self }
    }

    pub fn root(self, negated: bool, hedged: bool) -> Self {
        self.with(Self::ROOT, true).under_negation(negated).with(Self::HEDGED, hedged)
    }

    pub fn under_negation(self, negated: bool) -> Self {
        self.with(Self::NEGATED, negated)
    }

    pub fn length(self) -> usize {
        (self.place >> 4 & 15) as usize
    }

    pub fn range(self) -> Range<usize> {
        let start = (self.place >> 8) as usize;
        start..start + self.length()
    }

    pub fn is_root(self) -> bool {
        self.place & Self::ROOT != 0
    }

    /// It stands under a negator outside itself.
    pub fn negated(self) -> bool {
        self.place & Self::NEGATED != 0
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.range().start < other.range().end && other.range().start < self.range().end
    }

    pub fn holds(self, other: Self) -> bool {
        self.range().start <= other.range().start && other.range().end <= self.range().end
    }

    pub fn emphasis(self, post: &[Token]) -> f32 {
        emphasis_of(&post[self.range()])
    }

    /// What a root of this value is worth here.
    pub fn worth(self, value: f32, post: &[Token]) -> f32 {
        value * reading(value, self.negated(), self.place & Self::HEDGED != 0) * self.emphasis(post)
    }
}

/// A use, and the document that has it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Example {
    pub document: DocumentId,
    pub usage: Use,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Node {
    /// From −1 to 1.
    pub prior: f32,
    /// Why its polarity may not move from the sign of its prior.
    pub fixed: Option<Origin>,
    /// Documents that use it, with near-copies counted once.
    pub posts: u32,
    /// Its first use; `None` if it has none.
    pub example: Option<Example>,
    /// How far its links would pull any word of this corpus.
    pub lean: f32,
}

impl Node {
    pub fn has_prior(&self) -> bool {
        self.prior.abs() > FAINT
    }
}

/// The prior of words whose values add up to `sum`.
pub(crate) fn squeeze(sum: f32) -> f32 {
    libm::tanhf(1.3 * sum)
}

#[derive(Default)]
pub(crate) struct Candidates {
    /// The roots come first, in the order of `roots`.
    pub nodes: Vec<Node>,
    pub roots: Vec<Root>,
    /// By node: see `is_faint`. It is asked of every use, so it lies apart from the rest.
    pub faint: Vec<bool>,
    /// By document: the uses of roots, then the others, each by where they start.
    pub uses: Ragged<Use>,
    /// The number of documents that are evidence.
    pub learned_from: usize,
}

impl Candidates {
    /// Counts the uses of `roots` and of `others` more candidates. Only the roots get a prior.
    pub fn new(roots: Vec<Root>, others: usize, uses: Ragged<Use>, tokens: &Tokens) -> Self {
        let of_root = |root: &Root| Node {
            prior: squeeze(root.sense.value),
            fixed: root.fixed,
            ..Node::default()
        };
        let mut nodes: Vec<Node> = roots.iter().map(of_root).collect();
        nodes.resize(roots.len() + others, Node::default());
        // By node: its posts, and the last of them. Small, as it is read at random.
        let mut counts = vec![(0u32, u32::MAX); nodes.len()];
        parallel::in_turn(tokens.kept(), |document| {
            let is_learned = tokens.is_learned(document);
            for &usage in uses.row(document) {
                let (posts, last) = &mut counts[usage.node.index()];
                if *posts == 0 {
                    nodes[usage.node.index()].example = Some(Example { document, usage });
                }
                let is_new = std::mem::replace(last, document.0) != document.0;
                *posts += u32::from(is_new & (is_learned | (*posts == 0)));
            }
        });
        nodes.iter_mut().zip(counts).for_each(|(node, (posts, _))| node.posts = posts);
        let faint = vec![false; nodes.len()];
        Self { nodes, roots, faint, uses, learned_from: tokens.learned().count() }
    }

    pub fn ids(&self) -> impl Iterator<Item = NodeId> + use<> {
        (0..self.nodes.len() as u32).map(NodeId)
    }

    /// Whether it says too little to be in the networks.
    pub fn is_faint(&self, node: NodeId) -> bool {
        self.faint[node.index()]
    }

    /// Whether it is a root whose value comes from how this corpus uses it.
    pub fn is_learned(&self, node: NodeId) -> bool {
        self.roots.get(node.index()).is_some_and(|root| root.is_learned)
    }

    /// Whether it is a root that has its value from a list.
    pub fn is_listed(&self, node: NodeId) -> bool {
        node.index() < self.roots.len() && !self.is_learned(node)
    }

    /// A document's uses of roots, and its other uses.
    pub fn uses_in(&self, document: DocumentId) -> (&[Use], &[Use]) {
        let uses = self.uses.row(document);
        uses.split_at(uses.partition_point(|usage| usage.is_root()))
    }

    /// The uses of roots that lie inside an example.
    pub fn roots_inside(&self, example: Example) -> &[Use] {
        inside(self.uses_in(example.document).0, example.usage.range())
    }

    /// The uses that are no roots and start near enough to hold an example.
    pub fn runs_near(&self, Example { document, usage }: Example) -> &[Use] {
        let (runs, range) = (self.uses.row(document), usage.range());
        let rest = &runs[runs.partition_point(|it| {
            it.is_root() || it.range().start + frequent::LONGEST < range.end
        })..];
        &rest[..rest.iter().take_while(|it| it.range().start <= range.start).count()]
    }

    pub fn normal_form(&self, node: NodeId, tokens: &Tokens) -> String {
        match (self.roots.get(node.index()), self.nodes[node.index()].example) {
            (Some(root), _) => root.normal_form.clone(),
            (None, Some(Example { document, usage })) => {
                tokens.vocabulary.normal_form(&tokens.of(document)[usage.range()])
            }
            (None, None) => String::new(),
        }
    }
}

/// Those of a post's uses of roots that lie inside `tokens`.
pub(crate) fn inside(roots: &[Use], tokens: Range<usize>) -> &[Use] {
    let rest = &roots[roots.partition_point(|root| root.range().start < tokens.start)..];
    &rest[..rest.iter().take_while(|root| root.range().end <= tokens.end).count()]
}
