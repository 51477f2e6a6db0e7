//! Accuracy and corrected shares, from people's labels on the sample.

use super::Findings;
use super::correction::{self, BANDS_OF_A_VERDICT, Banded, Predictor};
use super::intervals::wilson;
use super::sample::{Judged, Stratum};
use crate::base::view::{Agreement, Audit, Confusion, CorrectedShare, Sentiment};

impl Findings<'_> {
    /// `None` until `Audit::FEWEST_LABELS` count.
    pub fn audit(self) -> Option<Audit> {
        let strata = self.strata();
        if strata.iter().map(|it| it.labels.len() as u32).sum::<u32>() < Audit::FEWEST_LABELS {
            return None;
        }
        let banded = self.banded(&strata);
        let predictors = Sentiment::ALL.map(|sentiment| Predictor::new(sentiment, &banded));
        let of = |target: Option<&String>| {
            let is_its =
                |it: &Stratum| target.map_or(it.is_first, |_| it.target.as_ref() == target);
            let own = strata.iter().zip(&banded).filter(|(stratum, _)| is_its(stratum));
            audit(target, &own.map(|(_, banded)| banded).collect::<Vec<_>>(), &predictors)
        };
        let mut names: Vec<&String> = strata.iter().filter_map(|it| it.target.as_ref()).collect();
        names.dedup();
        let (targets, short): (Vec<_>, Vec<_>) = (names.into_iter().map(|name| of(Some(name))))
            .partition(|audit| audit.labelled >= Audit::FEWEST_FOR_A_TARGET);
        let targets_short_of_labels = short.into_iter().filter_map(|it| it.target).collect();
        Some(Audit { targets, targets_short_of_labels, ..of(None) })
    }

    /// How far the second coder agrees with the first, on the posts of the sample that both labelled.
    pub fn agreement_of_coders(self) -> Option<Agreement> {
        let labels = &self.settings().sample;
        let keys = self.sample().into_iter().map(|post| post.key);
        let both = |key| Some((*labels.labels.get(&key)?, *labels.second_labels.get(&key)?));
        Agreement::of(None, &keys.filter_map(both).collect::<Vec<_>>())
    }

    fn banded(self, strata: &[Stratum]) -> Vec<Banded> {
        let judged = |&(_, document): &Judged| {
            let verdict = self.analysis.verdict_on(document);
            (Sentiment::of(verdict.label) as usize, verdict.score)
        };
        let mut scores: [Vec<f32>; 3] = Default::default();
        for (verdict, score) in strata.iter().flat_map(|it| &it.members).map(judged) {
            scores[verdict].push(score);
        }
        let cuts = scores.map(|mut scores| {
            scores.sort_unstable_by(f32::total_cmp);
            let cut = |band| scores.get(band * scores.len() / BANDS_OF_A_VERDICT).copied();
            (1..BANDS_OF_A_VERDICT).filter_map(cut).collect::<Vec<_>>()
        });
        let band = |member| {
            let (verdict, score) = judged(member);
            verdict * BANDS_OF_A_VERDICT + cuts[verdict].partition_point(|&cut| cut <= score)
        };
        let banded = strata.iter().map(|stratum| {
            let labelled = stratum.members.iter().map(band).zip(stratum.labels.iter().copied());
            let mut banded = Banded { labelled: labelled.collect(), ..Banded::default() };
            stratum.members.iter().for_each(|member| banded.posts[band(member)] += 1);
            banded
        });
        banded.collect()
    }
}

fn audit(target: Option<&String>, strata: &[&Banded], predictors: &[Predictor; 3]) -> Audit {
    let posts: f64 = strata.iter().map(|it| it.size()).sum();
    let confusion = Confusion::of(strata.iter().flat_map(|stratum| {
        let weight = stratum.size() / stratum.labelled.len() as f64;
        let verdict = |band: usize| Sentiment::ALL[band / BANDS_OF_A_VERDICT];
        stratum.labelled.iter().map(move |&(band, label)| (label, verdict(band), weight))
    }));
    let plain = |share: f32| wilson(share.into(), correction::effective_size(strata));
    let shares = Sentiment::ALL.map(|sentiment| {
        let bands = strata
            .iter()
            .flat_map(|it| it.posts.chunks(BANDS_OF_A_VERDICT).nth(sentiment as usize));
        CorrectedShare {
            sentiment,
            uncorrected: (f64::from(bands.flatten().sum::<u32>()) / posts) as f32,
            from_labels_alone: plain(confusion.labelled(sentiment)),
            corrected: predictors[sentiment as usize].estimate(strata),
        }
    });
    Audit {
        target: target.cloned(),
        posts: posts as u32,
        labelled: strata.iter().map(|it| it.labelled.len() as u32).sum(),
        accuracy: plain(confusion.agreed()),
        confusion,
        shares: shares.into(),
        targets: Vec::new(),
        targets_short_of_labels: Vec::new(),
    }
}

impl Agreement {
    /// Of pairs of label and verdict, if there are any.
    pub(crate) fn of(target: Option<&str>, pairs: &[(Sentiment, Sentiment)]) -> Option<Self> {
        let confusion = Confusion::of(pairs.iter().map(|&(label, verdict)| (label, verdict, 1.0)));
        (!pairs.is_empty()).then(|| Self {
            target: target.map(str::to_owned),
            posts: pairs.len() as u32,
            accuracy: wilson(confusion.agreed().into(), pairs.len() as f64),
            confusion,
        })
    }
}
