//! Relations as in Chen et al. 2012, between neighbouring candidates only.

use super::Link;
use super::anchored::is_negation_of;
use crate::base::DocumentId;
use crate::base::view::Relation;
use crate::language::{Flags, Token};
use crate::reading::Tokens;
use crate::stages::candidates::{Candidates, Use};

pub(crate) fn relate(
    tokens: &Tokens,
    candidates: &Candidates,
    document: DocumentId,
    links: &mut Vec<Link>,
) {
    let mut uses = candidates.uses.row(document).to_vec();
    uses.sort_by_key(|usage| usage.range().start);
    relate_uses(tokens.of(document), &uses, links);
}

/// `uses` are in the order of their starts.
fn relate_uses(post: &[Token], uses: &[Use], links: &mut Vec<Link>) {
    let starting_from =
        |token: usize| &uses[uses.partition_point(|other| other.range().start < token)..];
    for &first in uses {
        let range = first.range();
        let parts =
            starting_from(range.start).iter().take_while(|part| part.range().start < range.end);
        for part in parts.filter(|part| is_negation_of(first, **part, post)) {
            links.push(Link::new(first.node, part.node, Relation::Inconsistent, 1.0));
        }
        // A later candidate is a neighbour until a whole one lies between the two.
        let mut earliest_end = usize::MAX;
        for second in starting_from(range.end) {
            if second.range().start >= earliest_end {
                break;
            }
            earliest_end = earliest_end.min(second.range().end);
            if !first.negated() && !second.negated() {
                let contrasted = post[range.end..=second.range().start]
                    .iter()
                    .any(|token| token.is(Flags::CONTRASTS));
                links.push(Link::new(
                    first.node,
                    second.node,
                    if contrasted { Relation::Inconsistent } else { Relation::Consistent },
                    1.0,
                ));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::{negator_of, span_of};
    use crate::stages::candidates::NodeId;

    /// The relations between `phrases` in `text`. The paper's examples reach beyond its four-word
    /// window, so they are given as candidates.
    fn relations<'a>(text: &str, phrases: &[&'a str]) -> Vec<(&'a str, &'a str, Relation)> {
        let tokens = Tokens::of_texts(&[text]);
        let post = tokens.of(DocumentId(0));
        let mut uses = Vec::new();
        for range in
            (0..post.len()).flat_map(|start| (start + 1..=post.len()).map(move |end| start..end))
        {
            if let Some(node) =
                phrases.iter().position(|phrase| *phrase == span_of(&post[range.clone()]).of(text))
            {
                let negated = negator_of(post, range.end - 1)
                    .is_some_and(|negator| !range.contains(&negator));
                uses.push(Use::new(NodeId(node as u32), range).under_negation(negated));
            }
        }
        assert_eq!(uses.len(), phrases.len());
        let mut links = Vec::new();
        relate_uses(post, &uses, &mut links);
        links
            .iter()
            .map(|link| (phrases[link.a.index()], phrases[link.b.index()], link.relation()))
            .collect()
    }

    #[test]
    fn negation_and_contrast_are_inconsistent() {
        let found = relations(
            "Alright enough of Taylor Swift. She is gud but I am still not a fan.",
            &["gud", "not a fan", "fan"],
        );
        assert_eq!(
            found,
            [
                ("gud", "not a fan", Relation::Inconsistent),
                ("not a fan", "fan", Relation::Inconsistent)
            ]
        );
    }

    #[test]
    fn neighbours_are_consistent_across_sentences() {
        let found = relations(
            "Saw the movie Friends With Benefits. So predictable! I want my money back.",
            &["predictable", "want my money back"],
        );
        assert_eq!(found, [("predictable", "want my money back", Relation::Consistent)]);
    }

    #[test]
    fn a_candidate_between_two_keeps_them_apart() {
        let found = relations("long, dull and very loud", &["long", "dull", "very loud", "loud"]);
        let pairs: Vec<_> = found.iter().map(|&(a, b, _)| (a, b)).collect();
        assert_eq!(pairs, [("long", "dull"), ("dull", "very loud"), ("dull", "loud")]);
    }
}
