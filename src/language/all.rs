//! The list of languages. A new one needs its folder, a `LanguageCode`, and its lines here.

use std::ops::Index;
use std::sync::Arc;

use super::english::English;
use super::korean::{self, Hangul, Korean, KoreanDictionary};
use super::writing::{self, Writing};
use super::{Language, Phrase, Sense};
use crate::base::view::LanguageCode;
use crate::base::{Corpus, Error};

/// The first has all plain ASCII. Of two that claim a text, the later has it.
pub(super) const WRITINGS: [(LanguageCode, &dyn Writing); 2] =
    [(LanguageCode::English, &English), (LanguageCode::Korean, &Hangul)];

/// The languages that a run can read.
#[derive(Clone)]
pub(crate) struct Languages {
    english: &'static dyn Language,
    korean: Option<Arc<Korean>>,
}

impl Languages {
    /// English alone.
    pub fn new() -> Self {
        Self { english: &English, korean: None }
    }

    /// Loads the lists of each language, which would otherwise hold up the first post.
    pub fn load(&self) {
        for (_, language) in self.all() {
            language.describe("");
            language.phrases();
            language.slot_model();
        }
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
        let code = writing::by_script(text)?;
        Some((code, Phrase::new(text, sense, self.get(code)?)))
            .filter(|(_, phrase)| !phrase.stems.is_empty())
    }

    pub fn all(&self) -> impl Iterator<Item = (LanguageCode, &dyn Language)> {
        WRITINGS.into_iter().filter_map(|(code, _)| Some((code, self.get(code)? as _)))
    }
}

/// For the language of a word or a post, which can be read or it would not be there.
impl Index<LanguageCode> for Languages {
    type Output = dyn Language;

    fn index(&self, code: LanguageCode) -> &Self::Output {
        self.get(code).expect("a post is only given a language that can be read")
    }
}
