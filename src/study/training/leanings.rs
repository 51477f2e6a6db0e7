//! Fits a faint weight for each word that no list has, by an ordinal regression on labelled posts.

use std::collections::BTreeMap;

use crate::base::view::{LanguageCode, Sentiment};
use crate::base::{Corpus, DocumentId, Error, Settings};
use crate::language::{Role, WordId};
use crate::reading::Tokens;
use crate::stages::prior::{BuiltIn, Prior, length_scale};
use crate::stages::solve::lbfgsb::{Objective, Options, minimize};

/// The standard deviations expected of a word's own weight, and of a weight on its vector.
const OWN: f64 = 0.08;
const OWN_WITHOUT_VECTORS: f64 = 0.35;
const SHARED: f64 = 0.08;
const FEWEST_USES: u32 = 3;
/// Each set's three numbers are this times their variables, so that all have a like curvature.
const STEP: f64 = 0.01;

/// Posts of one kind.
pub struct Labelled {
    pub posts: Vec<(String, Sentiment)>,
    /// What one of them counts.
    pub weight: f64,
}

struct Example {
    set: usize,
    /// What the lists make of it.
    listed: f64,
    words: Vec<(WordId, f64)>,
    label: Sentiment,
    weight: f64,
}

/// The variables: by word its own weight, then by dimension of the vectors a weight that all words
/// share, then by set what the lists count, an offset, and the width of neutral.
struct Loss<'a> {
    examples: Vec<Example>,
    /// By word: the scale of its own weight, and its vector if it has one.
    words: Vec<(f64, &'a [f32])>,
    dimensions: usize,
}

impl Loss<'_> {
    fn weights(&self, x: &[f64]) -> Vec<f64> {
        let weight = |(&(scale, vector), own): (&(f64, &[f32]), &f64)| {
            scale * own + self.of_vector(x, vector)
        };
        self.words.iter().zip(x).map(weight).collect()
    }

    fn of_vector(&self, x: &[f64], vector: &[f32]) -> f64 {
        let terms = vector.iter().zip(&x[self.words.len()..]);
        SHARED * terms.map(|(&it, weight)| f64::from(it) * weight).sum::<f64>()
    }

    fn of_set(&self, x: &[f64], set: usize) -> [f64; 3] {
        let own = &x[self.words.len() + self.dimensions + 3 * set..];
        [2.5 + STEP * own[0], STEP * own[1], 1.0 + STEP * own[2]]
    }
}

impl Objective for Loss<'_> {
    fn value_and_gradient(&self, x: &[f64], gradient: &mut [f64]) -> f64 {
        let (weights, penalised) = (self.weights(x), self.words.len() + self.dimensions);
        let mut loss = x[..penalised].iter().map(|it| it * it / 2.0).sum();
        gradient.fill(0.0);
        gradient[..penalised].copy_from_slice(&x[..penalised]);
        let mut slopes = vec![0.0; weights.len()];
        for Example { set, listed, words, label, weight } in &self.examples {
            let [factor, offset, width] = self.of_set(x, *set);
            let terms = words.iter().map(|&(word, value)| weights[word.index()] * value);
            let sum = factor * listed + offset + terms.sum::<f64>();
            // The chances that it is positive, and that it is not negative.
            let above = [width, -width].map(|it| 1.0 / (1.0 + libm::exp(it - sum)));
            let ([high, low], certain) = match label {
                Sentiment::Positive => ([1.0, 0.0], 0.0),
                Sentiment::Neutral => ([-1.0, 1.0], 0.0),
                Sentiment::Negative => ([0.0, -1.0], 1.0),
            };
            let chance = (certain + high * above[0] + low * above[1]).max(1e-12);
            loss -= weight * libm::log(chance);
            let [high, low] = [(high, above[0]), (low, above[1])]
                .map(|(sign, it)| -weight * sign * it * (1.0 - it) / chance);
            words.iter().for_each(|&(word, value)| slopes[word.index()] += (high + low) * value);
            for (at, slope) in
                [(high + low) * listed, high + low, low - high].into_iter().enumerate()
            {
                gradient[penalised + 3 * set + at] += STEP * slope;
            }
        }
        let (own, shared) = gradient.split_at_mut(weights.len());
        for ((&(scale, vector), slope), own) in self.words.iter().zip(slopes).zip(own) {
            *own += scale * slope;
            vector
                .iter()
                .zip(&mut *shared)
                .for_each(|(&it, sum)| *sum += SHARED * slope * f64::from(it));
        }
        loss
    }
}

