//! Whether a tab has room to analyze some posts, which is known before the work starts.

use std::collections::BTreeSet;

use sentiloom::Corpus;

/// The most text, as `weight` counts it. So much in long reviews took 1.9 of a tab's 4 GB, with a correction.
const MOST: u64 = 200_000_000;
/// Past this many bytes of a post, its phrases have more opinions to be linked to.
const SHORT: u64 = 280;
const COST_OF_LONG_TEXT: u64 = 3;

/// Why the posts are too many, with the next step.
pub fn lack_of(corpus: &Corpus) -> Option<String> {
    let texts = || corpus.posts().map(|post| corpus.text(post));
    if texts().map(weight).sum::<u64>() <= MOST {
        return None;
    }
    // Copies are analyzed once.
    let all: u64 = texts().collect::<BTreeSet<_>>().into_iter().map(weight).sum();
    (all > MOST).then(|| {
        format!(
            "A browser tab has the memory to analyze about {}% of these posts. Use fewer, or the \
             command line, which has room for more: sentiloom analyze FILE --out results",
            100 * MOST / all
        )
    })
}

fn weight(text: &str) -> u64 {
    let bytes = text.len() as u64;
    bytes.min(SHORT) + COST_OF_LONG_TEXT * bytes.saturating_sub(SHORT)
}
