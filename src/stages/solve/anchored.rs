//! The default method's problem.

use serde::{Serialize, Serializer};

use super::lbfgsb::{Options, Solution, minimize};
use super::objective::{Anchor, Anchored};
use crate::base::view::Origin;
use crate::stages::candidates::{Candidates, Node, NodeId};
use crate::stages::relations::Networks;

/// λ for a node with no links: how much evidence it takes to move it halfway.
const STIFFNESS: f64 = 2.5;
/// With fewer posts, much of what recurs does so by chance, and λ rises in proportion.
const SMALL_CORPUS: f64 = 800.0;
/// λ grows by this much with each of a node's posts. Company alone says too little to overrule a
/// list, or the slots that a word stands in.
const PER_POST_IF_LISTED: f64 = 1.5;
const PER_POST_IF_LEARNED: f64 = 0.5;
const PER_POST: f64 = 0.03;

/// What the default method minimises. Its variables are the nodes that have links. It is written
/// out to set beside another solver, each link as two variables and a signed weight.
#[derive(Serialize)]
pub struct DefaultProblem {
    #[serde(skip)]
    pub(super) nodes: Vec<NodeId>,
    anchors: Vec<Anchor>,
    start: Vec<f32>,
    lower: Vec<f32>,
    upper: Vec<f32>,
    #[serde(serialize_with = "as_triples")]
    links: Networks,
}

fn as_triples<S: Serializer>(networks: &Networks, out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(networks.links().map(|link| (link.a.0, link.b.0, link.weight)))
}

impl DefaultProblem {
    /// `degrees` is by node.
    pub(crate) fn new(candidates: &Candidates, mut networks: Networks, degrees: &[f64]) -> Self {
        let nodes: Vec<NodeId> = candidates.ids().filter(|id| degrees[id.index()] > 0.0).collect();
        let mut variable_of = vec![NodeId(0); degrees.len()];
        (0..).zip(&nodes).for_each(|(variable, id)| variable_of[id.index()] = NodeId(variable));
        networks.renumber(&variable_of);
        let least = STIFFNESS * (SMALL_CORPUS / candidates.learned_from.max(1) as f64).max(1.0);
        let anchor = |id: &NodeId| {
            let node = &candidates.nodes[id.index()];
            let per_post = if candidates.is_listed(*id) {
                PER_POST_IF_LISTED
            } else if candidates.is_learned(*id) || node.has_prior() {
                PER_POST_IF_LEARNED
            } else {
                PER_POST
            };
            let stiffness = least + per_post * f64::from(node.posts);
            Anchor {
                // This takes the corpus's own lean off the pull of its links.
                prior: f64::from(node.prior) - f64::from(node.lean) / stiffness,
                stiffness,
                scale: (stiffness + degrees[id.index()]).sqrt().recip(),
            }
        };
        let node = |id: &NodeId| &candidates.nodes[id.index()];
        let (lower, upper) =
            nodes.iter().map(|id| bounds(node(id), candidates.is_listed(*id))).unzip();
        Self {
            anchors: nodes.iter().map(anchor).collect(),
            start: nodes.iter().map(|id| pinned(node(id)).unwrap_or(node(id).prior)).collect(),
            lower,
            upper,
            links: networks,
            nodes,
        }
    }

    /// The networks as they were given. A copy of them would take as much memory again.
    pub(super) fn into_networks(mut self) -> Networks {
        self.links.renumber(&self.nodes);
        self.links
    }

    /// The solution's `x` holds each variable's strength.
    pub fn solve(&self) -> Solution {
        let Self { anchors, links, .. } = self;
        let [start, lower, upper] = [&self.start, &self.lower, &self.upper].map(|values| {
            let scaled =
                values.iter().zip(anchors).map(|(&it, anchor)| f64::from(it) / anchor.scale);
            scaled.collect::<Vec<_>>()
        });
        // The variables are so well scaled that older steps add only work.
        let options = Options { memory: 3, relative_decrease: 1e-5, ..Options::default() };
        let mut solution =
            minimize(&Anchored { links: &links.parts, anchors }, start, &lower, &upper, options);
        solution.x.iter_mut().zip(anchors).for_each(|(x, anchor)| *x *= anchor.scale);
        solution
    }
}

/// A seed may grow stronger than its prior, but no weaker. Only its slots can reverse a listed word.
fn bounds(node: &Node, is_listed: bool) -> (f32, f32) {
    let weakest = if node.fixed.is_some() { node.prior } else { node.prior / 2.0 };
    match pinned(node) {
        Some(sign) => (sign, sign),
        None if !is_listed => (-1.0, 1.0),
        None if node.prior > 0.0 => (weakest, 1.0),
        None => (-1.0, weakest),
    }
}

pub(super) fn pinned(node: &Node) -> Option<f32> {
    (node.fixed == Some(Origin::Corrected)).then(|| node.prior.signum())
}
