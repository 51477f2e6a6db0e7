//! Some runs of words, and where they stand. Nothing that a user corrects changes them.

use super::Grams;
use super::frequent::{LONGEST, Terms};
use crate::base::ragged::block_ranges;
use crate::base::{DocumentId, parallel};
use crate::language::WordId;
use crate::reading::Tokens;

/// In place of a run's number.
pub(super) const NONE: u32 = u32::MAX;

/// A run, as a shorter one and a last word.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Step {
    pub from: u32,
    pub word: WordId,
}

pub(crate) struct Runs {
    /// By run. Each comes after the one that it goes on from.
    steps: Vec<Step>,
    /// By token of the whole corpus: the longest that starts there.
    longest: Vec<u32>,
    /// By document, and one more: where its tokens start.
    starts: Vec<u32>,
}

impl Runs {
    pub(super) fn new(steps: Vec<Step>, longest: Vec<u32>, starts: Vec<u32>) -> Self {
        Self { steps, longest, starts }
    }

    /// Looks for `grams` in every post.
    pub fn of(grams: &Grams, tokens: &Tokens) -> Self {
        let terms = Terms::new(tokens);
        let blocks = parallel::map(block_ranges(tokens.len()), |documents| {
            let mut longest = Vec::new();
            for post in documents.map(|document| tokens.of(document)) {
                longest.extend((0..post.len()).map(|start| {
                    let mut gram = None;
                    for term in terms.run(&post[start..]) {
                        let Some(longer) = grams.get(gram, term) else { break };
                        gram = Some(longer);
                    }
                    gram.unwrap_or(NONE)
                }));
            }
            longest
        });
        Self { steps: grams.steps.clone(), longest: blocks.concat(), starts: Self::starts(tokens) }
    }

    pub(super) fn starts(tokens: &Tokens) -> Vec<u32> {
        let ends = tokens.documents().scan(0, |end, document| {
            *end += tokens.of(document).len() as u32;
            Some(*end)
        });
        [0].into_iter().chain(ends).collect()
    }

    pub fn len(&self) -> usize {
        self.steps.len()
    }

    /// The runs that are one word.
    pub fn words(&self) -> impl Iterator<Item = WordId> {
        self.steps.iter().filter(|step| step.from == NONE).map(|step| step.word)
    }

    pub fn find(&self, words: &[WordId]) -> Option<u32> {
        words.iter().try_fold(NONE, |from, &word| {
            let after = from.wrapping_add(1);
            let later =
                self.steps[after as usize..].iter().position(|&it| it == Step { from, word });
            Some(after + later? as u32)
        })
    }

    /// By token.
    pub(super) fn longest_in(&self, document: DocumentId) -> &[u32] {
        &self.longest
            [self.starts[document.index()] as usize..self.starts[document.index() + 1] as usize]
    }

    /// The runs that `longest` starts with, the shortest first.
    #[inline]
    pub(super) fn up_to(&self, mut longest: u32) -> impl Iterator<Item = u32> {
        let (mut all, mut first) = ([NONE; LONGEST], LONGEST);
        while longest != NONE {
            first -= 1;
            (all[first], longest) = (longest, self.steps[longest as usize].from);
        }
        (first..LONGEST).map(move |at| all[at])
    }
}
