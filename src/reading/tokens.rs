//! The tokens of every document.

use std::borrow::Cow;
use std::ops::Range;

use super::{Cut, Source, clusters, foreign, names};
use crate::base::ragged::{Block, Ragged};
use crate::base::view::{LanguageCode, Progress, Stage};
use crate::base::{DocumentId, DocumentIds, parallel};
use crate::language::{
    Flags, Language, Languages, Parsed, Phrase, Sense, Token, Vocabulary, WordId, parsed,
    sentence_around,
};

/// All by document, but for `vocabulary` and `is_name`.
pub(crate) struct Tokens {
    pub(super) rows: Ragged<Token>,
    pub(super) parses: Ragged<Parsed>,
    /// In order: those in which something is said to be excessive, which are few.
    pub with_excess: Vec<DocumentId>,
    /// `None` where the document cannot be judged.
    language: Vec<Option<LanguageCode>>,
    /// The first document of its cluster of near-copies.
    cluster: Vec<DocumentId>,
    /// No rule leaves it out.
    is_kept: Vec<bool>,
    is_learned: Vec<bool>,
    /// By word.
    pub(super) is_name: Vec<bool>,
    /// Each handle or address that is a word of its own, with the word that stands for all others.
    pub(super) singled_out: Vec<[WordId; 2]>,
    pub vocabulary: Vocabulary,
    pub languages: Languages,
}

impl Tokens {
    /// `ahead` holds the first documents, where helpers have read them.
    pub fn read(source: Source<'_>, ahead: Cut, progress: &mut dyn FnMut(Progress)) -> Self {
        progress(Progress { stage: Stage::Tokens, done: ahead.len() as f32 / source.len() as f32 });
        let Cut { mut blocks, states, spellings, counts } = source.cut_rest(ahead, progress);
        let vocabulary = Vocabulary::new(spellings, Some(&counts), source.languages);
        progress(Progress { stage: Stage::Syntax, done: 0.0 });
        let (mut finished, mut fingerprints, mut with_excess) =
            (Vec::new(), Vec::new(), Vec::new());
        let mark = |block: &mut Block<Token>| -> Vec<_> {
            let rows = block.rows();
            let mark_row = |document: DocumentId| {
                let post = block.row_mut(document);
                let state = source.finish(document, states[document.index()], post, &vocabulary);
                let fingerprint =
                    state.language().and_then(|_| clusters::fingerprint(post, &vocabulary));
                (
                    state,
                    fingerprint,
                    post.iter().any(|it| it.is(Flags::EXCESSIVE)).then_some(document),
                )
            };
            rows.map(mark_row).collect()
        };
        parallel::map_in_waves(blocks.iter_mut().collect(), mark, |marked, done| {
            for (state, fingerprint, excessive) in marked {
                with_excess.extend(excessive);
                finished.push(state);
                fingerprints.push(fingerprint);
            }
            progress(Progress { stage: Stage::Syntax, done });
        });
        let rows = Ragged::from_blocks(blocks);
        if source.forced.is_none() {
            foreign::settle(source, &rows, &vocabulary, &mut finished);
        }
        let language: Vec<_> = finished.into_iter().map(|state| state.language()).collect();
        let fingerprints = fingerprints.into_iter().zip(&language).map(|(it, code)| code.and(it));
        let fingerprints = fingerprints.collect();
        let mut tokens = Self {
            parses: rows.blank(),
            with_excess,
            rows,
            language,
            cluster: clusters::first_of_each(fingerprints),
            is_kept: Vec::new(),
            is_learned: Vec::new(),
            is_name: Vec::new(),
            singled_out: Vec::new(),
            vocabulary,
            languages: source.languages.clone(),
        };
        tokens.learn_from(vec![true; source.len()]);
        tokens.is_name = names::find(&tokens);
        tokens
    }

    /// A few posts cannot show what is a name or a misspelling, so `earlier` decides for its words.
    pub fn read_after(
        earlier: &Self,
        source: Source<'_>,
        progress: &mut dyn FnMut(Progress),
    ) -> Self {
        let known = &earlier.vocabulary;
        let mut cut = Cut::default();
        cut.append_as(source.cut_rest(Cut::default(), progress), |code, spelling| {
            known.find(code, spelling).map(|word| known.form(word))
        });
        let mut tokens = Self::read(source, cut, progress);
        let own = &tokens.vocabulary;
        for word in own.ids() {
            if let Some(same) = known.find(own.language(word), own.form(word)) {
                tokens.is_name[word.index()] = earlier.is_name(same);
            }
        }
        tokens
    }

