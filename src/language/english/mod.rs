//! English.

mod clauses;
mod dictionary;
mod echo;
mod emphasis;
mod grammar;
mod hashtag;
mod inflection;
mod lists;
mod negation;
mod shape;
mod spelling;
mod split;
mod syntax;
mod titles;

use std::borrow::Cow;
use std::ops::Range;

use compact_str::CompactString;
use dictionary::Dictionary;

use super::{Emit, Language, Phrase, Role, Shape, Token, Tuning, Vocabulary, Word};

static TUNING: Tuning = Tuning {
    // Neutral talk is full of mildly positive words, while complaints often state only facts.
    positive_from: 0.4,
    negative_from: -0.2,
    learned_weight: 2.0,
    // Low, so that strong evidence can flip a root.
    root_stiffness: 0.1,
    phrase_stiffness: 0.3,
    finds_shifted_phrases: false,
};

pub(crate) struct English;

impl Language for English {
    fn split(&self, text: &str, emit: &mut Emit<'_>) {
        split::split(text, Dictionary::built_in(), emit);
    }

    fn respell<'a>(&'a self, form: &'a str) -> Cow<'a, str> {
        spelling::standard(form, Dictionary::built_in())
    }

    fn sound(&self, form: &str) -> Option<CompactString> {
        spelling::sound(form)
    }

    fn stem<'a>(&self, form: &'a str) -> Cow<'a, str> {
        inflection::stem(form)
    }

    fn describe(&self, form: &str) -> Word {
        Dictionary::built_in().describe(form)
    }

    fn phrases(&self) -> &[Phrase] {
        dictionary::phrases()
    }

    fn tuning(&self) -> &'static Tuning {
        &TUNING
    }

    fn neutral_seeds(&self) -> &'static str {
        lists::NEUTRAL
    }

    fn mark(&self, sentence: &mut [Token], vocabulary: &Vocabulary) {
        syntax::tag(sentence, vocabulary);
        titles::mark(sentence, vocabulary);
        clauses::mark(sentence, vocabulary);
        negation::mark(sentence, vocabulary);
        emphasis::mark(sentence, vocabulary);
        echo::mark(sentence, vocabulary);
    }

    fn parse(&self, sentence: &mut [Token], vocabulary: &Vocabulary) {
        syntax::parse(sentence, vocabulary);
    }

    fn has_clean_edges(&self, phrase: &[Token], vocabulary: &Vocabulary) -> bool {
        shape::has_clean_edges(phrase, vocabulary)
    }

    fn is_open_ended(&self, post: &[Token], phrase: Range<usize>, vocabulary: &Vocabulary) -> bool {
        shape::is_open_ended(post, phrase, vocabulary)
    }

    fn shape(&self, sentence: &[Token], phrase: Range<usize>, vocabulary: &Vocabulary) -> Shape {
        shape::of(sentence, phrase, vocabulary)
    }
}

/// Whether a lower-cased word is one of the small words that hold sentences together.
pub(crate) fn is_grammar(form: &str) -> bool {
    grammar::role(&English.respell(form)).is_some()
}

/// Whether a lower-cased word reverses what follows it.
pub(crate) fn is_negator(form: &str) -> bool {
    grammar::role(&English.respell(form)) == Some(Role::Negator)
}

/// Whether a lower-cased word praises or blames whatever it is said of.
pub(crate) fn is_seed(form: &str) -> bool {
    English.describe(form).sense.is_some_and(|sense| sense.seed)
}

/// Whether a lower-cased word, met with a capital, could be a name rather than an everyday word.
pub(crate) fn may_be_name(form: &str) -> bool {
    let word = English.describe(form);
    word.role == Role::Name || word.sense.is_none() && !Dictionary::built_in().is_common(form)
}

/// The standard form of the token at `at`, or nothing past either end.
pub(crate) fn form_at<'a>(sentence: &[Token], at: usize, vocabulary: &'a Vocabulary) -> &'a str {
    sentence.get(at).map_or("", |token| vocabulary.form(token.word))
}
