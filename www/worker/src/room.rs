//! Whether a tab has room to analyze some posts, which is known before the work starts.

use std::collections::BTreeSet;

use sentiloom::Corpus;

/// The most bytes of text. So much in long reviews took 2.9 of a tab's 4 GB, with a correction.
const MOST: u64 = 280_000_000;
/// What each post adds, however short.
const COST_OF_A_POST: u64 = 40;

/// An analysis takes at least this many bytes for each of text, and up to `MOST_AT_ONCE` are made ready.
const LEAST_GROWTH: usize = 6;
const MOST_AT_ONCE: usize = 1 << 28;

/// Grows the worker's memory in one step, where the allocator would take thousands.
pub fn make_for(corpus: &Corpus) {
    let bytes = corpus.text_size().saturating_mul(LEAST_GROWTH).min(MOST_AT_ONCE);
    std::hint::black_box(Vec::<u8>::with_capacity(bytes));
}

/// Why the posts are too many, with the next step.
pub fn lack_of(corpus: &Corpus) -> Option<String> {
    let weight = |text: &str| text.len() as u64 + COST_OF_A_POST;
    let texts = || corpus.posts().map(|post| corpus.text(post));
    if corpus.text_size() as u64 + COST_OF_A_POST * corpus.len() as u64 <= MOST {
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
