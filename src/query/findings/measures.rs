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

    /// Its share, with how that stands to `other`'s as one of so many `tests`.
    pub(super) fn share_against(self, other: Self, tests: usize) -> Share {
        Share { difference: self.z_against(other).map(|z| difference(z, tests)), ..self.share() }
    }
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
        let scale = self.corpus.rating_scale()?;
        let [mut count, mut m, mut y, mut mm, mut ym, mut yy] = [0.0_f64; 6];
        for cluster in clusters(units) {
            let ratings = cluster.iter().filter(|it| wanted(it));
            let ratings = ratings.filter_map(|unit| self.corpus.rating(unit.post));
            let (sum, posts) =
                ratings.fold((0.0, 0.0), |(sum, n), it| (sum + f64::from(it), n + 1.0));
            (count, m, y) = (count + f64::min(posts, 1.0), m + posts, y + sum);
            (mm, ym, yy) = (mm + posts * posts, ym + sum * posts, yy + sum * sum);
        }
        (m > 0.0).then(|| {
            let value = y / m;
            // One more rating, half the scale away, keeps a few like ratings from looking certain.
            let doubt = f64::from(scale.highest - scale.lowest) / 2.0;
            let scatter = (yy - 2.0 * value * ym + value * value * mm).max(0.0) + doubt * doubt;
            let error = scatter.sqrt() / m * (1.0 + 1.5 / count);
            Mean { posts: m as u32, value, error, scale }
        })
    }
}
