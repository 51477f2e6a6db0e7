//! Finds the polarities that agree best with the networks.

mod anchored;
mod groups;
pub mod lbfgsb;
pub(crate) mod logistic;
mod objective;
mod polarities;

pub use anchored::DefaultProblem;
pub(crate) use groups::{GroupId, InGroup, Pooled};
pub(crate) use polarities::Polarities;

use crate::base::view::Edge;
use crate::stages::candidates::NodeId;
use crate::stages::relations::Link;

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
