//! Invented reviews with known cues, and short ways to analyse them.

use sentiloom::view::Entry;
use sentiloom::{Analysis, Corpus, Resources, Settings, analyze};

const PRAISE: [&str; 6] = ["wonderful", "friendly", "excellent", "lovely", "helpful", "delightful"];
const BLAME: [&str; 6] = ["awful", "rude", "terrible", "useless", "dreadful", "horrible"];
/// No list knows these, so only their company can give them a polarity.
const GOES_WITH_PRAISE: [&str; 3] =
    ["we got a window seat", "the cabin was so zorby", "the lounge has a sauna"];
const GOES_WITH_BLAME: [&str; 3] =
    ["we were on hold", "we sat on the tarmac", "the cabin was so glumpy"];
const SUBJECTS: [&str; 7] = ["crew", "trip", "service", "journey", "agent", "pilot", "food"];
const TIMES: [&str; 9] = [
    "today",
    "tonight",
    "this morning",
    "last week",
    "this time",
    "yesterday",
    "at noon",
    "last month",
    "this evening",
];

/// Every other one is positive, starting with the first.
pub fn reviews(count: usize) -> Vec<String> {
    let mut state = 7u64;
    let mut pick = |words: &[&'static str]| {
        state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        words[(state >> 33) as usize % words.len()]
    };
    let review = |index: usize| {
        let (opinions, company) = if index.is_multiple_of(2) {
            (PRAISE, GOES_WITH_PRAISE)
        } else {
            (BLAME, GOES_WITH_BLAME)
        };
        format!(
            "The {} was {} {}, and {}.",
            pick(&SUBJECTS),
            pick(&opinions),
            pick(&TIMES),
            pick(&company)
        )
    };
    (0..count).map(review).collect()
}

pub fn run(corpus: &Corpus, settings: &Settings) -> Analysis {
    analyze(corpus, settings, &Resources::default(), &mut |_| ()).unwrap()
}

pub fn entry<'a>(analysis: &'a Analysis, expression: &str) -> Option<&'a Entry> {
    analysis.lexicon.find(expression).map(|id| &analysis.lexicon[id])
}
