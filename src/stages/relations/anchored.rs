//! The default method's relations: each use of a candidate is tied to the roots around it.

use std::cell::Cell;
use std::ops::Range;

use super::{Link, Networks};
use crate::base::DocumentId;
use crate::stages::candidates::{Candidates, NodeId, Use, inside};

use crate::base::view::{Progress, Relation};
use crate::language::{Flags, Token, negator_of};
use crate::reading::Tokens;

/// A use is tied to at most this many roots, so that time stays linear in a post's length.
const NEAREST: usize = 6;
/// A contrast is weaker evidence than agreement: not every "but" opposes two opinions.
const ACROSS_CONTRAST: f32 = 0.5;
/// Added to the anchors' total pull, so that faint anchors alone give little weight.
const SLACK: f32 = 0.3;
/// A lighter tie makes no link. In long posts that is half of them, and they move no polarity.
const LIGHTEST: f32 = 0.14;

/// A use of a root with a clear prior.
#[derive(Clone, Copy)]
struct Anchor {
    usage: Use,
    prior: f32,
    pull: f32,
    opposed: bool,
}

/// What one use gives to the link with one anchor.
#[derive(Clone, Copy)]
pub(crate) struct Tie {
    /// Negative for an inconsistency.
    pub weight: f32,
    pub anchor: Use,
    /// The polarity that it points to.
    pub vote: f32,
}

/// All those of one use.
pub(crate) struct Ties {
    list: [Tie; NEAREST],
    count: usize,
    /// The polarity that they point to together.
    pub vote: f32,
    /// The tokens between the anchors on either side of it. None where it overlaps one.
    pub gap: Range<usize>,
}

impl Ties {
    pub fn all(&self) -> &[Tie] {
        &self.list[..self.count]
    }

    fn set(&mut self, usage: Use, opposed: bool, anchors: &[Anchor]) {
        let (mut count, mut total, mut priors) = (0, 0.0, [0.0; NEAREST]);
        for anchor in anchors {
            if !anchor.usage.overlaps(usage) && anchor.usage.node != usage.node {
                let contrast = if anchor.opposed == opposed { 1.0 } else { -ACROSS_CONTRAST };
                let negation = if anchor.usage.negated() == usage.negated() { 1.0 } else { -1.0 };
                let weight = anchor.pull * contrast * negation;
                self.list[count] = Tie { anchor: anchor.usage, weight, vote: 0.0 };
                priors[count] = anchor.prior;
                (count, total) = (count + 1, total + anchor.pull);
            }
        }
        (self.count, self.vote) = (count, 0.0);
        for (tie, prior) in self.list[..count].iter_mut().zip(priors) {
            tie.weight /= total + SLACK;
            tie.vote = tie.weight * prior;
            self.vote += tie.vote;
        }
    }
}

impl Networks {
    /// Those of the default method.
    pub fn anchored(
        tokens: &Tokens,
        candidates: &Candidates,
        progress: &mut dyn FnMut(Progress),
    ) -> Self {
        Self::gather(tokens, candidates, relate, usize::MAX, progress)
            .expect("there is no limit on links")
    }
}

/// The ties of each use that is not faint. A phrase is also inconsistent with the root that it negates.
pub(crate) fn relate(
    tokens: &Tokens,
    candidates: &Candidates,
    document: DocumentId,
    links: &mut Vec<Link>,
) {
    let (post, (roots, _)) = (tokens.of(document), candidates.uses_in(document));
    let is_linked = |usage: Use| !candidates.is_faint(usage.node);
    ties(tokens, candidates, document, is_linked, |usage, ties| {
        for &Tie { anchor, weight, .. } in
            ties.all().iter().filter(|it| it.weight.abs() >= LIGHTEST)
        {
            let relation = if weight < 0.0 { Relation::Inconsistent } else { Relation::Consistent };
            links.push(Link::new(usage.node, anchor.node, relation, weight.abs()));
        }
        if usage.length() == 1 || post[usage.range()].iter().all(|token| token.negator == 0) {
            return;
        }
        let is_denied = |root: &&Use| {
            candidates.nodes[root.node.index()].has_prior() && is_negation_of(usage, **root, post)
        };
        if let Some(denied) = inside(roots, usage.range()).iter().find(is_denied) {
            links.push(Link::new(usage.node, denied.node, Relation::Inconsistent, 1.0));
        }
    });
}

