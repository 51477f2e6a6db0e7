//! Cuts an English post into tokens, each with its span in the original.

use std::cell::RefCell;

use super::dictionary::Dictionary;
use super::hashtag;
use crate::base::view::Span;
use crate::language::characters::{Characters, is_alphanumeric, is_emoji, is_emoji_modifier};
use crate::language::{Emit, Flags, HANDLE, URL};

const LONGEST_EMOTICON: usize = 10;
/// Their full stop does not end a sentence.
const ABBREVIATIONS: &[&str] = &["mr", "mrs", "ms", "dr", "st", "vs", "jr", "sr", "approx", "feat"];
/// What stands before "n't".
const NEGATED_AUXILIARIES: &[&str] = &[
    "ai", "are", "ca", "could", "did", "do", "does", "had", "has", "have", "is", "must", "should",
    "was", "were", "wo", "would",
];

thread_local! {
    static SCRATCH: RefCell<(Characters, String)> = RefCell::default();
}

pub(super) fn split(text: &str, dictionary: &Dictionary, emit: &mut Emit<'_>) {
    SCRATCH.with_borrow_mut(|(characters, form)| {
        characters.read(text);
        let mut splitter = Splitter { characters, form, dictionary, emit, pending: Flags::empty() };
        let mut at = 0;
        while at < characters.len() {
            at = splitter.token_at(at);
        }
    });
}

struct Splitter<'a, 'e> {
    characters: &'a Characters,
    form: &'a mut String,
    dictionary: &'a Dictionary,
    emit: &'a mut Emit<'e>,
    /// Flags for the next token.
    pending: Flags,
}

impl Splitter<'_, '_> {
    /// Emits what starts at `at`, and returns where it ends.
    fn token_at(&mut self, at: usize) -> usize {
        let text = self.characters;
        let first = text.get(at);
        if first == ' ' {
            return at + 1;
        }
        if matches!(first, '\n' | '\r') {
            self.pending |= Flags::STARTS_SENTENCE;
            return at + 1;
        }
        // Most of a text is plain words, which need none of the tests below. "xDDD" is a face.
        let letters = text.run(at, |next| next.is_ascii_alphabetic());
        if letters > at + 2 && text.get(letters) == ' ' && first != 'x' {
            return self.word(at, letters);
        }
        if let Some(end) = text.link_end(at) {
            return self.emit_as(URL, at, end);
        }
        if let Some(end) = self.emoticon(at) {
            return end;
        }
        if is_alphanumeric(first) {
            return self.word(at, letters);
        }
        let before_word = is_alphanumeric(text.get(at + 1)) || text.get(at + 1) == '_';
        let tag_end = || text.run(at + 1, |next| next.is_alphanumeric() || next == '_');
        match first {
            '@' if before_word => self.emit_as(HANDLE, at, tag_end()),
            '#' if before_word => self.hashtag(at + 1, tag_end()),
            '-' if before_word && text.before(at).is_alphanumeric() => {
                self.pending |= Flags::JOINED;
                at + 1
            }
            _ if is_emoji(first) => self.emoji(at),
            _ if first.is_whitespace() || first.is_control() || is_emoji_modifier(first) => at + 1,
            _ => self.punctuation(at),
        }
    }

    /// It is known to reach as far as `letters`.
    fn word(&mut self, start: usize, letters: usize) -> usize {
        let text = self.characters;
        let mut end = text.run(letters, is_alphanumeric);
        while self.joins(end) {
            end = text.run(text.run(end + 1, |next| next == '*'), char::is_alphanumeric);
        }
        text.lower_case(start..end, self.form);
        if let Some(after) = self.detached_negation(end) {
            self.form.push_str(if self.form.ends_with('n') { "'t" } else { "n't" });
            end = after;
        }
        let is_number = self.form == "no" && (text.has(end, ". 1 ") || text.has(end, ".1 "));
        if is_number {
            "number".clone_into(self.form);
        }
        let abbreviated = text.get(end) == '.'
            && (is_number
                || ABBREVIATIONS.contains(&self.form.as_str())
                || self.is_initial(start, end));
        self.emit_form(start, end, text.letter_case(start..end));
        end + usize::from(abbreviated)
    }

