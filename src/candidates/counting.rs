//! Finds the runs of words that enough posts have.

use rustc_hash::FxHashMap;

use super::Grams;
use super::frequent::{ANY_NUMBER, LONGEST, Terms};
use crate::parallel;
use crate::ragged::{Block, block_ranges};
use crate::text::{Flags, Tokens, WordId};

const FEWEST_POSTS: u32 = 4;
/// Counts are kept in this many tables, each small enough for the cache and for one thread.
const TABLES: usize = 32;
/// Marks a place where no frequent run starts.
const NONE: u32 = u32::MAX;

/// How many documents have a run, and the last of them.
#[derive(Clone, Copy)]
struct Count {
    posts: u32,
    last: u32,
}

impl Count {
    fn add(&mut self, document: u32) {
        self.posts += u32::from(std::mem::replace(&mut self.last, document) != document);
    }
}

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
            let post = if tokens.is_learned(document) { tokens.post(document) } else { &[] };
            for clause in post.chunk_by(|_, next| !next.is(Flags::STARTS_CLAUSE)) {
                let term = |token| terms.of(token).map_or(NONE, |term| term.0.min(any_number));
                places.extend(clause.iter().map(term).chain([NONE]));
            }
        })
    });
    let mut counts = vec![Count { posts: 0, last: NONE }; any_number as usize + 1];
    for block in &starts {
        for document in block.rows() {
            for &term in block.row(document).iter().filter(|&&term| term != NONE) {
                counts[term as usize].add(document as u32);
            }
        }
    }
    let number = |(term, count): (u32, Count)| {
        if count.posts < FEWEST_POSTS {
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

/// In no set order.
fn frequent_pairs(starts: &[Block<u32>]) -> impl Iterator<Item = [u32; 2]> + use<> {
    let mut tables: Vec<FxHashMap<[u32; 2], Count>> = vec![FxHashMap::default(); TABLES];
    for wave in starts.chunks(parallel::wave().max(16)) {
        let found = parallel::map(wave.iter().collect(), |block: &Block<u32>| {
            let mut found = vec![Vec::new(); TABLES];
            for document in block.rows() {
                for pair in block.row(document).windows(2).filter(|pair| !pair.contains(&NONE)) {
                    let table = (pair[0] + pair[1]) as usize % TABLES;
                    found[table].push(([pair[0], pair[1]], document as u32));
                }
            }
            found
        });
        parallel::map(tables.iter_mut().enumerate().collect(), |(index, table)| {
            for &(pair, document) in found.iter().flat_map(|found| &found[index]) {
                table.entry(pair).or_insert(Count { posts: 0, last: NONE }).add(document);
            }
        });
    }
    tables.into_iter().flatten().filter_map(|(pair, it)| (it.posts >= FEWEST_POSTS).then_some(pair))
}
