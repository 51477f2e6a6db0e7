//! The default method's relations: each use of a candidate is tied to the roots around it.

use super::Link;
use crate::base::DocumentId;
use crate::stages::candidates::{Candidates, NodeId, Use, inside};

use crate::base::view::Relation;
use crate::language::{Flags, Token, negator_of};
use crate::reading::Tokens;

/// A use is tied to at most this many roots, so that time stays linear in a post's length.
const NEAREST: usize = 6;
/// A contrast is weaker evidence than agreement: not every "but" opposes two opinions.
const ACROSS_CONTRAST: f32 = 0.5;
/// Added to the anchors' total pull, so that faint anchors alone give little weight.
const SLACK: f32 = 0.3;

/// A use of a root with a clear prior.
#[derive(Clone, Copy)]
struct Anchor {
    usage: Use,
    pull: f32,
    opposed: bool,
}

/// What one use gives to the link with one anchor.
#[derive(Clone, Copy)]
pub(crate) struct Tie {
    /// Negative for an inconsistency.
    pub weight: f32,
    pub anchor: Use,
}

/// The ties of each use that is not faint. A phrase is also inconsistent with the root that it negates.
pub(crate) fn relate(
    tokens: &Tokens,
    candidates: &Candidates,
    document: DocumentId,
    links: &mut Vec<Link>,
) {
    let (post, (roots, _)) = (tokens.of(document), candidates.uses_in(document));
    let node = |usage: Use| &candidates.nodes[usage.node.index()];
    ties(
        tokens,
        candidates,
        document,
        |usage| !node(usage).is_faint,
        |usage, ties| {
            for &Tie { anchor, weight } in ties {
                let relation =
                    if weight < 0.0 { Relation::Inconsistent } else { Relation::Consistent };
                links.push(Link::new(usage.node, anchor.node, relation, weight.abs()));
            }
            let is_denied =
                |root: &&Use| node(**root).has_prior() && is_negation_of(usage, **root, post);
            if let Some(denied) = inside(roots, usage.range()).iter().find(is_denied) {
                links.push(Link::new(usage.node, denied.node, Relation::Inconsistent, 1.0));
            }
        },
    );
}

/// Each use that is `wanted` spreads a weight of up to 1 over the nearest anchors that it does not
/// overlap. A negation of either, or a contrast between them, makes the tie an inconsistency.
pub(crate) fn ties(
    tokens: &Tokens,
    candidates: &Candidates,
    document: DocumentId,
    wanted: impl Fn(Use) -> bool,
    mut visit: impl FnMut(Use, &[Tie]),
) {
    let post = tokens.of(document);
    let (roots, _) = candidates.uses_in(document);
    let anchors: Vec<Anchor> = (roots.iter())
        .filter(|root| candidates.nodes[root.node.index()].has_prior())
        .map(|&usage| {
            let worth = usage.worth(candidates.roots[usage.node.index()].sense.value, post);

            Anchor { usage, pull: worth * worth, opposed: is_opposed(post, usage) }
        })
        .collect();
    let has_contrast = !anchors.is_empty() && post.iter().any(|token| token.is(Flags::CONTRASTS));
    let mut ties = [Tie { anchor: Use::new(NodeId(0), 0..0), weight: 0.0 }; NEAREST];
    for &usage in candidates.uses.row(document).iter().filter(|&&usage| wanted(usage)) {
        let opposed = has_contrast && is_opposed(post, usage);
        let after =
            anchors.partition_point(|anchor| anchor.usage.range().start < usage.range().start);
        let first = after.saturating_sub(NEAREST / 2).min(anchors.len().saturating_sub(NEAREST));
        let (mut count, mut total) = (0, 0.0);
        for anchor in &anchors[first..anchors.len().min(first + NEAREST)] {
            if !anchor.usage.overlaps(usage) && anchor.usage.node != usage.node {
                let contrast = if anchor.opposed == opposed { 1.0 } else { -ACROSS_CONTRAST };
                let negation = if anchor.usage.negated() == usage.negated() { 1.0 } else { -1.0 };
                ties[count] =
                    Tie { anchor: anchor.usage, weight: anchor.pull * contrast * negation };
                (count, total) = (count + 1, total + anchor.pull);
            }
        }
        ties[..count].iter_mut().for_each(|tie| tie.weight /= total + SLACK);
        visit(usage, &ties[..count]);
    }
}

/// Whether `outer` is just `inner` with its negator: "not a fan" and "fan".
pub(super) fn is_negation_of(outer: Use, inner: Use, post: &[Token]) -> bool {
    let (outer, inner) = (outer.range(), inner.range());
    let spans =
        |negator: usize| outer == (negator..inner.end) || outer == (inner.start..negator + 1);
    outer != inner && inner.clone().filter_map(|at| negator_of(post, at)).any(spans)
}

/// Whether a contrast follows in the sentence, or opens the next.
fn is_opposed(post: &[Token], usage: Use) -> bool {
    let next = post[usage.range().end..]
        .iter()
        .find(|token| token.is(Flags::CONTRASTS | Flags::STARTS_SENTENCE));
    next.is_some_and(|token| token.is(Flags::CONTRASTS))
}
