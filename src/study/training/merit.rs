//! Fits the weights of merit to discoveries that a reader has passed or failed.

use rustc_hash::FxHashMap;

use crate::Analysis;
use crate::base::view::{Kind, Polarity};
use crate::stages::candidates::NodeId;
use crate::stages::lexicon::traits::{self, Trait};
use crate::stages::solve::Polarities;
use crate::stages::solve::logistic::Regression;

const STIFFNESS: f64 = 2.0;
/// A trait has one weight for all, and one this much stiffer for words and for phrases apart.
const APART: f32 = 0.6;
const PER_PROMINENCE: f32 = 2.0;

/// What one reader made of one discovery.
pub struct Reading {
    pub normal_form: String,
    pub polarity: Polarity,
    pub passes: bool,
}

#[derive(Clone)]
struct Example {
    traits: Vec<Trait>,
    is_phrase: bool,
    passes: bool,
}

/// Each trait, with its log odds in a word and in a phrase. A reading of what its analysis does not
/// find is passed over.
pub fn merit(sets: &[(&Analysis, &[Reading])]) -> Vec<(&'static str, [f32; 2])> {
    let examples: Vec<_> = sets.iter().flat_map(|&(analysis, it)| examples(analysis, it)).collect();
    let names: Vec<_> = examples.iter().take(1).flat_map(|it| &it.traits).map(|it| it.0).collect();
    let features = |&Example { ref traits, is_phrase, .. }: &Example| -> Vec<f32> {
        let scales = [1.0, APART * f32::from(!is_phrase), APART * f32::from(is_phrase)];
        traits.iter().flat_map(|&(_, value)| scales.map(|it| it * value)).collect()
    };
    let features: Vec<_> = examples.iter().map(features).collect();
    let classes = examples.iter().map(|it| usize::from(!it.passes));
    let examples: Vec<_> = features.iter().map(Vec::as_slice).zip(classes).collect();
    let prior = vec![[0.0]; 3 * names.len()];
    let weights = Regression { examples: &examples, prior: &prior, stiffness: STIFFNESS }.fit(500);
    let joined =
        |&[[all], [word], [phrase]]: &[[f32; 1]; 3]| [word, phrase].map(|it| all + APART * it);
    names.into_iter().zip(weights.as_chunks().0.iter().map(joined)).collect()
}

fn examples(analysis: &Analysis, readings: &[Reading]) -> Vec<Example> {
    let (learned, candidates) = (&analysis.learned, &analysis.learned.candidates);
    let polarities = Polarities {
        strengths: learned.strengths.clone(),
        company: learned.company.clone(),
        ..Polarities::of_prior(candidates)
    };
    let solved = analysis.inputs(&analysis.settings).solved(candidates, &polarities);
    let is_linked =
        |&id: &NodeId| !candidates.is_faint(id) && candidates.nodes[id.index()].posts > 0;
    let nodes: Vec<NodeId> = candidates.ids().filter(is_linked).collect();
    let uses = solved.examples(&nodes, traits::USES);
    let forms = nodes.iter().map(|&id| candidates.normal_form(id, &analysis.tokens));
    let by_form: FxHashMap<_, _> = forms.zip(nodes.iter().zip(&uses)).collect();
    let example = |reading: &Reading| {
        let &(&node, uses) = by_form.get(&reading.normal_form)?;
        let kind = learned.entry_of[node.index()].map_or(Kind::Cue, |it| analysis.lexicon[it].kind);
        let example =
            (Polarity::of(solved.strength(node)) == reading.polarity).then(|| Example {
                traits: traits::of(solved, node, kind, uses).collect(),
                is_phrase: uses[0].usage.length() > 1,
                passes: reading.passes,
            })?;
        // To misplace what many posts have costs a reader more.
        let more = (PER_PROMINENCE * traits::prominence(solved, node)).round() as usize;
        Some(std::iter::repeat_n(example, 1 + more))
    };
    readings.iter().filter_map(example).flatten().collect()
}
