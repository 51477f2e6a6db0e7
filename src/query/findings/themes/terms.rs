//! The words and set pairs of words that themes are made of.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};

use super::term::{Counts, Term};
use crate::base::view::{Kind, Label};
use crate::base::{DocumentId, parallel};
use crate::language::syntax::Tag;
use crate::language::{Flags, Meaning, StemId, Token, WordId, tokens_in};
use crate::study::analysis::Analysis;
use crate::study::features::Features;

/// More tokens than this, taken from posts spread evenly over the corpus, change no theme.
const MOST_TOKENS: usize = 1_500_000;
const MOST_TERMS: usize = 500;
const FEWEST_POSTS: u32 = 5;
/// Two words are one term if this share of their uses are together: "customer service".
const SET_PAIR: f32 = 0.3;
const FEWEST_OF_A_PAIR: u32 = 8;

/// A stem, or two in a row.
type Key = (StemId, Option<StemId>);

pub(super) struct Terms {
    /// The commonest first.
    pub list: Vec<Term>,
    /// Each post's verdict, and its terms in the order of their first use, as places in `list`.
    pub posts: Vec<(Label, Vec<u16>)>,
}

struct Reader<'a> {
    analysis: &'a Analysis,
    features: &'a Features,
    pairs: FxHashSet<(StemId, StemId)>,
    counts: FxHashMap<Key, Counts>,
    spellings: FxHashMap<(Key, [WordId; 2]), u32>,
    /// By token of the post in hand.
    keys: Vec<Option<Key>>,
    seen: FxHashSet<Key>,
}

impl Terms {
    pub fn of(analysis: &Analysis) -> Self {
        let documents: Vec<DocumentId> = analysis.tokens.spread(MOST_TOKENS).collect();
        let mut reader = Reader::new(analysis, &documents);
        let mut posts: Vec<Vec<Key>> = Vec::new();
        parallel::in_turn(&documents, |&it| posts.push(reader.read(it)));
        let (keys, list): (Vec<Key>, _) = reader.commonest().into_iter().unzip();
        let places: FxHashMap<Key, u16> = keys.into_iter().zip(0..).collect();
        let placed = |(&document, keys): (&DocumentId, Vec<Key>)| {
            let terms = keys.iter().filter_map(|key| places.get(key).copied());
            (analysis.verdict_on(document).label, terms.collect())
        };
        Self { list, posts: documents.iter().zip(posts).map(placed).collect() }
    }
}

impl<'a> Reader<'a> {
    fn new(analysis: &'a Analysis, documents: &[DocumentId]) -> Self {
        let mut reader = Self {
            analysis,
            features: analysis.features(),
            pairs: FxHashSet::default(),
            counts: FxHashMap::default(),
            spellings: FxHashMap::default(),
            keys: Vec::new(),
            seen: FxHashSet::default(),
        };
        let mut uses = vec![0_u32; analysis.tokens.vocabulary.stem_count()];
        let mut together: FxHashMap<_, u32> = FxHashMap::default();
        parallel::in_turn(documents.iter().map(|&document| analysis.tokens.of(document)), |post| {
            for at in 0..post.len() {
                let Some(stem) = reader.stem(&post[at]) else { continue };
                uses[stem.0 as usize] += 1;
                let may_lead = matches!(post[at].tag, Tag::Adjective | Tag::Noun | Tag::ProperNoun)
                    && !analysis.tokens.vocabulary[&post[at]].sense.is_some_and(|it| it.seed);
                if let Some(next) = reader.next_stem(post, at).filter(|_| may_lead)
                    && matches!(post[at + 1].tag, Tag::Noun | Tag::ProperNoun)
                {
                    *together.entry((stem, next)).or_default() += 1;
                }
            }
        });
        let is_set = |&((a, b), count): &((StemId, StemId), u32)| {
            let both = uses[a.0 as usize] + uses[b.0 as usize];
            count >= FEWEST_OF_A_PAIR && 2.0 * count as f32 >= SET_PAIR * both as f32
        };
        reader.pairs = together.into_iter().filter(is_set).map(|(pair, _)| pair).collect();
        reader
    }

    fn stem(&self, token: &Token) -> Option<StemId> {
        let counts = self.features.is_topical(token.word)
            && !token.is(Flags::TARGET | Flags::RIVAL | Flags::QUOTED | Flags::IN_HASHTAG);
        counts.then(|| self.analysis.tokens.vocabulary.stem(token.word))
    }

    fn next_stem(&self, post: &[Token], at: usize) -> Option<StemId> {
        self.stem(post.get(at + 1).filter(|next| !next.is(Flags::STARTS_CLAUSE))?)
    }

