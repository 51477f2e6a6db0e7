//! Shares and mean ratings of some posts, each with its interval.

use super::Findings;
use super::groups::clusters;
use super::intervals::{Sums, difference};
use super::scope::Unit;
use crate::base::view::{Difference, Estimate, RatingScale, Ratings, Sentiment, Share};

impl Sums {
    /// `test` says whether a unit is a hit, or `None` if it is not in the share's denominator.
    /// `units` are by cluster.
    pub(super) fn over(units: &[Unit], test: impl Fn(&Unit) -> Option<bool>) -> Self {
        let mut sums = Self::default();
        for cluster in clusters(units) {
            let outcomes = cluster.iter().filter_map(&test);
            let (hits, posts) =
                outcomes.fold((0, 0), |(hits, posts), hit| (hits + u32::from(hit), posts + 1));
            sums += Self::of_cluster(hits, posts);
        }
        sums
    }

    /// As `over`, for `count` shares with one denominator, in one pass. `hits` has a bit for each.
    pub(super) fn of_bits(
        units: &[Unit],
        count: usize,
        hits: impl Fn(&Unit) -> Option<u128>,
    ) -> Vec<Self> {
        let (mut misses, mut each, mut in_cluster) =
            (Self::default(), vec![Self::default(); count], vec![0; count]);
        // Most posts have no reposts, and need only be counted.
        let (mut lone, mut lone_hits) = (0, vec![0; count]);
        for cluster in clusters(units) {
            if let [unit] = cluster {
                if let Some(bits) = hits(unit) {
                    lone += 1;
                    ones(bits).for_each(|at| lone_hits[at] += 1);
                }
                continue;
            }
            let (mut posts, mut any) = (0, 0);
            for bits in cluster.iter().filter_map(&hits) {
                (posts, any) = (posts + 1, any | bits);
                ones(bits).for_each(|at| in_cluster[at] += 1);
            }
            let missed = Self::of_cluster(0, posts);
            misses += missed;
            for at in ones(any) {
                each[at] += Self::of_cluster(std::mem::take(&mut in_cluster[at]), posts) - missed;
            }
        }
        for (sums, hits) in each.iter_mut().zip(lone_hits) {
            *sums += misses;
            *sums += Self::of_lone_posts(hits, lone);
        }
        each
    }

    /// Its share, with how that stands to `other`'s as one of so many `tests`.
    pub(super) fn share_against(self, other: Self, tests: usize) -> Share {
        Share { difference: self.z_against(other).map(|z| difference(z, tests)), ..self.share() }
    }
}

/// The places of the bits that are set.
pub(super) fn ones(bits: impl Into<u128>) -> impl Iterator<Item = usize> {
    let rest = std::iter::successors(Some(bits.into()), |bits| Some(bits & bits.wrapping_sub(1)));
    rest.take_while(|&bits| bits != 0).map(|bits| bits.trailing_zeros() as usize)
}

/// For `Sums::of_bits`, in the order of `Sentiment::ALL`.
pub(super) fn verdict_bit(unit: &Unit) -> Option<u128> {
    unit.counted.then_some(1 << unit.sentiment as usize)
}

pub(super) fn has_verdict(sentiment: Sentiment) -> impl Fn(&Unit) -> Option<bool> + Copy {
    move |unit| unit.counted.then_some(unit.sentiment == sentiment)
}

/// The mean of some ratings.
#[derive(Clone, Copy)]
pub(super) struct Mean {
    pub posts: u32,
    value: f64,
    /// Its standard error, widened as Student's t is for few clusters.
    error: f64,
    scale: RatingScale,
}

impl Mean {
    pub fn estimate(self) -> Estimate {
        let on_scale = |value: f64| (value as f32).clamp(self.scale.lowest, self.scale.highest);
        let reach = super::intervals::Z_95 * self.error;
        let [share, low, high] = [0.0, -reach, reach].map(|step| on_scale(self.value + step));
        Estimate { share, low, high }
    }

    pub fn against(self, other: Self) -> Ratings {
        let error = libm::hypot(self.error, other.error);
        let z = (error > 0.0).then(|| (self.value - other.value) / error);
        let difference = z.map_or(Difference::Chance, |z| difference(z, 1));
        Ratings { means: [self.estimate(), other.estimate()], difference }
    }
}

impl Findings<'_> {
    /// Of those `units` that are `wanted`; `None` if none has a rating.
    pub(super) fn mean_rating(
        self,
        units: &[Unit],
        wanted: impl Fn(&Unit) -> bool,
    ) -> Option<Mean> {
        self.mean_ratings(units, 1, |unit| wanted(unit).into()).pop()?
    }

    /// The same for `count` sets of units in one pass. `sets` has a bit for each that a unit is in.
    pub(super) fn mean_ratings(
        self,
        units: &[Unit],
        count: usize,
        sets: impl Fn(&Unit) -> u64,
    ) -> Vec<Option<Mean>> {
        let Some(scale) = self.corpus.rating_scale() else { return vec![None; count] };
        // By set: clusters; then posts (m) and the sum of their ratings (y), and the products of the two.
        let (mut each, mut in_cluster) = (vec![[0.0_f64; 6]; count], vec![[0.0_f64; 2]; count]);
        for cluster in clusters(units) {
            let mut any = 0;
            for (unit, bits) in cluster.iter().map(|unit| (unit, sets(unit))).filter(|it| it.1 != 0)
            {
                let Some(rating) = self.corpus.rating(unit.post) else { continue };
                any |= bits;
                for at in ones(bits) {
                    in_cluster[at] =
                        [in_cluster[at][0] + 1.0, in_cluster[at][1] + f64::from(rating)];
                }
            }
            for at in ones(any) {
                let [m, y] = std::mem::take(&mut in_cluster[at]);
                each[at]
                    .iter_mut()
                    .zip([1.0, m, y, m * m, y * m, y * y])
                    .for_each(|(sum, more)| *sum += more);
            }
        }
        let mean = |[count, m, y, mm, ym, yy]: [f64; 6]| {
            let value = y / m;
            // One more rating, half the scale away, keeps a few like ratings from looking certain.
            let doubt = f64::from(scale.highest - scale.lowest) / 2.0;
            let scatter = (yy - 2.0 * value * ym + value * value * mm).max(0.0) + doubt * doubt;
            let error = scatter.sqrt() / m * (1.0 + 1.5 / count);
            (m > 0.0).then_some(Mean { posts: m as u32, value, error, scale })
        };
        each.into_iter().map(mean).collect()
    }
}
