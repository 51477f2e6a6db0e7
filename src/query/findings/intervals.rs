//! Intervals and tests for shares of posts.
//!
//! Copies of a post are not independent, so a cluster of them is the unit of sampling: a share's
//! variance is the cluster-robust one, and its interval is Wilson's at the sample size that gives
//! that variance (Korn and Graubard, 1998).

use std::ops::{AddAssign, Sub};

use super::fisher::exact_z;
use crate::base::view::{Difference, Estimate, Share};

pub(super) const Z_95: f64 = 1.959_964;
/// The chance that a table marks any difference that is not there.
const FALSE_ALARM: f64 = 0.05;

/// Sums over clusters, each of some posts (`m`) of which some are hits (`k`).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Sums {
    clusters: u64,
    m: u64,
    k: u64,
    mm: u64,
    km: u64,
    kk: u64,
}

impl Sums {
    pub fn of_cluster(hits: u32, posts: u32) -> Self {
        let (k, m) = (u64::from(hits), u64::from(posts));
        Self { clusters: m.min(1), m, k, mm: m * m, km: k * m, kk: k * k }
    }

    /// Each post is a cluster of its own.
    pub fn of_lone_posts(hits: u32, posts: u32) -> Self {
        let (k, m) = (u64::from(hits), u64::from(posts));
        Self { clusters: m, m, k, mm: m, km: k, kk: k }
    }

    fn proportion(self) -> f64 {
        self.k as f64 / self.m.max(1) as f64
    }

    /// How many independent posts would tell as much.
    fn effective_size(self) -> f64 {
        let (p, m) = (self.proportion(), self.m as f64);
        let scatter = self.kk as f64 - 2.0 * p * self.km as f64 + p * p * self.mm as f64;
        let most = self.clusters as f64;
        if scatter > 0.0 { (p * (1.0 - p) * m * m / scatter).min(most) } else { most }
    }

    pub fn share(self) -> Share {
        let estimate = wilson(self.proportion(), self.effective_size());
        Share { count: self.k as u32, of: self.m as u32, estimate, difference: None }
    }

    /// The difference from `other` in standard errors, by [`exact_z`] at the effective sizes;
    /// `None` if either has no posts.
    pub fn z_against(self, other: Self) -> Option<f64> {
        let counts = |sums: Self| {
            let size = sums.effective_size().round().max(1.0);
            ((sums.proportion() * size).round() as u32, size as u32)
        };
        (self.m > 0 && other.m > 0).then(|| exact_z([counts(self), counts(other)]))
    }

    fn combined(self, other: Self, with: fn(u64, u64) -> u64) -> Self {
        Self {
            clusters: with(self.clusters, other.clusters),
            m: with(self.m, other.m),
            k: with(self.k, other.k),
            mm: with(self.mm, other.mm),
            km: with(self.km, other.km),
            kk: with(self.kk, other.kk),
        }
    }
}

impl AddAssign for Sums {
    fn add_assign(&mut self, other: Self) {
        *self = self.combined(other, |a, b| a + b);
    }
}

impl Sub for Sums {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combined(other, |a, b| a - b)
    }
}

/// Wilson's score interval for a proportion `p` of `n`.
pub(super) fn wilson(p: f64, n: f64) -> Estimate {
    if n <= 0.0 {
        return Estimate { share: 0.0, low: 0.0, high: 1.0 };
    }
    let pull = Z_95 * Z_95 / n;
    let centre = (p + pull / 2.0) / (1.0 + pull);
    let reach = Z_95 * (p * (1.0 - p) / n + pull / (4.0 * n)).sqrt() / (1.0 + pull);
    let (low, high) = ((centre - reach).clamp(0.0, p), (centre + reach).clamp(p, 1.0));
    Estimate { share: p as f32, low: low as f32, high: high as f32 }
}

/// What a difference of `z` standard errors is, as one of so many `tests` (Bonferroni).
pub(super) fn difference(z: f64, tests: usize) -> Difference {
    let p_value = libm::erfc(z.abs() / std::f64::consts::SQRT_2);
    match p_value * tests as f64 <= FALSE_ALARM {
        true if z > 0.0 => Difference::Higher,
        true => Difference::Lower,
        false => Difference::Chance,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn independent(hits: u32, posts: u32) -> Sums {
        let mut sums = Sums::default();
        (0..posts).for_each(|post| sums += Sums::of_cluster(u32::from(post < hits), 1));
        sums
    }

    fn assert_interval(sums: Sums, expected: [f32; 2]) {
        let Estimate { low, high, .. } = sums.share().estimate;
        assert!(
            (low - expected[0]).abs() < 1e-4 && (high - expected[1]).abs() < 1e-4,
            "{low} {high}"
        );
    }

    #[test]
    fn independent_posts_get_the_intervals_that_scipy_gives() {
        assert_interval(independent(81, 263), [0.2553, 0.3662]);
        assert_interval(independent(0, 20), [0.0, 0.1611]);
        assert_interval(independent(1, 29), [0.0061, 0.1718]);
    }

    #[test]
    fn copies_add_no_certainty() {
        let mut copied = Sums::default();
        (0..263).for_each(|post| copied += Sums::of_cluster(if post < 81 { 10 } else { 0 }, 10));
        assert_interval(copied, [0.2553, 0.3662]);
    }

    #[test]
    fn few_tables_of_groups_dealt_at_random_mark_a_difference() {
        let mut random = crate::language::syntax::perceptron::Random(13);
        let rates = [5, 10, 15, 20, 30, 50, 80, 120, 200, 400];
        let (groups, size, tables) = (100, 60, 200);
        let mut posts: Vec<u32> = (0..groups * size).collect();
        let mut has_mark = || {
            rates.iter().any(|per_thousand| {
                random.shuffle(&mut posts);
                let all = posts.len() as u32 * per_thousand / 1000;
                posts.chunks(size as usize).any(|group| {
                    let hits = group.iter().filter(|&&post| post < all).count() as u32;
                    let z = exact_z([(hits, size), (all - hits, (groups - 1) * size)]);
                    difference(z, rates.len() * groups as usize) != Difference::Chance
                })
            })
        };
        let marked = (0..tables).filter(|_| has_mark()).count();
        assert!(marked * 20 <= tables, "{marked} of {tables}");
        let z = |hits| independent(hits, 60).z_against(independent(30, 5940)).unwrap();
        assert_eq!(difference(z(3), 1000), Difference::Chance);
        assert_eq!(difference(z(7), 1000), Difference::Higher);
    }

    #[test]
    fn a_difference_needs_posts_and_allows_for_the_number_of_tests() {
        let z = |scale: u32| {
            independent(6 * scale, 10 * scale)
                .z_against(independent(4 * scale, 10 * scale))
                .unwrap()
        };
        assert_eq!(difference(z(1), 1), Difference::Chance);
        assert_eq!(difference(z(8), 1), Difference::Higher);
        assert_eq!(difference(z(8), 20), Difference::Chance);
        assert_eq!(difference(-z(50), 20), Difference::Lower);
        assert_eq!(independent(0, 9).z_against(independent(0, 9)), Some(0.0));
        assert_eq!(independent(1, 2).z_against(Sums::default()), None);
    }
}
