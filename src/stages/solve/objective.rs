//! What is minimised. With s = 2x − 1, y = ±1 for a consistent or an inconsistent link, and p a
//! prior:
//!
//! Σ w (y − sᵢsⱼ)² + Σ λᵢ (sᵢ − pᵢ)²
//!
//! The first sum is four times the objective of Chen et al. 2012, which has no other.

use serde::Serialize;

use super::lbfgsb::Objective;
use crate::stages::relations::Link;

/// Adds the gradient of Σ w (y − sᵢsⱼ)² to `gradient`, and returns the sum.
fn link_error(parts: &[Vec<Link>], s: &[f64], gradient: &mut [f64]) -> f64 {
    let mut sum = 0.0;
    // Links come by `b`, whose slope can then wait in a register.
    for same in parts.iter().flat_map(|links| links.chunk_by(|link, next| link.b == next.b)) {
        let b = same[0].b.index();
        let (of_b, mut slope) = (s[b], gradient[b]);
        for link in same {
            let (a, weight) = (link.a.index(), f64::from(link.weight));
            let error = 1f64.copysign(weight) - s[a] * of_b;
            let pull = weight.abs() * error;
            sum += pull * error;
            gradient[a] -= 2.0 * pull * of_b;
            slope -= 2.0 * pull * s[a];
        }
        gradient[b] = slope;
    }
    sum
}

/// Chen's sum of squared errors, over the probabilities x.
pub(super) struct Published<'a>(pub &'a [Vec<Link>]);

impl Objective for Published<'_> {
    fn value_and_gradient(&self, x: &[f64], gradient: &mut [f64]) -> f64 {
        let s: Vec<f64> = x.iter().map(|x| 2.0 * x - 1.0).collect();
        gradient.fill(0.0);
        let error: f64 = self.0.chunks(1).map(|part| link_error(part, &s, gradient)).sum();
        gradient.iter_mut().for_each(|slope| *slope /= 2.0);
        error / 4.0
    }
}

/// A node's part in the term that Chen's objective lacks.
#[derive(Serialize)]
pub(super) struct Anchor {
    pub prior: f64,
    /// λ.
    pub stiffness: f64,
    /// s is this times the solver's variable. Like curvature in every direction makes it quick.
    pub scale: f64,
}

pub(super) struct Anchored<'a> {
    pub links: &'a [Vec<Link>],
    pub anchors: &'a [Anchor],
}

impl Objective for Anchored<'_> {
    fn value_and_gradient(&self, variables: &[f64], gradient: &mut [f64]) -> f64 {
        let s: Vec<f64> = variables
            .iter()
            .zip(self.anchors)
            .map(|(variable, anchor)| variable * anchor.scale)
            .collect();
        gradient.fill(0.0);
        let mut value = link_error(self.links, &s, gradient);
        for ((s, anchor), slope) in s.iter().zip(self.anchors).zip(gradient) {
            let moved = s - anchor.prior;
            value += anchor.stiffness * moved * moved;
            *slope = anchor.scale * (*slope + 2.0 * anchor.stiffness * moved);
        }
        value
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stages::candidates::NodeId;

    const AT: [f64; 4] = [0.9, 0.15, 0.5, 0.62];

    fn links() -> Vec<Link> {
        [(0, 1, 3.0), (0, 1, -1.0), (1, 2, -2.5), (2, 3, 4.0), (0, 3, 0.5)]
            .map(|(a, b, weight)| Link { a: NodeId(a), b: NodeId(b), weight })
            .into()
    }

    fn assert_gradient_matches_finite_differences(objective: &impl Objective) {
        let mut gradient = [0.0; 4];
        objective.value_and_gradient(&AT, &mut gradient);
        for (variable, slope) in gradient.into_iter().enumerate() {
            let value_at = |step: f64| {
                let mut x = AT;
                x[variable] += step;
                objective.value_and_gradient(&x, &mut [0.0; 4])
            };
            assert!(
                ((value_at(1e-6) - value_at(-1e-6)) / 2e-6 - slope).abs() < 1e-6,
                "variable {variable}"
            );
        }
    }

    #[test]
    fn the_published_objective_is_the_papers_formula() {
        let term = |link: &Link| {
            let (i, j) = (AT[link.a.index()], AT[link.b.index()]);
            let error =
                if link.weight > 0.0 { i + j - 2.0 * i * j } else { 1.0 - i - j + 2.0 * i * j };
            f64::from(link.weight.abs()) * error * error
        };
        let expected: f64 = links().iter().map(term).sum();
        assert!(
            (Published(&[links()]).value_and_gradient(&AT, &mut [0.0; 4]) - expected).abs() < 1e-12
        );
    }

    #[test]
    fn the_published_gradient_is_right() {
        assert_gradient_matches_finite_differences(&Published(&[links()]));
    }

    #[test]
    fn the_anchored_gradient_is_right() {
        let anchors = [(0.8, 14.0, 0.3), (-0.5, 16.0, 0.2), (0.0, 12.0, 0.25), (0.1, 11.0, 0.4)];
        let anchors = anchors.map(|(prior, stiffness, scale)| Anchor { prior, stiffness, scale });
        assert_gradient_matches_finite_differences(&Anchored {
            links: &[links()],
            anchors: &anchors,
        });
    }
}
