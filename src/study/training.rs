//! Fits the prior's trained weights. Only the project's own tools call this.

use std::collections::BTreeMap;

use super::analysis::Analysis;
use crate::base::view::{LanguageCode, Polarity};
use crate::base::{Corpus, DocumentId, Error, Settings};
use crate::language::{Languages, Role, WordId};
use crate::reading::targets::Documents;
use crate::reading::{Cut, Source, Tokens};
use crate::stages::prior::{BuiltIn, Prior, length_scale};
use crate::stages::solve::DefaultProblem;
use crate::stages::solve::lbfgsb::{Objective, Options, minimize};

impl DefaultProblem {
    /// Over the candidates of `analysis`, for the benchmark.
    pub fn of(analysis: &Analysis) -> Self {
        Self::new(&analysis.tokens, &analysis.learned.candidates)
    }
}

/// scikit-learn's C: the larger, the closer the fit.
const FIT: f64 = 0.1;
const FEWEST_USES: u32 = 5;
/// Weights are halved, since comments on Reddit are only partly like what users bring.
const TRANSFER: f64 = 0.5;

/// How often each spelling stands outside hashtags in English `texts`.
pub fn spellings<'a>(texts: impl IntoIterator<Item = &'a str>) -> BTreeMap<String, u32> {
    let mut counts = BTreeMap::new();
    let languages = Languages::new();
    for text in texts {
        languages[LanguageCode::English].split(text, &mut |form, _, flags| {
            if !flags.contains(crate::language::Flags::IN_HASHTAG) {
                *counts.entry(form.to_owned()).or_default() += 1;
            }
        });
    }
    counts
}

/// One labelled post. Feature 0 is what the word lists make of it; word w is feature w + 1.
struct Example {
    features: Vec<(usize, f64)>,
    sign: f64,
    weight: f64,
}

/// The loss of a logistic regression.
struct Loss(Vec<Example>);

impl Objective for Loss {
    fn value_and_gradient(&self, weights: &[f64], gradient: &mut [f64]) -> f64 {
        gradient.copy_from_slice(weights);
        let mut loss = weights.iter().map(|weight| weight * weight / 2.0).sum();
        for Example { features, sign, weight } in &self.0 {
            let margin = sign
                * features.iter().map(|&(feature, value)| weights[feature] * value).sum::<f64>();
            loss += weight * (libm::log1p(libm::exp(-margin.abs())) + (-margin).max(0.0));
            let slope = -sign * weight / (1.0 + libm::exp(margin));
            features.iter().for_each(|&(feature, value)| gradient[feature] += slope * value);
        }
        loss
    }
}

/// For each word that no list has, the weight with which posts are best read as `labels` say. Posts
/// are read just as an analysis reads them, and the two classes weigh the same. No name gets a weight.
pub fn leanings(corpus: &Corpus, labels: &[Polarity]) -> Result<BTreeMap<String, f32>, Error> {
    let settings = Settings::default();
    let (documents, languages) = (&Documents::new(corpus, &settings)?, &Languages::new());
    let source = Source { corpus, documents, languages, forced: Some(LanguageCode::English) };
    let mut tokens = Tokens::read(source, Cut::default(), &mut |_| ());
    tokens.vocabulary.forget_leanings();
    let prior = Prior::new(&tokens, &settings, &[], BuiltIn::Everything);
    let label = |document: DocumentId| labels[documents[document].post.index()];
    let share = |polarity| {
        tokens.learned().filter(|&document| label(document) == polarity).count() as f64
            / tokens.learned().count() as f64
    };
    let shares = [share(Polarity::Positive), share(Polarity::Negative)];
    let mut examples: Vec<Example> = (tokens.learned())
        .map(|document| Example {
            features: features(&tokens, &prior, document),
            sign: label(document).sign().into(),
            weight: FIT / 2.0 / shares[usize::from(label(document) == Polarity::Negative)],
        })
        .collect();
    let mut uses = vec![0; tokens.vocabulary.len() + 1];
    examples
        .iter()
        .flat_map(|example| &example.features)
        .for_each(|&(feature, _)| uses[feature] += 1);
    examples
        .iter_mut()
        .for_each(|example| example.features.retain(|&(feature, _)| uses[feature] >= FEWEST_USES));
    let bound = |sign: f64| vec![sign * f64::INFINITY; uses.len()];
    let weights = minimize(
        &Loss(examples),
        vec![0.0; uses.len()],
        &bound(-1.0),
        &bound(1.0),
        Options::default(),
    )
    .x;
    let leaning = |word: WordId| {
        (
            tokens.vocabulary.form(word).to_owned(),
            (TRANSFER * weights[word.index() + 1] / weights[0]) as f32,
        )
    };
    // Listed words are fitted only to absorb their own errors: their lists are the better guide.
    Ok(tokens
        .vocabulary
        .ids()
        .filter(|&word| tokens.vocabulary[word].sense.is_none())
        .map(leaning)
        .collect())
}

fn features(tokens: &Tokens, prior: &Prior, document: DocumentId) -> Vec<(usize, f64)> {
    let (post, vocabulary) = (tokens.of(document), &tokens.vocabulary);
    let scale = length_scale(post, vocabulary);
    let mut roots = Vec::new();
    prior.find(post, vocabulary, &mut roots);
    let mut features = vec![(0, 0.0)];
    for root in &roots {
        let value = prior.roots[root.node.index()].sense.value;
        let worth = f64::from(scale * root.worth(value, post));
        features[0].1 += worth;
        if root.length() == 1 {
            features.push((post[root.range().start].word.index() + 1, worth / f64::from(value)));
        }
    }
    Prior::other_words(post, &roots, |at, weight| {
        let (word, role) = (post[at].word, vocabulary[&post[at]].role);
        let is_sign = matches!(role, Role::Stop | Role::Question) && vocabulary.form(word) != ".";
        if (role.is_word() || is_sign)
            && !matches!(role, Role::Number | Role::Hedge)
            && vocabulary[word].sense.is_none()
            && !tokens.is_name(word)
        {
            features.push((word.index() + 1, (scale * weight).into()));
        }
    });
    features
}
