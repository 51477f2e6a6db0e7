//! All that the pipeline asks of a language.

use std::borrow::Cow;
use std::ops::Range;

use compact_str::CompactString;

use super::syntax::{Profile, Tag};
use super::{
    Flags, Meaning, Role, Sense, Sentence, SlotModel, Token, Tuning, Vocabulary, Word, span_of,
};
use crate::base::view::{Shifter, Span};

/// Takes a token's form, its span in the original text, and its flags.
pub(crate) type Emit<'a> = dyn FnMut(&str, Span, Flags) + 'a;

/// Stands in a `Phrase` for any one word.
pub(crate) const ANY_WORD: &str = "_";

/// A set phrase with a polarity of its own.
#[derive(Clone, Debug)]
pub(crate) struct Phrase {
    pub normal_form: String,
    /// What the stems of a post's tokens must be, or `ANY_WORD`.
    pub stems: Vec<String>,
    pub sense: Sense,
    /// It counts only when written as one word: "has-been", but not "has been".
    pub joined: bool,
}

impl Phrase {
    /// Reads `text` as a post would be read. A word `_` stands for any one word.
    pub fn new(text: &str, sense: Sense, language: &dyn Language) -> Self {
        let (mut forms, mut stems) = (Vec::new(), Vec::new());
        language.split(text, &mut |form, _, _| {
            let standard = language.respell(form);
            stems.push(language.stem(&standard).into_owned());
            forms.push(standard.into_owned());
        });
        Self { normal_form: forms.join(" "), stems, sense, joined: false }
    }
}

/// What a run of tokens could be in a lexicon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    /// A piece of something longer: "service ever".
    Fragment,
    /// A whole word or phrase that names something: "tarmac", "gate agent".
    Topic,
    /// A whole word or phrase in a form that opinions take: "so smooth", "will be back".
    Judgement,
}

pub(crate) type WordTest = fn(&Token, &Vocabulary) -> bool;

/// Whether a word can be more or less so.
pub(crate) fn is_graded(token: &Token, vocabulary: &Vocabulary) -> bool {
    matches!(token.tag, Tag::Adjective | Tag::Adverb) && vocabulary[token].role != Role::Negator
}

pub(crate) trait Language: Sync + Send {
    /// Emits the tokens of `text` in order. Their spans never step back, and one that follows a
    /// line break has `STARTS_SENTENCE`.
    fn split(&self, text: &str, emit: &mut Emit<'_>);

    /// The standard spelling of a form that `split` emits.
    fn respell<'a>(&'a self, form: &'a str) -> Cow<'a, str> {
        form.into()
    }

    /// A key that a word shares with its likely misspellings; `None` to look for none.
    fn sound(&self, _form: &str) -> Option<CompactString> {
        None
    }

    /// What the inflections of a standard form share.
    fn stem<'a>(&self, form: &'a str) -> Cow<'a, str> {
        form.into()
    }

    /// Asked once for each distinct standard form.
    fn describe(&self, form: &str) -> Word;

    /// The same for what its tagger and its parser need of a word.
    fn profile(&self, _form: &str) -> Profile {
        Profile::default()
    }

    /// The built-in idioms.
    fn phrases(&self) -> &[Phrase];

    fn tuning(&self) -> &'static Tuning;

    fn slot_model(&self) -> &'static SlotModel;

    /// A list of words with no polarity that form sentiment with their neighbours.
    fn neutral_seeds(&self) -> &'static str;

    /// The constructions that `mark` reads as reversing or stressing any word.
    fn shifters(&self) -> Vec<Shifter> {
        Vec::new()
    }

    /// The log odds, by its words, that a post which its script gave to this language is in
    /// another. `None` if the script leaves no doubt. The post may not yet be marked.
    fn foreignness(&self, _text: &str, _post: &[Token], _vocabulary: &Vocabulary) -> Option<f32> {
        None
    }

    /// Given one sentence, with its targets and quotes marked, sets each token's tag, negator and
    /// emphasis, and the flags for clauses, contrasts, hedges and titles.
    fn mark(&self, sentence: &mut [Token], vocabulary: &Vocabulary);

    /// Whether the start of `rest` is to be read as part of the `sentence` that has just ended.
    fn continues(&self, _sentence: &[Token], _rest: &[Token], _vocabulary: &Vocabulary) -> bool {
        false
    }

    /// Marks what one sentence of a post does to another, after `mark`.
    fn mark_across(&self, _post: &mut [Token], _vocabulary: &Vocabulary) {}

    /// Sets each token's head and dependency, and `PARSED`. The sentence is tagged.
    fn parse(&self, sentence: &mut [Token], vocabulary: &Vocabulary);

    /// Whether `token` is a verb that makes the name before it a subject: "@Acme is late".
    fn takes_name_as_subject(&self, _token: &Token, _vocabulary: &Vocabulary) -> bool {
        false
    }

    /// If the word at `pivot` leads to what something is compared with, which of the words before
    /// it do the comparing.
    fn comparing_words(
        &self,
        sentence: &[Token],
        pivot: usize,
        vocabulary: &Vocabulary,
    ) -> Option<WordTest> {
        (vocabulary[&sentence[pivot]].role == Role::Comparison).then_some(is_graded)
    }

    /// The particle or ending that a token's form leaves out, if any.
    fn ending(&self, _token: &Token) -> &'static str {
        ""
    }

    /// Whether a lexicon entry could start and end as `phrase` does. It spares parsing the rest.
    fn has_clean_edges(&self, phrase: &[Token], vocabulary: &Vocabulary) -> bool;

    /// What `phrase`, which has clean edges, is in its sentence. That is parsed if the phrase has
    /// several tokens.
    fn shape(&self, sentence: &[Token], phrase: Range<usize>, vocabulary: &Vocabulary) -> Shape;

    /// Whether this use of `phrase` leans on words outside it, as "shame on" and "is a joke" do.
    fn is_open_ended(
        &self,
        _post: &[Token],
        _phrase: Range<usize>,
        _vocabulary: &Vocabulary,
    ) -> bool {
        false
    }

    /// A list of words that go with any subject, and so name no feature.
    fn plain_words(&self) -> &'static str;

    /// Appends the runs of tokens that the opinion is said of.
    fn features(&self, sentence: &Sentence, opinion: Range<usize>, found: &mut Vec<Range<usize>>);

    /// Whether a noun is used as one would name the target by its kind: "this app".
    fn calls_the_whole(&self, post: &[Token], noun: usize, vocabulary: &Vocabulary) -> bool;

    fn meaning(&self, _stem: &str) -> Option<Meaning> {
        None
    }

    /// Whether a word of opinion names a subject too, as "slow" does.
    fn is_specific(&self, _stem: &str) -> bool {
        false
    }

    /// The stems of those forms of a word that do not share its own: "lost" for "lose".
    fn irregular_stems(&self, _stem: &str) -> Vec<String> {
        Vec::new()
    }

    /// A use of `phrase` as a reader would write it alone.
    fn written(&self, text: &str, phrase: &[Token], _vocabulary: &Vocabulary) -> String {
        let written = span_of(phrase).of(text);
        if written
            .split(' ')
            .all(|word| !word.is_empty() && word.bytes().all(|it| it.is_ascii_alphanumeric()))
        {
            return written.to_ascii_lowercase();
        }
        let written = html_escape::decode_html_entities(written);
        let words: Vec<&str> = written.split_whitespace().collect();
        words.join(" ").to_lowercase().replace('’', "'")
    }
}
