//! Twitter's archive cuts long posts, and keeps their whole texts in another file under other ids.

use std::collections::BTreeMap;

use super::intake::count_skipped;
use super::{Column, Loaded, names};
use crate::base::view::{Content, Problem, SkipReason};

/// How many letters and digits a cut post must share with its whole text.
const PREFIX: usize = 20;

#[derive(Default)]
pub(super) struct LongPosts {
    /// By their time and how they start.
    texts: BTreeMap<(i64, String), LongText>,
    /// The receipts and lines of texts that another has replaced.
    replaced: Vec<(usize, u64)>,
}

struct LongText {
    text: String,
    receipt: usize,
    line: u64,
    is_used: bool,
}

impl LongPosts {
    /// `receipt` is the place that the open receipt will take.
    pub fn add(&mut self, time: i64, text: String, receipt: usize, line: u64) {
        let key = (time, prefix(split_mentions(&text).1));
        let old = self.texts.insert(key, LongText { text, receipt, line, is_used: false });
        self.replaced.extend(old.map(|old| (old.receipt, old.line)));
    }

    /// Puts each whole text in place of its cut post, and counts the others as skipped.
    pub fn join(mut self, loaded: &mut Loaded) {
        if self.texts.is_empty() {
            return;
        }
        let corpus = &mut loaded.corpus;
        let mut texts = Column::new(corpus.texts.name());
        for post in corpus.posts() {
            let cut = corpus.text(post);
            let (mentions, body) = split_mentions(cut);
            let key = corpus.time(post).and_then(|time| {
                let start = prefix(&html_escape::decode_html_entities(body));
                let keys = [time, time - 1, time + 1].map(|time| (time, start.clone()));
                keys.into_iter().find(|key| self.texts.contains_key(key))
            });
            match key.and_then(|key| self.texts.get_mut(&key)) {
                Some(long) => {
                    long.is_used = true;
                    // Only the cut post names whom it replies to.
                    let whole = format!("{mentions}{}", split_mentions(&long.text).1);
                    texts.set(post.index(), whole.trim_end());
                }
                None => texts.set(post.index(), cut),
            }
        }
        corpus.texts = texts;

        let unused = self.texts.values().filter(|long| !long.is_used);
        for (receipt, line) in unused.map(|long| (long.receipt, long.line)).chain(self.replaced) {
            let receipt = &mut loaded.receipts[receipt];
            receipt.read -= 1;
            count_skipped(receipt, SkipReason::NotAPost, line);
            if receipt.read == 0 && corpus.is_empty() {
                let message = "This file only completes long posts. Add tweets.js.".to_owned();
                receipt.problem = Some(Problem { message, too_large: false });
                receipt.content = Content::Nothing;
            }
        }
    }
}

/// The mentions that a text starts with, and the rest.
fn split_mentions(text: &str) -> (&str, &str) {
    let mut rest = text;
    while rest.starts_with('@')
        && let Some((_, after)) = rest.split_once(' ')
    {
        rest = after;
    }
    text.split_at(text.len() - rest.len())
}

fn prefix(text: &str) -> String {
    names::key(text).chars().take(PREFIX).collect()
}
