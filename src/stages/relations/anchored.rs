//! The default method's relations: each use of a candidate is tied to the roots around it.

use super::Link;
use crate::base::DocumentId;
use crate::stages::candidates::{Candidates, Use};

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

/// Each use spreads a weight of up to 1 over the nearest anchors that it does not overlap. A negation
/// of either, or a contrast between them, makes the tie an inconsistency.
pub(crate) fn relate(
    tokens: &Tokens,
    candidates: &Candidates,
    document: DocumentId,
    links: &mut Vec<Link>,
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
    if anchors.is_empty() {
        return;
    }
    let has_contrast = post.iter().any(|token| token.is(Flags::CONTRASTS));
    for &usage in candidates.uses.row(document) {
        let opposed = has_contrast && is_opposed(post, usage);
        let after =
            anchors.partition_point(|anchor| anchor.usage.range().start < usage.range().start);
        let first = after.saturating_sub(NEAREST / 2).min(anchors.len().saturating_sub(NEAREST));
        let near = &anchors[first..anchors.len().min(first + NEAREST)];
        let others = || {
            near.iter()
                .filter(|anchor| !anchor.usage.overlaps(usage) && anchor.usage.node != usage.node)
        };
        let total: f32 = others().map(|anchor| anchor.pull).sum::<f32>() + SLACK;
        for anchor in others() {
            let contrasted = anchor.opposed != opposed;
            let relation = if contrasted ^ anchor.usage.negated() ^ usage.negated() {
                Relation::Inconsistent
            } else {
                Relation::Consistent
            };
            links.push(Link::new(
                usage.node,
                anchor.usage.node,
                relation,
                anchor.pull / total * if contrasted { ACROSS_CONTRAST } else { 1.0 },
            ));
        }
        if let Some(denied) = near.iter().find(|anchor| is_negation_of(usage, anchor.usage, post)) {
            links.push(Link::new(usage.node, denied.usage.node, Relation::Inconsistent, 1.0));
        }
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
