//! Steps 2 and 3 of Lee et al.: each clause is scored by its seeds, and lends that polarity to the
//! expressions in the clauses beside it.

use crate::base::view::Polarity;
use crate::language::{Flags, Token, Vocabulary, clauses};

/// A sentence or, as short posts have few of those, a clause.
#[derive(Clone, Copy, Debug)]
pub(super) struct Clause {
    /// The token after its last.
    pub end: usize,
    /// An adversative sets it against the clause before.
    pub contrasts: bool,
    pub score: i32,
}

/// The clauses of a post. `seeds` are tokens in order, each with its polarity after negation.
pub(super) fn score(
    post: &[Token],
    seeds: impl Iterator<Item = (usize, Polarity)>,
    vocabulary: &Vocabulary,
) -> Vec<Clause> {
    let mut seeds = seeds.peekable();
    let mut scored: Vec<Clause> = Vec::new();
    for range in clauses(post) {
        let own = std::iter::from_fn(|| seeds.next_if(|&(token, _)| token < range.end));
        let score = own.map(|(_, polarity)| polarity.sign() as i32).sum();
        let contrasts = post[range.start].is(Flags::CONTRASTS);
        let says_nothing =
            |token: &Token| !matches!(vocabulary[token].role, crate::language::Role::Content);
        match scored.last_mut() {
            // A face or a mark does not part two neighbours.
            Some(last)
                if score == 0 && !contrasts && post[range.clone()].iter().all(says_nothing) =>
            {
                last.end = range.end
            }
            _ => scored.push(Clause { end: range.end, contrasts, score }),
        }
    }
    scored
}

/// For each clause: the polarity of the one before, else of the one after, either reversed across
/// an adversative; else that of the nearest that has one.
pub(super) fn estimate(clauses: &[Clause]) -> Vec<Option<Polarity>> {
    let scored: Vec<usize> = (0..clauses.len()).filter(|&at| clauses[at].score != 0).collect();
    let estimate = |at: usize| {
        let before = scored[..scored.partition_point(|&other| other < at)].last();
        let after = scored.get(scored.partition_point(|&other| other <= at));
        let nearest = *before.into_iter().chain(after).min_by_key(|other| other.abs_diff(at))?;
        let is_reversed = nearest.abs_diff(at) == 1 && clauses[nearest.max(at)].contrasts;
        Some(Polarity::of((if is_reversed { -1 } else { 1 } * clauses[nearest].score) as f32))
    };
    (0..clauses.len()).map(estimate).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use Polarity::{Negative, Positive};

    fn estimates(clauses: &[(bool, i32)]) -> Vec<Option<Polarity>> {
        estimate(
            &clauses
                .iter()
                .map(|&(contrasts, score)| Clause { end: 0, contrasts, score })
                .collect::<Vec<_>>(),
        )
    }

    #[test]
    fn the_clause_before_comes_first_and_never_the_clause_itself() {
        assert_eq!(
            estimates(&[(false, 2), (false, -1), (false, -1)]),
            [Some(Negative), Some(Positive), Some(Negative)]
        );
        assert_eq!(estimates(&[(false, 1)]), [None]);
    }

    #[test]
    fn an_adversative_reverses_a_neighbour_on_either_side() {
        assert_eq!(estimates(&[(false, 1), (true, 0)])[1], Some(Negative));
        assert_eq!(estimates(&[(false, 0), (true, -1)])[0], Some(Positive));
    }

    #[test]
    fn failing_both_the_nearest_scored_clause_counts_as_it_is() {
        assert_eq!(
            estimates(&[(false, -1), (false, 0), (false, 0), (true, 0), (false, 0), (false, 1)])[3],
            Some(Positive)
        );
    }
}
