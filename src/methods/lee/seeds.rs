//! The seeds that carry no polarity: listed neutral words, and the corpus's own topic words.

use std::cmp::Reverse;

use crate::language::syntax::Tag;
use crate::language::{Flags, Role, WordId, lists};
use crate::reading::Tokens;

const TOPIC_WORDS: usize = 50;

/// By word.
pub(super) fn neutral(tokens: &Tokens) -> Vec<bool> {
    let vocabulary = &tokens.vocabulary;
    let mut is_seed = vec![false; vocabulary.len()];
    let mut listed_stems = vec![false; vocabulary.stem_count()];
    for (code, language) in tokens.languages.all() {
        let stems = lists::items(language.neutral_seeds(), ',')
            .filter_map(|(_, word)| vocabulary.find_stem(code, &language.stem(word)));
        stems.for_each(|stem| listed_stems[stem.0 as usize] = true);
    }
    let mut as_noun = vec![0u32; vocabulary.len()];
    for token in tokens.learned().flat_map(|document| tokens.of(document)) {
        as_noun[token.word.index()] +=
            u32::from(token.tag == Tag::Noun && !token.is(Flags::SILENT));
    }
    let is_plain = |&word: &WordId| {
        let described = &vocabulary[word];
        described.role == Role::Content
            && !described.sense.is_some_and(|sense| sense.opinion)
            && !tokens.is_name(word)
    };
    let (listed, mut topics): (Vec<_>, Vec<_>) = vocabulary
        .ids()
        .filter(is_plain)
        .partition(|&word| listed_stems[vocabulary.stem(word).0 as usize]);
    topics.retain(|&word| {
        as_noun[word.index()] > 0
            && vocabulary[word].sense.is_none()
            && vocabulary.form(word).chars().nth(1).is_some()
    });
    topics.sort_by_key(|word| Reverse(as_noun[word.index()]));
    listed
        .iter()
        .chain(topics.iter().take(TOPIC_WORDS))
        .for_each(|word| is_seed[word.index()] = true);
    is_seed
}
