//! Verdicts against labels.

use super::{scores, share};
use crate::base::view::{ClassQuality, Confusion, Label, PostQuality, Sentiment};

#[derive(Default)]
pub(super) struct PostCounts {
    confusion: [[u32; 4]; 4],
    /// The score of each positive or negative post, and whether it is positive.
    polar: Vec<(f32, bool)>,
}

impl PostCounts {
    pub fn add(&mut self, label: Label, verdict: Label, score: f32) {
        self.confusion[label as usize][verdict as usize] += 1;
        if matches!(label, Label::Positive | Label::Negative) {
            self.polar.push((score, label == Label::Positive));
        }
    }

    /// `None` if no post was added.
    pub fn quality(mut self) -> Option<PostQuality> {
        let auc = auc(&mut self.polar);
        let scored = Some(self.sum(|_, _| true)).filter(|&posts| posts > 0)?;
        let merged = |label| if label == Label::Objective { Label::Neutral } else { label };
        let classes = [Label::Positive, Label::Negative, Label::Neutral].map(|class| {
            let labelled = self.sum(|label, _| merged(label) == class);
            let found = self.sum(|_, verdict| merged(verdict) == class);
            let right =
                self.sum(|label, verdict| merged(label) == class && merged(verdict) == class);
            let scores = scores(share(right, found), share(right, labelled));
            ClassQuality { label: class, labelled, found, scores }
        });
        let present = || classes.iter().filter(|class| class.labelled > 0);
        let right_opinions =
            self.sum(|label, verdict| label == verdict && label != Label::Objective);
        let cells = Label::ALL.into_iter().zip(self.confusion).flat_map(|(label, counts)| {
            let cell = move |(verdict, posts)| {
                (Sentiment::of(label), Sentiment::of(verdict), f64::from(posts))
            };
            Label::ALL.into_iter().zip(counts).map(cell)
        });
        Some(PostQuality {
            scored,
            confusion: self.confusion,
            classes,
            auc,
            macro_f1: present().map(|class| class.scores.f).sum::<f64>() / present().count() as f64,
            shares: share(
                classes.iter().map(|class| class.labelled.min(class.found)).sum(),
                scored,
            ),
            accuracy: share(self.sum(|label, verdict| merged(label) == merged(verdict)), scored),
            kappa: Confusion::of(cells).kappa().map(f64::from),
            table_5: scores(
                share(right_opinions, self.sum(|_, verdict| verdict != Label::Objective)),
                share(right_opinions, self.sum(|label, _| label != Label::Objective)),
            ),
        })
    }

    /// The posts whose label and verdict pass `test`.
    fn sum(&self, test: impl Fn(Label, Label) -> bool) -> u32 {
        let pairs = Label::ALL.iter().flat_map(|&label| Label::ALL.map(|verdict| (label, verdict)));
        let passing = pairs.filter(|&(label, verdict)| test(label, verdict));
        passing.map(|(label, verdict)| self.confusion[label as usize][verdict as usize]).sum()
    }
}

/// The chance that a positive post outscores a negative one; a tie counts half.
fn auc(polar: &mut [(f32, bool)]) -> Option<f64> {
    polar.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
    let (mut half_wins, mut positives, mut negatives) = (0, 0, 0);
    for tied in polar.chunk_by(|a, b| a.0 == b.0) {
        let tied_positives = tied.iter().filter(|(_, is_positive)| *is_positive).count() as u64;
        let tied_negatives = tied.len() as u64 - tied_positives;
        half_wins += tied_positives * (2 * negatives + tied_negatives);
        positives += tied_positives;
        negatives += tied_negatives;
    }
    (positives * negatives > 0).then(|| half_wins as f64 / (2 * positives * negatives) as f64)
}

#[cfg(test)]
mod tests {
    use super::*;
    use Label::*;

    fn quality(posts: &[(Label, Label, f32)]) -> PostQuality {
        let mut counts = PostCounts::default();
        posts.iter().for_each(|&(label, verdict, score)| counts.add(label, verdict, score));
        counts.quality().unwrap()
    }

    #[test]
    fn each_figure_matches_one_worked_on_paper() {
        let quality = quality(&[
            (Positive, Positive, 0.9),
            (Positive, Objective, 0.0),
            (Negative, Negative, -0.7),
            (Negative, Positive, 0.4),
            (Negative, Neutral, -0.0),
            (Neutral, Objective, 0.0),
            (Objective, Objective, 0.0),
            (Objective, Negative, -0.5),
        ]);
        assert_eq!(quality.confusion, [[1, 0, 0, 1], [1, 1, 1, 0], [0, 0, 0, 1], [0, 1, 0, 1]]);
        assert_eq!(quality.auc, Some(4.5 / 6.0));
        assert!((quality.macro_f1 - (0.5 + 0.4 + 4.0 / 7.0) / 3.0).abs() < 1e-12);
        assert!((quality.kappa.unwrap() - 10.0 / 42.0).abs() < 1e-6);
        assert_eq!((quality.shares, quality.accuracy), (7.0 / 8.0, 0.5));
        assert_eq!((quality.table_5.precision, quality.table_5.recall), (2.0 / 5.0, 2.0 / 6.0));
    }

    #[test]
    fn a_class_that_no_post_has_is_left_out_of_the_mean() {
        let quality = quality(&[(Positive, Positive, 1.0)]);
        assert_eq!((quality.auc, quality.macro_f1), (None, 1.0));
    }
}
