//! Fisher's exact test. The normal tail is far too thin for a rare theme in a small group.

use std::f64::consts::SQRT_2;

/// Past this many standard errors a tail is too small for an `f64`.
const FARTHEST: f64 = 37.0;

/// For two counts of (hits, posts): the z whose normal tail is the exact chance of a difference so
/// large in that direction. It is 0 where that chance is a half or more.
pub(super) fn exact_z([first, second]: [(u32, u32); 2]) -> f64 {
    let cross = |a: (u32, u32), b: (u32, u32)| u64::from(a.0) * u64::from(b.1);
    match cross(first, second).cmp(&cross(second, first)) {
        std::cmp::Ordering::Equal => 0.0,
        std::cmp::Ordering::Greater => z_of(log_tail(first, second)),
        std::cmp::Ordering::Less => -z_of(log_tail(second, first)),
    }
}

/// The logarithm of the chance that `higher` has so many of all the hits, or more.
fn log_tail(higher: (u32, u32), lower: (u32, u32)) -> f64 {
    let [mut k, n, mut other_k, other_n] = [higher.0, higher.1, lower.0, lower.1].map(f64::from);
    let ways =
        |k: f64, n: f64| libm::lgamma(n + 1.0) - libm::lgamma(k + 1.0) - libm::lgamma(n - k + 1.0);
    let first = ways(k, n) + ways(other_k, other_n) - ways(k + other_k, n + other_n);
    let (mut term, mut sum) = (1.0, 0.0);
    while term > sum * 1e-9 {
        sum += term;
        term *= (n - k) * other_k / ((k + 1.0) * (other_n - other_k + 1.0));
        (k, other_k) = (k + 1.0, other_k - 1.0);
    }
    first + libm::log(sum)
}

fn z_of(log_tail: f64) -> f64 {
    let (tail, mut low, mut high) = (libm::exp(log_tail), 0.0, FARTHEST);
    if log_tail < -FARTHEST * FARTHEST / 2.0 {
        return (-2.0 * log_tail).sqrt();
    }
    for _ in 0..24 {
        let z = (low + high) / 2.0;
        *(if libm::erfc(z / SQRT_2) / 2.0 > tail { &mut low } else { &mut high }) = z;
    }
    low
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_gives_what_scipy_does() {
        for (sides, expected) in [
            ([(3, 60), (30, 5940)], 2.6363),
            ([(0, 20), (50, 200)], -2.6208),
            ([(600, 1000), (400, 1000)], 8.9290),
            ([(5, 5), (0, 5)], 2.6548),
        ] {
            assert!((exact_z(sides) - expected).abs() < 1e-3, "{sides:?}: {}", exact_z(sides));
        }
        assert!(exact_z([(90_000, 100_000), (10_000, 100_000)]) > FARTHEST);
    }
}
