//! The two steps that make a document's tokens: cutting its text, and marking its sentences.

use serde::{Deserialize, Serialize};

use super::{foreign, quotes};
use crate::base::ragged::{Block, block_ranges};
use crate::base::view::{LanguageCode, Progress, Stage};
use crate::base::{Corpus, DocumentId, DocumentIds, parallel};
use crate::language::{
    Flags, Interner, LONGEST_SENTENCE, Language, Languages, Role, Token, Vocabulary, WordId,
    sentences_mut, writing,
};
use crate::reading::targets::{Documents, aim};

/// The documents to read, and how.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    pub corpus: &'a Corpus,
    pub documents: &'a Documents,
    pub languages: &'a Languages,
    /// The language of every post, where the user named one.
    pub forced: Option<LanguageCode>,
}

/// How far a document has been read.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum State {
    /// It has no tokens.
    Skipped,
    Cut(LanguageCode),
    Marked(LanguageCode),
    /// It was cut as this language, and is in another.
    Foreign(LanguageCode),
}

impl State {
    pub fn language(self) -> Option<LanguageCode> {
        match self {
            Self::Cut(code) | Self::Marked(code) => Some(code),
            Self::Skipped | Self::Foreign(_) => None,
        }
    }
}

/// Documents whose tokens are numbered by their spelling, not yet by their word.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Cut {
    pub(super) blocks: Vec<Block<Token>>,
    /// By document.
    pub(super) states: Vec<State>,
    pub(super) spellings: Interner,
    /// By spelling.
    pub(super) counts: Vec<u32>,
}

impl Cut {
    /// The number of documents.
    pub fn len(&self) -> usize {
        self.states.len()
    }

    /// `next` holds the documents that follow these, which fill whole blocks.
    pub fn append(&mut self, next: Self) {
        self.append_as(next, |_, _| None);
    }

    /// As `append`, with the spellings that `respell` gives.
    pub(super) fn append_as<'a>(
        &mut self,
        next: Self,
        respell: impl Fn(LanguageCode, &str) -> Option<&'a str>,
    ) {
        let own =
            |(code, form)| WordId(self.spellings.intern(code, respell(code, form).unwrap_or(form)));
        let numbers: Vec<WordId> = next.spellings.iter().map(own).collect();
        self.counts.resize(self.spellings.len(), 0);
        for (number, count) in numbers.iter().zip(next.counts) {
            self.counts[number.index()] += count;
        }
        for mut block in next.blocks {
            block.first_row = self.blocks.last().map_or(0, |last| last.rows().indices().end);
            block.items.iter_mut().for_each(|token| token.word = numbers[token.word.index()]);
            self.blocks.push(block);
        }
        self.states.extend(next.states);
    }
}

impl Source<'_> {
    pub fn len(self) -> usize {
        self.documents.len()
    }

    /// Cuts the documents that follow those of `cut`.
    pub(super) fn cut_rest(self, mut cut: Cut, progress: &mut dyn FnMut(Progress)) -> Cut {
        let rest = block_ranges(self.len()).split_off(cut.blocks.len());
        parallel::map_in_waves(
            rest,
            |rows| self.cut_block(rows),
            |block, _| {
                cut.append(block);
                let done = cut.len() as f32 / self.len() as f32;
                progress(Progress { stage: Stage::Tokens, done });
            },
        );
        cut
    }

    fn cut_block(self, rows: DocumentIds) -> Cut {
        let mut cut = Cut::default();
        let block = Block::build(rows, |document, tokens| {
            let text = self.documents.text(document, self.corpus);
            let code = self.forced.or_else(|| writing::by_script(text)).filter(|&code| {
                self.documents[document].reason.is_none() && self.languages.get(code).is_some()
            });
            cut.states.push(code.map_or(State::Skipped, State::Cut));
            if let Some(code) = code {
                self.languages[code].split(text, &mut |form, span, flags| {
                    let spelling = WordId(cut.spellings.intern(code, form));
                    tokens.push(Token::new(spelling, span, flags, text));
                });
            }
        });
        cut.counts = vec![0; cut.spellings.len()];
        block.items.iter().for_each(|token| cut.counts[token.word.index()] += 1);
        cut.blocks.push(block);
        cut
    }

    /// Cuts and marks a part of a corpus. Only the whole corpus shows what is a misspelling, so
    /// `finish` marks the few documents that have one again.
    pub fn read_ahead(self) -> Cut {
        let mut cut = self.cut_rest(Cut::default(), &mut |_| ());
        let vocabulary = Vocabulary::new(cut.spellings.clone(), None, self.languages);
        let mut spellings = Vec::new();
        for block in &mut cut.blocks {
            for document in block.rows() {
                let (post, state) = (block.row_mut(document), &mut cut.states[document.index()]);
                spellings.extend(post.iter().map(|token| token.word));
                *state = self.finish(document, *state, post, &vocabulary);
                post.iter_mut().zip(spellings.drain(..)).for_each(|(token, id)| token.word = id);
            }
        }
        cut
    }

    /// Numbers a document's tokens by their word, and marks them if that is still to do.
    pub(super) fn finish(
        self,
        document: DocumentId,
        mut state: State,
        post: &mut [Token],
        vocabulary: &Vocabulary,
    ) -> State {
        let text = self.documents.text(document, self.corpus);
        if let State::Marked(code) | State::Foreign(code) = state
            && post.iter().any(|token| vocabulary.is_misspelling(token.word.index()))
        {
            let mut tokens = post.iter_mut();
            self.languages[code].split(text, &mut |_, span, flags| {
                let token = tokens.next().expect("a text is always cut the same");
                *token = Token::new(token.word, span, flags, text);
            });
            state = State::Cut(code);
        }
        for token in &mut *post {
            token.word = vocabulary.word_of_spelling(token.word.index());
        }
        let State::Cut(code) = state else { return state };
        self.documents.mark_names(document, text, post, vocabulary);
        let language = &self.languages[code];
        // Most posts have too few doubtful words to be worth weighing.
        let most: f32 = post.iter().map(|token| vocabulary[token].foreignness.max(0.0)).sum();
        if self.forced.is_none()
            && most >= foreign::SURE
            && language
                .foreignness(text, post, vocabulary)
                .is_some_and(|odds| odds >= foreign::SURE)
        {
            return State::Foreign(code);
        }
        quotes::mark(post, text, vocabulary);
        mark_sentences(post, language, vocabulary);
        sentences_mut(post).for_each(|sentence| language.mark(sentence, vocabulary));
        language.mark_across(post, vocabulary);
        aim(post, language, vocabulary);
        State::Marked(code)
    }
}

fn mark_sentences(post: &mut [Token], language: &dyn Language, vocabulary: &Vocabulary) {
    let (mut ended, mut length) = (true, 0);
    for at in 0..post.len() {
        let role_at = |at: usize| post.get(at).map(|token| vocabulary[token].role);
        let role = vocabulary[&post[at]].role;
        // "Fine. But…" and "Fine. Not." turn against what came before, so they are one sentence.
        let turns = ended
            && role_at(at.wrapping_sub(1)) == Some(Role::Stop)
            // After a verdict on a target, it may as well turn to something else.
            && (role == Role::Contrast && !post[at - length..at].iter().any(|it| it.is(Flags::TARGET))
                || role == Role::Negator && !role_at(at + 1).is_some_and(Role::is_word));
        ended =
            ended && !turns && !language.continues(&post[at - length..at], &post[at..], vocabulary);
        let token = &mut post[at];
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
