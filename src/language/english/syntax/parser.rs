//! A greedy dependency parser with arc-hybrid moves (Kuhlmann, Gómez-Rodríguez and Satta 2011).

use super::{
    Dependency, ENGLISH, Model, Profile, Tag,
    perceptron::{Feature, best, features},
};

/// The longest sentence that can be parsed.
pub const MOST_TOKENS: usize = NONE as usize;

/// The position of no word.
pub(super) const NONE: u8 = u8::MAX;

/// A word's place in the tree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attachment {
    /// The position of the word that this one depends on. The one root is its own head.
    pub head: u8,
    pub dependency: Dependency,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Move {
    /// Puts the next word on the stack.
    Shift,
    /// Takes the top word off the stack, as a dependent of the next word.
    Left,
    /// Takes the top word off the stack, as a dependent of the word below it.
    Right,
}

impl Move {
    pub const ALL: [Self; 3] = [Self::Shift, Self::Left, Self::Right];
}

#[derive(Clone, Copy)]
struct Node {
    word: u32,
    class: u16,
    tag: u8,
    /// The tag of the first word after this one that shapes a clause.
    ahead: u8,
    /// Its tag and its dependency together, once it has a head.
    role: u8,
    /// The word below it on the stack.
    below: u8,
    /// Its outermost dependents on each side, the furthest first.
    left: [u8; 2],
    right: [u8; 2],
    /// A bit for each kind of dependent that it has.
    has: u16,
}

impl Node {
    const ABSENT: Self = Self {
        word: 0,
        class: 0,
        tag: NONE,
        ahead: NONE,
        role: NONE,
        below: NONE,
        left: [NONE; 2],
        right: [NONE; 2],
        has: 0,
    };
}

/// Parses sentence after sentence in the same memory.
pub struct Parser {
    /// By position. The one at `NONE` is always absent, so that no look-up needs a check.
    nodes: [Node; MOST_TOKENS + 1],
    attachments: Vec<Attachment>,
    top: u8,
    /// The first word not yet shifted.
    next: u8,
}

impl Default for Parser {
    fn default() -> Self {
        Self { nodes: [Node::ABSENT; _], attachments: Vec::new(), top: NONE, next: NONE }
    }
}

impl Parser {
    /// One for each word; together they form a tree with no crossing arcs.
    ///
    /// # Panics
    /// If there are more than `MOST_TOKENS` words.
    pub fn parse(&mut self, words: &[Profile], tags: &[Tag]) -> &[Attachment] {
        self.parse_by(&ENGLISH, words, tags)
    }

    pub(super) fn parse_by(
        &mut self,
        model: &Model,
        words: &[Profile],
        tags: &[Tag],
    ) -> &[Attachment] {
        self.start(words, tags);
        while let Some(allowed) = self.allowed() {
            let chosen = match allowed {
                [true, false, false] => Move::Shift,
                [false, false, true] => Move::Right,
                _ => {
                    Move::ALL
                        [best(&model.moves.three_scores(&self.move_features()), |m| allowed[m])]
                }
            };
            self.apply(chosen, |_, _, features| {
                let scores = model.dependencies.scores(features);
                Dependency::ALL[best(&scores, |class| class != Dependency::Root as usize)]
            });
        }
        &self.attachments
    }

    pub(super) fn start(&mut self, words: &[Profile], tags: &[Tag]) {
        assert!(words.len() <= MOST_TOKENS, "the sentence is too long to parse");
        assert_eq!(words.len(), tags.len(), "each word has a tag");
        let mut ahead = NONE;
        for (at, (Profile { traits, .. }, &tag)) in words.iter().zip(tags).enumerate().rev() {
            self.nodes[at] = Node {
                word: traits.id,
                class: traits.class,
                tag: tag as u8,
                ahead,
                ..Node::ABSENT
            };
            if tag.shapes_clause() {
                ahead = tag as u8;
            }
        }
        self.attachments.clear();
        let unattached = |head| Attachment { head, dependency: Dependency::Root };
        self.attachments.extend((0..words.len() as u8).map(unattached));
        self.top = NONE;
        self.next = if words.is_empty() { NONE } else { 0 };
    }

    /// Which of `Move::ALL` can be made; `None` once only the root is left.
    pub(super) fn allowed(&self) -> Option<[bool; 3]> {
        let (shift, right) = (self.next != NONE, self.node(self.top).below != NONE);
        (shift || right).then_some([shift, shift && self.top != NONE, right])
    }

    /// `label` names the link that a move makes, given its dependent, its head and its features.
    pub(super) fn apply(
        &mut self,
        chosen: Move,
        label: impl FnOnce(u8, u8, &[Feature; 12]) -> Dependency,
    ) {
        if chosen == Move::Shift {
            self.nodes[usize::from(self.next)].below = self.top;
            (self.top, self.next) = (self.next, self.after(self.next));
            return;
        }
        let dependent = self.top;
        self.top = self.node(dependent).below;
        let head = if chosen == Move::Left { self.next } else { self.top };
        let dependency = label(dependent, head, &self.link_features(dependent, head));
        self.attachments[usize::from(dependent)] = Attachment { head, dependency };

        let node = &mut self.nodes[usize::from(dependent)];
        node.role = node.tag * Dependency::ALL.len() as u8 + dependency as u8;
        let node = &mut self.nodes[usize::from(head)];
        node.has |= 1 << dependency as u8;
        let side = if chosen == Move::Left { &mut node.left } else { &mut node.right };
        *side = [dependent, side[0]];
    }

