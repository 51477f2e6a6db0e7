//! Tells English from other languages in Latin letters, word by word.
//!
//! Detectors that count letter sequences need more text than a post has, and take tickers and slang
//! for a language. All weights here are logarithms of the odds against English.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use super::dictionary::Dictionary;
use super::lists;
use crate::language::{Flags, Role, Token, Vocabulary};

const FOREIGN_WORD: f32 = 3.5;
const ACCENTED_WORD: f32 = 3.0;
/// Slang, slips and names are unknown too.
const UNKNOWN_WORD: f32 = 1.1;
/// What is left of a word's weight where its capitals may make it a name, a title or a ticker.
const AS_NAME: f32 = 0.25;

/// What a standard form says by itself.
pub(super) fn of_word(form: &str, role: Role, is_known: bool, dictionary: &Dictionary) -> f32 {
    static LISTED: LazyLock<FxHashMap<&str, f32>> = LazyLock::new(|| {
        let mut listed = FxHashMap::default();
        for (language, word) in lists::items(lists::FOREIGN, ' ') {
            listed.entry(word).or_insert(if language == "shared" { 0.0 } else { FOREIGN_WORD });
        }
        listed
    });
    let is_word = role.is_word() && !matches!(role, Role::Number | Role::Symbol);
    match LISTED.get(form) {
        Some(&weight) => weight,
        None if !is_word || form.len() < 3 && !is_known => 0.0,
        None if form.starts_with("http") || form.contains(|it: char| it.is_ascii_digit()) => 0.0,
        None if !is_known && form.contains(|it| ('ß'..='ž').contains(&it)) => {
            let bare: String = form.nfd().filter(char::is_ascii).collect();
            // English borrows words with their accents: "cliché".
            let is_borrowed =
                bare.len() > 3 && dictionary.cost(&bare).is_some() && !LISTED.contains_key(&*bare);
            if is_borrowed { 0.0 } else { ACCENTED_WORD }
        }
        None if !is_known => UNKNOWN_WORD,
        // Short words are shared by chance, and rare ones by descent.
        None => {
            match dictionary.cost(form).unwrap_or(if role == Role::Content { 12.0 } else { 7.0 }) {
                _ if form.len() < 3 => -1.0,
                ..7.5 => -3.0,
                ..10.5 => -1.8,
                _ => -0.6,
            }
        }
    }
}

pub(super) fn of_post(text: &str, post: &[Token], vocabulary: &Vocabulary) -> f32 {
    let weight = |(at, token): (usize, &Token)| {
        let weight = vocabulary[token].foreignness;
        if weight == 0.0 || token.is(Flags::IN_HASHTAG | Flags::TARGET) {
            return 0.0;
        }
        let span = token.span();
        let opens = || {
            at == 0
                || !vocabulary[&post[at - 1]].role.is_word()
                    && vocabulary[&post[at - 1]].role != Role::Name
        };
        if weight < 0.0 {
            // Respelling takes a foreign word for English slang.
            let is_respelled =
                vocabulary.form(token.word).len() != (span.end - span.start) as usize;
            return if is_respelled { AS_NAME * weight } else { weight };
        }
        let is_code = text[..span.start as usize].ends_with(['$', '/', '_']);
        let is_name = token.is(Flags::ALL_CAPITALS)
            || token.is(Flags::CAPITALISED) && (weight == UNKNOWN_WORD || !opens());
        if is_code {
            0.0
        } else if is_name {
            AS_NAME * weight
        } else {
            weight
        }
    };
    post.iter().enumerate().map(weight).sum()
}
