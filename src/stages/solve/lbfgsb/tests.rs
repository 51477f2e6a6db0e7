use std::{cell::RefCell, collections::BTreeSet};

use serde::Deserialize;

use super::*;

/// Chen's objective over edges of (node, node, consistent weight, inconsistent weight).
#[derive(Default, Deserialize)]
struct Network {
    edges: Vec<(usize, usize, f64, f64)>,
    #[serde(skip)]
    visited: RefCell<Vec<Vec<u64>>>,
}

impl Objective for Network {
    fn value_and_gradient(&self, x: &[f64], gradient: &mut [f64]) -> f64 {
        self.visited.borrow_mut().push(x.iter().map(|x| x.to_bits()).collect());
        gradient.fill(0.0);
        let mut value = 0.0;
        for &(i, j, consistent, inconsistent) in &self.edges {
            let differ = x[i] + x[j] - 2.0 * x[i] * x[j];
            value += consistent * differ * differ + inconsistent * (1.0 - differ) * (1.0 - differ);
            let slope = 2.0 * (consistent * differ - inconsistent * (1.0 - differ));
            gradient[i] += slope * (1.0 - 2.0 * x[j]);
            gradient[j] += slope * (1.0 - 2.0 * x[i]);
        }
        value
    }
}

#[derive(Deserialize)]
struct Case {
    #[serde(flatten)]
    network: Network,
    start: Vec<f64>,
    lower: Vec<f64>,
    upper: Vec<f64>,
    most_iterations: u32,
    x: Vec<f64>,
    value: f64,
    iterations: u32,
    message: String,
}

impl Case {
    fn all() -> Vec<Self> {
        serde_json::from_str(include_str!("../../../../tests/fixtures/lbfgsb/scipy.json")).unwrap()
    }

    fn solve(&self) -> Solution {
        let options = Options { most_iterations: self.most_iterations, ..Options::default() };
        minimize(&self.network, self.start.clone(), &self.lower, &self.upper, options)
    }
}

fn pair() -> Network {
    Network { edges: vec![(0, 1, 0.0, 3.0)], ..Network::default() }
}

#[test]
fn follows_scipy_step_for_step() {
    for case in Case::all() {
        let solution = case.solve();
        assert_eq!(solution.iterations, case.iterations);
        assert!((solution.value - case.value).abs() < 1e-9 * case.value.max(1.0));
        for (ours, theirs) in solution.x.iter().zip(&case.x) {
            assert!((ours - theirs).abs() < 1e-7, "{ours} against {theirs}");
        }
        let in_scipy_words = match solution.stopped {
            Stopped::Stationary => "PROJECTED GRADIENT",
            Stopped::SmallDecrease => "RELATIVE REDUCTION",
            Stopped::IterationLimit => "ITERATIONS REACHED LIMIT",
            Stopped::NoProgress => "ABNORMAL",
        };
        assert!(case.message.contains(in_scipy_words), "{}", case.message);
    }
}

#[test]
fn evaluates_each_point_once() {
    for case in Case::all() {
        case.solve();
        let visited = case.network.visited.borrow();
        assert_eq!(visited.iter().collect::<BTreeSet<_>>().len(), visited.len());
    }
}

#[test]
fn a_variable_with_equal_bounds_is_moved_there_and_stays() {
    let solution = minimize(&pair(), vec![0.5; 2], &[1.0, 0.0], &[1.0; 2], Options::default());
    assert_eq!(solution.x, [1.0, 0.0]);

    let all_fixed = minimize(&pair(), vec![0.5; 2], &[1.0; 2], &[1.0; 2], Options::default());
    assert_eq!((all_fixed.x, all_fixed.value, all_fixed.iterations), (vec![1.0; 2], 3.0, 0));
}

#[test]
fn a_stationary_start_is_returned_as_it_is() {
    let solution = minimize(&pair(), vec![0.5; 2], &[0.0; 2], &[1.0; 2], Options::default());
    let expected =
        Solution { x: vec![0.5; 2], value: 0.75, iterations: 0, stopped: Stopped::Stationary };
    assert_eq!(solution, expected);
}

#[test]
fn no_variables_need_no_iterations() {
    let solution = minimize(&Network::default(), Vec::new(), &[], &[], Options::default());
    assert_eq!((solution.iterations, solution.stopped), (0, Stopped::Stationary));
}

#[test]
fn an_objective_that_is_not_finite_stops_the_search() {
    let broken = Network { edges: vec![(0, 1, f64::NAN, 0.0)], ..Network::default() };
    let solution = minimize(&broken, vec![0.2; 2], &[0.0; 2], &[1.0; 2], Options::default());
    assert_eq!((solution.x, solution.stopped), (vec![0.2; 2], Stopped::NoProgress));
}