    /// The stack from the top down, and the first word not yet shifted.
    #[cfg(any(test, feature = "train"))]
    pub(super) fn configuration(&self) -> (impl Iterator<Item = u8>, u8) {
        let down = std::iter::successors(Some(self.top), |&at| Some(self.node(at).below));
        (down.take_while(|&at| at != NONE), self.next)
    }

    fn node(&self, at: u8) -> &Node {
        &self.nodes[usize::from(at)]
    }

    fn after(&self, at: u8) -> u8 {
        if usize::from(at) + 1 < self.attachments.len() { at + 1 } else { NONE }
    }

    /// After Zhang and Nivre 2011: `s` counts down the stack and `b` along the words to come;
    /// `l` and `r` are their outermost dependents.
    #[inline(always)]
    pub(super) fn move_features(&self) -> [Feature; 54] {
        let s0 = self.node(self.top);
        let s1 = self.node(s0.below);
        let s2 = self.node(s1.below);
        let b0 = self.node(self.next);
        let b1 = self.node(self.after(self.next));
        let b2 = self.node(self.after(self.after(self.next)));
        let [s0l, s0l2] = s0.left.map(|at| self.node(at));
        let [s0r, s0r2] = s0.right.map(|at| self.node(at));
        let [b0l, b0l2] = b0.left.map(|at| self.node(at));
        let (s1l, s1r) = (self.node(s1.left[0]), self.node(s1.right[0]));
        let (gap, gap_below) = (distance(self.top, self.next), distance(s0.below, self.top));
        let before_b0 = self.node(self.next.wrapping_sub(1));
        features![0;
            [s0.word, s0.tag], [s1.word, s1.tag], [b0.word, b0.tag], [b1.word, b1.tag], [b2.word],
            [s0.word, b0.word], [s0.word, s0.tag, b0.tag], [s0.tag, b0.word, b0.tag],
            [s1.word, s0.word], [s1.word, s1.tag, s0.tag], [s1.tag, s0.word, s0.tag],
            [b0.word, b1.word], [s0.tag, b0.word, b1.tag], [s0.tag, b0.tag, b1.word],
            [s0.class, b0.class], [s0.tag, b0.class, b1.class], [s1.tag, s0.class, s0.tag, b0.tag],
            [s0.tag, b0.tag, gap], [s1.tag, s0.tag, gap_below], [s0.word, gap], [b0.word, gap],
            [s1.tag, s0.tag, b0.tag], [s0.tag, b0.tag, b1.tag], [s2.tag, s1.tag, s0.tag],
            [s0.tag, b0.tag, b1.tag, b2.tag], [s1.tag, s0.tag, b0.tag, b1.tag],
            [s2.tag, s1.tag, s0.tag, b0.tag], [s1.tag, s0.tag, b0.word],
            [s0.tag, b0.tag, b0.ahead], [s0.tag, b0.word, b0.ahead], [s1.tag, s0.word, b0.ahead],
            [s0.tag, s0l.role, b0.tag], [s0.tag, s0r.role, b0.tag], [s0.tag, b0.tag, b0l.role],
            [s1.tag, s0.tag, s0l.role], [s1.tag, s1r.role, s0.tag], [s1.tag, s1l.role, s0.tag],
            [s0.tag, s0l.role, s0l2.role], [s0.tag, s0r.role, s0r2.role],
            [s0.tag, b0.tag, b0l.role, b0l2.role], [s0.tag, before_b0.tag, b0.tag, s0.has],
            [s0l.word, s0.tag, b0.tag], [s0l.word, s1.tag, s0.tag], [s0l.word, s1.word],
            [s0r.word, s0.tag], [b0l.word, s0.tag, b0.tag], [b0l.word, s0.word],
            [s0l.word, s0.tag, b0.word], [s0l.word, s0.tag, b0l.word, b0.tag],
            [s0.tag, b0.tag, b0.has], [s1.tag, s1.has, s0.tag], [s1.tag, s0.tag, s0.has],
            [s1l.word, s1.tag, s0.tag, b0.tag], [s0.word, s0.has],
        ]
    }

    #[inline(always)]
    fn link_features(&self, dependent: u8, head: u8) -> [Feature; 12] {
        let (d, h) = (self.node(dependent), self.node(head));
        let [outer, inner] = d.left.map(|at| self.node(at));
        let follows = dependent > head;
        let sibling = self.node(if follows { h.right[0] } else { h.left[0] });
        let pair = u32::from_le_bytes([d.tag, h.tag, follows.into(), 0]);
        features![0;
            [d.tag, follows], [pair, distance(dependent, head)], [d.word, d.tag, follows],
            [pair, d.word], [pair, h.word], [pair, d.has], [pair, h.has], [pair, sibling.role],
            [pair, outer.word], [follows, outer.role, inner.role], [d.tag, follows, inner.word],
            [pair, d.class],
        ]
    }
}

/// Exact for near words, rough for far ones.
fn distance(a: u8, b: u8) -> u8 {
    match a.abs_diff(b) {
        near @ ..5 => near,
        5..10 => 5,
        _ => 10,
    }
}