    /// The number of documents.
    pub fn len(&self) -> usize {
        self.language.len()
    }

    pub fn documents(&self) -> DocumentIds {
        DocumentIds::new(0..self.len())
    }

    /// Empty where the document cannot be judged.
    pub fn of(&self, document: DocumentId) -> &[Token] {
        if self.language[document.index()].is_some() { self.rows.row(document) } else { &[] }
    }

    pub fn language_code(&self, document: DocumentId) -> Option<LanguageCode> {
        self.language[document.index()]
    }

    /// The language that `token` is in.
    pub fn language_of(&self, token: &Token) -> &dyn Language {
        &self.languages[self.vocabulary.language(token.word)]
    }

    pub fn cluster(&self, document: DocumentId) -> DocumentId {
        self.cluster[document.index()]
    }

    /// Whether a document is evidence: it can be judged, and is the first kept of its near-copies.
    pub fn is_learned(&self, document: DocumentId) -> bool {
        self.is_learned[document.index()]
    }

    /// `kept` is by document.
    pub fn learn_from(&mut self, kept: Vec<bool>) {
        let mut has_first = vec![false; self.len()];
        let is_learned = |document: DocumentId| {
            kept[document.index()]
                && self.language[document.index()].is_some()
                && !std::mem::replace(&mut has_first[self.cluster(document).index()], true)
        };
        self.is_learned = self.documents().map(is_learned).collect();
        self.is_kept = kept;
    }

    pub fn is_kept(&self, document: DocumentId) -> bool {
        self.is_kept[document.index()]
    }

    pub fn kept(&self) -> impl Iterator<Item = DocumentId> {
        self.documents().filter(|&document| self.is_kept(document))
    }

    pub fn learned(&self) -> impl Iterator<Item = DocumentId> {
        self.documents().filter(|&document| self.is_learned(document))
    }

    /// Learned documents with about `most_tokens` in all, spread evenly over the corpus.
    pub fn spread(&self, most_tokens: usize) -> impl Iterator<Item = DocumentId> {
        let size: usize = self.learned().map(|document| self.of(document).len()).sum();
        self.learned().step_by(size / most_tokens + 1)
    }

    /// Whether a word is, in this corpus, the name of a person, place, title or group.
    pub fn is_name(&self, word: WordId) -> bool {
        self.is_name[word.index()]
    }

    /// Reads an entry's normal form, or else a phrase as a user types it.
    pub fn read_entry(&self, text: &str, sense: Sense) -> Option<(LanguageCode, Phrase)> {
        let as_normal_form = self.languages.all().find_map(|(code, language)| {
            let is_standard = |form: &str| {
                self.vocabulary
                    .find(code, form)
                    .is_some_and(|word| self.vocabulary.form(word) == form)
            };
            let stems = text
                .split(' ')
                .map(|form| is_standard(form).then(|| language.stem(form).into_owned()))
                .collect::<Option<_>>()?;
            Some((code, Phrase { normal_form: text.to_owned(), stems, sense, joined: false }))
        });
        as_normal_form.or_else(|| self.languages.read_phrase(text, sense))
    }

    /// The sentence that holds a token, parsed, and where it starts in its post.
    pub fn parsed_sentence(&self, document: DocumentId, token: usize) -> (usize, Cow<'_, [Token]>) {
        let range = sentence_around(self.of(document), token);
        let (sentence, known) = self.sentence(document, range.clone());
        let parse =
            |it: &mut _, vocabulary: &_| self.language_of(&sentence[0]).parse(it, vocabulary);
        (range.start, parsed(sentence, known, &self.vocabulary, parse))
    }

    /// The tokens of one sentence, and what is known of their parse.
    pub fn sentence(&self, document: DocumentId, range: Range<usize>) -> (&[Token], &[Parsed]) {
        (&self.of(document)[range.clone()], &self.parses.row(document)[range])
    }
}

#[cfg(test)]
impl Tokens {
    pub fn of_texts(texts: &[&str]) -> Self {
        let corpus = &crate::base::Corpus::from_texts(texts);
        let documents =
            &crate::reading::targets::Documents::new(corpus, &Default::default()).unwrap();
        let languages = &Languages::for_posts(corpus, None, &Default::default()).unwrap();
        let source = Source { corpus, documents, languages, forced: None };
        Self::read(source, Cut::default(), &mut |_| ())
    }
}