    /// Whether the character at `at` lies inside a word: "isn't", "f**k", "4.5", "w/o".
    fn joins(&self, at: usize) -> bool {
        let text = self.characters;
        let (before, after) = (text.before(at), text.get(at + 1));
        let lone_letters =
            || !text.before(at - 1).is_alphanumeric() && !text.get(at + 2).is_alphanumeric();
        match text.get(at) {
            '\'' => before.is_alphanumeric() && after.is_alphabetic(),
            '*' => {
                before.is_alphabetic() && text.get(text.run(at, |next| next == '*')).is_lowercase()
            }
            '.' | ',' | ':' | '/' if before.is_ascii_digit() => after.is_ascii_digit(),
            '/' => after.is_alphabetic() && lone_letters(),
            _ => false,
        }
    }

    fn is_initial(&self, start: usize, end: usize) -> bool {
        let text = self.characters;
        let letter = text.get(start);
        end == start + 1
            && letter.is_alphabetic()
            && (text.before(start) == '.'
                || text.get(end + 2) == '.' && text.get(end + 1).is_alphabetic()
                || letter.is_uppercase() && letter != 'I')
    }

    /// Text that was tokenized or stripped of punctuation before has "ca n't" and "don t".
    fn detached_negation(&self, end: usize) -> Option<usize> {
        let text = self.characters;
        if text.get(end) != ' ' || !matches!(text.get(end + 1), 'n' | 'N' | 't' | 'T') {
            return None;
        }
        let auxiliary = self.form.strip_suffix('n');
        let tail = if auxiliary.is_some() { "t" } else { "n't" };
        let after = end + 1 + tail.len();
        (text.has(end + 1, tail)
            && !text.get(after).is_alphanumeric()
            && text.get(after) != '-'
            && NEGATED_AUXILIARIES.contains(&auxiliary.unwrap_or(self.form)))
        .then_some(after)
    }

    fn hashtag(&mut self, start: usize, end: usize) -> usize {
        let (text, dictionary) = (self.characters, self.dictionary);
        let mut words = 0;
        hashtag::words(text, start..end, dictionary, &mut |word| {
            text.lower_case(word.clone(), self.form);
            let joined = if words > 0 { Flags::JOINED } else { Flags::empty() };
            self.emit_form(word.start, word.end, Flags::IN_HASHTAG | joined);
            words += 1;
        });
        end
    }

    fn emoticon(&mut self, start: usize) -> Option<usize> {
        let text = self.characters;
        let first = text.get(start);
        if !self.dictionary.may_start_emoticon(first) {
            return None;
        }
        let chunk = (start..start + LONGEST_EMOTICON)
            .take_while(|&at| !text.get(at).is_whitespace())
            .count();
        // One that opens like a word or closes a bracket must stand alone: "xD", but not "(see 8)".
        let alone = first.is_alphanumeric() || matches!(first, ')' | '(');
        if alone
            && (!text.before(start).is_whitespace()
                || chunk > 2
                    && (start..start + chunk).all(|at| text.get(at).is_alphabetic())
                    && first != 'x')
        {
            return None;
        }
        (2..=chunk).rev().find_map(|length| {
            let last = text.get(start + length - 1);
            let end = text.run(start + length, |next| next == last);
            let next = text.get(end);
            if next.is_alphanumeric() || alone && !next.is_whitespace() {
                return None;
            }
            text.lower_case(start..start + length, self.form);
            self.dictionary
                .is_emoticon(self.form)
                .then(|| self.emit_form(start, end, Flags::empty()))
        })
    }