/// Each word's weight, in the units of the lists. The three classes of a set weigh the same.
///
/// Words with like `vectors` get like weights, however rare they are. If there are any, a content
/// word without one gets no weight. Nor does a name.
pub fn leanings(
    sets: &[Labelled],
    language: LanguageCode,
    vectors: &BTreeMap<String, Vec<f32>>,
) -> Result<BTreeMap<String, f32>, Error> {
    let posts =
        || (0..).zip(sets).flat_map(|(set, it)| it.posts.iter().map(move |post| (set, post)));
    let (documents, tokens) =
        super::read(&Corpus::from_texts(posts().map(|it| &it.1.0)), language)?;
    let labels: Vec<(usize, Sentiment)> = posts().map(|(set, post)| (set, post.1)).collect();
    let mut counts: BTreeMap<(usize, u8), f64> = BTreeMap::new();
    labels.iter().for_each(|&(set, label)| *counts.entry((set, label as u8)).or_default() += 1.0);

    let prior = Prior::new(&tokens, &Settings::default(), &[], BuiltIn::Everything);
    let example = |document: DocumentId| {
        let (set, label) = labels[documents[document].post.index()];
        let (listed, words) = features(&tokens, &prior, document);
        let balance = sets[set].posts.len() as f64 / 3.0 / counts[&(set, label as u8)];
        Example { set, listed, words, label, weight: sets[set].weight * balance }
    };
    let examples: Vec<Example> = tokens.learned().map(example).collect();
    let vocabulary = &tokens.vocabulary;
    let mut uses = vec![0; vocabulary.len()];
    examples.iter().flat_map(|it| &it.words).for_each(|(word, _)| uses[word.index()] += 1);
    let own = if vectors.is_empty() { OWN_WITHOUT_VECTORS } else { OWN };
    let described = |word: WordId| {
        let vector = vectors.get(vocabulary.form(word)).map_or(&[][..], Vec::as_slice);
        (
            if uses[word.index()] >= if vectors.is_empty() { 2 } else { FEWEST_USES } {
                own
            } else {
                0.0
            },
            vector,
        )
    };
    let dimensions = vectors.values().next().map_or(0, Vec::len);
    let loss = Loss { examples, words: vocabulary.ids().map(described).collect(), dimensions };

    let size = vocabulary.len() + dimensions + 3 * sets.len();
    let [lower, upper] = [f64::NEG_INFINITY, f64::INFINITY].map(|bound| vec![bound; size]);
    let options = Options { most_iterations: 120, ..Options::default() };
    let x = minimize(&loss, vec![0.0; size], &lower, &upper, options).x;
    let unit = (0..sets.len()).map(|set| loss.of_set(&x, set)[0]).sum::<f64>() / sets.len() as f64;

    // Words of grammar are fitted only to absorb each set's own style.
    let is_weighed = |word: &WordId| {
        let has_vector = vectors.is_empty() || vectors.contains_key(vocabulary.form(*word));
        vocabulary[*word].sense.is_none()
            && !tokens.is_name(*word)
            && match vocabulary[*word].role {
                Role::Content => has_vector,
                Role::Function | Role::Hedge => false,
                _ => uses[word.index()] > 0,
            }
    };
    let weights = loss.weights(&x);
    let leaning =
        |word: WordId| (vocabulary.form(word).to_owned(), (weights[word.index()] / unit) as f32);
    let is_unmet = |(form, _): &(&String, _)| {
        let word = tokens.languages[language].describe(form);
        vocabulary.find(language, form).is_none()
            && word.role == Role::Content
            && word.sense.is_none()
    };
    let by_vector = |(form, vector): (&String, &Vec<f32>)| {
        (form.clone(), (loss.of_vector(&x, vector) / unit) as f32)
    };
    let unmet = vectors.iter().filter(is_unmet).map(by_vector);
    Ok(vocabulary.ids().filter(is_weighed).map(leaning).chain(unmet).collect())
}

fn features(tokens: &Tokens, prior: &Prior, document: DocumentId) -> (f64, Vec<(WordId, f64)>) {
    let (post, vocabulary) = (tokens.of(document), &tokens.vocabulary);
    let (scale, mut roots) = (length_scale(post, vocabulary), Vec::new());
    prior.find(post, vocabulary, &mut roots);
    let worths =
        roots.iter().map(|root| root.worth(prior.roots[root.node.index()].sense.value, post));
    let mut words = Vec::new();
    Prior::other_words(post, &roots, |at, weight| {
        let (word, role) = (post[at].word, vocabulary[&post[at]].role);
        let is_sign = matches!(role, Role::Stop | Role::Question) && vocabulary.form(word) != ".";
        if (role.is_word() && role != Role::Number || is_sign) && !tokens.is_name(word) {
            words.push((word, (scale * weight).into()));
        }
    });
    ((scale * worths.sum::<f32>()).into(), words)
}
