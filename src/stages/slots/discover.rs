//! Decides which unlisted words state an opinion, and which listed ones this corpus reverses.

use super::Profile;
use crate::language::Word;
use crate::reading::Tokens;
use crate::stages::prior::{Added, Prior};
use crate::stages::solve::logistic::{Regression, odds};

/// How firmly the trained weights hold against this corpus, and how long they are adapted to it.
const ADAPTING: f64 = 15.0;
const ITERATIONS: u32 = 25;
const FEWEST_USES: u32 = 4;
const FEWEST_TO_FLIP: f32 = 10.0;
/// The value of a word whose sign is sure.
const VALUE: f32 = 0.7;
/// The log odds of an opinion that a new word needs, and more where it has under ten uses.
const ODDS_IF_NEW: f32 = -1.3;
const ODDS_IF_RARE: f32 = 4.0;
/// A word that the tagger takes for a name needs this much more.
const ODDS_IF_NAMELIKE: f32 = 0.5;
/// The makers of the lists knew the words of the dictionary, and passed them over. Such a word needs
/// these log odds, with its meaning and its company counted in, and more the commoner it is.
const ODDS_IF_KNOWN: f32 = 0.0;
const ODDS_IF_COMMON: f32 = 0.4;
/// Added to its subjectivity, as a word may have a sense here that it has nowhere else.
const ANY_WORD: f32 = 0.03;
const USUAL_SUBJECTIVITY: f32 = 0.15;
/// The standard errors by which its company must agree, and what each further one adds.
const FEWEST_ERRORS: f32 = 1.5;
const MOST_ERRORS: f32 = 4.0;
const PER_ERROR: f32 = 0.8;
/// A word that is part of something else in more of its uses is no opinion of its own.
const MOST_AS_PART: f32 = 0.35;
const MOST_AS_PART_IF_NEW: f32 = 0.4;
/// A listed word flips on this much evidence, in log odds. One that is rare in the language and common
/// here is likely to have a sense of its own, and "hate" is not.
const TO_FLIP: f32 = 10.2;
const FLIP_PER_LOG_USE: f32 = 2.5;
const FLIP_IF_COMMON: f32 = 1.6;
/// What each standard error of its company adds, and each step in the log odds of an opinion.
const FLIP_PER_ERROR: f32 = 0.3;
const FLIP_PER_ODDS: f32 = 0.4;
/// What it adds that the word is an opinion, and does not only name a good or a bad thing.
const FLIP_IF_OPINION: f32 = 1.5;
/// One that mostly stands beside the same word is part of a title or a quotation.
const MOST_IN_ONE_PHRASE: f32 = 0.5;
/// So is any word that mostly has a capital. One that the tagger takes for a name may have half as many.
const MOST_CAPITALISED: f32 = 0.5;

/// How far the company of a known word may lean the other way.
const AGAINST: f32 = 0.1;

/// Roots for `prior`, whose values the networks then move.
pub(crate) fn discover(profiles: &[Profile], tokens: &Tokens, prior: &Prior) -> Vec<Added> {
    let mut added = Vec::new();
    for (code, language) in tokens.languages.all() {
        let own = || profiles.iter().filter(move |it| tokens.vocabulary.language(it.word) == code);
        // The listed words of this corpus show how its profiles are to be read.
        let examples: Vec<_> = own().filter_map(Profile::as_example).collect();
        let trained = &language.slot_model().weights;
        let weights =
            Regression { examples: &examples, prior: trained, stiffness: ADAPTING }.fit(ITERATIONS);
        added.extend(
            own().filter_map(|it| as_root(it, odds(&weights, &it.features), tokens, prior)),
        );
    }
    added
}

/// `odds` are those of praise and of blame.
fn as_root(profile: &Profile, odds: [f32; 2], tokens: &Tokens, prior: &Prior) -> Option<Added> {
    let (word, form) = (&tokens.vocabulary[profile.word], tokens.vocabulary.form(profile.word));
    let tuning = tokens.languages[tokens.vocabulary.language(profile.word)].tuning();
    let value = match prior.root_of(profile.word) {
        None if form.len() > 2 => as_opinion(profile, odds, word, tokens.is_name(profile.word))?,
        Some(root) if root.fixed.is_none() && tuning.flips_words => {
            reversed(profile, odds, word, root.sense.value)?
        }
        _ => return None,
    };
    // Among complaints, a word is not praise for keeping company that is merely less bad.
    if word.is_a_mere_subject() || word.known && value.signum() * profile.bare_company < -AGAINST {
        return None;
    }
    Some(Added::learned(form, value))
}

fn as_opinion(
    profile: &Profile,
    [praise, blame]: [f32; 2],
    word: &Word,
    is_namelike: bool,
) -> Option<f32> {
    let most_capitalised = MOST_CAPITALISED * if is_namelike { 0.5 } else { 1.0 };
    if profile.uses < FEWEST_USES || profile.capitalised >= most_capitalised {
        return None;
    }
    let (uses, log_odds) = (profile.uses as f32, libm::logf(praise + blame));
    let balance = (praise - blame) / (praise + blame);
    let is_opinion = if word.known {
        let errors = balance * profile.company * profile.independent.sqrt();
        let meaning = libm::logf(word.subjectivity.unwrap_or(USUAL_SUBJECTIVITY) + ANY_WORD);
        let all_told = log_odds + meaning + PER_ERROR * errors.min(MOST_ERRORS);
        !is_namelike
            && profile.as_content > 0.5
            && profile.as_part <= MOST_AS_PART
            && errors >= FEWEST_ERRORS
            && all_told >= ODDS_IF_KNOWN + ODDS_IF_COMMON * word.commonness
    } else {
        let rarity = ODDS_IF_RARE * (1.0 / uses - 0.1).max(0.0);
        profile.as_part <= MOST_AS_PART_IF_NEW
            && log_odds >= ODDS_IF_NEW + rarity + if is_namelike { ODDS_IF_NAMELIKE } else { 0.0 }
    };
    is_opinion.then_some(VALUE * balance)
}

fn reversed(profile: &Profile, [praise, blame]: [f32; 2], word: &Word, value: f32) -> Option<f32> {
    let (other, odds, own) = if value > 0.0 { (-1.0, blame, praise) } else { (1.0, praise, blame) };
    let evidence = libm::logf(odds / own)
        + FLIP_PER_ODDS * libm::logf(odds)
        + FLIP_PER_ERROR * other * profile.company * profile.independent.sqrt()
        + FLIP_PER_LOG_USE * libm::logf(profile.independent)
        - FLIP_IF_COMMON * word.commonness
        + if word.sense.is_none_or(|it| it.opinion) { FLIP_IF_OPINION } else { 0.0 };
    (profile.independent >= FEWEST_TO_FLIP
        && profile.in_one_phrase <= MOST_IN_ONE_PHRASE
        && profile.capitalised < MOST_CAPITALISED
        && odds > own
        && other * profile.lean > 0.0
        && evidence >= TO_FLIP)
        .then_some(other * VALUE)
}
