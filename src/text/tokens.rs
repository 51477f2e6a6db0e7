//! The tokens of every document, and the steps that make them.

use std::borrow::Cow;
use std::ops::Range;

use super::{
    Flags, Interner, LONGEST_SENTENCE, Language, Languages, Phrase, Role, Sense, Token, Vocabulary,
    WordId, clusters, detect, names, quotes, sentence_around, sentences_mut,
};
use crate::ragged::{Block, Ragged, block_ranges};
use crate::targets::{Documents, aim};
use crate::view::{LanguageCode, Progress, Stage};
use crate::{Corpus, parallel};

/// All by document, but for `vocabulary` and `is_name`.
pub(crate) struct Tokens {
    posts: Ragged<Token>,
    /// `None` where the document cannot be judged.
    language: Vec<Option<LanguageCode>>,
    /// The first document of its cluster of near-copies.
    cluster: Vec<u32>,
    is_learned: Vec<bool>,
    /// By word.
    is_name: Vec<bool>,
    pub vocabulary: Vocabulary,
    pub languages: Languages,
}

/// The documents to read, and how.
#[derive(Clone, Copy)]
struct Source<'a> {
    corpus: &'a Corpus,
    documents: &'a Documents,
    languages: &'a Languages,
    forced: Option<LanguageCode>,
}

impl Tokens {
    /// `forced` is the language of every post, where the user named one.
    pub fn read(
        corpus: &Corpus,
        documents: &Documents,
        languages: Languages,
        forced: Option<LanguageCode>,
        progress: &mut dyn FnMut(Progress),
    ) -> Self {
        let source = Source { corpus, documents, languages: &languages, forced };
        progress(Progress { stage: Stage::Tokens, done: 0.0 });
        let (mut posts, split_as, vocabulary) = source.split(progress);
        progress(Progress { stage: Stage::Syntax, done: 0.0 });
        let (mut language, mut fingerprints) = (Vec::new(), Vec::new());
        let mark = |block: &mut Block<Token>| -> Vec<_> {
            block
                .items
                .iter_mut()
                .for_each(|token| token.word = vocabulary.word_of_spelling(token.word.index()));
            let rows = block.rows();
            let mark_row = |document: usize| {
                let post = block.row_mut(document);
                let code = split_as[document]
                    .filter(|&code| source.mark(document, code, post, &vocabulary));
                (code, code.and_then(|_| clusters::fingerprint(post, &vocabulary)))
            };
            rows.map(mark_row).collect()
        };
        parallel::map_in_waves(posts.blocks_mut(), mark, |marked, done| {
            for (code, fingerprint) in marked {
                language.push(code);
                fingerprints.push(fingerprint);
            }
            progress(Progress { stage: Stage::Syntax, done });
        });
        let cluster = clusters::first_of_each(fingerprints);
        let mut tokens = Self {
            posts,
            language,
            cluster,
            is_learned: Vec::new(),
            is_name: Vec::new(),
            vocabulary,
            languages,
        };
        tokens.learn_from(&vec![true; documents.len()]);
        tokens.is_name =
            names::find(tokens.learned().map(|document| tokens.post(document)), &tokens.vocabulary);
        tokens
    }

    /// The number of documents.
    pub fn len(&self) -> usize {
        self.language.len()
    }

    /// Empty where the document cannot be judged.
    pub fn post(&self, document: usize) -> &[Token] {
        if self.language[document].is_some() { self.posts.row(document) } else { &[] }
    }

    pub fn language_code(&self, document: usize) -> Option<LanguageCode> {
        self.language[document]
    }

    /// The language that `token` is in.
    pub fn language_of(&self, token: &Token) -> &dyn Language {
        &self.languages[self.vocabulary.language(token.word)]
    }

    pub fn cluster(&self, document: usize) -> usize {
        self.cluster[document] as usize
    }

    /// Whether a document is evidence: it can be judged, and is the first kept of its near-copies.
    pub fn is_learned(&self, document: usize) -> bool {
        self.is_learned[document]
    }

    /// `kept` is by document.
    pub fn learn_from(&mut self, kept: &[bool]) {
        let mut has_first = vec![false; self.len()];
        let is_learned = |document: usize| {
            kept[document]
                && self.language[document].is_some()
                && !std::mem::replace(&mut has_first[self.cluster(document)], true)
        };
        self.is_learned = (0..self.len()).map(is_learned).collect();
    }

