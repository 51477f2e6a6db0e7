//! Tells English from other languages in Latin letters, word by word.
//!
//! Detectors that count letter sequences over a whole text need more than a post has, and take tickers
//! and slang for a language. All weights here are logarithms of the odds against English.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use super::dictionary::Dictionary;
use super::{letters, lists};
use crate::language::{Flags, Role, Token, Vocabulary};

const FOREIGN_WORD: f32 = 4.5;
/// Slang, slips and names are unknown too, so an unknown word's letters add to this or take from it.
const UNKNOWN_WORD: f32 = 1.5;
const MOST_BY_LETTERS: f32 = 3.9;
/// What is left of that weight where the capital that opens a sentence may be a name's.
const AS_OPENING: f32 = 0.75;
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
    // English borrows words with their accents: "cliché".
    let is_borrowed = || {
        let bare =
            (!form.is_ascii()).then(|| form.nfd().filter(char::is_ascii).collect::<String>());
        bare.is_some_and(|it| {
            it.len() > 3 && dictionary.cost(&it).is_some() && !LISTED.contains_key(&*it)
        })
    };
    let is_of_code = |it: char| it.is_ascii_digit() || it == '@';
    match LISTED.get(form) {
        Some(&weight) => weight,
        None if matches!(form, "¿" | "¡") => FOREIGN_WORD,
        None if !is_word || form.len() < 3 && form.is_ascii() && !is_known => 0.0,
        None if form.starts_with("http") || form.contains(is_of_code) => 0.0,
        None if !is_known && is_borrowed() => 0.0,
        // With no vowel it is an abbreviation, in any language.
        None if !is_known && form.is_ascii() && !form.contains(['a', 'e', 'i', 'o', 'u', 'y']) => {
            0.0
        }
        None if !is_known => {
            (UNKNOWN_WORD + letters::foreign_odds(form)).clamp(0.0, MOST_BY_LETTERS)
        }
        // Short words are shared by chance, and rare ones by descent.
        None => {
            match dictionary.cost(form).unwrap_or(if role == Role::Content { 12.0 } else { 7.0 }) {
                _ if form.len() < 3 => -1.0,
                ..7.5 => -3.5,
                ..10.5 => -1.8,
                _ => -0.5,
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
        let is_name = token.is(Flags::ALL_CAPITALS) || token.is(Flags::CAPITALISED) && !opens();
        if is_code {
            0.0
        } else if is_name {
            AS_NAME * weight
        } else if token.is(Flags::CAPITALISED) && weight < FOREIGN_WORD {
            AS_OPENING * weight
        } else {
            weight
        }
    };
    post.iter().enumerate().map(weight).sum()
}
