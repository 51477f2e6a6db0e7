//! Finds the runs of words that enough posts have.
//!
//! The places of each frequent word are sorted by the word that follows, those of each frequent pair
//! by the next, and so on. That needs no table of all pairs, and shows where each run stands.

use super::frequent::{ANY_NUMBER, LONGEST, Terms};
use super::runs::{NONE, Runs, Step};
use crate::base::parallel;
use crate::language::{Flags, WordId};
use crate::reading::Tokens;

const FEWEST_POSTS: u32 = 4;
/// A run also needs one post for each this many tokens, which bounds the memory for a huge corpus.
const TOKENS_FOR_A_POST: u32 = 2_500_000;
/// Marks a word that no run goes on into. `NONE` has it too.
const OPENS: u32 = 1 << 31;
const PLACES_OF_A_SHARD: usize = 1 << 16;

#[derive(Clone, Copy, Default)]
struct Place {
    /// Among all tokens.
    at: u32,
    /// Its document, if that is evidence.
    post: u32,
    /// The word that it is being sorted by, and in the end its longest run, as a `Found`.
    key: u32,
}

/// A run's length less one in two bits, then its number among those of that length in its shard.
/// A single word has the number that it keeps.
#[derive(Clone, Copy)]
struct Found(u32);

impl Found {
    const NUMBER_BITS: u32 = 30;

    /// `firsts` has, for each length from two, the number of its shard's first run.
    fn number(self, firsts: [u32; LONGEST - 1]) -> u32 {
        let further = (self.0 >> Self::NUMBER_BITS) as usize;
        (self.0 & ((1 << Self::NUMBER_BITS) - 1))
            + further.checked_sub(1).map_or(0, |it| firsts[it])
    }
}

/// For each length from two: each run as a shorter one and a word.
type Longer = [Vec<(Found, u32)>; LONGEST - 1];

pub(crate) fn frequent_runs(tokens: &Tokens) -> Runs {
    let starts = Runs::starts(tokens);
    let fewest = FEWEST_POSTS.max(starts[tokens.len()] / TOKENS_FOR_A_POST);
    let (mut steps, mut words) = frequent_words(tokens, starts[tokens.len()] as usize, fewest);
    let (mut places, counts) = places_by_word(tokens, &words, &starts, steps.len());

    let (mut shards, mut rest, mut size) = (vec![Vec::new()], &mut places[..], 0);
    for (word, count) in (0..).zip(counts) {
        let own;
        (own, rest) = rest.split_at_mut(count as usize);
        size += own.len();
        shards.last_mut().expect("it starts with one").push((Found(word), own));
        if size >= PLACES_OF_A_SHARD {
            shards.push(Vec::new());
            size = 0;
        }
    }
    let found = parallel::map(shards.iter_mut().collect(), |shard| {
        let mut longer = Longer::default();
        shard.iter_mut().for_each(|(word, places)| {
            grow(*word, 1, places, (&words, fewest as usize), &mut longer)
        });
        longer
    });

    let mut firsts = vec![[0; LONGEST - 1]; found.len()];
    for length in 0..LONGEST - 1 {
        for (longer, firsts) in found.iter().zip(&mut firsts) {
            firsts[length] = steps.len() as u32;
            for &(shorter, word) in &longer[length] {
                steps.push(Step { from: shorter.number(*firsts), word: steps[word as usize].word });
            }
        }
    }
    words.iter_mut().for_each(|word| *word = if *word == NONE { NONE } else { *word & !OPENS });
    for (shard, firsts) in shards.iter().zip(firsts) {
        for place in shard.iter().flat_map(|(_, places)| places.iter()) {
            words[place.at as usize] = Found(place.key).number(firsts);
        }
    }
    Runs::new(steps, words, starts)
}

/// The words of `fewest` posts or more, and the one at each of all `size` tokens.
fn frequent_words(tokens: &Tokens, size: usize, fewest: u32) -> (Vec<Step>, Vec<u32>) {
    let (terms, any_number) = (Terms::new(tokens), tokens.vocabulary.len() as u32);
    let mut words = Vec::with_capacity(size + 1);
    // By term: how many documents have it, and the last of them. The last is for no term.
    let mut counts = vec![(0, NONE); any_number as usize + 2];
    parallel::in_turn(tokens.documents(), |document| {
        let is_learned = u32::from(tokens.is_learned(document));
        words.extend(tokens.of(document).iter().enumerate().map(|(at, token)| {
            let term = terms.of(token).map_or(any_number + 1, |term| term.0.min(any_number));
            let (posts, last) = &mut counts[term as usize];
            *posts += is_learned & u32::from(std::mem::replace(last, document.0) != document.0);
            term | if (at == 0) | token.is(Flags::STARTS_CLAUSE) { OPENS } else { 0 }
        }));
    });
    let mut steps = Vec::new();
    let number = |(term, (posts, _)): (u32, (u32, u32))| {
        if posts < fewest || term > any_number {
            return NONE;
        }
        steps.push(Step {
            from: NONE,
            word: if term == any_number { ANY_NUMBER } else { WordId(term) },
        });
        steps.len() as u32 - 1
    };
    let numbers: Vec<u32> = (0..).zip(counts).map(number).collect();
    words.iter_mut().for_each(|word| *word = numbers[(*word & !OPENS) as usize] | *word & OPENS);
    words.push(NONE);
    (steps, words)
}

