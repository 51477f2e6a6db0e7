//! Any bytes give posts, words or a message, and a receipt whose counts add up.

#![no_main]

use sentiloom::ingest::{self, Input, Limits};
use sentiloom::settings::Reading;

const LIMITS: Limits =
    Limits { file: 1 << 20, unpacked: 1 << 22, record: 1 << 20, held: 1 << 22, kept: 1 << 24 };

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let input = Input::bytes("file", bytes);
    let input = if bytes.len().is_multiple_of(8) { input.lexicon() } else { input };
    let loaded = ingest::read_within([input], &Reading::default(), LIMITS);
    for receipt in &loaded.receipts {
        assert_eq!(receipt.rows, receipt.read + receipt.rows_skipped());
        assert!(receipt.rows > 0 || receipt.problem.is_some() || !receipt.notes.is_empty());
    }
    let corpus = &loaded.corpus;
    for post in corpus.posts() {
        assert!(!corpus.text(post).is_empty() && !corpus.id(post).is_empty());
        assert!(corpus.file(post).starts_with("file"));
    }
    for (word, value) in loaded.lexicons.iter().flat_map(|lexicon| &lexicon.entries) {
        assert!(!word.is_empty() && (-1.0..=1.0).contains(value));
    }
    ingest::suggest_target_column(corpus);
});
