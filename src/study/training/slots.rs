//! Fits a language's model of slots. The listed words are its only labels.

use std::collections::BTreeMap;

use crate::base::view::LanguageCode;
use crate::base::{Corpus, Error, Settings};
use crate::language::SlotModel;
use crate::reading::Tokens;
use crate::stages::prior::{BuiltIn, Prior};
use crate::stages::slots::{FEATURES, Profile, Survey};
use crate::stages::solve::logistic::Regression;

const CELLS: usize = 1 << 17;
/// A slot is kept from this many votes, and is half believed with `SMOOTHING`.
const FEWEST_VOTES: f32 = 5.0;
const SMOOTHING: f32 = 10.0;

/// The bytes of the model. Each corpus gives its examples with the slots of the others alone, as a
/// user's corpus will be read. So one corpus gives weights, but no slots.
pub fn slot_model(corpora: &[Corpus], language: LanguageCode) -> Result<Vec<u8>, Error> {
    let survey = |corpus: &Corpus| {
        let tokens = super::read(corpus, language)?.1;
        let prior = Prior::new(&tokens, &Settings::default(), &[], BuiltIn::Everything);
        Ok((Survey::new(&tokens, &prior), tokens))
    };
    let surveys: Vec<(Survey, Tokens)> =
        corpora.iter().map(survey).collect::<Result<_, Error>>()?;
    let mut profiles = Vec::new();
    for (own, (survey, tokens)) in surveys.iter().enumerate() {
        let others = slots_of((0..).zip(&surveys).filter(|it| it.0 != own).map(|it| &it.1.0));
        profiles.extend(survey.profiles(tokens, |_| &others));
    }
    let examples: Vec<_> = profiles.iter().filter_map(Profile::as_example).collect();

    let mut model = match surveys.len() {
        1 => SlotModel::default(),
        _ => slots_of(surveys.iter().map(|it| &it.0)),
    };
    model.weights =
        Regression { examples: &examples, prior: &[[0.0; 2]; FEATURES], stiffness: 1.0 }.fit(500);
    Ok(postcard::to_allocvec(&model).expect("a model is plain data"))
}

fn slots_of<'a>(surveys: impl Iterator<Item = &'a Survey>) -> SlotModel {
    let (mut counts, mut totals) = (BTreeMap::<u32, [f32; 3]>::new(), [0.0f64; 3]);
    for word in surveys.flat_map(|survey| &survey.words) {
        let Some(filler) = word.filler else { continue };
        for (slot, vote) in word.votes() {
            counts.entry(slot.0).or_default()[filler as usize] += vote;
            totals[filler as usize] += f64::from(vote);
        }
    }
    let usual = totals.map(|it| (it / totals.iter().sum::<f64>()) as f32);
    let votes = |counts: &[f32; 3]| counts.iter().sum::<f32>();
    let mut kept: Vec<_> = counts.into_iter().filter(|it| votes(&it.1) >= FEWEST_VOTES).collect();
    kept.sort_by(|a, b| votes(&a.1).total_cmp(&votes(&b.1)));
    let odds = |(slot, counts): (u32, [f32; 3])| {
        let [praise, blame, plain] = [0, 1, 2].map(|kind| counts[kind] / usual[kind] + SMOOTHING);
        (slot, [praise / plain, blame / plain])
    };
    SlotModel::with_slots(CELLS, kept.into_iter().map(odds))
}
