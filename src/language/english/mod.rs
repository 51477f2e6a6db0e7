//! English.

mod classes;
mod dictionary;
mod features;
mod foreign;
mod grammar;
mod hashtag;
mod inflection;
mod letters;
mod lists;
mod meanings;
mod rules;
mod shape;
mod spelling;
mod split;
pub(crate) mod syntax;

use std::borrow::Cow;
use std::ops::Range;
use std::sync::LazyLock;

use compact_str::CompactString;
use dictionary::Dictionary;

use super::syntax::{Profile, Tag};
use super::writing::{Letters, Writing, is_latin};
use super::{
    Emit, Language, Meaning, Phrase, Role, Sentence, Shape, SlotModel, Token, Tuning, Vocabulary,
    Word, WordTest,
};

static TUNING: Tuning = Tuning {
    // Neutral talk is full of mildly positive words, while complaints often state only facts.
    positive_from: 0.145,
    negative_from: -0.09,
    courtesy: 4.0,
    on_faint_words: 2.9,
    bears_out: 0.3,
    denial: -0.12,
    cue_weight: 0.45,
    company_weight: 0.9,
    flips_words: true,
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

    fn profile(&self, form: &str) -> Profile {
        Profile::english(form)
    }

    fn phrases(&self) -> &[Phrase] {
        dictionary::phrases()
    }

    fn tuning(&self) -> &'static Tuning {
        &TUNING
    }

    fn slot_model(&self) -> &'static SlotModel {
        static MODEL: LazyLock<SlotModel> = LazyLock::new(|| {
            SlotModel::read(include_bytes!("../../../data/english/compiled/slots.bin"))
        });
        &MODEL
    }

    fn neutral_seeds(&self) -> &'static str {
        lists::NEUTRAL
    }

    fn foreignness(&self, text: &str, post: &[Token], vocabulary: &Vocabulary) -> Option<f32> {
        Some(foreign::of_post(text, post, vocabulary))
    }

    fn mark(&self, sentence: &mut [Token], vocabulary: &Vocabulary) {
        rules::mark(sentence, vocabulary);
    }

    fn continues(&self, sentence: &[Token], rest: &[Token], vocabulary: &Vocabulary) -> bool {
        rules::is_answer(sentence, rest, vocabulary)
    }

    fn mark_across(&self, post: &mut [Token], vocabulary: &Vocabulary) {
        rules::mark_across(post, vocabulary);
    }

    fn parse(&self, sentence: &mut [Token], vocabulary: &Vocabulary) {
        syntax::parse(sentence, vocabulary);
    }

    fn takes_name_as_subject(&self, token: &Token, vocabulary: &Vocabulary) -> bool {
        matches!(token.tag, Tag::Auxiliary | Tag::Verb)
            && vocabulary.form(token.word).ends_with('s')
    }

    fn comparing_words(
        &self,
        sentence: &[Token],
        pivot: usize,
        vocabulary: &Vocabulary,
    ) -> Option<WordTest> {
        rules::comparing_words(sentence, pivot, vocabulary)
    }

    fn plain_words(&self) -> &'static str {
        lists::PLAIN
    }

    fn features(&self, sentence: &Sentence, opinion: Range<usize>, found: &mut Vec<Range<usize>>) {
        features::of(sentence, opinion, found);
    }

    fn calls_the_whole(&self, post: &[Token], noun: usize, vocabulary: &Vocabulary) -> bool {
        features::calls_the_whole(post, noun, vocabulary)
    }

    fn meaning(&self, stem: &str) -> Option<Meaning> {
        meanings::of(stem)
    }

    fn is_specific(&self, stem: &str) -> bool {
        meanings::is_specific(stem)
    }

    fn irregular_stems(&self, stem: &str) -> Vec<String> {
        inflection::irregular_stems(stem)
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

impl Writing for English {
    fn has_letter(&self, letter: char) -> bool {
        is_latin(letter)
    }

    fn claims(&self, Letters { own, unknown, .. }: Letters, _: &str) -> bool {
        unknown <= own || unknown < 2
    }

    fn is_grammar(&self, word: &str) -> bool {
        grammar::role(&self.respell(word)).is_some()
    }

    fn is_negator(&self, word: &str) -> bool {
        grammar::role(&self.respell(word)) == Some(Role::Negator)
    }

    fn is_seed(&self, word: &str) -> bool {
        self.describe(word).sense.is_some_and(|sense| sense.seed)
    }

    fn is_listed(&self, word: &str) -> bool {
        Dictionary::built_in().cost(word).is_some()
    }

    fn is_everyday(&self, word: &str) -> bool {
        let Word { role, sense, .. } = self.describe(word);
        role != Role::Name && (sense.is_some() || Dictionary::built_in().is_common(word))
    }
}

/// The standard form of the token at `at`, or nothing past either end.
fn form_at<'a>(sentence: &[Token], at: usize, vocabulary: &'a Vocabulary) -> &'a str {
    sentence.get(at).map_or("", |token| vocabulary.form(token.word))
}
