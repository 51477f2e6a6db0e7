//! Turns a post as people type it into text that the analyser knows, letter by letter, so that
//! each letter keeps its place in the original.

use std::ops::Range;

use super::hangul::{self, is_jamo, is_syllable, is_vowel};
use super::words::Lists;
use crate::base::view::Span;
use crate::language::characters::is_hangul;
use crate::language::english::English;
use crate::language::{Flags, Language};

/// Letters that are repeated to laugh, weep, tut or glare, and so mean the same at any length.
const REPEATED: &str = "ㅋㅎㅠㅡㅉㄷㅗㅊ";

/// A syllable, a space, or one character that stands in for a token in other letters.
#[derive(Clone, Debug)]
pub(super) struct Letter {
    pub letter: char,
    pub span: Span,
    pub flags: Flags,
    /// Where `Cleaned::forms` holds the token that it stands in for.
    form: Range<usize>,
}

#[derive(Default)]
pub(super) struct Cleaned {
    pub letters: Vec<Letter>,
    forms: String,
    spare: Vec<Letter>,
}

impl Letter {
    fn new(letter: char, span: Span, flags: Flags) -> Self {
        Self { letter, span, flags, form: 0..0 }
    }
}

impl Cleaned {
    pub fn read(&mut self, text: &str, words: &Lists) {
        self.letters.clear();
        self.forms.clear();
        // Links, emoji, markup and punctuation are the same in any language.
        English.split(text, &mut |form, span, flags| {
            if self.letters.last().is_some_and(|last| last.span.end < span.start) {
                let gap = Span { start: span.start, end: span.start };
                self.letters.push(Letter::new(' ', gap, Flags::empty()));
            }
            if form.contains(is_hangul) {
                self.push_word(text, span, flags & (Flags::STARTS_SENTENCE | Flags::IN_HASHTAG));
            } else {
                self.push_stand_in(form.chars(), span, flags);
            }
        });
        self.respell(words);
    }

    /// The token that a letter stands in for; empty for a syllable or a space.
    pub fn form(&self, letter: &Letter) -> &str {
        &self.forms[letter.form.clone()]
    }

    fn push_stand_in(&mut self, form: impl Iterator<Item = char>, span: Span, flags: Flags) {
        let start = self.forms.len();
        self.forms.extend(form);
        let letter = match self.forms[start..].chars().next() {
            None => return,
            Some(mark @ ('?' | ',')) => mark,
            Some(first) if first.is_ascii_digit() => '1',
            Some(first) if first.is_alphabetic() && !is_jamo(first) => 'a',
            Some(first) if "\"'()[]<>《》〈〉「」『』%+-/@".contains(first) => '*',
            // A face or a tilde closes a sentence as a full stop does.
            Some(_) => '.',
        };
        self.letters.push(Letter { letter, span, flags, form: start..self.forms.len() });
    }

    /// A written word may mix syllables, loose letters, digits and Latin: 10점ㅋㅋ.
    fn push_word(&mut self, text: &str, span: Span, mut flags: Flags) {
        let mut word = std::mem::take(&mut self.spare);
        compose(text, span, &mut word);
        let same_run = |a: &Letter, b: &Letter| match (a.letter, b.letter) {
            (a, b) if is_jamo(a) && is_jamo(b) => a == b || !is_face(a) && !is_face(b),
            (a, b) => !is_jamo(a) && !is_jamo(b) && is_syllable(a) == is_syllable(b),
        };
        for run in word.chunk_by(same_run) {
            let span = Span { start: run[0].span.start, end: run[run.len() - 1].span.end };
            match run[0].letter {
                first if is_syllable(first) => self.push_syllables(run, flags),
                first if is_face(first) => self.push_stand_in([first; 2].into_iter(), span, flags),
                _ => {
                    let form = run.iter().flat_map(|letter| letter.letter.to_lowercase());
                    self.push_stand_in(form, span, flags);
                }
            }
            flags.remove(Flags::STARTS_SENTENCE);
        }
        self.spare = word;
    }

    /// 최고오오오 loses its drawl, and 짱짱짱짱 is cut to two.
    fn push_syllables(&mut self, run: &[Letter], mut flags: Flags) {
        let mut before = ' ';
        for same in run.chunk_by(|a, b| a.letter == b.letter) {
            let is_drawl = same.len() > 1 && hangul::draws_out(before, same[0].letter);
            for letter in same.iter().take(if is_drawl { 0 } else { 2 }) {
                self.letters.push(Letter { flags, ..letter.clone() });
                flags.remove(Flags::STARTS_SENTENCE);
            }
            if let Some(last) = self.letters.last_mut() {
                last.span.end = same[same.len() - 1].span.end;
            }
            before = same[0].letter;
        }
    }

