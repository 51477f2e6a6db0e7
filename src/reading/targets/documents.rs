//! The distinct pairs of text and target in a corpus. Copies of a post share a document, and a
//! post that names two targets has two.

use std::ops::Index;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::matcher::Matcher;
use super::suggest::suggest_targets;
use crate::base::settings::{Target, Targets};
use crate::base::view::{PostId, Reason, Span, TargetId};
use crate::base::{Corpus, DocumentId, DocumentIds, Error, Settings};
use crate::language::{Flags, Role, Token, Vocabulary};

/// Among this few targets, an everyday word that spells one most likely means it.
const FEW_TARGETS: usize = 100;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Document {
    /// The first post with this text.
    pub post: PostId,
    pub target: Option<TargetId>,
    /// Why it is not to be read.
    pub reason: Option<Reason>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Documents {
    /// Those of one text lie side by side.
    list: Vec<Document>,
    /// By post.
    first_of_post: Vec<u32>,
    /// By `TargetId`.
    pub target_names: Vec<String>,
    /// `None` stands for a name that is no target.
    names: Matcher<Option<TargetId>>,
    /// The user named the targets, so that each is one wherever it stands.
    targets_were_named: bool,
}

impl Documents {
    pub fn new(corpus: &Corpus, settings: &Settings) -> Result<Self, Error> {
        let mut documents = Self {
            list: Vec::new(),
            first_of_post: Vec::with_capacity(corpus.len()),
            target_names: Vec::new(),
            names: Matcher::default(),
            targets_were_named: false,
        };
        let column = match &settings.targets {
            Targets::WholePost => None,
            Targets::Column(name) => {
                Some(corpus.column(name).ok_or_else(|| Error::NoTargetColumn {
                    name: name.clone(),
                    columns:
                        corpus.columns().iter().map(|column| column.name().to_owned()).collect(),
                })?)
            }
            Targets::Named(targets) => {
                targets.iter().try_for_each(|target| documents.add_named(target))?;
                None
            }
        };
        let mut seen = FxHashMap::default();
        seen.reserve(corpus.len());
        for post in corpus.posts() {
            let target = column.and_then(|column| documents.add_target(column.get(post)));
            let text = corpus.text(post);
            let first =
                *seen.entry((text, target)).or_insert_with(|| documents.add(post, text, target));
            documents.first_of_post.push(first);
        }
        for name in &settings.names {
            documents.names.insert(name, None);
        }
        if documents.list.iter().all(|document| document.reason == Some(Reason::NoTarget)) {
            let frequent =
                suggest_targets(corpus, 5).into_iter().map(|target| target.name).collect();
            return Err(Error::TargetNotMentioned { names: documents.target_names, frequent });
        }
        Ok(documents)
    }

    fn add_target(&mut self, name: &str) -> Option<TargetId> {
        let next = TargetId(self.target_names.len() as u32);
        let id = self.names.insert(name, Some(next))??;
        if id == next {
            self.target_names.push(name.trim().to_owned());
        }
        Some(id)
    }

    fn add_named(&mut self, target: &Target) -> Result<(), Error> {
        let id =
            self.add_target(&target.name).ok_or_else(|| Error::BlankTarget(target.name.clone()))?;
        for alias in &target.aliases {
            self.names.insert(alias, Some(id));
        }
        self.targets_were_named = true;
        Ok(())
    }

    /// Adds the documents of a new text, and returns the first.
    fn add(&mut self, post: PostId, text: &str, target: Option<TargetId>) -> u32 {
        let first = self.list.len();
        if self.targets_were_named {
            self.names.find(text, |target, _| {
                if self.list[first..].iter().all(|document| document.target != target) {
                    self.list.push(Document { post, target, reason: None });
                }
            });
        }
        if self.list.len() == first {
            self.list.push(Document {
                post,
                target,
                reason: self.targets_were_named.then_some(Reason::NoTarget),
            });
        }
        first as u32
    }

    /// The first target that `text` names. Among many, that may be an everyday word, so none is taken.
    pub fn target_in(&self, text: &str) -> Option<TargetId> {
        let mut first = None;
        self.names.find(text, |target, _| first = first.or(target));
        first.filter(|_| self.targets_were_named || self.target_names.len() <= FEW_TARGETS)
    }

    pub fn len(&self) -> usize {
        self.list.len()
    }

    /// Some of the documents, for a corpus of just their texts.
    pub fn part(&self, range: DocumentIds) -> Self {
        let renumbered =
            |(post, document): (u32, &Document)| Document { post: PostId(post), ..*document };
        Self {
            first_of_post: (0..range.len() as u32).collect(),
            list: (0..).zip(&self.list[range.indices()]).map(renumbered).collect(),
            target_names: self.target_names.clone(),
            names: self.names.clone(),
            targets_were_named: self.targets_were_named,
        }
    }

    /// A post's documents, in the order in which it names their targets. Never empty.
    pub fn of_post(&self, post: PostId) -> DocumentIds {
        let first = self.first_of_post[post.index()] as usize;
        let is_own = |document: &&Document| document.post == self.list[first].post;
        DocumentIds::new(first..first + self.list[first..].iter().take_while(is_own).count())
    }

    pub fn posts(&self) -> impl Iterator<Item = PostId> + use<> {
        (0..self.first_of_post.len() as u32).map(PostId)
    }

    pub fn text<'a>(&self, document: DocumentId, corpus: &'a Corpus) -> &'a str {
        corpus.text(self[document].post)
    }

    /// Flags the tokens that spell the document's target, another target, or a name that the user gave.
    pub fn mark_names(
        &self,
        document: DocumentId,
        text: &str,
        post: &mut [Token],
        vocabulary: &Vocabulary,
    ) {
        let own = self[document].target;
        let has_few_targets = self.target_names.len() <= FEW_TARGETS;
        self.names.find(text, |target, Span { start, end }| {
            let first = post.partition_point(|token| token.span().end <= start);
            let count = post[first..].iter().take_while(|token| token.span().start < end).count();
            let name = &mut post[first..first + count];
            // A column may hold thousands of titles, many of them everyday words: "Up", "Brave".
            let looks_like_name = |token: &Token| {
                !vocabulary[token].known
                    || token.is(Flags::IN_HASHTAG)
                    || token.is(Flags::CAPITALISED) && (first > 0 || has_few_targets)
                    || has_few_targets
                        && count == 1
                        && vocabulary[token].role == Role::Content
                        && vocabulary[token].sense.is_none()
                    || vocabulary[token].role == Role::Name
            };
            let flag = match target {
                None => Flags::NAME,
                _ if target == own => Flags::TARGET,
                _ if self.targets_were_named || name.iter().any(looks_like_name) => Flags::RIVAL,
                _ => return,
            };
            name.iter_mut().for_each(|token| token.flags |= flag);
        });
    }
}

impl Index<DocumentId> for Documents {
    type Output = Document;

    fn index(&self, document: DocumentId) -> &Document {
        &self.list[document.index()]
    }
}
