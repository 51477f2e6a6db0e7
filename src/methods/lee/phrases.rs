//! The shifted expressions that the default method adds to its prior. Each then stands in for the
//! seed inside it, whose own prior the networks could weaken but never reverse.

use std::collections::BTreeMap;

use super::chains::Normaliser;
use super::clusters::Found;
use crate::base::view::Polarity;
use crate::language::syntax::Tag;
use crate::language::{Flags, Token};
use crate::stages::prior::Added;

/// How far a cluster must lean, in standard errors and at the least. Most phrases around a neutral
/// seed lean a little, so they need more.
const AGAINST_POLAR: (f32, f32) = (2.0, 0.1);
const FROM_NEUTRAL: (f32, f32) = (4.0, 0.17);
/// The value of a phrase, for each unit of its lean.
const GAIN: f32 = 2.5;
const STRONGEST: f32 = 0.85;
const FEWEST_USES: usize = 3;

/// How far more of `members` have positive neighbours than in the whole corpus, and the standard
/// error of that.
fn lean<'a>(members: impl Iterator<Item = &'a Found>, positive_share: f32) -> (f32, f32) {
    let (positive, all) = members.fold((0.0, 0.0), |(positive, all): (f32, f32), found| {
        (positive + f32::from(found.estimate == Polarity::Positive), all + 1.0)
    });
    (positive / all - positive_share, (positive_share * (1.0 - positive_share) / all).sqrt())
}

/// Each run of words that a shifted cluster is often written as.
///
/// Lee et al. accept four expressions that agree, which chance often brings about. Here a cluster
/// must lean against its seed by more than chance, measured from the corpus's own `positive_share`.
pub(super) fn shifted(
    normaliser: &Normaliser<'_>,
    clusters: &[&[Found]],
    positive_share: f32,
) -> Vec<Added> {
    let mut phrases = BTreeMap::new();
    for cluster in clusters {
        let (whole, error) = lean(cluster.iter(), positive_share);
        let (sure, least) = if cluster[0].of_seed.is_some() { AGAINST_POLAR } else { FROM_NEUTRAL };
        if whole.abs() <= least.max(sure * error) {
            continue;
        }
        let mut runs: BTreeMap<String, Vec<&Found>> = BTreeMap::new();
        for found in *cluster {
            if let Some(words) = shifting_words(found, Polarity::of(whole), normaliser) {
                runs.entry(normaliser.tokens.vocabulary.normal_form(words))
                    .or_default()
                    .push(found);
            }
        }
        runs.retain(|_, uses| {
            uses.len() >= FEWEST_USES
                && lean(uses.iter().copied(), positive_share).0 * whole.signum() > least
        });
        phrases
            .extend(runs.into_keys().map(|run| (run, (GAIN * whole).clamp(-STRONGEST, STRONGEST))));
    }
    let added =
        |(normal_form, value)| Added { is_shifted: true, ..Added::new(normal_form, value, true) };
    phrases.into_iter().map(added).collect()
}

/// The words of an expression, if they make a phrase in which no word explains `polarity`.
fn shifting_words<'a>(
    found: &Found,
    polarity: Polarity,
    normaliser: &Normaliser<'a>,
) -> Option<&'a [Token]> {
    let tokens = normaliser.tokens;
    let (post, seed, range) =
        (tokens.of(found.document), found.seed(), found.shortest.range(found.seed()));
    let words = &post[range.clone()];
    let explains = |token: &Token| {
        tokens.vocabulary[token].sense.is_some_and(|sense| {
            sense.opinion && (Polarity::of(sense.value) == polarity) == (token.negator == 0)
        })
    };
    let is_name =
        |token: &Token| normaliser.placeholder(token).is_some() && !normaliser.is_negator(token);
    // Only an adverb may stand between the words of the chain: 끝난 게 너무 아쉽다.
    let belongs =
        |at: usize| post[at].tag == Tag::Adverb || found.whole.tokens(seed).any(|own| own == at);
    // A negator that denies nothing, as in a question, is written like one that does.
    let is_idle_negator = |pair: &[Token]| {
        normaliser.is_negator(&pair[1])
            && pair[0].negator == 0
            && pair.iter().all(|token| token.tag != Tag::Adverb)
    };
    let is_phrase = normaliser.content_words(post, seed, found.shortest) > 1
        && !words.windows(2).any(is_idle_negator)
        && range.into_iter().all(belongs)
        && !words[1..].iter().any(|token| token.is(Flags::STARTS_CLAUSE))
        && tokens.language_of(&words[0]).has_clean_edges(words, &tokens.vocabulary);
    (is_phrase && !words.iter().any(|token| explains(token) || is_name(token))).then_some(words)
}
