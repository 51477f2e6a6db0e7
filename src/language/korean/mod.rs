//! Korean.

mod analyser;
mod clauses;
mod clean;
mod drafts;
mod entries;
mod features;
mod grammar;
mod hangul;
mod negation;
mod pack;
mod parser;
mod shape;
mod split;
#[cfg(test)]
mod tests;
#[cfg(feature = "train")]
pub mod train;
mod trie;
mod words;

use std::fmt;
use std::ops::Range;
use std::sync::{Arc, LazyLock};

use analyser::Analyser;
use grammar::Inflected;
use words::Lists;

use super::characters::is_hangul;
use super::writing::{self, Letters, Writing};
use super::{
    Emit, Flags, Language, Phrase, Sense, Sentence, Shape, SlotModel, Token, Tuning, Vocabulary,
    Word, lists,
};
use crate::base::view::{LanguageCode, Shifter};
use crate::base::{Corpus, Error};
use crate::language::syntax::Tag;

static TUNING: Tuning = Tuning {
    positive_from: 0.05,
    negative_from: -0.03,
    courtesy: 1.0,
    on_faint_words: 3.0,
    bears_out: 3.0,
    denial: 0.0,
    // The built-in lists leave more to be learned than the English ones.
    cue_weight: 0.6,
    company_weight: 3.5,
    flips_words: false,
    finds_shifted_phrases: true,
};

/// What reading Korean needs. A native program has it built in, and unpacks it when it first meets
/// Korean. A page fetches `data/korean/mecab-ko-dic.pack` on `Error::NeedsKoreanDictionary`.
#[derive(Clone, Default)]
pub struct KoreanDictionary(Option<Arc<Korean>>);

impl KoreanDictionary {
    pub fn unpack(packed: &[u8]) -> Result<Self, Error> {
        let korean = Korean::unpack(packed).ok_or(Error::DamagedKoreanDictionary)?;
        Ok(Self(Some(korean)))
    }

    /// Whether analyzing `corpus` would fail for want of it. `language` is that of the settings.
    pub fn is_missing_for(&self, corpus: &Corpus, language: Option<LanguageCode>) -> bool {
        is_met(corpus, language) && self.language().is_none()
    }

    pub(crate) fn language(&self) -> Option<Arc<Korean>> {
        static BUILT_IN: LazyLock<Option<Arc<Korean>>> = LazyLock::new(|| {
            #[cfg(not(target_family = "wasm"))]
            return Korean::unpack(include_bytes!("../../../data/korean/mecab-ko-dic.pack"));
            #[cfg(target_family = "wasm")]
            None
        });
        self.0.clone().or_else(|| BUILT_IN.clone())
    }
}

/// Whether any post is read as Korean. `forced` is the language that the user named.
pub(super) fn is_met(corpus: &Corpus, forced: Option<LanguageCode>) -> bool {
    let language = |post| forced.or_else(|| writing::by_script(corpus.text(post)));
    corpus.posts().any(|post| language(post) == Some(LanguageCode::Korean))
}

impl fmt::Debug for KoreanDictionary {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("KoreanDictionary").finish_non_exhaustive()
    }
}

pub(super) struct Hangul;

impl Writing for Hangul {
    fn has_letter(&self, letter: char) -> bool {
        is_hangul(letter)
    }

    /// A syllable says as much as several letters, and Korean posts borrow English words. With no
    /// English grammar, those are a product's name: Acme Buds Pro battery life 최악.
    fn claims(&self, Letters { own, latin, unknown }: Letters, text: &str) -> bool {
        let is_grammar = |word: &str| writing::in_any(|it| it.is_grammar(&word.to_lowercase()));
        let is_borrowed = || own > 1 && !writing::plain_words(text).any(is_grammar);
        own > 0 && 2 * own >= unknown && (4 * own >= latin || is_borrowed())
    }

    fn joins_endings(&self) -> bool {
        true
    }
}

pub(crate) struct Korean {
    analyser: Analyser,
    idioms: Vec<Phrase>,
}

impl Korean {
    fn unpack(packed: &[u8]) -> Option<Arc<Self>> {
        let mut korean = Self { analyser: Analyser::unpack(packed)?, idioms: Vec::new() };
        let idiom =
            |(grade, text)| Phrase::new(text, Sense::opinion(lists::graded(grade)), &korean);
        korean.idioms = lists::valued(words::IDIOMS, ',').map(idiom).collect();
        Some(Arc::new(korean))
    }
}

impl Language for Korean {
    fn split(&self, text: &str, emit: &mut Emit<'_>) {
        split::split(text, &self.analyser, emit);
    }

    fn describe(&self, form: &str) -> Word {
        Word { classes: negation::classes_of(form), ..Lists::built_in().describe(form) }
    }

    fn phrases(&self) -> &[Phrase] {
        &self.idioms
    }

    fn tuning(&self) -> &'static Tuning {
        &TUNING
    }

    fn slot_model(&self) -> &'static SlotModel {
        static MODEL: LazyLock<SlotModel> = LazyLock::new(|| {
            SlotModel::read(include_bytes!("../../../data/korean/compiled/slots.bin"))
        });
        &MODEL
    }

    fn neutral_seeds(&self) -> &'static str {
        words::NEUTRAL
    }

    fn shifters(&self) -> Vec<Shifter> {
        negation::shifters()
    }

    fn mark(&self, sentence: &mut [Token], vocabulary: &Vocabulary) {
        for token in &mut *sentence {
            let is_named = token.is(Flags::TARGET | Flags::RIVAL);
            token.tag = if is_named { Tag::ProperNoun } else { token.pos().universal() };
        }
        clauses::mark(sentence, vocabulary);
        negation::mark(sentence, vocabulary);
    }

    fn parse(&self, sentence: &mut [Token], vocabulary: &Vocabulary) {
        parser::parse(sentence, vocabulary);
    }

    fn ending(&self, token: &Token) -> &'static str {
        token.ending().form()
    }

    fn plain_words(&self) -> &'static str {
        words::PLAIN
    }

    fn features(&self, sentence: &Sentence, opinion: Range<usize>, found: &mut Vec<Range<usize>>) {
        features::of(sentence, opinion, found);
    }

    fn calls_the_whole(&self, post: &[Token], noun: usize, vocabulary: &Vocabulary) -> bool {
        features::calls_the_whole(post, noun, vocabulary)
    }

    fn has_clean_edges(&self, phrase: &[Token], vocabulary: &Vocabulary) -> bool {
        shape::has_clean_edges(phrase, vocabulary)
    }

    fn shape(&self, sentence: &[Token], phrase: Range<usize>, vocabulary: &Vocabulary) -> Shape {
        shape::of(sentence, phrase, vocabulary)
    }

    fn written(&self, text: &str, phrase: &[Token], vocabulary: &Vocabulary) -> String {
        shape::written(text, phrase, vocabulary)
    }
}
