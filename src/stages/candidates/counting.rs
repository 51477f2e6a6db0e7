//! Finds the runs of words that enough posts have.

use super::Grams;
use super::frequent::{ANY_NUMBER, LONGEST, Terms};

use crate::base::ragged::{BLOCK_ROWS, Block, block_ranges};
use crate::base::sums::{self, Amounts};
use crate::base::{DocumentIds, parallel};
use crate::language::{Flags, WordId};
use crate::reading::Tokens;

const FEWEST_POSTS: u32 = 4;
/// Marks a place where no frequent run starts.
const NONE: u32 = u32::MAX;

/// A run is frequent only if it is without its last word and without its first. So each round pairs
/// the frequent runs of the round before that start side by side.
pub(crate) fn frequent_runs(tokens: &Tokens) -> Grams {
    let mut grams = Grams::default();
    // By run.
    let mut last_word = Vec::new();
    let mut starts = single_words(tokens, &mut grams, &mut last_word);
    for length in 2..=LONGEST {
        let mut frequent: Vec<(u32, WordId)> =
            frequent_pairs(&starts).map(|[run, next]| (run, last_word[next as usize])).collect();
        frequent.sort_unstable();
        for (run, word) in frequent {
            grams.insert(Some(run), word);
            last_word.push(word);
        }
        if length < LONGEST {
            parallel::map(starts.iter_mut().collect(), |Block { items, .. }: &mut Block<u32>| {
                for at in 1..items.len() {
                    items[at - 1] = match [items[at - 1], items[at]] {
                        [NONE, _] | [_, NONE] => NONE,
                        [run, next] => {
                            grams.get(Some(run), last_word[next as usize]).unwrap_or(NONE)
                        }
                    };
                }
            });
        }
    }
    grams
}

/// By document, the frequent word at each place. `NONE` also closes each clause.
fn single_words(tokens: &Tokens, grams: &mut Grams, words: &mut Vec<WordId>) -> Vec<Block<u32>> {
    let terms = Terms::new(tokens);
    let any_number = tokens.vocabulary.len() as u32;
    let mut starts = parallel::map(block_ranges(tokens.len()), |documents| {
        Block::build(documents, |document, places| {
            let post = if tokens.is_learned(document) { tokens.of(document) } else { &[] };
            for clause in post.chunk_by(|_, next| !next.is(Flags::STARTS_CLAUSE)) {
                let term = |token| terms.of(token).map_or(NONE, |term| term.0.min(any_number));
                places.extend(clause.iter().map(term).chain([NONE]));
            }
        })
    });
    // By term: how many documents have it, and the last of them.
    let mut counts = vec![(0, NONE); any_number as usize + 1];
    for block in &starts {
        for document in block.rows() {
            for &term in block.row(document).iter().filter(|&&term| term != NONE) {
                let (posts, last) = &mut counts[term as usize];
                *posts += u32::from(std::mem::replace(last, document.0) != document.0);
            }
        }
    }
    let number = |(term, (posts, _)): (u32, (u32, u32))| {
        if posts < FEWEST_POSTS {
            return NONE;
        }
        let word = if term == any_number { ANY_NUMBER } else { WordId(term) };
        words.push(word);
        grams.insert(None, word)
    };
    let numbers: Vec<u32> = (0..).zip(counts).map(number).collect();
    for place in starts.iter_mut().flat_map(|block| &mut block.items) {
        *place = numbers.get(*place as usize).copied().unwrap_or(NONE);
    }
    starts
}

fn frequent_pairs(starts: &[Block<u32>]) -> impl Iterator<Item = [u32; 2]> + use<> {
    let give = |documents: DocumentIds, amounts: &mut Amounts| {
        let (block, mut pairs) = (&starts[documents.first().index() / BLOCK_ROWS], Vec::new());
        for document in documents {
            let found = block.row(document).windows(2).filter(|it| it[0] != NONE && it[1] != NONE);
            pairs.extend(found.map(|pair| u64::from(pair[0]) << 32 | u64::from(pair[1])));
            pairs.sort_unstable();
            pairs.dedup();
            pairs.drain(..).for_each(|pair| amounts.add([(pair >> 32) as u32, pair as u32], 1));
        }
    };
    let documents = starts.last().map_or(0, |block| block.rows().indices().end);
    let sums = sums::by_key(documents, give, usize::MAX, &mut |_| ()).into_iter().flatten();
    sums.flatten().filter_map(|sum| (sum.amount >= FEWEST_POSTS).then_some(sum.key))
}
