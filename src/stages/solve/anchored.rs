//! The default method's problem.

use serde::Serialize;

use super::lbfgsb::{Options, Solution, minimize};
use super::objective::{Anchor, Anchored};
use crate::base::view::Origin;
use crate::stages::candidates::{Candidates, Node};
use crate::stages::relations::Networks;

/// λ for a node with no links: how much evidence it takes to move it halfway.
pub(super) const STIFFNESS: f64 = 10.0;
/// With fewer posts, much of what recurs does so by chance, and λ rises in proportion.
const SMALL_CORPUS: f64 = 500.0;
/// λ grows by this share of a node's posts, so that one in many plain posts stays near its prior.
const STIFFNESS_PER_POST: f64 = 0.3;
/// γ. It leaves a little of a corpus's own lean, which plain posts tend to share.
const CENTRING: f64 = 10.0;

/// All of the problem but its links. The lists are by node.
#[derive(Serialize)]
pub(super) struct Terms {
    anchors: Vec<Anchor>,
    centring: f64,
    start: Vec<f32>,
    lower: Vec<f32>,
    upper: Vec<f32>,
}

impl Terms {
    pub fn new(candidates: &Candidates, degrees: &[f64]) -> Self {
        let nodes = &candidates.nodes;
        let least_stiffness =
            STIFFNESS * (SMALL_CORPUS / candidates.learned_from.max(1) as f64).max(1.0);
        let anchor = |(index, (node, &degree)): (usize, (&Node, &f64))| {
            let per_link = match node.tuning.filter(|_| node.has_prior()) {
                Some(tuning) if index < candidates.roots.len() => tuning.root_stiffness,
                Some(tuning) => tuning.phrase_stiffness,
                None => STIFFNESS_PER_POST,
            };
            let unlinked = (f64::from(node.posts) - degree).max(0.0);
            let stiffness = least_stiffness + per_link * degree + STIFFNESS_PER_POST * unlinked;
            let free_degree = if node.has_prior() { 0.0 } else { degree };
            Anchor {
                prior: node.prior.into(),
                stiffness,
                free_degree,
                scale: (stiffness + degree).sqrt().recip(),
            }
        };
        let anchors: Vec<Anchor> = nodes.iter().zip(degrees).enumerate().map(anchor).collect();
        let free_degree: f64 = anchors.iter().map(|anchor| anchor.free_degree).sum();
        let start = nodes.iter().map(|node| pinned(node).unwrap_or(node.prior)).collect();
        let (lower, upper) = nodes.iter().map(bounds).unzip();
        Self { anchors, centring: CENTRING / free_degree.max(1.0), start, lower, upper }
    }

    /// The solution's `x` holds each node's strength.
    pub fn solve(&self, networks: &Networks) -> Solution {
        let Self { anchors, centring, .. } = self;
        let [start, lower, upper] = [&self.start, &self.lower, &self.upper].map(|values| {
            let scaled =
                values.iter().zip(anchors).map(|(&it, anchor)| f64::from(it) / anchor.scale);
            scaled.collect::<Vec<_>>()
        });
        let objective = Anchored { links: &networks.parts, anchors, centring: *centring };
        // The variables are so well scaled that older steps add only work.
        let options = Options { memory: 3, relative_decrease: 1e-5, ..Options::default() };
        let mut solution = minimize(&objective, start, &lower, &upper, options);
        solution.x.iter_mut().zip(anchors).for_each(|(x, anchor)| *x *= anchor.scale);
        solution
    }
}

/// A seed may grow stronger than its prior, but no weaker.
fn bounds(node: &Node) -> (f32, f32) {
    match (pinned(node), node.fixed) {
        (Some(sign), _) => (sign, sign),
        (None, Some(_)) if node.prior > 0.0 => (node.prior, 1.0),
        (None, Some(_)) => (-1.0, node.prior),
        (None, None) => (-1.0, 1.0),
    }
}

pub(super) fn pinned(node: &Node) -> Option<f32> {
    (node.fixed == Some(Origin::Corrected)).then(|| node.prior.signum())
}