thread_local! {
    static ANCHORS: Cell<Vec<Anchor>> = Cell::default();
}

/// Each use that is `wanted` spreads a weight of up to 1 over the nearest anchors that it does not
/// overlap. A negation of either, or a contrast between them, makes the tie an inconsistency.
pub(crate) fn ties(
    tokens: &Tokens,
    candidates: &Candidates,
    document: DocumentId,
    wanted: impl Fn(Use) -> bool,
    mut visit: impl FnMut(Use, &Ties),
) {
    let (post, (roots, others)) = (tokens.of(document), candidates.uses_in(document));
    let (mut anchors, mut contrasts) = (ANCHORS.take(), Contrasts::of(post));
    anchors.clear();
    for &usage in roots {
        let node = &candidates.nodes[usage.node.index()];
        if node.has_prior() {
            let worth = usage.worth(candidates.roots[usage.node.index()].sense.value, post);
            let opposed = contrasts.follow(usage);
            anchors.push(Anchor { usage, prior: node.prior, pull: worth * worth, opposed });
        }
    }
    let none = Tie { anchor: Use::new(NodeId(0), 0..0), weight: 0.0, vote: 0.0 };
    let mut ties = Ties { list: [none; NEAREST], count: 0, vote: 0.0, gap: 0..0 };
    // Most runs lie in the same gap as the one before, and are read alike, so they have its ties.
    let mut reading = (false, false);
    for uses in [roots, others] {
        let mut after = 0;
        for &usage in uses.iter().filter(|&&usage| wanted(usage)) {
            let (range, opposed) = (usage.range(), !anchors.is_empty() && contrasts.follow(usage));
            let fits = |gap: &Range<usize>| {
                gap.start <= range.start && range.end <= gap.end && !usage.is_root()
            };
            if std::mem::replace(&mut reading, (opposed, usage.negated())) != reading
                || !fits(&ties.gap)
            {
                let starts_before = |anchor: &&Anchor| anchor.usage.range().start < range.start;
                after += anchors[after..].iter().take_while(starts_before).count();
                let first =
                    after.saturating_sub(NEAREST / 2).min(anchors.len().saturating_sub(NEAREST));
                ties.set(usage, opposed, &anchors[first..anchors.len().min(first + NEAREST)]);
                let gap = anchors[..after].last().map_or(0, |it| it.usage.range().end)
                    ..anchors.get(after).map_or(usize::MAX, |it| it.usage.range().start);
                ties.gap = if fits(&gap) { gap } else { 0..0 };
            }
            visit(usage, &ties);
        }
    }
    ANCHORS.set(anchors);
}

/// Whether `outer` is just `inner` with its negator: "not a fan" and "fan".
pub(super) fn is_negation_of(outer: Use, inner: Use, post: &[Token]) -> bool {
    let (outer, inner) = (outer.range(), inner.range());
    let spans =
        |negator: usize| outer == (negator..inner.end) || outer == (inner.start..negator + 1);
    outer != inner && inner.clone().filter_map(|at| negator_of(post, at)).any(spans)
}

/// Looks ahead for contrasts, and remembers the stretch that it last looked through.
struct Contrasts<'a> {
    post: &'a [Token],
    /// It ends with the first token that starts a sentence or a contrast.
    stretch: Range<usize>,
    ends_in_one: bool,
}

impl<'a> Contrasts<'a> {
    fn of(post: &'a [Token]) -> Self {
        Self { post, stretch: 0..0, ends_in_one: false }
    }

    /// Whether one follows in the sentence, or opens the next.
    #[inline]
    fn follow(&mut self, usage: Use) -> bool {
        let end = usage.range().end;
        if !self.stretch.contains(&end) {
            let opens = |token: &Token| token.is(Flags::CONTRASTS | Flags::STARTS_SENTENCE);
            let next =
                self.post[end..].iter().position(opens).map_or(self.post.len(), |it| end + it);
            self.stretch = end..next + 1;
            self.ends_in_one = self.post.get(next).is_some_and(|it| it.is(Flags::CONTRASTS));
        }
        self.ends_in_one
    }
}
