//! A few dozen uses of each word, spread over the corpus.

use super::frames::Frames;
use crate::base::{DocumentId, parallel};
use crate::language::{Token, WordId};
use crate::reading::Tokens;

const MOST_USES: u32 = 60;
/// An everyday word that no list has is mostly there to label its slots as plain.
const MOST_USES_IF_PLAIN: u32 = 30;
const FEWEST_POSTS: u32 = 3;
/// A word also needs one post for each this many tokens, which bounds the work on a large corpus.
const TOKENS_FOR_A_POST: usize = 200_000;

#[derive(Clone, Copy)]
pub(super) struct Place {
    pub document: DocumentId,
    pub at: u32,
}

impl Place {
    /// The post and the token of each. All are touched first, so that their waits for memory overlap.
    pub fn fetch<'a>(places: &[Self], tokens: &'a Tokens) -> Vec<(&'a [Token], usize)> {
        let found: Vec<_> =
            places.iter().map(|it| (tokens.of(it.document), it.at as usize)).collect();
        for &(post, at) in &found {
            let around = [at.saturating_sub(8), at.saturating_sub(4), at, at + 4, at + 8];
            std::hint::black_box(around.map(|it| post[it.min(post.len() - 1)].word));
        }
        found
    }
}

/// One use at most from each post.
pub(super) struct Sample {
    /// Each with where its places start and end.
    words: Vec<(WordId, u32, u32)>,
    places: Vec<Place>,
}

impl Sample {
    pub fn new(tokens: &Tokens, frames: &Frames) -> Self {
        let mut posts = vec![0u32; tokens.vocabulary.len()];
        each_use(tokens, frames, |word, _| posts[word.index()] += 1);
        let length: usize = tokens.learned().map(|document| tokens.of(document).len()).sum();
        let fewest = FEWEST_POSTS.max((length / TOKENS_FOR_A_POST) as u32);

        // By word: how many uses to take, where the next goes, and how far that one is due.
        let mut wanted = vec![(0, 0, 0); posts.len()];
        let (mut words, mut end) = (Vec::new(), 0);
        for word in tokens.vocabulary.ids().filter(|word| posts[word.index()] >= fewest) {
            let described = &tokens.vocabulary[word];
            let is_plain = described.sense.is_none() && described.is_everyday();
            let count =
                posts[word.index()].min(if is_plain { MOST_USES_IF_PLAIN } else { MOST_USES });
            wanted[word.index()] = (count, end, 0);
            words.push((word, end, end + count));
            end += count;
        }
        let mut places = vec![Place { document: DocumentId(0), at: 0 }; end as usize];
        each_use(tokens, frames, |word, place| {
            let (count, next, due) = &mut wanted[word.index()];
            *due += *count;
            if *due >= posts[word.index()] {
                *due -= posts[word.index()];
                places[*next as usize] = place;
                *next += 1;
            }
        });
        Self { words, places }
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }

    pub fn get(&self, index: usize) -> (WordId, &[Place]) {
        let (word, start, end) = self.words[index];
        (word, &self.places[start as usize..end as usize])
    }
}

fn each_use(tokens: &Tokens, frames: &Frames, mut visit: impl FnMut(WordId, Place)) {
    let mut last = vec![DocumentId(u32::MAX); tokens.vocabulary.len()];
    parallel::in_turn(tokens.learned(), |document| {
        for (at, token) in (0..).zip(tokens.of(document)) {
            if frames.is_telling(token)
                && std::mem::replace(&mut last[token.word.index()], document) != document
            {
                visit(token.word, Place { document, at });
            }
        }
    });
}
