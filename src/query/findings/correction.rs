//! The true share of a verdict, from our verdicts on all posts and labels on a few.
//!
//! It is a difference estimator (Särndal, Swensson and Wretman, 1992). Posts fall into bands that
//! are fixed before any label is seen. The labels say what each band holds, which predicts every
//! post, and the mean error of those predictions on the sample is added back. Each labelled post is
//! predicted without its own label, so the estimate has no bias, however poor the verdicts.

use super::intervals::wilson;
use crate::base::view::{Estimate, Sentiment};

/// The posts of each verdict are cut into so many bands of like size, by score.
pub(super) const BANDS_OF_A_VERDICT: usize = 3;
pub(super) const BANDS: usize = BANDS_OF_A_VERDICT * Sentiment::ALL.len();

/// How often a verdict is taken to be right before any label, and how many labels that is worth.
const TRUST: (f64, f64) = (0.7, 3.0);
/// How many labels' worth a band borrows from the other bands of its verdict.
const BORROWED: f64 = 8.0;

/// A stratum: how many posts each band has, and the band and the label of each post of its sample.
#[derive(Default)]
pub(super) struct Banded {
    pub posts: [u32; BANDS],
    pub labelled: Vec<(usize, Sentiment)>,
}

impl Banded {
    pub fn size(&self) -> f64 {
        self.posts.iter().sum::<u32>().into()
    }

    /// The variance of its mean, for each unit of variance between its posts.
    fn spread(&self) -> f64 {
        let labels = self.labelled.len() as f64;
        (1.0 - labels / self.size()) / labels.max(1.0)
    }
}

/// How many labels of a simple random sample would tell as much as those of `strata`.
pub(super) fn effective_size(strata: &[&Banded]) -> f64 {
    let all: f64 = strata.iter().map(|it| it.size()).sum();
    1.0 / strata.iter().map(|it| (it.size() / all) * (it.size() / all) * it.spread()).sum::<f64>()
}

/// What the labels of all strata say of one sentiment.
#[derive(Clone, Copy)]
pub(super) struct Predictor {
    sentiment: Sentiment,
    /// For each band: the labels that have the sentiment, and all labels.
    counts: [[f64; 2]; BANDS],
}

impl Predictor {
    pub fn new(sentiment: Sentiment, strata: &[Banded]) -> Self {
        let labelled = strata.iter().flat_map(|stratum| &stratum.labelled);
        labelled.fold(Self { sentiment, counts: [[0.0; 2]; BANDS] }, |it, &post| it.with(post, 1.0))
    }

    fn hit(&self, label: Sentiment) -> f64 {
        f64::from(label == self.sentiment)
    }

    fn with(mut self, (band, label): (usize, Sentiment), weight: f64) -> Self {
        self.counts[band][0] += weight * self.hit(label);
        self.counts[band][1] += weight;
        self
    }

    /// For each band, the chance that a post has the sentiment.
    fn chances(&self) -> [f64; BANDS] {
        std::array::from_fn(|band| {
            let verdict = band / BANDS_OF_A_VERDICT;
            let kin = &self.counts[verdict * BANDS_OF_A_VERDICT..][..BANDS_OF_A_VERDICT];
            let [hits, labels] = [0, 1].map(|at| kin.iter().map(|it| it[at]).sum::<f64>());
            let (trust, worth) = TRUST;
            let prior =
                if verdict == self.sentiment as usize { trust } else { (1.0 - trust) / 2.0 };
            let of_verdict = (hits + worth * prior) / (labels + worth);
            (self.counts[band][0] + BORROWED * of_verdict) / (self.counts[band][1] + BORROWED)
        })
    }

    pub fn estimate(&self, strata: &[&Banded]) -> Estimate {
        let all: f64 = strata.iter().map(|it| it.size()).sum();
        let (mut share, mut variance, mut labels) = (0.0, 0.0, 0.0);
        for stratum in strata {
            let (total, scatter) = self.total(stratum);
            share += total / all;
            variance +=
                (stratum.size() / all) * (stratum.size() / all) * stratum.spread() * scatter;
            labels += stratum.labelled.len() as f64;
        }
        let share = share.clamp(0.0, 1.0);
        // A share of none or all still has an interval.
        let doubted = (share * labels + 1.0) / (labels + 2.0);
        wilson(share, doubted * (1.0 - doubted) / variance)
    }

    /// How many of a stratum's posts have the sentiment, and the variance of a prediction's error.
    fn total(&self, stratum: &Banded) -> (f64, f64) {
        let sum = |posts: [u32; BANDS], values: [f64; BANDS]| -> f64 {
            posts.into_iter().zip(values).map(|(posts, value)| f64::from(posts) * value).sum()
        };
        if stratum.labelled.is_empty() {
            return (sum(stratum.posts, self.chances()), 0.25);
        }
        let mut unlabelled = stratum.posts;
        stratum.labelled.iter().for_each(|&(band, _)| unlabelled[band] -= 1);
        let labels = stratum.labelled.len() as f64;
        let (mut total, mut errors, mut squares) = (0.0, 0.0, 0.0);
        for &(band, label) in &stratum.labelled {
            let chances = self.with((band, label), -1.0).chances();
            let error = self.hit(label) - chances[band];
            let rest = sum(unlabelled, chances) + (stratum.size() - labels) * error;
            total += self.hit(label) + rest / labels;
            (errors, squares) = (errors + error, squares + error * error);
        }
        // A few labels can all agree by luck, so the bands' own scatter is the least that is taken.
        let expected =
            sum(stratum.posts, self.chances().map(|it| it * (1.0 - it))) / stratum.size();
        (total, ((squares - errors * errors / labels) / (labels - 1.0).max(1.0)).max(expected))
    }
}
