//! The default method's verdicts: what the roots are worth where they stand, plus what the
//! networks found out about every other candidate.

use super::{Judgement, Verdicts, mention, shown};
use crate::base::view::{Kind, Label};
use crate::reading::Tokens;
use crate::stages::candidates::{Candidates, Node, Use};
use crate::stages::lexicon::Listing;
use crate::stages::prior::{Prior, Root, length_scale};

/// Added to the uses in a post, so that a few words alone do not decide a short post.
const SPARE_USES: f32 = 10.0;

pub(crate) fn verdicts(
    tokens: &Tokens,
    prior: &Prior,
    candidates: &Candidates,
    strengths: &[f32],
    listing: &Listing,
) -> Verdicts {
    let shifts: Vec<f32> = strengths
        .iter()
        .zip(&candidates.nodes)
        .map(|(strength, node)| strength - node.prior)
        .collect();
    // A root's value moves as its strength moved from its prior, so a flip reverses it.
    let moved = |((root, node), shift): ((&Root, &Node), &f32)| {
        root.sense.value
            + shift * if node.prior == 0.0 { 0.0 } else { root.sense.value / node.prior }
    };
    let values: Vec<f32> =
        candidates.roots.iter().zip(&candidates.nodes).zip(&shifts).map(moved).collect();
    let (shift, value) = (|it: &Use| shifts[it.node.index()], |it: &Use| values[it.node.index()]);
    let kinds = listing.kinds();
    Verdicts::build(tokens.len(), |document, mentions| {
        let Some(code) = tokens.language_code(document) else {
            return Judgement { label: Label::Objective, score: 0.0, background: 0.0 };
        };
        let (post, tuning) = (tokens.of(document), tokens.languages[code].tuning());
        let shown = shown(candidates.uses.row(document), &kinds);
        let first = mentions.len();
        mentions.extend((0..shown.len()).filter_map(|index| mention(&shown, index, post, listing)));
        let mentions = &mut mentions[first..];
        let mut background = 0.0;
        // An amount goes to the first mention that it overlaps, if any.
        let mut add = |place: std::ops::Range<usize>, amount: f32| {
            let next = shown.partition_point(|mention| mention.range().end <= place.start);
            let overlaps = shown.get(next).is_some_and(|mention| mention.range().start < place.end);
            *(if overlaps { &mut mentions[next].contribution } else { &mut background }) += amount;
        };
        let (roots, others) = candidates.uses_in(document);
        let scale = length_scale(post, &tokens.vocabulary);
        // The more a post says outright, the less there is to infer from its company.
        let outright =
            scale * roots.iter().map(|root| root.worth(value(root), post)).sum::<f32>().abs();
        let learned_scale = tuning.learned_weight
            / ((roots.len() + others.len()) as f32 + SPARE_USES).sqrt()
            / (1.0 + outright);
        roots.iter().for_each(|root| add(root.range(), scale * root.worth(value(root), post)));
        Prior::other_words(post, roots, |at, weight| {
            add(at..at + 1, scale * weight * prior.leaning(&post[at]))
        });
        others.iter().for_each(|usage| {
            add(usage.range(), learned_scale * usage.emphasis(post) * shift(usage))
        });
        let sum = mentions.iter().fold(background, |sum, mention| sum + mention.contribution);
        let label = match sum {
            _ if sum >= tuning.positive_from => Label::Positive,
            _ if sum <= tuning.negative_from => Label::Negative,
            _ if shown.iter().any(|it| kinds[it.node.index()] == Some(Kind::Expression)) => {
                Label::Neutral
            }
            _ => Label::Objective,
        };
        Judgement { label, score: sum / (1.0 + sum * sum).sqrt(), background }
    })
}
