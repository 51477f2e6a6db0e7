//! From an inflected word back to its base.

use std::borrow::Cow;
use std::sync::LazyLock;

use compact_str::CompactString;
use rust_stemmers::{Algorithm, Stemmer};

use crate::language::Tags;
use crate::language::syntax::Tag;

#[derive(Clone, Copy)]
pub(super) enum Ending {
    /// -s
    Plural,
    /// -ed, -ing
    Participle,
    /// -er, -est
    Degree,
    /// -ly
    Manner,
    /// -ness
    Quality,
}

/// An ending, and what it may have replaced.
const ENDINGS: &[(&str, &[&str], Ending)] = &[
    ("ies", &["y"], Ending::Plural),
    ("ied", &["y"], Ending::Participle),
    ("ier", &["y"], Ending::Degree),
    ("iest", &["y"], Ending::Degree),
    ("ily", &["y"], Ending::Manner),
    ("iness", &["y"], Ending::Quality),
    ("ness", &[""], Ending::Quality),
    ("s", &[""], Ending::Plural),
    ("es", &[""], Ending::Plural),
    ("ed", &["e", ""], Ending::Participle),
    ("ing", &["e", ""], Ending::Participle),
    ("er", &["e", ""], Ending::Degree),
    ("est", &["e", ""], Ending::Degree),
    ("ly", &["", "le"], Ending::Manner),
    ("ally", &[""], Ending::Manner),
];

impl Ending {
    /// Where the inflected word keeps a sense that its base has as `base`. "Waiter" is no degree
    /// of "wait", which its tag shows.
    pub fn tags(self, base: Tags) -> Option<Tags> {
        let (needs, gives): (&[Tag], Tags) = match self {
            Self::Plural => (&[Tag::Noun, Tag::Verb], base),
            Self::Participle if base == Tags::ANY => (&[Tag::Verb], base),
            Self::Participle => (&[Tag::Verb], Tags::of(&[Tag::Verb, Tag::Adjective])),
            Self::Degree => (&[Tag::Adjective], Tags::of(&[Tag::Adjective, Tag::Adverb])),
            Self::Manner => (&[Tag::Adjective], Tags::of(&[Tag::Adverb, Tag::Adjective])),
            Self::Quality => (&[Tag::Adjective], Tags::ANY),
        };
        needs.iter().any(|&tag| base.holds(tag)).then_some(gives)
    }
}

/// The bases that `form` could have, likeliest first. Unlike stems, they are spelled as words.
pub(super) fn bases(form: &str) -> impl Iterator<Item = (CompactString, Ending)> {
    ENDINGS
        .iter()
        .filter_map(move |&(suffix, replaced, ending)| {
            Some((form.strip_suffix(suffix)?, replaced, ending))
        })
        .flat_map(|(rest, replaced, ending)| {
            let doubled = matches!(rest.as_bytes(), [.., a, b] if a == b && a.is_ascii())
                && replaced.contains(&"e");
            let undoubled = doubled.then(|| rest[..rest.len() - 1].into());
            let bases =
                replaced.iter().map(move |tail| CompactString::new(rest) + tail).chain(undoubled);
            bases.filter(|base| base.len() >= 3).map(move |base| (base, ending))
        })
}

pub(super) fn irregular_stems(own: &str) -> Vec<String> {
    static WORDS: LazyLock<Vec<Vec<Cow<str>>>> = LazyLock::new(|| {
        let lines = crate::language::lists::lines(super::lists::IRREGULAR);
        lines.map(|forms| forms.split(' ').map(stem).collect()).collect()
    });
    let stems = WORDS.iter().filter(|stems| stems.iter().any(|it| it == own)).flatten();
    stems.filter(|it| *it != own).map(|it| it.to_string()).collect()
}

/// A verb and its inflections. A few that are no words do no harm.
pub(super) fn of_verb(verb: &str) -> Vec<String> {
    let mut lines = crate::language::lists::lines(super::lists::IRREGULAR);
    let irregular = match verb {
        "be" => Some("be is are was were am been being"),
        // The list leaves out "left", which is more often another word.
        "leave" => Some("leave left"),
        _ => lines.find(|forms| forms.split(' ').next() == Some(verb)),
    };
    let mut forms: Vec<String> = irregular.unwrap_or(verb).split(' ').map(str::to_owned).collect();
    if verb == "be" {
        return forms;
    }
    let is_vowel = |letter: &u8| b"aeiou".contains(letter);
    let is_short = verb.bytes().filter(is_vowel).count() == 1;
    let stem = match verb.as_bytes() {
        [.., b'e'] => verb[..verb.len() - 1].to_owned(),
        [.., vowel, last] if is_short && is_vowel(vowel) && !b"wxy".contains(last) => {
            format!("{verb}{}", *last as char)
        }
        _ => verb.to_owned(),
    };
    let past = consonant_y(verb).map_or_else(|| format!("{stem}ed"), |rest| format!("{rest}ied"));
    forms.extend([with_s(verb), past, stem + "ing"]);
    forms
}

/// The plural of a noun, or a verb after "it".
pub(super) fn with_s(word: &str) -> String {
    let takes_es =
        ["s", "x", "ch", "sh"].iter().any(|end| word.ends_with(end)) || matches!(word, "do" | "go");
    consonant_y(word).map_or_else(
        || format!("{word}{}", if takes_es { "es" } else { "s" }),
        |rest| format!("{rest}ies"),
    )
}

/// A word less its last y, if a consonant stands before that.
fn consonant_y(word: &str) -> Option<&str> {
    word.strip_suffix('y').filter(|rest| !rest.ends_with(['a', 'e', 'o', 'u']))
}

pub(super) fn stem(form: &str) -> Cow<'_, str> {
    // The stemmer would take "it's" for "it", and is slow on what is no word.
    if !form.bytes().all(|letter| letter.is_ascii_lowercase()) {
        return form.into();
    }
    let stem = Stemmer::create(Algorithm::English).stem(form);
    // These make other words, not inflections: "so badly" is not "so bad".
    let is_derived = form.ends_with("ful") || form.ends_with("ly") && stem.len() < form.len();
    if is_derived { form.into() } else { stem }
}
