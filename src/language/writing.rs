//! What can be told of a bare text or word, before any dictionary is loaded or any post is read.

use super::all::WRITINGS;
use crate::base::view::LanguageCode;

/// How many letters of each kind a text has, outside handles, hashtags and links.
#[derive(Clone, Copy)]
pub(crate) struct Letters {
    /// Of the script of the language that is asked.
    pub own: usize,
    pub latin: usize,
    /// Of scripts that no language of ours has.
    pub unknown: usize,
}

/// The part of a language that needs no dictionary. Words come in lower case.
pub(crate) trait Writing: Sync {
    fn has_letter(&self, letter: char) -> bool;

    /// Whether a text with these letters is in the language, as far as its script shows.
    fn claims(&self, letters: Letters, text: &str) -> bool;

    /// Whether particles and endings are written onto a word, and left out of its normal form.
    fn joins_endings(&self) -> bool {
        false
    }

    /// Whether it is one of the small words that hold sentences together.
    fn is_grammar(&self, _word: &str) -> bool {
        false
    }

    /// Whether it reverses what follows it.
    fn is_negator(&self, _word: &str) -> bool {
        false
    }

    /// Whether it praises or blames whatever it is said of.
    fn is_seed(&self, _word: &str) -> bool {
        false
    }

    /// Whether it is a word at all, however rare.
    fn is_listed(&self, _word: &str) -> bool {
        false
    }

    /// Whether it is an everyday word even when it has a capital, and so no name.
    fn is_everyday(&self, _word: &str) -> bool {
        false
    }
}

/// Whether `test` holds in any language.
pub(crate) fn in_any(test: impl Fn(&dyn Writing) -> bool) -> bool {
    WRITINGS.iter().any(|&(_, writing)| test(writing))
}

/// Whether a letter may belong to a particle or an ending that is written onto a name.
pub(crate) fn may_be_ending(letter: char) -> bool {
    !letter.is_ascii() && in_any(|writing| writing.joins_endings() && writing.has_letter(letter))
}

pub(super) fn is_latin(letter: char) -> bool {
    // The second range holds the styled letters of display names.
    matches!(letter, '\0'..='\u{24f}' | '\u{1d400}'..) && letter.is_alphabetic()
}

/// The words that show a text's language.
pub(super) fn plain_words(text: &str) -> impl Iterator<Item = &str> {
    text.split_whitespace().filter(|it| !it.starts_with(['@', '#']) && !it.starts_with("http"))
}

/// The language that a post's script points to; `None` for a script that we cannot read.
pub(crate) fn by_script(text: &str) -> Option<LanguageCode> {
    if text.is_ascii() {
        return Some(WRITINGS[0].0);
    }
    let (mut own, mut latin, mut unknown) = ([0; WRITINGS.len()], 0, 0);
    for letter in plain_words(text).flat_map(str::chars) {
        latin += usize::from(is_latin(letter));
        match WRITINGS.iter().position(|(_, writing)| writing.has_letter(letter)) {
            Some(place) => own[place] += 1,
            None => unknown += usize::from(letter.is_alphabetic()),
        }
    }
    let claim = |(&(code, writing), own): (&(LanguageCode, &dyn Writing), usize)| {
        writing.claims(Letters { own, latin, unknown }, text).then_some(code)
    };
    WRITINGS.iter().zip(own).rev().find_map(claim)
}
