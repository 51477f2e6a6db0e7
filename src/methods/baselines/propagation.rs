//! Double propagation (Qiu et al. 2009) as Chen et al. 2012 adapt it: the targets are given, so only
//! sentiment words spread, and they may be adjectives, verbs, nouns or adverbs.

use crate::base::DocumentId;
use crate::base::ragged::Ragged;
use crate::language::syntax::{Dependency, Tag};
use crate::language::{Flags, Token, WordId, head_of};
use crate::reading::Tokens;
use crate::stages::prior::{Added, Prior};

/// A use of a word that has a polarity or may get one. Places are in its sentence.
#[derive(Clone, Copy)]
struct Occurrence {
    word: WordId,
    /// Where its sentence starts.
    sentence: u32,
    /// −1 if an odd number of negations and contrasts turn it from the start of its post.
    turn: i8,
    /// It modifies or predicates the target.
    on_target: bool,
    /// The first of the words that it is conjoined with, or itself.
    first_conjunct: u8,
    /// Its head and its relation to it, where that says something of its meaning.
    slot: Option<(u8, Dependency)>,
}

impl Occurrence {
    /// Both are in one sentence.
    fn is_parallel_to(&self, other: &Self) -> bool {
        self.first_conjunct == other.first_conjunct
            || self.slot.is_some() && self.slot == other.slot
    }
}

/// The words that the roots of `seeds` lead to. In each round, every use of an unknown word votes
/// by the words known so far; a word joins them with its majority, until none does.
pub(crate) fn propagate(tokens: &Tokens, seeds: &Prior) -> Vec<Added> {
    let vocabulary = &tokens.vocabulary;
    let seed_sign = |word| seeds.root_of(word).map_or(0, |root| root.sense.value.signum() as i32);
    let mut signs: Vec<i32> = vocabulary.ids().map(seed_sign).collect();
    let is_open: Vec<bool> = vocabulary.ids().map(|word| seeds.is_open(word, tokens)).collect();
    let may_be_polar = |token: &Token| {
        let has_content = matches!(token.tag, Tag::Adjective | Tag::Verb | Tag::Noun | Tag::Adverb);
        !token.is(Flags::SILENT)
            && (signs[token.word.index()] != 0 || has_content && is_open[token.word.index()])
    };
    let posts = Ragged::build(tokens.len(), |document, found| {
        if tokens.is_learned(document) {
            occurrences(tokens, document, may_be_polar, found);
        }
    });

    let mut added = Vec::new();
    let mut unfinished: Vec<DocumentId> = tokens.learned().collect();
    loop {
        let mut votes = vec![0; signs.len()];
        unfinished.retain(|&document| vote(posts.row(document), &signs, &mut votes));
        let before = added.len();
        for word in vocabulary.ids().filter(|word| votes[word.index()] != 0) {
            signs[word.index()] = votes[word.index()].signum();
            let normal_form = vocabulary.form(word).to_owned();
            added.push(Added {
                normal_form,
                value: signs[word.index()] as f32,
                opinion: true,
                is_shifted: false,
                is_learned: false,
            });
        }
        if added.len() == before {
            return added;
        }
    }
}

fn occurrences(
    tokens: &Tokens,
    document: DocumentId,
    may_be_polar: impl Fn(&Token) -> bool,
    found: &mut Vec<Occurrence>,
) {
    let (mut start, mut contrast) = (0, 1);
    while start < tokens.of(document).len() {
        let (_, sentence) = tokens.parsed_sentence(document, start);
        for (at, token) in sentence.iter().enumerate() {
            contrast *= if token.is(Flags::CONTRASTS) { -1 } else { 1 };
            if !may_be_polar(token) {
                continue;
            }
            let head = head_of(&sentence, at);
            let is_conjunct = token.dependency() == Dependency::Conjunct;
            let has_slot = !matches!(
                token.dependency(),
                Dependency::Compound | Dependency::Function | Dependency::Other
            );
            found.push(Occurrence {
                word: token.word,
                sentence: start as u32,
                turn: if token.negator == 0 { contrast } else { -contrast },
                on_target: is_on_target(&sentence, at),
                first_conjunct: head.filter(|_| is_conjunct).unwrap_or(at) as u8,
                slot: head.filter(|_| has_slot).map(|head| (head as u8, token.dependency())),
            });
        }
        start += sentence.len();
    }
}

/// "Lovely Acme", "Acme is lovely", "Acme shines", "love Acme".
fn is_on_target(sentence: &[Token], word: usize) -> bool {
    use Dependency::{Adjectival, Adverbial, Clause, Object, Subject};
    let modifies = matches!(sentence[word].dependency(), Adjectival | Adverbial | Clause)
        && head_of(sentence, word).is_some_and(|head| sentence[head].is(Flags::TARGET));
    modifies
        || sentence.iter().enumerate().any(|(at, token)| {
            token.is(Flags::TARGET)
                && matches!(token.dependency(), Subject | Object)
                && head_of(sentence, at) == Some(word)
        })
}

/// Adds one post's votes. Returns whether it has any unknown word.
fn vote(post: &[Occurrence], signs: &[i32], votes: &mut [i32]) -> bool {
    let lean =
        |occurrence: &Occurrence| signs[occurrence.word.index()] * i32::from(occurrence.turn);
    let of_target: i32 = post.iter().filter(|it| it.on_target).map(lean).sum();
    let of_post: i32 = post.iter().map(lean).sum();
    let mut has_unknown = false;
    for sentence in post.chunk_by(|a, b| a.sentence == b.sentence) {
        for unknown in sentence.iter().filter(|it| signs[it.word.index()] == 0) {
            has_unknown = true;
            let of_parallels =
                sentence.iter().filter(|it| it.is_parallel_to(unknown)).map(lean).sum();
            let context = match (of_parallels, of_target) {
                (0, 0) if unknown.on_target => of_post,
                (0, _) if unknown.on_target => of_target,
                _ => of_parallels,
            };
            votes[unknown.word.index()] += context.signum() * i32::from(unknown.turn);
        }
    }
    has_unknown
}
