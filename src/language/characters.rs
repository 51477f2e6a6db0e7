//! A post's characters as its author meant them, each with its place in the original.

use std::ops::Range;

use super::Flags;

const LONGEST_ENTITY: usize = 10;
/// Bounds the search for the end of a tag or a link, so that time stays linear.
const LONGEST_MARKUP: usize = 300;
const BREAKING_TAGS: &[&str] = &["br", "p", "div", "li", "ul", "ol", "hr", "blockquote"];
const INLINE_TAGS: &[&str] = &["b", "i", "u", "em", "strong", "span"];

/// HTML entities are decoded, HTML tags dropped, and quotation marks made straight.
#[derive(Default)]
pub(crate) struct Characters {
    characters: Vec<char>,
    /// One more than `characters`: the last is the text's length.
    offsets: Vec<u32>,
}

impl Characters {
    pub fn read(&mut self, text: &str) {
        self.characters.clear();
        self.offsets.clear();
        let is_plain = |byte: u8| byte.is_ascii() & !matches!(byte, b'&' | b'<' | b'`');
        if text.bytes().fold(true, |all, byte| all & is_plain(byte)) {
            self.characters.extend(text.bytes().map(char::from));
            return self.offsets.extend(0..text.len() as u32 + 1);
        }
        let mut skip_to = 0;
        for (at, character) in text.char_indices() {
            if at < skip_to {
                continue;
            }
            let read = match character {
                '&' => entity(&text[at..]),
                '<' => tag(&text[at..]),
                _ => None,
            };
            let (character, bytes) = read.unwrap_or((character, 1));
            skip_to = at + bytes;
            self.characters.push(match character {
                '’' | '‘' | '`' | '´' | 'ʼ' => '\'',
                '“' | '”' | '„' | '«' | '»' => '"',
                other => other,
            });
            self.offsets.push(at as u32);
        }
        self.offsets.push(text.len() as u32);
    }

    pub fn len(&self) -> usize {
        self.characters.len()
    }

    /// A space past the end.
    pub fn get(&self, at: usize) -> char {
        self.characters.get(at).copied().unwrap_or(' ')
    }

    pub fn before(&self, at: usize) -> char {
        self.get(at.wrapping_sub(1))
    }

    pub fn offset(&self, at: usize) -> u32 {
        self.offsets[at]
    }

    /// Where the run of characters that pass `test` ends.
    pub fn run(&self, from: usize, test: impl Fn(char) -> bool) -> usize {
        let rest = self.characters.get(from..).unwrap_or_default();
        from + rest.iter().position(|&character| !test(character)).unwrap_or(rest.len())
    }

    /// Whether lower-case ASCII `word` stands at `at`, in any letter case.
    pub fn has(&self, at: usize, word: &str) -> bool {
        word.chars().zip(at..).all(|(letter, at)| self.get(at).to_ascii_lowercase() == letter)
    }

    pub fn lower_case(&self, range: Range<usize>, form: &mut String) {
        form.clear();
        for &character in &self.characters[range] {
            if character.is_ascii() {
                form.push(character.to_ascii_lowercase());
            } else if is_hangul(character) {
                form.push(character);
            } else {
                form.extend(character.to_lowercase());
            }
        }
    }

    pub fn letter_case(&self, range: Range<usize>) -> Flags {
        match &self.characters[range] {
            [first, ..] if !first.is_uppercase() => Flags::empty(),
            [_, rest @ ..]
                if !rest.is_empty() && !rest.iter().any(|letter| letter.is_lowercase()) =>
            {
                Flags::ALL_CAPITALS
            }
            _ => Flags::CAPITALISED,
        }
    }

    /// Where the link that starts at `at` ends. In Markdown and HTML, its text is part of it.
    pub fn link_end(&self, at: usize) -> Option<usize> {
        let find = |from: usize, word: &str| {
            (from..self.len().min(from + LONGEST_MARKUP)).find(|&at| self.has(at, word))
        };
        match self.get(at) {
            'h' | 'H' | 'w' | 'W' | 'p'
                if matches!(self.get(at + 1), 't' | 'T' | 'w' | 'W' | 'i' | 'I') =>
            {
                ["http://", "https://", "www.", "pic.twitter."]
                    .iter()
                    .any(|start| {
                        self.has(at, start) && self.get(at + start.len()).is_alphanumeric()
                    })
                    .then(|| self.run(at, |next| !next.is_whitespace() && next != '"'))
            }
            '[' => find(at, "]")
                .filter(|&close| self.has(close, "](http"))
                .and_then(|close| find(close, ")"))
                .map(|end| end + 1),
            '<' if self.has(at, "<a href") => find(at, "</a>").map(|end| end + 4),
            _ => None,
        }
    }
}

/// The character that an entity at the start of `text` stands for, and the entity's length.
fn entity(text: &str) -> Option<(char, usize)> {
    let length = text.bytes().take(LONGEST_ENTITY).position(|byte| byte == b';')? + 1;
    let decoded = html_escape::decode_html_entities(&text[..length]);
    let mut characters = decoded.chars();
    characters.next().filter(|_| characters.next().is_none()).map(|character| (character, length))
}

/// The white space that a common tag at the start of `text` amounts to, and the tag's length.
fn tag(text: &str) -> Option<(char, usize)> {
    let length = text.bytes().take(LONGEST_MARKUP).position(|byte| byte == b'>')? + 1;
    let inside = text[1..length - 1].trim_matches('/').trim_end();
    let (name, attributes) = inside.split_once(' ').unwrap_or((inside, "="));
    let among = |names: &[&str]| {
        attributes.contains('=') && names.iter().any(|known| name.eq_ignore_ascii_case(known))
    };
    (among(BREAKING_TAGS).then_some('\n').or(among(INLINE_TAGS).then_some(' ')))
        .map(|space| (space, length))
}

pub(crate) fn is_hangul(letter: char) -> bool {
    matches!(letter, '\u{ac00}'..='\u{d7a3}' | '\u{1100}'..='\u{11ff}' | '\u{3131}'..='\u{318e}')
}

/// Unicode's own tables take long to find a letter of Hangul.
#[inline]
pub(crate) fn is_alphanumeric(character: char) -> bool {
    character.is_ascii_alphanumeric() || is_hangul(character) || character.is_alphanumeric()
}

pub(crate) fn is_emoji(character: char) -> bool {
    matches!(character, '\u{2190}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}')
        && !is_emoji_modifier(character)
}

/// A skin tone, a variation selector, a joiner or another invisible character.
pub(crate) fn is_emoji_modifier(character: char) -> bool {
    matches!(character, '\u{1f3fb}'..='\u{1f3ff}' | '\u{fe00}'..='\u{fe0f}' | '\u{200b}'..='\u{200f}' | '\u{feff}')
}