    fn respell(&mut self, words: &Lists) {
        std::mem::swap(&mut self.letters, &mut self.spare);
        self.letters.clear();
        let mut rest = &self.spare[..];
        while let [first, ..] = rest {
            let Some((length, standard)) = words.respelling(rest.iter().map(|next| next.letter))
            else {
                self.letters.push(first.clone());
                rest = &rest[1..];
                continue;
            };
            let (variant, after) = rest.split_at(length);
            let mut spans = variant.iter().filter(|old| old.letter != ' ').map(|old| old.span);
            let (mut end, mut flags) = (first.span.start, first.flags);
            for letter in standard.chars() {
                let span = (letter != ' ').then(|| spans.next()).flatten();
                let span = span.unwrap_or(Span { start: end, end });
                self.letters.push(Letter::new(letter, span, flags));
                flags.remove(Flags::STARTS_SENTENCE);
                end = span.end;
            }
            if let Some(last) = self.letters.last_mut() {
                last.span.end = variant[length - 1].span.end;
            }
            rest = after;
        }
    }
}

fn is_face(letter: char) -> bool {
    REPEATED.contains(letter)
}

/// The characters of `span`, with loose letters put together into syllables.
fn compose(text: &str, span: Span, word: &mut Vec<Letter>) {
    word.clear();
    let mut rest = span.of(text).chars();
    // Whether the last syllable was put together here, and so may yet take a final consonant.
    let mut is_open = false;
    let place = |rest: &std::str::Chars<'_>| span.end - rest.as_str().len() as u32;
    while let (start, Some(raw)) = (place(&rest), rest.next()) {
        let (letter, end) = (hangul::typed(raw), place(&rest));
        let next = rest.clone().next().map_or(' ', hangul::typed);
        let last = word.last().map_or(' ', |last| last.letter);
        let is_typed = letter == raw;
        let joined = if !is_jamo(letter) {
            None
        } else if is_vowel(letter) {
            let is_face =
                is_typed && "ㅠㅜㅡㅗ".contains(letter) && (is_face(last) || is_vowel(next));
            hangul::open_syllable(last, letter).filter(|_| !is_face)
        } else {
            let closes = is_typed && is_open && !is_vowel(next) && next != letter;
            hangul::closed(last, letter).filter(|_| closes || hangul::is_decomposed_final(raw))
        };
        is_open = joined.is_some() && is_vowel(letter);
        match (word.last_mut(), joined) {
            (Some(last), Some(joined)) => (last.letter, last.span.end) = (joined, end),
            (last, _) => {
                // The first ㅋ of a laugh lands in the syllable before: 웃기닼ㅋㅋ.
                if let Some(last) = last
                    && letter == 'ㅋ'
                    && hangul::final_of(last.letter) == Some(letter)
                {
                    last.letter = hangul::without_final(last.letter);
                }
                let letter = if letter == 'ㅜ' { 'ㅠ' } else { letter };
                word.push(Letter::new(letter, Span { start, end }, Flags::empty()));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cleaned(text: &str) -> String {
        let mut cleaned = Cleaned::default();
        cleaned.read(text, Lists::built_in());
        let show = |letter: &Letter| match cleaned.form(letter) {
            "" => letter.letter.to_string(),
            form => format!("[{form}]"),
        };
        cleaned.letters.iter().map(show).collect()
    }

    #[test]
    fn laughter_and_tears_are_the_same_at_any_length() {
        assert_eq!(cleaned("웃기닼ㅋㅋㅋㅋㅠㅜㅠ ㅋ"), "웃기다[ㅋㅋ][ㅠㅠ] [ㅋㅋ]");
    }

    #[test]
    fn repeated_syllables_are_cut() {
        assert_eq!(cleaned("최고오오오 짱짱짱짱 좋아"), "최고 짱짱 좋아");
    }

    #[test]
    fn loose_letters_are_put_together() {
        assert_eq!(cleaned("\u{1106}\u{1167}\u{11bc}\u{110c}\u{1161}\u{11a8}"), "명작");
        assert_eq!(cleaned("ㄴㅗㅈㅐㅁ ㅅㅂ"), "노잼 [ㅅㅂ]");
    }

    #[test]
    fn misspellings_are_mended_and_real_words_kept() {
        assert_eq!(cleaned("잼잇게 봣다 무엇보다 햇살"), "재밌게 봤다 무엇보다 햇살");
    }

    #[test]
    fn digits_and_latin_come_apart_from_syllables() {
        assert_eq!(cleaned("OST는 9.5점"), "[ost]는 [9.5]점");
    }
}