    /// Skin tones, variation selectors and what is joined on do not change an emoji's sense.
    fn emoji(&mut self, start: usize) -> usize {
        let text = self.characters;
        let mut end = text.run(start + 1, is_emoji_modifier);
        while text.before(end) == '\u{200d}' && is_emoji(text.get(end)) {
            end = text.run(end + 1, is_emoji_modifier);
        }
        text.lower_case(start..start + 1, self.form);
        self.emit_form(start, end, Flags::empty())
    }

    fn punctuation(&mut self, start: usize) -> usize {
        let text = self.characters;
        let first = text.get(start);
        let is_stop = |mark| matches!(mark, '.' | '!' | '?' | '…');
        if !is_stop(first) {
            text.lower_case(start..start + 1, self.form);
            let end = text.run(start, |next| next == first);
            if first == '\'' && end > start + 1 {
                return self.emit_as("\"", start, end);
            }
            return self.emit_form(start, end, Flags::empty());
        }
        let end = text.run(start, is_stop);
        let holds = |mark| (start..end).any(|at| text.get(at) == mark);
        let form = match first {
            _ if holds('?') => "?",
            _ if holds('!') => "!",
            '.' if end == start + 1 => ".",
            _ => "...",
        };
        self.emit_as(form, start, end)
    }

    fn emit_as(&mut self, form: &str, start: usize, end: usize) -> usize {
        self.form.clear();
        self.form.push_str(form);
        self.emit_form(start, end, Flags::empty())
    }

    fn emit_form(&mut self, start: usize, end: usize, flags: Flags) -> usize {
        let span = Span { start: self.characters.offset(start), end: self.characters.offset(end) };
        (self.emit)(self.form, span, flags | std::mem::take(&mut self.pending));
        end
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tokens(text: &str) -> Vec<(String, &str)> {
        let mut tokens = Vec::new();
        split(text, Dictionary::built_in(), &mut |form, span, _| {
            tokens.push((form.to_owned(), span.of(text)))
        });
        tokens
    }

    fn forms(text: &str) -> String {
        tokens(text).into_iter().map(|(form, _)| form).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn spans_point_into_the_original() {
        let found = tokens("Café &amp; tea &lt;3 ISN’T 👍🏽");
        let expected = [
            ("café", "Café"),
            ("&", "&amp;"),
            ("tea", "tea"),
            ("<3", "&lt;3"),
            ("isn't", "ISN’T"),
            ("👍", "👍🏽"),
        ];
        assert_eq!(found, expected.map(|(form, text)| (form.to_owned(), text)));
    }

    #[test]
    fn mentions_and_links_are_one_token_each() {
        assert_eq!(
            forms("@best_shop see https://example.org/great?a=1 or www.example.org/bad"),
            "@user see http:// or http://"
        );
    }

    #[test]
    fn hashtags_come_apart_into_words() {
        assert_eq!(
            forms("#BoringMovie #neveragain #EPIC_fail #therapist"),
            "boring movie never again epic fail therapist"
        );
    }

    #[test]
    fn emoticons_are_told_from_punctuation() {
        assert_eq!(forms("late again:( but ok :-))) xD"), "late again :( but ok :-))) xd");
        assert_eq!(forms("at 8:30 (row 8) note:Done"), "at 8:30 ( row 8 ) note : done");
    }

    #[test]
    fn contractions_stay_whole_however_they_were_cut() {
        assert_eq!(forms("don't do n't don t ca n't can t"), "don't don't don't can't can't");
        assert_eq!(forms("won t-shirts"), "won t shirts");
    }

    #[test]
    fn abbreviations_do_not_end_a_sentence() {
        assert_eq!(forms("Mr. J. Doe paid 4.50!!! Why?!"), "mr j doe paid 4.50 ! why ?");
    }

    #[test]
    fn markup_and_the_text_of_links_are_not_words() {
        assert_eq!(
            forms("<p>fine<br />so [best deals](https://example.org) <a href=\"x\">great</a></p>"),
            "fine so http:// http://"
        );
    }
}
