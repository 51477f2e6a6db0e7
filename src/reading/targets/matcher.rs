//! Finds names in text: in any letter case, with or without spaces, `@` or `#`.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::base::view::Span;
use crate::language::writing::{in_any, may_be_ending};

/// The most characters that may stand between two words of a name: "Impossible - Ghost".
const WIDEST_GAP: usize = 3;

/// A trie over the letters, digits and telling marks of names, each with a value.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Matcher<T> {
    children: FxHashMap<(u32, char), u32>,
    /// By node; the root is 0.
    values: Vec<Option<T>>,
    /// By node: its value is that of a name with marks, until one without them claims it.
    is_lent: Vec<bool>,
}

impl<T> Default for Matcher<T> {
    fn default() -> Self {
        Self { children: FxHashMap::default(), values: vec![None], is_lent: vec![false] }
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

/// As `squeeze`, but with the marks that tell "Acme+" from "Acme", "C#" from "C" and 3.5 from 35.
fn with_marks(name: &str) -> Vec<char> {
    let all: Vec<char> = name.chars().collect();
    let mut kept = Vec::new();
    let mut is_attached = false;
    for (at, &character) in all.iter().enumerate() {
        let next = all.get(at + 1).copied().unwrap_or(' ');
        is_attached = match character {
            '+' | '#' => is_attached && !next.is_alphanumeric(),
            '.' => is_attached && all[at - 1].is_numeric() && next.is_numeric(),
            _ => character.is_alphanumeric(),
        };
        kept.extend(is_attached.then(|| fold(character)));
    }
    kept
}

impl<T: Copy> Matcher<T> {
    /// Returns the value that the name has, which is an earlier one if it was there already, or
    /// `None` if the name has no letter or digit.
    pub fn insert(&mut self, name: &str, value: T) -> Option<T> {
        let bare = self.node(squeeze(name));
        let own = if name.contains(['+', '#', '.']) { self.node(with_marks(name)) } else { bare };
        if own == 0 {
            return None;
        }
        if std::mem::take(&mut self.is_lent[own]) {
            self.values[own] = None;
        }
        let value = *self.values[own].get_or_insert(value);
        // "Acme" may stand for "Acme+", but "C" not for "C++".
        if self.values[bare].is_none() && squeeze(name).nth(1).is_some() {
            (self.values[bare], self.is_lent[bare]) = (Some(value), true);
        }
        Some(value)
    }

    fn node(&mut self, letters: impl IntoIterator<Item = char>) -> usize {
        letters.into_iter().fold(0, |node, letter| {
            *self.children.entry((node, letter)).or_insert_with(|| {
                self.values.push(None);
                self.is_lent.push(false);
                self.values.len() as u32 - 1
            })
        }) as usize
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
            let is_own_mark = || gap == 0 && self.children.contains_key(&(node, character));
            if !character.is_alphanumeric() && !is_own_mark() {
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
            // "Nova 3.5" is not Nova 3.
            let has_decimals =
                matches!(text.as_bytes()[at..], [b'0'..=b'9', b'.', b'0'..=b'9', ..]);
            if let Some(value) = self.values[node as usize].filter(|_| !has_decimals)
                && rest.next().is_none_or(|next| {
                    !next.is_alphanumeric()
                        || starts_word(character, next, in_tag)
                        || may_be_ending(character)
                        || in_tag && runs_into_word(text, end)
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
        || may_be_ending(before) != may_be_ending(here)
        || in_tag
            && (before.is_lowercase() && here.is_uppercase()
                || before.is_numeric() != here.is_numeric())
}

/// A tag in one letter case does not show where its words part: "@acmeair" is "@AcmeAir". The name
/// ends at `end`, and everyday words must follow it, unless the whole is one: "#homework".
fn runs_into_word(tag: &str, end: usize) -> bool {
    const SHORTEST_NAME: usize = 4;
    let is_word = |word: &str| in_any(|writing| writing.is_everyday(word));
    let length = tag[end..].bytes().take(24).take_while(u8::is_ascii_alphabetic).count();
    let whole = tag[..end + length].to_ascii_lowercase();
    let rest = &whole[end..];
    let are_two = |at: usize| is_word(&rest[..at]) && is_word(&rest[at..]);
    let are_words = || length > 2 && is_word(rest) || (3..length.saturating_sub(2)).any(are_two);
    end >= SHORTEST_NAME
        && (matches!(rest, "uk" | "us" | "usa" | "hq") || are_words())
        && !in_any(|writing| writing.is_listed(&whole))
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
    fn marks_tell_names_apart_and_may_be_left_out_where_none_is_needed() {
        let mut matcher = Matcher::default();
        for name in ["Acme+", "acme", "C", "C++", "C#", "Nova 3.5", "Nova 35", "Zed 2.0"] {
            assert_eq!(matcher.insert(name, name), Some(name));
        }
        assert_eq!(matcher.insert("#ACME+", "again"), Some("Acme+"));
        let mut found = Vec::new();
        matcher.find("Acme, ACME+. c++ or C#? nova 3.5, #Nova35, #Zed20", |it, _| found.push(it));
        assert_eq!(found, ["acme", "Acme+", "C++", "C#", "Nova 3.5", "Nova 35", "Zed 2.0"]);
    }

    #[test]
    fn a_name_is_not_found_inside_a_word() {
        assert!(found("Ted", "united, tedious and #wanted").is_empty());
        assert!(found("C++", "plan C").is_empty() && found("Nova 3", "Nova 3.5").is_empty());
    }

    #[test]
    fn a_tag_in_one_letter_case_parts_before_an_everyday_word() {
        let tags = "@AcmeAir @acmeair @ACMEAIR #acmeairfail @acmeuk";
        assert_eq!(found("Acme", tags), ["Acme", "acme", "ACME", "acme", "acme"]);
        assert!(found("Acme", "acmeair @acmeology").is_empty());
        assert!(found("Home", "#homework").is_empty());
    }

    #[test]
    fn korean_particles_may_follow_a_name() {
        assert_eq!(found("기생충", "기생충은 최고"), ["기생충"]);
        assert_eq!(found("Acme", "Acme는 최고"), ["Acme"]);
    }
}