    /// Counts a document's terms, and returns each once.
    fn read(&mut self, document: DocumentId) -> Vec<Key> {
        let (post, vocabulary) =
            (self.analysis.tokens.of(document), &self.analysis.tokens.vocabulary);
        self.keys.clear();
        while let Some(token) = post.get(self.keys.len()) {
            let at = self.keys.len();
            let Some(first) = self.stem(token) else {
                self.keys.push(None);
                continue;
            };
            let second = self.next_stem(post, at).filter(|&it| self.pairs.contains(&(first, it)));
            let (key, length) = ((first, second), 1 + usize::from(second.is_some()));
            self.keys.resize(at + length, Some(key));
            let last = &post[at + length - 1];
            *self.spellings.entry((key, [token.word, last.word])).or_default() += 1;
            let (counts, sense) = (self.counts.entry(key).or_default(), vocabulary[last].sense);
            counts.uses += 1;
            counts.nouns += u32::from(matches!(last.tag, Tag::Noun | Tag::ProperNoun));
            counts.verbs += u32::from(last.tag == Tag::Verb);
            counts.adjectives += u32::from(last.tag == Tag::Adjective);
            counts.opinions += u32::from(sense.is_some_and(|sense| sense.opinion));
            counts.praises += u32::from(sense.is_some_and(|it| it.opinion && it.value > 0.0));
            counts.seeds += u32::from(sense.is_some_and(|sense| sense.seed));
            counts.bad += u32::from(sense.is_some_and(|sense| sense.value < 0.0));
        }
        let heads = self.features.of(document).iter();
        let heads = heads.filter_map(|it| it.tokens.clone().rfind(|&at| self.keys[at].is_some()));
        self.count(heads.collect(), |counts| &mut counts.features);
        self.count(self.own_subjects(document), |counts| &mut counts.own);
        let keys = self.count((0..post.len()).collect(), |counts| &mut counts.posts);
        if self.analysis.verdict_on(document).label == Label::Negative {
            keys.iter().for_each(|&key| self.counts.entry(key).or_default().negative += 1);
        }
        keys
    }

    /// The tokens of the opinions that are said of nothing outside them.
    fn own_subjects(&self, document: DocumentId) -> Vec<usize> {
        let Analysis { tokens, lexicon, .. } = self.analysis;
        let (post, mut own) = (tokens.of(document), Vec::new());
        for (place, mention) in self.analysis.verdict_on(document).mentions.iter().enumerate() {
            if self.features.of_mention(document, place).is_empty() {
                let is_expression = lexicon[mention.entry].kind == Kind::Expression;
                let is_bad =
                    |at: usize| tokens.vocabulary[&post[at]].sense.is_some_and(|it| it.value < 0.0);
                own.extend(tokens_in(post, mention.span).filter(|&at| is_expression || is_bad(at)));
            }
        }
        own
    }

    /// Adds one to a count of each term that any of `tokens` is in, and returns those.
    fn count(&mut self, tokens: Vec<usize>, which: fn(&mut Counts) -> &mut u32) -> Vec<Key> {
        self.seen.clear();
        let keys = tokens.into_iter().filter_map(|at| self.keys[at]);
        let keys: Vec<Key> = keys.filter(|&key| self.seen.insert(key)).collect();
        keys.iter().for_each(|&key| *which(self.counts.entry(key).or_default()) += 1);
        keys
    }

    fn commonest(mut self) -> Vec<(Key, Term)> {
        let (tokens, vocabulary) = (&self.analysis.tokens, &self.analysis.tokens.vocabulary);
        let mut spellings: Vec<_> = self.spellings.into_iter().collect();
        spellings.retain(|((key, _), _)| self.counts[key].posts >= FEWEST_POSTS);
        spellings.sort_unstable_by_key(|&((key, words), uses)| (key, Reverse(uses), words));
        spellings.dedup_by_key(|&mut ((key, _), _)| key);
        spellings.sort_by_key(|((key, _), _)| Reverse(self.counts[key].posts));
        let term = |((key, words), _): ((Key, [WordId; 2]), u32)| {
            let (counts, language) =
                (self.counts.remove(&key)?, &tokens.languages[vocabulary.language(words[0])]);
            let [first, last] = words.map(|word| vocabulary.form(word));
            let is_general = 2 * counts.opinions > counts.uses
                && key.1.is_none()
                && (2 * counts.seeds > counts.uses || !language.is_specific(&language.stem(first)));
            let is_open_class =
                4 * (counts.nouns + counts.verbs + counts.adjectives) > 3 * counts.uses;
            // One stem for a word of praise and a plain noun: "effective", "effects".
            let is_two_words = (counts.uses..3 * counts.uses).contains(&(4 * counts.praises));
            if is_general
                || is_two_words
                || !is_open_class
                || self.features.is_whole(key.1.unwrap_or(key.0))
            {
                return None;
            }
            let meanings = [first, last].map(|form| language.meaning(&language.stem(form)));
            let meaning = meanings.into_iter().flatten().reduce(Meaning::with);
            let written =
                if key.1.is_some() { format!("{first} {last}") } else { first.to_owned() };
            Some((key, Term { written, meaning, counts }))
        };
        spellings.into_iter().filter_map(term).take(MOST_TERMS).collect()
    }
}