/// The places where two frequent words follow each other, by the first, and how many each has.
fn places_by_word(
    tokens: &Tokens,
    words: &[u32],
    starts: &[u32],
    distinct: usize,
) -> (Vec<Place>, Vec<u32>) {
    let first_of =
        |pair: &[u32]| (pair[0] != NONE && pair[1] < OPENS).then_some((pair[0] & !OPENS) as usize);
    let mut counts = vec![0u32; distinct];
    words.windows(2).filter_map(first_of).for_each(|word| counts[word] += 1);
    let mut size = 0;
    let mut next: Vec<u32> = counts
        .iter()
        .map(|count| {
            size += count;
            size - count
        })
        .collect();
    let mut places = vec![Place::default(); size as usize];
    parallel::in_turn(tokens.documents().zip(starts.windows(2)), |(document, ends)| {
        let post = if tokens.is_learned(document) { document.0 } else { NONE };
        for (at, pair) in (ends[0]..).zip(words[ends[0] as usize..ends[1] as usize].windows(2)) {
            if let Some(word) = first_of(pair) {
                places[next[word] as usize] = Place { at, post, key: pair[1] };
                next[word] += 1;
            }
        }
    });
    (places, counts)
}

/// Finds the frequent runs that go on from `run`, which has `length` words and stands at `places`.
/// The key of each is the word that follows.
fn grow(
    run: Found,
    length: usize,
    places: &mut [Place],
    (words, fewest): (&[u32], usize),
    longer: &mut Longer,
) {
    places.sort_unstable_by_key(|place| u64::from(place.key) << 32 | u64::from(place.post));
    for same in places.chunk_by_mut(|a, b| a.key == b.key) {
        let mut posts = same.chunk_by(|a, b| a.post == b.post).filter(|it| it[0].post != NONE);
        let (word, mut longest) = (same[0].key, run);
        if word < OPENS && same.len() >= fewest && posts.nth(fewest - 1).is_some() {
            longest =
                Found((length as u32) << Found::NUMBER_BITS | longer[length - 1].len() as u32);
            longer[length - 1].push((run, word));
            if length + 1 < LONGEST {
                same.iter_mut().for_each(|place| place.key = words[place.at as usize + length + 1]);
                grow(longest, length + 1, same, (words, fewest), longer);
                continue;
            }
        }
        same.iter_mut().for_each(|place| place.key = longest.0);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;
    use crate::language::syntax::perceptron::Random;

    #[test]
    fn the_runs_at_each_place_are_those_that_enough_posts_have() {
        let (words, mut random) =
            (["door", "of", "seat", "the", "7", "12", "gate", ","], Random(1));
        let mut text =
            |length| Vec::from_iter((0..length).map(|_| words[random.below(8)])).join(" ");
        let texts: Vec<String> = (0..600).map(|post| text(1 + post % 12)).collect();
        let tokens = Tokens::of_texts(&Vec::from_iter(texts.iter().map(String::as_str)));
        let (terms, runs) = (Terms::new(&tokens), frequent_runs(&tokens));
        let starting = |document, at: usize| {
            let run: Vec<WordId> = terms.run(&tokens.of(document)[at..]).collect();
            (1..=run.len()).map(move |length| run[..length].to_vec())
        };
        let mut posts: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
        for document in tokens.learned() {
            let all = (0..tokens.of(document).len()).flat_map(|at| starting(document, at));
            all.for_each(|run| _ = posts.entry(run).or_default().insert(document));
        }
        posts.retain(|_, posts| posts.len() >= FEWEST_POSTS as usize);
        assert!(posts.len() == runs.len() && posts.keys().any(|run| run.len() == LONGEST));
        for document in tokens.documents() {
            for (at, &longest) in runs.longest_in(document).iter().enumerate() {
                let frequent = starting(document, at).filter(|run| posts.contains_key(run));
                let expected: Vec<_> = frequent.map(|run| runs.find(&run).unwrap()).collect();
                assert_eq!(Vec::from_iter(runs.up_to(longest)), expected);
            }
        }
    }
}
