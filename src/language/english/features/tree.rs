//! Follows the parse from an opinion to what it is said of.

use std::ops::Range;

use super::Bearer;
use super::nouns::{self, names_topic};
use crate::language::english::syntax;
use crate::language::syntax::Dependency;
use crate::language::{Sentence, head_of};

/// How far up the tree the search goes.
const MOST_STEPS: usize = 4;

/// The noun that `word` modifies, else its object, else its subject; else the same for its head.
/// Failing all, the nearest thing in its clause.
pub(super) fn bearer(sentence: &Sentence, opinion: &Range<usize>, word: usize) -> Option<Bearer> {
    let tree = sentence.tree(syntax::parse);
    let dependents = |of: usize, kind: Dependency| {
        (0..tree.len())
            .filter(move |&at| head_of(tree, at) == Some(of) && tree[at].dependency() == kind)
    };
    let thing = |at: usize| nouns::thing(sentence, at, opinion);
    let topic_of = |at: usize| {
        let mut things = dependents(at, Dependency::Oblique).filter_map(thing);
        things.find(|group| names_topic(sentence, group)).map(Bearer::Object)
    };
    let is_free = |group: &Range<usize>| nouns::is_free(sentence, group);
    for at in std::iter::successors(Some(word), |&at| head_of(tree, at)).take(MOST_STEPS) {
        let object = || dependents(at, Dependency::Object).find_map(thing);
        if let Some(group) = thing(at).or_else(object) {
            return Some(Bearer::Object(group));
        }
        let Some(subject) = dependents(at, Dependency::Subject).next_back() else {
            match topic_of(at) {
                None => continue,
                topic => return topic,
            }
        };
        let mut earlier = (0..subject).rev().filter_map(thing);
        return match sentence.form(subject).split('\'').next() {
            Some("which" | "that" | "who") => earlier.next().map(Bearer::Subject),
            Some("it" | "they") => {
                topic_of(at).or_else(|| earlier.find(is_free).map(Bearer::Subject))
            }
            _ => (thing(subject).map(Bearer::Subject))
                .or_else(|| topic_of(at))
                .or_else(|| topic_of(subject)),
        };
    }
    let near = sentence.clause_around(word).filter_map(thing).filter(is_free);
    near.min_by_key(|group| group.start.abs_diff(word)).map(Bearer::Object)
}
