//! All that the pipeline asks of a language.

use std::borrow::Cow;
use std::ops::{Index, Range};
use std::sync::Arc;

use compact_str::CompactString;

use super::korean::{self, Korean, KoreanDictionary};
use super::{Flags, Sense, Token, Tuning, Vocabulary, Word, span_of};
use crate::base::view::{LanguageCode, Shifter, Span};
use crate::base::{Corpus, Error};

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

    /// The built-in idioms.
    fn phrases(&self) -> &[Phrase];

    fn tuning(&self) -> &'static Tuning;

    /// A list of words with no polarity that form sentiment with their neighbours.
    fn neutral_seeds(&self) -> &'static str;

    /// The constructions that `mark` reads as reversing or stressing any word.
    fn shifters(&self) -> Vec<Shifter> {
        Vec::new()
    }

    /// Given one sentence, with its targets and quotes marked, sets each token's tag, negator and
    /// emphasis, and the flags for clauses, contrasts, hedges and titles.
    fn mark(&self, sentence: &mut [Token], vocabulary: &Vocabulary);

    /// Sets each token's head and dependency, and `PARSED`. The sentence is tagged.
    fn parse(&self, sentence: &mut [Token], vocabulary: &Vocabulary);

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

    /// A use of `phrase` as a reader would write it alone.
    fn written(&self, text: &str, phrase: &[Token], _vocabulary: &Vocabulary) -> String {
        let written = html_escape::decode_html_entities(span_of(phrase).of(text));
        let words: Vec<&str> = written.split_whitespace().collect();
        words.join(" ").to_lowercase().replace('’', "'")
    }
}

/// The languages that a run can read.
#[derive(Clone)]
pub(crate) struct Languages {
    english: &'static dyn Language,
    korean: Option<Arc<Korean>>,
}

impl Languages {
    /// English alone.
    pub fn new() -> Self {
        Self { english: &super::english::English, korean: None }
    }

    /// With Korean too, if any post is in it. `forced` is the language that the user named.
    pub fn for_posts(
        corpus: &Corpus,
        forced: Option<LanguageCode>,
        dictionary: &KoreanDictionary,
    ) -> Result<Self, Error> {
        let korean = korean::is_met(corpus, forced)
            .then(|| dictionary.language().ok_or(Error::NeedsKoreanDictionary));
        Ok(Self { korean: korean.transpose()?, ..Self::new() })
    }

    pub fn get(&self, code: LanguageCode) -> Option<&(dyn Language + 'static)> {
        match code {
            LanguageCode::English => Some(self.english),
            LanguageCode::Korean => self.korean.as_deref().map(|korean| korean as _),
        }
    }

    /// Reads a word or phrase that a user gave, in the language of its script.
    pub fn read_phrase(&self, text: &str, sense: Sense) -> Option<(LanguageCode, Phrase)> {
        let code = super::detect::by_script(text)?;
        Some((code, Phrase::new(text, sense, self.get(code)?)))
            .filter(|(_, phrase)| !phrase.stems.is_empty())
    }

    pub fn all(&self) -> impl Iterator<Item = (LanguageCode, &dyn Language)> {
        [LanguageCode::English, LanguageCode::Korean]
            .into_iter()
            .filter_map(|code| Some((code, self.get(code)? as _)))
    }
}

/// For the language of a word or a post, which can be read or it would not be there.
impl Index<LanguageCode> for Languages {
    type Output = dyn Language;

    fn index(&self, code: LanguageCode) -> &Self::Output {
        self.get(code).expect("a post is only given a language that can be read")
    }
}
