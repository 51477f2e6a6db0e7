//! Finds the polarities that agree best with the networks.

mod anchored;
pub mod lbfgsb;
mod objective;
mod polarities;

pub(crate) use polarities::Polarities;

use serde::{Serialize, Serializer};

use crate::base::view::Edge;
use crate::reading::Tokens;
use crate::stages::candidates::{Candidates, NodeId};
use crate::stages::relations::{self, Link, Networks};

/// What the default method minimises, to set beside another solver. Each of its `links` is written
/// as two nodes and a weight, which is negative for an inconsistency.
#[derive(Serialize)]
pub struct DefaultProblem {
    #[serde(flatten)]
    terms: anchored::Terms,
    #[serde(serialize_with = "as_triples")]
    links: Networks,
}

fn as_triples<S: Serializer>(networks: &Networks, out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(networks.links().map(|link| (link.a.0, link.b.0, link.weight)))
}

impl DefaultProblem {
    pub(crate) fn new(tokens: &Tokens, candidates: &Candidates) -> Self {
        let relate = relations::anchored::relate;
        let links = Networks::gather(tokens, candidates, relate, usize::MAX, &mut |_| ());
        let links = links.expect("there is no limit on links");
        let terms = anchored::Terms::new(candidates, &links.degrees(candidates.nodes.len()));
        Self { terms, links }
    }

    pub fn solve(&self) -> lbfgsb::Solution {
        self.terms.solve(&self.links)
    }
}

/// Minimises the objective of Chen et al. 2012 over `edges`. The other arguments are by entry.
pub fn published(
    edges: &[Edge],
    start: Vec<f64>,
    lower: &[f64],
    upper: &[f64],
    options: lbfgsb::Options,
) -> lbfgsb::Solution {
    let link =
        |edge: &Edge| Link::new(NodeId(edge.a.0), NodeId(edge.b.0), edge.relation, edge.weight);
    let links: Vec<Link> = edges.iter().map(link).collect();
    lbfgsb::minimize(&objective::Published(&[links]), start, lower, upper, options)
}
