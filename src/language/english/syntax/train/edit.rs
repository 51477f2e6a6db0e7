//! Changes to a sentence's tokens that keep its tree right.

use super::treebank::{Sentence, Token};
use crate::language::english::syntax::{Dependency, Tag};

pub(super) fn root(sentence: &Sentence) -> usize {
    (0..sentence.len()).find(|&at| sentence[at].head == at).unwrap_or(0)
}

/// Takes out a token that is not the root; its dependents go to `heir`.
pub(super) fn remove(sentence: &mut Sentence, gone: usize, heir: usize) {
    sentence.remove(gone);
    for token in sentence {
        let head = if token.head == gone { heir } else { token.head };
        token.head = head - usize::from(head > gone);
    }
}

/// Adds a token that hangs from the root and plays no part in the clause.
pub(super) fn insert(sentence: &mut Sentence, at: usize, written: &str, tag: Tag) {
    let (head, dependency) = (root(sentence), Dependency::Other);
    let token =
        Token { written: written.into(), tag, head, dependency, touches: false, contracted: false };
    sentence.insert(at, token);
    sentence.iter_mut().for_each(|token| token.head += usize::from(token.head >= at));
}

pub(super) fn append(sentence: &mut Sentence, next: Sentence) {
    let (head, offset) = (root(sentence), sentence.len());
    sentence.extend(next.into_iter().enumerate().map(|(at, token)| match token.head == at {
        true => Token { head, dependency: Dependency::Clause, ..token },
        false => Token { head: token.head + offset, ..token },
    }));
}

/// Makes one token of the one at `second` and the one before. The part nearer the root, or else
/// the first, gives it its tag and its head.
fn join(sentence: &mut Sentence, second: usize) {
    let first = second - 1;
    let depth = |from: usize| {
        let up = |&at: &usize| Some(sentence[at].head).filter(|&head| head != at);
        std::iter::successors(Some(from), up).take(sentence.len()).count()
    };
    let (kept, gone) = if depth(second) < depth(first) { (second, first) } else { (first, second) };
    sentence[kept].written = format!("{}{}", sentence[first].written, sentence[second].written);
    sentence[kept].touches = sentence[first].touches;
    sentence[kept].contracted = sentence[first].contracted;
    remove(sentence, gone, kept);
}

pub(super) fn join_contractions(sentence: &mut Sentence) {
    for at in (1..sentence.len()).rev() {
        if sentence[at].contracted {
            join(sentence, at);
        }
    }
}

pub(super) fn join_hyphenated(sentence: &mut Sentence) {
    for at in (1..sentence.len().saturating_sub(1)).rev() {
        if let [hyphen, after, ..] = &sentence[at..]
            && hyphen.written == "-"
            && hyphen.touches
            && after.touches
        {
            join(sentence, at + 1);
            join(sentence, at);
        }
    }
}

fn drop_if_punctuation(sentence: &mut Sentence, at: usize) {
    let Token { tag, head, .. } = sentence[at];
    if tag == Tag::Punctuation && head != at {
        remove(sentence, at, head);
    }
}

pub(super) fn drop_final_mark(sentence: &mut Sentence) {
    drop_if_punctuation(sentence, sentence.len() - 1);
}

pub(super) fn drop_punctuation(sentence: &mut Sentence) {
    for at in (0..sentence.len()).rev() {
        drop_if_punctuation(sentence, at);
    }
    drop_apostrophes(sentence);
}

pub(super) fn drop_apostrophes(sentence: &mut Sentence) {
    for token in sentence.iter_mut().filter(|token| token.written.contains(char::is_alphabetic)) {
        token.written.retain(|c| c != '\'' && c != '’');
    }
}
