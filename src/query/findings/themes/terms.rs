//! The words and set pairs of words that themes are made of.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::language::syntax::Tag;
use crate::language::{Flags, Role, StemId, Token, WordId};
use crate::reading::Tokens;

/// More tokens than this, taken from posts spread evenly over the corpus, change no theme.
const MOST_TOKENS: usize = 3_000_000;
const MOST_TERMS: usize = 500;
const FEWEST_POSTS: u32 = 8;
/// Two words are one term if this share of their uses are together: "customer service".
const SET_PAIR: f64 = 0.4;

/// A stem, or two in a row.
type Key = (StemId, Option<StemId>);

pub(super) struct Term {
    /// In its commonest form.
    pub written: String,
    pub posts: u32,
}

pub(super) struct Terms {
    /// The commonest first.
    pub list: Vec<Term>,
    /// Each post's terms in the order of their first use, as places in `list`.
    pub posts: Vec<Vec<u16>>,
}

struct Reader<'a> {
    tokens: &'a Tokens,
    /// By word.
    may_name_topic: Vec<bool>,
    pairs: FxHashSet<(StemId, StemId)>,
}

impl Terms {
    pub fn of(tokens: &Tokens) -> Self {
        let size: usize = tokens.learned().map(|document| tokens.of(document).len()).sum();
        let posts: Vec<&[Token]> =
            tokens.learned().step_by(size / MOST_TOKENS + 1).map(|it| tokens.of(it)).collect();
        let reader = Reader::new(tokens, &posts);
        let mut spellings: FxHashMap<(Key, WordId, WordId), u32> = FxHashMap::default();
        let mut keys_by_post = Vec::with_capacity(posts.len());
        let mut seen = FxHashSet::default();
        for post in posts {
            seen.clear();
            let mut keys = Vec::new();
            for (key, words) in reader.terms(post).filter(|&(key, _)| seen.insert(key)) {
                *spellings.entry((key, words[0].word, words[words.len() - 1].word)).or_default() +=
                    1;
                keys.push(key);
            }
            keys_by_post.push(keys);
        }
        let chosen = commonest(spellings, keys_by_post.len(), tokens);
        let places: FxHashMap<Key, u16> = chosen.iter().map(|&(key, _)| key).zip(0..).collect();
        let placed =
            |keys: Vec<Key>| keys.iter().filter_map(|key| places.get(key).copied()).collect();
        Self {
            list: chosen.into_iter().map(|(_, term)| term).collect(),
            posts: keys_by_post.into_iter().map(placed).collect(),
        }
    }
}

/// The posts that put a term far ahead of the rest.
pub(super) fn far_ahead<'a>(mut commonest_first: impl Iterator<Item = &'a Term>) -> u32 {
    commonest_first.nth(9).map_or(u32::MAX, |tenth| 3 * tenth.posts)
}

fn commonest(
    spellings: FxHashMap<(Key, WordId, WordId), u32>,
    all_posts: usize,
    tokens: &Tokens,
) -> Vec<(Key, Term)> {
    let mut spellings: Vec<_> = spellings.into_iter().collect();
    spellings
        .sort_unstable_by_key(|&((key, first, last), posts)| (key, Reverse(posts), first, last));
    let mut terms = Vec::new();
    for of_key in spellings.chunk_by(|a, b| a.0.0 == b.0.0) {
        let (posts, (key, first, last)) =
            (of_key.iter().map(|(_, posts)| posts).sum(), of_key[0].0);
        if posts >= FEWEST_POSTS {
            let [first, last] = [first, last].map(|word| tokens.vocabulary.form(word));
            let written =
                if key.1.is_some() { format!("{first} {last}") } else { first.to_owned() };
            terms.push((key, Term { written, posts }));
        }
    }
    terms.sort_by_key(|(_, term)| Reverse(term.posts));
    // A word in many posts and far ahead of the rest is the subject of them all: "flight".
    let ahead = far_ahead(terms.iter().map(|(_, term)| term));
    terms.retain(|(_, term)| term.posts < ahead || 5 * (term.posts as usize) < all_posts);
    terms.truncate(MOST_TERMS);
    terms
}

impl<'a> Reader<'a> {
    fn new(tokens: &'a Tokens, posts: &[&[Token]]) -> Self {
        let mut reader = Self {
            tokens,
            may_name_topic: topic_words(tokens, posts),
            pairs: FxHashSet::default(),
        };
        let mut uses = vec![0_u32; tokens.vocabulary.stem_count()];
        let mut together: FxHashMap<_, u32> = FxHashMap::default();
        for post in posts {
            for at in 0..post.len() {
                reader.stem(&post[at]).inspect(|stem| uses[stem.0 as usize] += 1);
                reader.pair_at(post, at).inspect(|&pair| *together.entry(pair).or_default() += 1);
            }
        }
        let is_set = |&((a, b), count): &((StemId, StemId), u32)| {
            count >= FEWEST_POSTS
                && f64::from(2 * count)
                    >= SET_PAIR * f64::from(uses[a.0 as usize] + uses[b.0 as usize])
        };
        reader.pairs = together.into_iter().filter(is_set).map(|(pair, _)| pair).collect();
        reader
    }

    fn stem(&self, token: &Token) -> Option<StemId> {
        let counts = self.may_name_topic[token.word.index()]
            && !token.is(Flags::TARGET | Flags::RIVAL | Flags::QUOTED | Flags::IN_HASHTAG);
        counts.then(|| self.tokens.vocabulary.stem(token.word))
    }

    fn pair_at(&self, post: &[Token], at: usize) -> Option<(StemId, StemId)> {
        let next = post.get(at + 1).filter(|next| !next.is(Flags::STARTS_CLAUSE))?;
        self.stem(&post[at]).zip(self.stem(next))
    }

    fn terms<'p>(&self, post: &'p [Token]) -> impl Iterator<Item = (Key, &'p [Token])> {
        let mut next = 0;
        (0..post.len()).filter_map(move |at| {
            let first = self.stem(&post[at]).filter(|_| at >= next)?;
            let second =
                self.pair_at(post, at).filter(|pair| self.pairs.contains(pair)).map(|pair| pair.1);
            next = at + 1 + usize::from(second.is_some());
            Some(((first, second), &post[at..next]))
        })
    }
}

/// By word: whether it says what a post is about. Names do not, so that no theme is a person or a
/// group; nor do words that any subject has, or that praise or blame anything at all.
fn topic_words(tokens: &Tokens, posts: &[&[Token]]) -> Vec<bool> {
    let vocabulary = &tokens.vocabulary;
    let mut open_class_lead = vec![0_i32; vocabulary.len()];
    for token in posts.iter().copied().flatten() {
        let is_open = matches!(token.tag, Tag::Noun | Tag::Verb | Tag::Adjective);
        open_class_lead[token.word.index()] += if is_open { 3 } else { -1 };
    }
    let list = include_str!("../../../../data/findings/plain-words.txt").lines();
    let plain: FxHashSet<StemId> =
        (list.filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace))
            .filter_map(|word| super::stems_of(word, tokens)?.first().copied())
            .collect();
    let may_name_topic = |word: WordId| {
        vocabulary[word].role == Role::Content
            && open_class_lead[word.index()] > 0
            && vocabulary.form(word).len() > 2
            && !vocabulary[word].sense.is_some_and(|sense| sense.seed)
            && (!tokens.is_name(word) || vocabulary[word].sense.is_some())
            && !plain.contains(&vocabulary.stem(word))
    };
    vocabulary.ids().map(may_name_topic).collect()
}
