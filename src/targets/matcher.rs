//! Finds names in text: in any letter case, with or without spaces, `@` or `#`.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::view::Span;

/// The most characters that may stand between two words of a name: "Impossible - Ghost".
const WIDEST_GAP: usize = 3;

/// A trie over the letters and digits of names, each with a value.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Matcher<T> {
    children: FxHashMap<(u32, char), u32>,
    /// By node; the root is 0.
    values: Vec<Option<T>>,
}

impl<T> Default for Matcher<T> {
    fn default() -> Self {
        Self { children: FxHashMap::default(), values: vec![None] }
    }
}

fn fold(character: char) -> char {
    if character.is_ascii() {
        character.to_ascii_lowercase()
    } else {
        character.to_lowercase().next().unwrap_or(character)
    }
}

/// What the spellings of one name share.
pub(crate) fn squeeze(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|character| character.is_alphanumeric()).map(fold)
}

impl<T: Copy> Matcher<T> {
    /// Returns the value that the name has, which is an earlier one if it was there already, or
    /// `None` if the name has no letter or digit.
    pub fn insert(&mut self, name: &str, value: T) -> Option<T> {
        let mut node = 0;
        for letter in squeeze(name) {
            node = *self.children.entry((node, letter)).or_insert_with(|| {
                self.values.push(None);
                self.values.len() as u32 - 1
            });
        }
        (node != 0).then(|| *self.values[node as usize].get_or_insert(value))
    }

    /// Each name in `text`, in order: the longest where several start at one word.
    pub fn find(&self, text: &str, mut found: impl FnMut(T, Span)) {
        if self.children.is_empty() {
            return;
        }
        let (mut before, mut free_from, mut in_tag) = (' ', 0, false);
        for (at, character) in text.char_indices() {
            if !character.is_alphanumeric() {
                in_tag = matches!(character, '#' | '@') || in_tag && character == '_';
            } else if at >= free_from
                && starts_word(before, character, in_tag)
                && let Some((value, length)) = self.longest_at(&text[at..], in_tag)
            {
                free_from = at + length;
                found(value, Span { start: at as u32, end: free_from as u32 });
            }
            before = character;
        }
    }

    fn longest_at(&self, text: &str, mut in_tag: bool) -> Option<(T, usize)> {
        let (mut node, mut gap, mut longest) = (0, 0, None);
        let mut skip_to = 0;
        for (at, character) in text.char_indices() {
            if at < skip_to {
                continue;
            }
            if !character.is_alphanumeric() {
                if text[at..].starts_with("&amp;") {
                    skip_to = at + "&amp;".len();
                }
                gap += 1;
                in_tag &= character == '_';
                if gap > WIDEST_GAP || character == '\n' {
                    break;
                }
                continue;
            }
            gap = 0;
            let Some(&child) = self.children.get(&(node, fold(character))) else { break };
            node = child;
            let end = at + character.len_utf8();
            let mut rest = text[end..].chars();
            if let Some(value) = self.values[node as usize]
                && rest.next().is_none_or(|next| {
                    !next.is_alphanumeric()
                        || starts_word(character, next, in_tag)
                        || takes_endings(character)
                })
            {
                longest = Some((value, end));
            }
        }
        longest
    }
}

/// Inside a handle or a hashtag, a capital or a digit starts a word too: "#TheGreyMovie".
fn starts_word(before: char, here: char, in_tag: bool) -> bool {
    !before.is_alphanumeric()
        || takes_endings(before) != takes_endings(here)
        || in_tag
            && (before.is_lowercase() && here.is_uppercase()
                || before.is_numeric() != here.is_numeric())
}

/// Korean writes particles onto a name.
fn takes_endings(letter: char) -> bool {
    crate::text::is_hangul(letter)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found<'a>(name: &str, text: &'a str) -> Vec<&'a str> {
        let mut matcher = Matcher::default();
        matcher.insert(name, ());
        let mut found = Vec::new();
        matcher.find(text, |(), span| found.push(span.of(text)));
        found
    }

    #[test]
    fn case_spaces_and_sigils_do_not_matter() {
        assert_eq!(
            found("TheGrey", "the grey, #THEGREY and @The_Grey's"),
            ["the grey", "THEGREY", "The_Grey"]
        );
        assert_eq!(found("@acme air", "#AcmeAirFail"), ["AcmeAir"]);
        assert_eq!(found("Salt & Pine", "salt &amp; pine"), ["salt &amp; pine"]);
    }

    #[test]
    fn a_name_is_not_found_inside_a_word() {
        assert!(found("Ted", "united, tedious and #wanted").is_empty());
    }

    #[test]
    fn korean_particles_may_follow_a_name() {
        assert_eq!(found("기생충", "기생충은 최고"), ["기생충"]);
        assert_eq!(found("Acme", "Acme는 최고"), ["Acme"]);
    }
}
