//! Accuracy and corrected shares, from the user's labels on a random sample.
//!
//! The estimate is post-stratified (Holt and Smith, 1979): posts fall into bands of our score, the
//! labels say what each band really holds, and each band weighs as many posts as it has. A poor
//! score makes the interval wider and never makes the estimate wrong.

use super::Findings;
use super::intervals::wilson;
use crate::base::view::{Audit, CorrectedShare, Estimate, Sentiment};

const LABELS_PER_BAND: usize = 20;
const MOST_BANDS: usize = 8;
/// Added to each side of a band's count, so that a band of like labels keeps some variance.
const DOUBT: f64 = 0.25;

#[derive(Clone, Default)]
struct Band {
    posts: usize,
    labels: Vec<Sentiment>,
}

impl Findings<'_> {
    /// `None` until the sample has `Audit::FEWEST_LABELS`. Only those before its first gap count: the
    /// rest may be of just the posts that were easy, or there before another file was added.
    pub fn audit(self) -> Option<Audit> {
        let labels = &self.settings().sample.labels;
        let labelled: Vec<_> = (self.drawn().into_iter())
            .map_while(|post| Some((self.analysis.verdict(post), *labels.get(&self.key(post))?)))
            .collect();
        if labelled.len() < Audit::FEWEST_LABELS as usize {
            return None;
        }
        let scored: Vec<_> =
            labelled.iter().map(|(verdict, label)| (verdict.score, *label)).collect();
        let bands = bands(&scored, self.counted().map(|post| self.analysis.verdict(post).score));
        let tally = self.analysis.summary.posts;
        let size = effective_size(labelled.len(), tally.judged() as usize);
        let plain = |hits: usize| wilson(hits as f64 / labelled.len() as f64, size);
        let ours = [tally.positive, tally.negative, tally.neutral + tally.objective];
        let shares =
            Sentiment::ALL.into_iter().zip(ours).map(|(sentiment, posts)| CorrectedShare {
                sentiment,
                uncorrected: posts as f32 / tally.judged() as f32,
                from_labels_alone: plain(
                    labelled.iter().filter(|(_, label)| *label == sentiment).count(),
                ),
                corrected: estimate(&bands, sentiment),
            });
        let right =
            labelled.iter().filter(|(verdict, label)| Sentiment::of(verdict.label) == *label);
        Some(Audit {
            posts: tally.judged(),
            labelled: labelled.len() as u32,
            accuracy: plain(right.count()),
            shares: shares.collect(),
        })
    }
}

/// A sample that is much of its corpus tells more than its size.
fn effective_size(labels: usize, posts: usize) -> f64 {
    labels as f64 / (1.0 - labels as f64 / posts as f64)
}

/// Bands start at scores of the sample, so that each has a label.
fn bands(labelled: &[(f32, Sentiment)], scores: impl Iterator<Item = f32>) -> Vec<Band> {
    let mut sorted: Vec<f32> = labelled.iter().map(|&(score, _)| score).collect();
    sorted.sort_by(f32::total_cmp);
    let count = (sorted.len() / LABELS_PER_BAND).clamp(2, MOST_BANDS);
    let mut starts: Vec<f32> = (0..count).map(|band| sorted[band * sorted.len() / count]).collect();
    starts.dedup();
    let band_of = |score: f32| starts[1..].partition_point(|&start| start <= score);
    let mut bands = vec![Band::default(); starts.len()];
    scores.for_each(|score| bands[band_of(score)].posts += 1);
    labelled.iter().for_each(|&(score, label)| bands[band_of(score)].labels.push(label));
    bands
}

fn estimate(bands: &[Band], sentiment: Sentiment) -> Estimate {
    let posts: usize = bands.iter().map(|band| band.posts).sum();
    let (mut share, mut variance) = (0.0, 0.0);
    for band in bands {
        let (weight, labels) = (band.posts as f64 / posts as f64, band.labels.len() as f64);
        let hits = band.labels.iter().filter(|&&label| label == sentiment).count() as f64;
        let doubted = (hits + DOUBT) / (labels + 2.0 * DOUBT);
        share += weight * hits / labels;
        variance += weight * weight * doubted * (1.0 - doubted)
            / effective_size(band.labels.len(), band.posts);
    }
    let share = share.min(1.0);
    let plain_size = effective_size(bands.iter().map(|band| band.labels.len()).sum(), posts);
    wilson(share, (share * (1.0 - share) / variance).max(plain_size))
}
