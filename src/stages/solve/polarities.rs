//! Sets up and solves the problem of each method.

use super::anchored::{DefaultProblem, pinned};
use super::lbfgsb::{Options, Solution, minimize};
use super::objective::Published;
use crate::base::view::SolverReport;
use crate::stages::candidates::{Candidates, Node, NodeId};
use crate::stages::relations::Networks;

/// By node.
pub(crate) struct Polarities {
    /// s: from −1, surely negative, to 1, surely positive.
    pub strengths: Vec<f32>,
    /// How much the corpus had to say of it.
    pub evidence: Vec<f32>,
    /// How much further than the corpus as a whole its company leans.
    pub company: Vec<f32>,
    pub report: Option<SolverReport>,
    /// Candidates that no chain of links ties to a seed.
    pub unanchored: u32,
}

impl Polarities {
    /// Each node keeps its prior.
    pub fn of_prior(candidates: &Candidates) -> Self {
        let strengths =
            candidates.nodes.iter().map(|node| pinned(node).unwrap_or(node.prior)).collect();
        Self {
            strengths,
            evidence: vec![0.0; candidates.nodes.len()],
            company: vec![0.0; candidates.nodes.len()],
            report: None,
            unanchored: 0,
        }
    }

    /// `company` is by node.
    pub fn anchored(candidates: &Candidates, networks: &mut Networks, company: &[f32]) -> Self {
        let degrees = networks.degrees(candidates.nodes.len());
        let problem = DefaultProblem::new(candidates, std::mem::take(networks), &degrees);
        let solution = problem.solve();
        let mut strengths = Self::of_prior(candidates).strengths;
        for (node, &strength) in problem.nodes.iter().zip(&solution.x) {
            strengths[node.index()] = strength as f32;
        }
        *networks = problem.into_networks();
        // What the user pinned counts as it is.
        let unless_pinned = |id: NodeId| match pinned(&candidates.nodes[id.index()]) {
            Some(_) => 0.0,
            None => company[id.index()],
        };
        Self {
            company: candidates.ids().map(unless_pinned).collect(),
            strengths,
            ..Self::solved(&solution, &degrees, networks)
        }
    }

    /// Chen et al. 2012. With `from_prior`, a candidate starts at the sign that its roots agree on.
    pub fn published(candidates: &Candidates, networks: &Networks, from_prior: bool) -> Self {
        let probabilities = |free: &dyn Fn(&Node) -> f32| -> Vec<f64> {
            candidates
                .nodes
                .iter()
                .map(|node| {
                    f64::from(if node.fixed.is_some() { node.prior } else { free(node) } + 1.0)
                        / 2.0
                })
                .collect()
        };
        let start = probabilities(&|node| if from_prior { node.prior } else { 0.0 });
        let options = Options { most_iterations: 500, ..Options::default() };
        let solution = minimize(
            &Published(&networks.parts),
            start,
            &probabilities(&|_| -1.0),
            &probabilities(&|_| 1.0),
            options,
        );
        Self {
            strengths: solution.x.iter().map(|x| (2.0 * x - 1.0) as f32).collect(),
            unanchored: unanchored(&candidates.nodes, networks),
            ..Self::solved(&solution, &networks.degrees(candidates.nodes.len()), networks)
        }
    }

    fn solved(solution: &Solution, degrees: &[f64], networks: &Networks) -> Self {
        let report = SolverReport {
            variables: degrees.iter().filter(|&&degree| degree > 0.0).count() as u32,
            edges: networks.parts.iter().map(Vec::len).sum::<usize>() as u32,
            iterations: solution.iterations,
            objective: solution.value,
            stopped_because: solution.stopped.describe().to_owned(),
        };
        Self {
            strengths: Vec::new(),
            company: vec![0.0; degrees.len()],
            evidence: degrees.iter().map(|&degree| degree as f32).collect(),
            report: Some(report),
            unanchored: 0,
        }
    }
}

/// Swapping x for 1 − x in a whole component changes no error, so one with no seed has no sign.
fn unanchored(nodes: &[Node], networks: &Networks) -> u32 {
    fn leader(leaders: &mut [usize], mut node: usize) -> usize {
        while leaders[node] != node {
            leaders[node] = leaders[leaders[node]];
            node = leaders[node];
        }
        node
    }
    // Seeds start in one component with an extra node.
    let seeds = nodes.len();
    let mut leaders: Vec<usize> =
        (0..=seeds)
            .map(|node| {
                if nodes.get(node).is_some_and(|node| node.fixed.is_some()) { seeds } else { node }
            })
            .collect();
    for link in networks.links() {
        let (a, b) = (leader(&mut leaders, link.a.index()), leader(&mut leaders, link.b.index()));
        leaders[a.min(b)] = a.max(b);
    }
    (0..seeds).filter(|&node| nodes[node].posts > 0 && leader(&mut leaders, node) != seeds).count()
        as u32
}
