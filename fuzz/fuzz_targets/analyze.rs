//! Any lines of text can be analyzed, and every span found lies on its post's characters.

#![no_main]

use sentiloom::settings::{Method, Target, Targets};
use sentiloom::{Corpus, Resources, Settings};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let corpus = Corpus::from_texts(text.lines());
    let targets = match text.split_whitespace().next() {
        Some(name) if bytes.len().is_multiple_of(2) => Targets::Named(vec![Target::new(name)]),
        _ => Targets::WholePost,
    };
    let method = Method::ALL[bytes.len() / 2 % Method::ALL.len()];
    let settings = Settings { targets, method, ..Settings::default() };
    let Ok(analysis) = sentiloom::analyze(&corpus, &settings, &Resources::default(), &mut |_| {})
    else {
        return;
    };
    for post in corpus.posts() {
        for verdict in analysis.verdicts(post) {
            assert!(verdict.score.is_finite());
            for mention in verdict.mentions {
                assert!(!mention.span.of(corpus.text(post)).is_empty());
            }
        }
    }
});
