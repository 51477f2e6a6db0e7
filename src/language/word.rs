//! What is known of a distinct word, before any post is read.

use zerocopy::{Immutable, IntoBytes, TryFromBytes};

use crate::base::view::Polarity;
use crate::language::syntax::Tag;

/// A word's place in the `Vocabulary`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Immutable, IntoBytes, TryFromBytes,
)]
pub(crate) struct WordId(pub u32);

impl WordId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// What a word does in a sentence, as far as sentiment goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Role {
    #[default]
    Content,
    /// An article, pronoun, auxiliary, preposition or the like.
    Function,
    Negator,
    /// "but": what follows outweighs what came before.
    Contrast,
    /// "although": the rest of the sentence outweighs its clause.
    Concession,
    /// "because", "when": starts a clause.
    Connector,
    /// "than": what follows gets the opposite of what is said.
    Comparison,
    /// "if", "wish": what follows is not a fact.
    Hedge,
    Intensifier,
    Downtoner,
    Number,
    /// A person, place, brand or group of people.
    Name,
    Handle,
    Url,
    /// An emoji or an emoticon.
    Symbol,
    /// Ends a sentence.
    Stop,
    /// Ends a question.
    Question,
    /// Ends a clause.
    Pause,
    Quote,
    /// Any other punctuation.
    Mark,
}

impl Role {
    pub fn is_punctuation(self) -> bool {
        matches!(self, Self::Stop | Self::Question | Self::Pause | Self::Quote | Self::Mark)
    }

    /// Whether it counts towards a post's length and the distances in it. Names do not, so that
    /// naming someone leaves a score as it is.
    pub fn is_word(self) -> bool {
        !self.is_punctuation() && !matches!(self, Self::Name | Self::Handle | Self::Url)
    }
}

/// A set of parts of speech.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tags(u32);

impl Tags {
    pub const ANY: Self = Self(u32::MAX);
    /// Of a latent sense, which counts only where a token is flagged as `POLAR`.
    pub const NONE: Self = Self(0);

    pub fn of(tags: &[Tag]) -> Self {
        Self(tags.iter().fold(0, |set, &tag| set | 1 << tag as u32))
    }

    pub fn holds(self, tag: Tag) -> bool {
        self.0 & 1 << tag as u32 != 0
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// The prior polarity of a word or phrase.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sense {
    /// From about −1 to 1. A phrase with 0 only looks polar, and silences its words.
    pub value: f32,
    /// It states an opinion, rather than naming something good or bad.
    pub opinion: bool,
    /// Its polarity holds for any target.
    pub seed: bool,
    /// The parts of speech in which it has this sense.
    pub tags: Tags,
}

impl Sense {
    pub fn opinion(value: f32) -> Self {
        Self { value, opinion: true, seed: false, tags: Tags::ANY }
    }

    pub fn connotation(value: f32) -> Self {
        Self { opinion: false, ..Self::opinion(value) }
    }
}

/// One line of a processor's cache, as it is read for every token.
#[derive(Clone, Debug)]
#[repr(align(64))]
pub(crate) struct Word {
    pub role: Role,
    pub sense: Option<Sense>,
    /// For a word with no sense: the one that a rule may bring out, as of "jumps" in "profit jumps".
    pub latent: Option<Sense>,
    /// A bit for each class that its language's rules have it in.
    pub classes: u64,
    /// A faint trained weight, for a word with no sense.
    pub leaning: f32,
    /// What the default method multiplies the value of its sense by.
    pub regrading: f32,
    /// "I", "our" and the like.
    pub is_first_person: bool,
    /// For a noun with no sense, which says something only when it changes: negative if it is a bad thing.
    pub quantity: Option<Polarity>,
    /// It is a word of its language, as far as the built-in dictionary knows.
    pub known: bool,
    /// The log odds that it adds to its post being in another language with the same letters.
    pub foreignness: f32,
    /// The logarithm of how many times commoner it is than the rarest known words.
    pub commonness: f32,
    /// The chance that it is praise, blame or a cause of one, going by its meaning, if that is known.
    pub subjectivity: Option<f32>,
}

impl Word {
    /// A few thousand words are.
    pub fn is_everyday(&self) -> bool {
        self.commonness > 1.0
    }

    /// Whether, though no list has it, it surely names a trouble or a boon: "chills".
    pub fn is_a_cause(&self) -> bool {
        self.leaning.abs() >= 0.15 && self.subjectivity.is_some_and(|it| it >= 0.4)
    }

    /// Whether it is good to be without it, though no list holds it to be blame.
    pub fn is_a_trouble(&self) -> bool {
        self.quantity == Some(Polarity::Negative) || self.is_a_cause() && self.leaning < 0.0
    }

    /// "Earnings" and "level" are only ever what a post is about.
    pub fn is_a_mere_subject(&self) -> bool {
        self.quantity == Some(Polarity::Positive)
    }
}

const _: () = assert!(size_of::<Word>() == 64);
