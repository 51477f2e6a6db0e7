//! The chance that a discovery is praise, blame or a cause of one.
//!
//! Company cannot tell a cause from a subject or a filler, but wording and use often do: "can't log
//! in" and "was so soggy" say what happened, while "customer service" and "in fact" do not.

use std::sync::LazyLock;

use super::listing::Solved;
use super::traits;
use crate::base::view::Kind;
use crate::language::lists;
use crate::stages::candidates::{Example, NodeId};

const TABLE: &str = include_str!("../../../data/merit.tsv");

/// By trait: its log odds in a word, and in a phrase.
static WEIGHTS: LazyLock<Vec<[f32; 2]>> = LazyLock::new(|| {
    let weights = |line: &str| {
        let mut numbers = line.split('\t').map(|it| it.parse().expect("two numbers come first"));
        [numbers.next(), numbers.next()].map(Option::unwrap_or_default)
    };
    lists::lines(TABLE).map(weights).collect()
});

/// In log odds. Only the parser can tell a candidate's kind, so that is counted in last.
#[derive(Clone, Copy)]
pub(super) struct Merit {
    as_cue: f32,
    more_as_expression: f32,
}

impl Merit {
    /// `examples` are uses of `node`, and at least one.
    pub fn of(solved: Solved<'_>, node: NodeId, examples: &[Example]) -> Self {
        let column = usize::from(examples[0].usage.length() > 1);
        let traits = traits::of(solved, node, Kind::Cue, examples).zip(&*WEIGHTS);
        let as_cue = traits.map(|((_, value), weights)| value * weights[column]).sum();
        Self { as_cue, more_as_expression: WEIGHTS[0][column] }
    }

    pub fn chance(self, kind: Kind) -> f32 {
        let more = if kind == Kind::Expression { self.more_as_expression } else { 0.0 };
        1.0 / (1.0 + libm::expf(-self.as_cue - more))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stages::solve::Polarities;
    use crate::{Corpus, Resources, Settings, analyze};

    #[test]
    fn the_weights_are_those_of_the_present_traits() {
        let (corpus, settings) = (Corpus::from_texts(["A lovely day"]), Settings::default());
        let analysis = analyze(&corpus, &settings, &Resources::default(), &mut |_| ()).unwrap();
        let candidates = &analysis.learned.candidates;
        let polarities = Polarities::of_prior(candidates);
        let solved = analysis.inputs(&settings).solved(candidates, &polarities);
        let example = candidates.nodes.iter().find_map(|node| node.example).unwrap();
        let traits = traits::of(solved, example.usage.node, Kind::Cue, &[example]);
        let weighed = lists::lines(TABLE).filter_map(|line| line.rsplit('\t').next());
        assert_eq!(Vec::from_iter(traits.map(|it| it.0)), Vec::from_iter(weighed));
    }
}
