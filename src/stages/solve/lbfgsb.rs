//! Minimisation within bounds by L-BFGS-B (Byrd, Lu, Nocedal and Zhu 1995).
//!
//! argmin's own L-BFGS has no bounds, so the steps come from `basin`, a port of the Fortran 3.0
//! code that SciPy also follows. Its interface changes often: no other file names it.

use std::convert::Infallible;

use argmin::core::{
    Error, Executor, IterState, KV, Problem, Solver, TerminationReason, TerminationStatus,
};
use basin::{
    BoxBounds, ConstraintSet, ConvergenceTest, FirstOrderState, StepOutcome, Stepper, Termination,
};

/// A smooth function to minimise.
pub trait Objective {
    /// Returns the value at `x` and overwrites all of `gradient`, which may hold anything.
    fn value_and_gradient(&self, x: &[f64], gradient: &mut [f64]) -> f64;
}

/// How to search, and when to stop. The defaults are SciPy's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Options {
    /// SciPy's `maxcor`: how many past steps shape the next.
    pub memory: usize,
    pub most_iterations: u32,
    /// SciPy's `gtol`: no component of the projected gradient is larger.
    pub projected_gradient: f64,
    /// SciPy's `ftol`: a step gains at most this share of the value (or of 1, if that is larger).
    pub relative_decrease: f64,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            memory: 10,
            most_iterations: 15_000,
            projected_gradient: 1e-5,
            relative_decrease: 1e7 * f64::EPSILON,
        }
    }
}

/// Why the search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stopped {
    Stationary,
    SmallDecrease,
    IterationLimit,
    /// The line search failed, or the objective was not finite.
    NoProgress,
}

impl Stopped {
    pub fn describe(self) -> &'static str {
        match self {
            Self::Stationary => "converged: the projected gradient is within tolerance",
            Self::SmallDecrease => "converged: the objective stopped decreasing",
            Self::IterationLimit => "reached the limit on iterations",
            Self::NoProgress => "found no step that lowers the objective",
        }
    }
}

/// The last point reached, which always lies within the bounds.
#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    pub x: Vec<f64>,
    pub value: f64,
    pub iterations: u32,
    pub stopped: Stopped,
}

/// Minimises `objective` from `start`, which is first moved inside the bounds. A variable whose
/// bounds are equal stays fixed; a bound may be infinite.
///
/// # Panics
/// If the lengths differ, or a lower bound is above its upper bound.
pub fn minimize(
    objective: &impl Objective,
    start: Vec<f64>,
    lower: &[f64],
    upper: &[f64],
    options: Options,
) -> Solution {
    let problem = Bounded { objective, lower: lower.to_vec(), upper: upper.to_vec() };
    let steps = basin::Lbfgsb::new()
        .with_m_capacity(options.memory)
        .with_absolute_projected_gradient_tolerance(options.projected_gradient)
        .with_relative_cost_reduction_tolerance(options.relative_decrease);
    let stepper = basin::Executor::new(problem, steps, FirstOrderState::new(start))
        .max_iter(u64::MAX)
        .into_stepper()
        .expect("each variable has bounds, the lower one first");

    let Lbfgsb { stepper, stopped } = Executor::new((), Lbfgsb { stepper, stopped: None })
        .configure(|state| state.max_iters(options.most_iterations.into()))
        .timer(false)
        .run()
        .expect("an objective cannot fail")
        .solver;
    let (x, value, _) = stepper.state().current().expect("the start was evaluated");
    Solution {
        x: x.clone(),
        value,
        iterations: stepper.iter() as u32,
        stopped: stopped.unwrap_or(Stopped::IterationLimit),
    }
}

/// argmin's state holds no point: it would copy each one, and the stepper has it already.
type Progress = IterState<(), (), (), (), (), f64>;

struct Lbfgsb<'a, O> {
    stepper: Stepper<Bounded<'a, O>, FirstOrderState<Vec<f64>>, basin::Lbfgsb<Vec<f64>>>,
    stopped: Option<Stopped>,
}

impl<O: Objective> Solver<(), Progress> for Lbfgsb<'_, O> {
    fn name(&self) -> &str {
        "L-BFGS-B"
    }

    fn next_iter(
        &mut self,
        _: &mut Problem<()>,
        state: Progress,
    ) -> Result<(Progress, Option<KV>), Error> {
        if let StepOutcome::Stopped(report) = self.stepper.step()? {
            self.stopped = Some(match report.termination {
                Termination::Converged(passed) => match passed.criteria()[0].test {
                    ConvergenceTest::RelativeCostReduction => Stopped::SmallDecrease,
                    _ => Stopped::Stationary,
                },
                _ => Stopped::NoProgress,
            });
        }
        Ok((state, None))
    }

    fn terminate(&mut self, _: &Progress) -> TerminationStatus {
        self.stopped.map_or(TerminationStatus::NotTerminated, |stopped| {
            TerminationStatus::Terminated(TerminationReason::SolverExit(stopped.describe().into()))
        })
    }
}

struct Bounded<'a, O> {
    objective: &'a O,
    lower: Vec<f64>,
    upper: Vec<f64>,
}

impl<O: Objective> basin::CostFunction for Bounded<'_, O> {
    type Param = Vec<f64>;
    type Output = f64;
    type Error = Infallible;

    fn cost(&self, x: &Vec<f64>) -> Result<f64, Infallible> {
        basin::Gradient::cost_and_gradient(self, x).map(|(value, _)| value)
    }
}

impl<O: Objective> basin::Gradient for Bounded<'_, O> {
    type Gradient = Vec<f64>;

    fn gradient(&self, x: &Vec<f64>) -> Result<Vec<f64>, Infallible> {
        self.cost_and_gradient(x).map(|(_, gradient)| gradient)
    }

    fn cost_and_gradient(&self, x: &Vec<f64>) -> Result<(f64, Vec<f64>), Infallible> {
        let mut gradient = vec![0.0; x.len()];
        Ok((self.objective.value_and_gradient(x, &mut gradient), gradient))
    }

    fn cost_and_gradient_into(
        &self,
        x: &Vec<f64>,
        gradient: &mut Vec<f64>,
    ) -> Result<f64, Infallible> {
        Ok(self.objective.value_and_gradient(x, gradient))
    }
}

impl<O> basin::Constraints for Bounded<'_, O> {
    type Set = ConstraintSet<BoxBounds<Vec<f64>>>;

    fn constraints(&self) -> <Self::Set as basin::ConstraintDescription>::Borrowed<'_> {
        ConstraintSet::new().with_bounds(BoxBounds::new(Some(&self.lower), Some(&self.upper)))
    }
}

#[cfg(test)]
mod tests;
