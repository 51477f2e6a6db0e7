//! A sample that people label, and what their labels say of the verdicts and of the true shares.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Estimate, Sentiment};

/// By `SampledPost::key`.
pub type Labels = BTreeMap<String, Sentiment>;

/// A random sample that the user labels, to measure the verdicts by.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SampleSettings {
    pub seed: u32,
    pub size: u32,
    pub labels: Labels,
    /// Another person's labels on the same posts. They only measure how far people agree.
    #[serde(skip_serializing_if = "Labels::is_empty")]
    pub second_labels: Labels,
}

impl Default for SampleSettings {
    fn default() -> Self {
        Self { seed: 1, size: 200, labels: Labels::new(), second_labels: Labels::new() }
    }
}

/// Who gave a label.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Coder {
    #[default]
    First,
    Second,
}

impl SampleSettings {
    pub fn labels_of(&self, coder: Coder) -> &Labels {
        if coder == Coder::First { &self.labels } else { &self.second_labels }
    }

    pub fn labels_of_mut(&mut self, coder: Coder) -> &mut Labels {
        if coder == Coder::First { &mut self.labels } else { &mut self.second_labels }
    }
}

/// A post to label. It says nothing of our verdict.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SampledPost {
    /// Ties a label to this text and target in this place, so that it never lands on another post.
    pub key: String,
    /// As in the user's file.
    pub id: String,
    pub text: String,
    pub target: Option<String>,
}

/// How many of the first coder's labels count, and why the others do not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LabelCounts {
    pub counted: u32,
    /// In the sample, but after a post on the same target that has no label.
    pub after_gap: u32,
    /// On posts or targets that the sample does not now hold.
    pub aside: u32,
}

/// What a labelled table of the sample held.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LabelsRead {
    pub labels: Labels,
    /// What the user should know about how it was read.
    pub notes: Vec<String>,
}

/// One verdict's share of some posts, three ways.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CorrectedShare {
    pub sentiment: Sentiment,
    pub uncorrected: f32,
    pub from_labels_alone: Estimate,
    pub corrected: Estimate,
}

/// What the user's labels say about the verdicts on all posts, or on one target.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Audit {
    pub target: Option<String>,
    /// The posts that the sample was drawn from.
    pub posts: u32,
    pub labelled: u32,
    /// How often our verdict is the user's.
    pub accuracy: Estimate,
    pub confusion: Confusion,
    /// In the order of `Sentiment::ALL`.
    pub shares: Vec<CorrectedShare>,
    /// The same for each of the largest targets that has `FEWEST_FOR_A_TARGET` labels.
    pub targets: Vec<Audit>,
    /// The other targets that the sample is spread over, which need more labels.
    pub targets_short_of_labels: Vec<String>,
}

impl Audit {
    /// With fewer labels than this, no audit is given.
    pub const FEWEST_LABELS: u32 = 20;
    pub const FEWEST_FOR_A_TARGET: u32 = 10;

    /// For all posts, then for each target.
    pub fn rows(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(&self.targets)
    }

    pub fn agreement(&self) -> Agreement {
        let Self { accuracy, confusion, .. } = *self;
        Agreement { target: self.target.clone(), posts: self.labelled, accuracy, confusion }
    }
}

/// How far two judges agree, on all posts or on one target.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Agreement {
    pub target: Option<String>,
    /// The posts that both have judged.
    pub posts: u32,
    pub accuracy: Estimate,
    pub confusion: Confusion,
}

/// Shares of posts by label and then by verdict, each in the order of `Sentiment::ALL`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Confusion(pub [[f32; 3]; 3]);

impl Confusion {
    /// From pairs of label and verdict, each with its weight.
    pub fn of(pairs: impl IntoIterator<Item = (Sentiment, Sentiment, f64)>) -> Self {
        let (mut cells, mut all) = ([[0.0; 3]; 3], 0.0);
        for (label, verdict, weight) in pairs {
            cells[label as usize][verdict as usize] += weight;
            all += weight;
        }
        Self(cells.map(|row| row.map(|cell| if all > 0.0 { (cell / all) as f32 } else { 0.0 })))
    }

    pub fn agreed(&self) -> f32 {
        (0..3).map(|class| self.0[class][class]).sum::<f32>().min(1.0)
    }

    pub fn labelled(&self, label: Sentiment) -> f32 {
        self.0[label as usize].iter().sum::<f32>().min(1.0)
    }

    /// Cohen's kappa: 1 is full agreement, and 0 is what chance would give. `None` where both
    /// judges say one and the same of every post.
    pub fn kappa(&self) -> Option<f32> {
        let found = |verdict| self.0.iter().map(|row| row[verdict as usize]).sum::<f32>();
        let chance: f32 = Sentiment::ALL.map(|it| self.labelled(it) * found(it)).iter().sum();
        (chance < 1.0 - 1e-6).then(|| (self.agreed() - chance) / (1.0 - chance))
    }

    /// The commonest label, and how often one would be right by always giving it.
    pub fn baseline(&self) -> (Sentiment, f32) {
        let [first, others @ ..] = Sentiment::ALL.map(|label| (label, self.labelled(label)));
        others.into_iter().fold(first, |best, other| if other.1 > best.1 { other } else { best })
    }

    /// "neutral judged negative", and its share of the posts.
    pub fn commonest_error(&self) -> Option<(String, f32)> {
        let pairs = Sentiment::ALL.into_iter().flat_map(|a| Sentiment::ALL.map(|b| (a, b)));
        let errors = pairs.map(|(a, b)| (a, b, self.0[a as usize][b as usize]));
        let errors = errors.filter(|&(a, b, share)| a != b && share > 0.0);
        let (label, verdict, share) = errors.max_by(|a, b| a.2.total_cmp(&b.2))?;
        Some((format!("{} judged {}", label.name(), verdict.name()), share))
    }
}

#[cfg(test)]
mod tests {
    use super::Sentiment::*;
    use super::*;

    #[test]
    fn kappa_and_the_baseline_match_a_table_worked_on_paper() {
        let confusion = Confusion::of([
            (Positive, Positive, 20.0),
            (Positive, Negative, 5.0),
            (Negative, Positive, 10.0),
            (Negative, Negative, 65.0),
        ]);
        // Chance is 0.25 × 0.3 + 0.75 × 0.7 = 0.6.
        assert!((confusion.kappa().unwrap() - (0.85 - 0.6) / 0.4).abs() < 1e-5);
        assert_eq!(confusion.baseline(), (Negative, 0.75));
        assert_eq!(confusion.commonest_error(), Some(("negative judged positive".into(), 0.1)));
        assert_eq!(Confusion::of([(Neutral, Neutral, 3.0)]).kappa(), None);
    }
}
