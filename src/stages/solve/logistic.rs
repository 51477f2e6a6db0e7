//! A logistic regression with several classes, of which the last has odds of 1.

use super::lbfgsb::{Objective, Options, minimize};

/// Its features, and its class.
pub(crate) type Example<'a> = (&'a [f32], usize);

/// Weights are by feature, and then by class but the last.
pub(crate) struct Regression<'a, const SIDES: usize> {
    pub examples: &'a [Example<'a>],
    /// The weights that it starts from and is drawn back to, and how firmly.
    pub prior: &'a [[f32; SIDES]],
    pub stiffness: f64,
}

/// The odds of each class but the last.
pub(crate) fn odds<const SIDES: usize>(weights: &[[f32; SIDES]], features: &[f32]) -> [f32; SIDES] {
    std::array::from_fn(|side| {
        let terms = weights.iter().zip(features).map(|(weight, it)| weight[side] * it);
        libm::expf(terms.sum::<f32>().clamp(-30.0, 30.0))
    })
}

impl<const SIDES: usize> Regression<'_, SIDES> {
    pub fn fit(&self, most_iterations: u32) -> Vec<[f32; SIDES]> {
        let start: Vec<f64> = self.prior.as_flattened().iter().map(|&it| it.into()).collect();
        let [lower, upper] = [f64::NEG_INFINITY, f64::INFINITY].map(|it| vec![it; start.len()]);
        let options = Options { most_iterations, relative_decrease: 1e-6, ..Options::default() };
        Self::weights(&minimize(self, start, &lower, &upper, options).x)
    }

    fn weights(x: &[f64]) -> Vec<[f32; SIDES]> {
        x.as_chunks().0.iter().map(|weights: &[f64; SIDES]| weights.map(|it| it as f32)).collect()
    }
}

impl<const SIDES: usize> Objective for Regression<'_, SIDES> {
    fn value_and_gradient(&self, x: &[f64], gradient: &mut [f64]) -> f64 {
        let (weights, mut loss) = (Self::weights(x), 0.0);
        for ((slope, x), &prior) in gradient.iter_mut().zip(x).zip(self.prior.as_flattened()) {
            let moved = x - f64::from(prior);
            *slope = self.stiffness * moved;
            loss += *slope * moved / 2.0;
        }
        for &(features, class) in self.examples {
            let odds = odds(&weights, features);
            let total = 1.0 + odds.iter().sum::<f32>();
            loss -= f64::from(libm::logf(odds.get(class).unwrap_or(&1.0) / total));
            let errors: [f32; SIDES] =
                std::array::from_fn(|it| odds[it] / total - f32::from(it == class));
            for (feature, slopes) in features.iter().zip(gradient.as_chunks_mut::<SIDES>().0) {
                slopes
                    .iter_mut()
                    .zip(errors)
                    .for_each(|(slope, it)| *slope += f64::from(feature * it));
            }
        }
        loss
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn examples_move_the_odds_to_their_own_unless_the_prior_is_firm() {
        let examples: Vec<Example> =
            (0..1000).map(|it| (&[1.0][..], [0, 0, 0, 1, 2][it % 5])).collect();
        let fitted = |stiffness| {
            odds(&Regression { examples: &examples, prior: &[[0.0; 2]], stiffness }.fit(50), &[1.0])
        };
        let ([first, second], [firm, _]) = (fitted(0.01), fitted(1e5));
        assert!(
            (first - 3.0).abs() < 0.05 && (second - 1.0).abs() < 0.05 && (firm - 1.0).abs() < 0.01
        );
    }
}
