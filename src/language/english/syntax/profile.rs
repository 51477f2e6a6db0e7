//! All that the tagger and the parser need of one word, worked out once.

use super::{
    ENGLISH, Model, Profile, Tag, Traits,
    dictionary::Dictionary,
    perceptron::{Feature, features, hash},
    spelling,
    tagger::TagWeights,
};

/// How a token was written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Case {
    /// Also a token with no letters.
    #[default]
    Lower,
    Capitalised,
    /// Two or more letters, all capitals.
    Upper,
}

#[cfg(any(test, feature = "train"))]
impl Case {
    pub fn of(written: &str) -> Self {
        match written.chars().filter(|c| c.is_uppercase()).count() {
            0 => Self::Lower,
            2.. if !written.contains(char::is_lowercase) => Self::Upper,
            _ => Self::Capitalised,
        }
    }
}

impl Profile {
    /// `form` is in lower case, with "@user" for a mention and "http://" for a link.
    pub(crate) fn english(form: &str) -> Self {
        ENGLISH.word(form)
    }

    pub(super) fn scored(
        (traits, features): &(Traits, SpellingFeatures),
        weights: TagWeights,
    ) -> Self {
        Self { traits: *traits, scores: weights.scores(features) }
    }
}

impl Model<'_> {
    pub(super) fn word(&self, form: &str) -> Profile {
        Profile::scored(&describe(form, self.dictionary), self.tags)
    }
}

pub(super) type SpellingFeatures = [Feature; 15];

pub(super) fn describe(form: &str, dictionary: Dictionary) -> (Traits, SpellingFeatures) {
    let (form, entry) = spelling::look_up(form, dictionary);
    let shape = shape(&form);
    // An unknown compound or possessive behaves much like the word that it is built on.
    let base = form.strip_suffix("'s").or_else(|| Some(form.rsplit_once('-')?.1));
    let base = base.filter(|_| entry.listed == 0).and_then(|base| dictionary.get(base));
    let listed = base.unwrap_or(entry).listed ^ (shape << 12);

    let code = |tag: Option<Tag>| tag.map_or(0, |tag| tag as u16 + 1);
    let usage = code(entry.usual) << 5 | code(entry.second);
    let class = if usage == 0 { listed } else { !usage };
    let id = if entry.learned { hash(&form) } else { u32::from(class) + 1 };

    let suffix = |letters: usize| {
        hash(&form[form.char_indices().nth_back(letters - 1).map_or(0, |(at, _)| at)..])
    };
    let prefix =
        |letters| hash(&form[..form.char_indices().nth(letters).map_or(form.len(), |(at, _)| at)]);
    let traits = Traits {
        id,
        // Never 0, which means "no word".
        class: class.max(1),
        listed,
        suffix: suffix(3) as u16,
        certain: entry.usual.filter(|_| entry.certain),
    };
    let features = features![100;
        [], [id], [usage], [listed], [listed, usage], [listed & 0xf8f], [listed & 0x870], [shape], [class, form.len().min(9)],
        [suffix(1), shape], [suffix(2), listed], [suffix(2)], [suffix(3)], [suffix(4)], [prefix(3)],
    ];
    (traits, features)
}

/// Four bits for the kinds of character in a form.
fn shape(form: &str) -> u16 {
    let has = |test: fn(char) -> bool| u16::from(form.contains(test));
    has(char::is_alphabetic)
        | has(char::is_numeric) << 1
        | has(|c| c == '\'') << 2
        | has(|c| !c.is_alphanumeric() && c != '\'') << 3
}