    pub fn learned(&self) -> impl Iterator<Item = usize> {
        (0..self.len()).filter(|&document| self.is_learned(document))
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
    pub fn parsed_sentence(&self, document: usize, token: usize) -> (usize, Cow<'_, [Token]>) {
        let post = self.post(document);
        let range = sentence_around(post, token);
        let mut sentence = Cow::Borrowed(&post[range.clone()]);
        if !post[token].is(Flags::PARSED) {
            self.language_of(&post[token]).parse(sentence.to_mut(), &self.vocabulary);
        }
        (range.start, sentence)
    }
}

#[cfg(test)]
impl Tokens {
    pub fn of_texts(texts: &[&str]) -> Self {
        let corpus = Corpus::from_texts(texts);
        let documents = Documents::new(&corpus, &crate::Settings::default()).unwrap();
        let languages = Languages::for_posts(&corpus, None, &Default::default()).unwrap();
        Self::read(&corpus, &documents, languages, None, &mut |_| ())
    }
}

impl Source<'_> {
    /// Tokens come back numbered by their spelling, not yet by their word.
    fn split(
        self,
        progress: &mut dyn FnMut(Progress),
    ) -> (Ragged<Token>, Vec<Option<LanguageCode>>, Vocabulary) {
        let (mut blocks, mut codes) = (Vec::new(), Vec::new());
        let (mut spellings, mut counts) = (Interner::default(), Vec::new());
        let ranges = block_ranges(self.documents.len());
        parallel::map_in_waves(
            ranges,
            |rows| self.split_block(rows),
            |(mut block, local, block_codes), done| {
                let global: Vec<u32> = (0..local.len())
                    .map(|id| local.get(id))
                    .map(|(code, form)| spellings.intern(code, form))
                    .collect();
                counts.resize(spellings.len(), 0);
                for token in &mut block.items {
                    token.word = WordId(global[token.word.index()]);
                    counts[token.word.index()] += 1;
                }
                blocks.push(block);
                codes.extend(block_codes);
                progress(Progress { stage: Stage::Tokens, done });
            },
        );
        (Ragged::from_blocks(blocks), codes, Vocabulary::new(spellings, &counts, self.languages))
    }

    fn split_block(
        self,
        rows: Range<usize>,
    ) -> (Block<Token>, Interner, Vec<Option<LanguageCode>>) {
        let (mut spellings, mut codes) = (Interner::default(), Vec::with_capacity(rows.len()));
        let block = Block::build(rows, |document, tokens| {
            let text = self.documents.text(document, self.corpus);
            let code = self.forced.or_else(|| detect::by_script(text));
            let code = code.filter(|&code| {
                self.documents[document].reason.is_none() && self.languages.get(code).is_some()
            });
            codes.push(code);
            if let Some(code) = code {
                self.languages[code].split(text, &mut |form, span, flags| {
                    tokens.push(Token::new(
                        WordId(spellings.intern(code, form)),
                        span,
                        flags,
                        text,
                    ));
                });
            }
        });
        (block, spellings, codes)
    }

    /// Returns whether the post is indeed in the language that it was split as.
    fn mark(
        self,
        document: usize,
        code: LanguageCode,
        post: &mut [Token],
        vocabulary: &Vocabulary,
    ) -> bool {
        let text = self.documents.text(document, self.corpus);
        self.documents.mark_names(document, text, post, vocabulary);
        if self.forced.is_none()
            && code == LanguageCode::English
            && detect::is_foreign(text, post, vocabulary)
        {
            return false;
        }
        quotes::mark(post, text, vocabulary);
        mark_sentences(post, vocabulary);
        let language = &self.languages[code];
        sentences_mut(post).for_each(|sentence| language.mark(sentence, vocabulary));
        aim(post, language, vocabulary);
        true
    }
}

fn mark_sentences(post: &mut [Token], vocabulary: &Vocabulary) {
    let (mut ended, mut length) = (true, 0);
    for token in post {
        let role = vocabulary[&*token].role;
        // A closing bracket or quotation mark stays with its sentence.
        let trails = role.is_punctuation() && length > 0;
        if ended && !trails || length == LONGEST_SENTENCE || token.is(Flags::STARTS_SENTENCE) {
            token.flags |= Flags::STARTS_SENTENCE | Flags::STARTS_CLAUSE;
            (ended, length) = (false, 0);
        }
        ended |= matches!(role, Role::Stop | Role::Question) && !token.is(Flags::TARGET);
        length += 1;
    }
}
