//! The distinct words of a corpus.

use std::borrow::Cow;
use std::ops::Index;

use super::{Interner, Languages, Token, Word, WordId, variants};
use crate::base::parallel;
use crate::base::view::LanguageCode;
use crate::language::syntax::Profile;

/// What the inflections of a word share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct StemId(pub u32);

/// All by `WordId`, but for `stems` and `spellings`.
#[derive(Clone, Debug, Default)]
pub(crate) struct Vocabulary {
    forms: Interner,
    words: Vec<Word>,
    profiles: Vec<Profile>,
    stem_of: Vec<StemId>,
    stems: Interner,
    spellings: Interner,
    /// By the number that `spellings` gives.
    word_of_spelling: Vec<WordId>,
    is_misspelling: Vec<bool>,
}

impl Vocabulary {
    /// `counts` says how often each spelling occurs. Without it, the vocabulary serves only to mark
    /// sentences: it has no stems, and knows no misspellings.
    pub(crate) fn new(spellings: Interner, counts: Option<&[u32]>, languages: &Languages) -> Self {
        let mut standard = parallel::map_indices(spellings.len(), |id| {
            let (code, spelling) = spellings.get(id);
            (code, languages[code].respell(spelling))
        });
        let mut is_misspelling = vec![false; spellings.len()];
        for (id, meant) in counts.map_or(Vec::new(), |it| variants::find(&standard, it, languages))
        {
            standard[id].1 = standard[meant].1.clone();
            is_misspelling[id] = true;
        }
        let mut forms = Interner::with_capacity(spellings.len());
        let word_of_spelling =
            standard.iter().map(|(code, form)| WordId(forms.intern(*code, form))).collect();
        drop(standard);
        let find_stems = || {
            let stemmed = parallel::map_indices(counts.map_or(0, |_| forms.len()), |id| {
                let (code, form) = forms.get(id);
                (code, languages[code].stem(form))
            });
            let mut stems = Interner::with_capacity(stemmed.len());
            let number = |(code, stem): (_, Cow<'_, str>)| StemId(stems.intern(code, &stem));
            (stemmed.into_iter().map(number).collect(), stems)
        };
        let describe = || {
            let words = parallel::map_indices(forms.len(), |id| {
                let (code, form) = forms.get(id);
                languages[code].describe(form)
            });
            let profiles = parallel::map_indices(forms.len(), |id| {
                let (code, form) = forms.get(id);
                languages[code].profile(form)
            });
            (words, profiles)
        };
        let ((stem_of, stems), (words, profiles)) = parallel::join(find_stems, describe);
        Self { forms, words, profiles, stem_of, stems, spellings, word_of_spelling, is_misspelling }
    }

    pub(crate) fn profile(&self, word: WordId) -> Profile {
        self.profiles[word.index()]
    }

    /// Whether only this corpus shows the spelling to be a slip for another word.
    pub(crate) fn is_misspelling(&self, spelling: usize) -> bool {
        self.is_misspelling[spelling]
    }

    pub(crate) fn word_of_spelling(&self, spelling: usize) -> WordId {
        self.word_of_spelling[spelling]
    }

    /// The word with this form. If there is none yet, it is made in the image of `like`.
    pub(crate) fn add_like(&mut self, like: WordId, form: &str, languages: &Languages) -> WordId {
        let code = self.language(like);
        let word = WordId(self.forms.intern(code, form));
        if word.index() == self.words.len() {
            self.words.push(self[like].clone());
            self.profiles.push(languages[code].profile(form));
            self.stem_of.push(StemId(self.stems.intern(code, &languages[code].stem(form))));
        }
        word
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }

    pub fn ids(&self) -> impl Iterator<Item = WordId> + use<> {
        (0..self.len() as u32).map(WordId)
    }

    /// The standard spelling.
    #[inline]
    pub fn form(&self, word: WordId) -> &str {
        self.forms.string(word.index())
    }

    pub fn language(&self, word: WordId) -> LanguageCode {
        self.forms.get(word.index()).0
    }

    pub fn stem(&self, word: WordId) -> StemId {
        self.stem_of[word.index()]
    }

    pub fn stem_count(&self) -> usize {
        self.stems.len()
    }

    /// Finds a word by its standard spelling, or by one that the corpus has.
    pub fn find(&self, language: LanguageCode, form: &str) -> Option<WordId> {
        let by_spelling =
            || self.spellings.find(language, form).map(|id| self.word_of_spelling(id as usize));
        self.forms.find(language, form).map(WordId).or_else(by_spelling)
    }

    pub fn find_stem(&self, language: LanguageCode, stem: &str) -> Option<StemId> {
        self.stems.find(language, stem).map(StemId)
    }

    /// The standard spellings of `tokens`, joined by spaces.
    pub fn normal_form(&self, tokens: &[Token]) -> String {
        tokens.iter().map(|token| self.form(token.word)).collect::<Vec<_>>().join(" ")
    }
}

impl Index<WordId> for Vocabulary {
    type Output = Word;

    fn index(&self, word: WordId) -> &Word {
        &self.words[word.index()]
    }
}

impl Index<&Token> for Vocabulary {
    type Output = Word;

    fn index(&self, token: &Token) -> &Word {
        &self[token.word]
    }
}
