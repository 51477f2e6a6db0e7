//! What an opinion is said of.
//!
//! The tags settle the common shapes: "slow transfer", "the sound is tinny", "love the alarm".
//! A sentence is parsed only if they do not, and it has several things to choose from.

mod lists;
mod nouns;
mod tree;

use std::ops::Range;

use lists::{also_meant, listed_after, listed_before};
use nouns::{feature, group, in_full, is_noun, phrase_from, start_of_phrase};

use super::{form_at, grammar};
use crate::language::syntax::Tag;
use crate::language::{Flags, Sentence, Token, Vocabulary};

/// An opinion reaches no further than this many tokens, unless its shape shows that it does.
const REACH: usize = 10;

/// What an opinion bears on. Others may be listed before a subject, and after an object.
enum Bearer {
    Subject(Range<usize>),
    Object(Range<usize>),
    /// One word, which may be a verb.
    Word(usize),
}

pub(super) fn of(sentence: &Sentence, opinion: Range<usize>, found: &mut Vec<Range<usize>>) {
    let is_polar = |&at: &usize| sentence.vocabulary[&sentence.tokens[at]].sense.is_some();
    let word = (opinion.clone().rfind(|&at| sentence.is_opinion(at)))
        .or_else(|| opinion.clone().find(is_polar));
    // In "outrageously good", the adverb is said of nothing.
    let last = opinion.end - 1;
    if word == Some(last) && sentence.tag(last) == Tag::Adverb && sentence.is_opinion(last + 1) {
        return;
    }
    let bearer = own_subject(sentence, &opinion).or_else(|| match word {
        Some(word) => by_tags(sentence, &opinion, word),
        None => of_idiom(sentence, &opinion),
    });
    let word = word.unwrap_or(last);
    let bearer = (bearer.or_else(|| among_things(sentence, &opinion, word)))
        .or_else(|| inner(sentence, &opinion, word))
        .or_else(|| action(sentence, word).map(Bearer::Word))
        .or_else(|| nearest(sentence, &opinion, word));
    let feature = |group| feature(sentence, group).map(|it| in_full(sentence, it));
    let before = found.len();
    match bearer {
        Some(Bearer::Object(first)) => {
            found.extend(owner(sentence, &first).and_then(feature));
            found.extend(listed_after(sentence, first).filter_map(feature));
        }
        Some(Bearer::Subject(last)) => {
            found.extend(listed_before(sentence, last).filter_map(feature));
        }
        Some(Bearer::Word(at)) => found.push(at..at + 1),
        None => {}
    }
    for other in also_meant(sentence, &opinion).filter_map(feature) {
        if !found[before..].contains(&other) {
            found.push(other);
        }
    }
    found[before..].sort_by_key(|it| it.start);
}

/// The subject of a phrase that is a whole clause: "prices are higher".
fn own_subject(sentence: &Sentence, opinion: &Range<usize>) -> Option<Bearer> {
    let is_subject = |&at: &usize| {
        at + 2 < opinion.end && is_noun(sentence, at) && grammar::is_copula(sentence.form(at + 1))
    };
    opinion.clone().find(is_subject).map(|at| Bearer::Subject(group(sentence, at)))
}

fn by_tags(sentence: &Sentence, opinion: &Range<usize>, word: usize) -> Option<Bearer> {
    let has_feature = |group: &Range<usize>| feature(sentence, group.clone()).is_some();
    let object = match sentence.tag(word) {
        // "How good the sound was".
        Tag::Adjective if sentence.form(opinion.start.wrapping_sub(1)) == "how" => {
            phrase_from(sentence, word + 1)
        }
        Tag::Adjective => modified(sentence, word),
        Tag::Verb => phrase_from(sentence, word + 1).or_else(|| phrase_from(sentence, opinion.end)),
        Tag::Noun | Tag::ProperNoun => Some(group(sentence, word)).filter(has_feature),
        _ => None,
    };
    let Some(object) = object else {
        let subject =
            plain_subject(sentence, word).or_else(|| plain_subject(sentence, opinion.start));
        return subject.map(Bearer::Subject);
    };
    let equated = (sentence.tag(word) != Tag::Verb).then(|| equated(sentence, &object, word));
    equated.flatten().or_else(|| has_feature(&object).then_some(Bearer::Object(object)))
}

/// What a praised or blamed noun is said to be: "the camera is a great addition", "the best part
/// is the camera".
fn equated(sentence: &Sentence, noun: &Range<usize>, word: usize) -> Option<Bearer> {
    let has_feature = |group: &Range<usize>| feature(sentence, group.clone()).is_some();
    let is_copula = |at: usize| grammar::is_copula(sentence.form(at));
    let start = start_of_phrase(sentence, noun).min(word);
    if is_copula(start.wrapping_sub(1)) {
        return plain_subject(sentence, start).filter(has_feature).map(Bearer::Subject);
    }
    let named = is_copula(noun.end).then(|| phrase_from(sentence, noun.end + 1))?;
    named.filter(has_feature).map(Bearer::Object)
}

/// A phrase with no polar word stands where an adjective would: "down to earth".
fn of_idiom(sentence: &Sentence, idiom: &Range<usize>) -> Option<Bearer> {
    let modified = modified(sentence, idiom.end - 1).map(Bearer::Object);
    modified.or_else(|| plain_subject(sentence, idiom.start).map(Bearer::Subject))
}

/// What a phrase itself names: "not worth the price", "long wait".
fn inner(sentence: &Sentence, opinion: &Range<usize>, word: usize) -> Option<Bearer> {
    let last = opinion.end - 1;
    let names = is_noun(sentence, last) && (last != word || opinion.len() > 1);
    let is_governed = opinion.clone().any(|at| sentence.tag(at) == Tag::Adposition);
    (names && !is_governed && sentence.is_topical(last)).then_some(Bearer::Word(last))
}

/// The nouns that an adjective stands before: "a cosy, quiet room".
fn modified(sentence: &Sentence, adjective: usize) -> Option<Range<usize>> {
    let before = (0..adjective).rfind(|&at| sentence.tag(at) != Tag::Adverb);
    let is_predicate = before.is_some_and(|at| grammar::is_copula(sentence.form(at)));
    let mut at = adjective + 1;
    while !is_noun(sentence, at) {
        let joins = matches!(sentence.form(at), "," | "and" | "&" | "but" | "yet");
        let goes_on = match sentence.tag(at) {
            Tag::Adjective | Tag::Numeral => true,
            Tag::Adverb => sentence.tag(at + 1) == Tag::Adjective,
            _ => joins && !is_predicate && !is_noun(sentence, at + 1),
        };
        at = goes_on.then_some(at + 1)?;
    }
    (!sentence.is(at, Flags::STARTS_CLAUSE)).then(|| at..group(sentence, at).end)
}

/// The subject in "the room was really small and dark", where nothing else could be.
fn plain_subject(sentence: &Sentence, predicate: usize) -> Option<Range<usize>> {
    let mut has_verb = false;
    let mut at = predicate;
    loop {
        at = at.checked_sub(1)?;
        match (sentence.tag(at), sentence.form(at)) {
            (_, "bit" | "tad" | "trifle" | "here" | "there" | "itself" | "all" | "both") => {}
            (Tag::Noun | Tag::ProperNoun, _) => break,
            (Tag::Auxiliary, _) | (_, ":" | "-" | "–" | "—") => has_verb = true,
            (Tag::Verb, form) if grammar::is_copula(form) => has_verb = true,
            (Tag::Adverb | Tag::Particle, form) if form != "to" => {}
            (Tag::Adjective | Tag::Coordinator, _) | (_, "," | "a") if !has_verb => {}
            _ => return None,
        }
    }
    let group = group(sentence, at);
    let before = start_of_phrase(sentence, &group).wrapping_sub(1);
    // In "some of the keys", the keys are still the subject.
    let is_share = sentence.form(before) == "of" && !sentence.is_topical(before.wrapping_sub(1));
    let is_governed = matches!(sentence.tag(before), Tag::Adposition | Tag::Verb) && !is_share;
    ((has_verb || at + 1 == predicate) && !is_governed).then_some(group)
}

/// Chooses among the things within reach.
fn among_things(sentence: &Sentence, opinion: &Range<usize>, word: usize) -> Option<Bearer> {
    let clause = sentence.clause_around(word);
    let near = word.saturating_sub(REACH)..(word + REACH).min(clause.end);
    let mut things =
        near.filter_map(|at| nouns::thing(sentence, at, opinion).filter(|group| group.start == at));
    let first = things.next()?;
    if things.next().is_some() {
        return tree::bearer(sentence, opinion, word);
    }
    let is_meant = nouns::is_free(sentence, &first) || nouns::names_topic(sentence, &first);
    is_meant.then_some(Bearer::Object(first))
}

/// Failing all: the next thing that is no aside, or else the last.
fn nearest(sentence: &Sentence, opinion: &Range<usize>, word: usize) -> Option<Bearer> {
    let free = |at| nouns::thing(sentence, at, opinion).filter(|it| nouns::is_free(sentence, it));
    let next = (opinion.end..word + REACH).find_map(free).map(Bearer::Object);
    next.or_else(|| (0..opinion.start).rev().find_map(free).map(Bearer::Subject))
}

/// "The camera has a great lens" praises the camera too.
fn owner(sentence: &Sentence, object: &Range<usize>) -> Option<Range<usize>> {
    let verb = start_of_phrase(sentence, object).checked_sub(1)?;
    let subject = verb.checked_sub(1).filter(|&at| is_noun(sentence, at))?;
    matches!(sentence.form(verb), "has" | "had" | "have").then(|| group(sentence, subject))
}

/// The verb in "loads slowly", "easy to install" or "fairly priced".
fn action(sentence: &Sentence, word: usize) -> Option<usize> {
    let verbs = match sentence.tag(word) {
        Tag::Adverb => [word + 1, word.wrapping_sub(1)],
        Tag::Adjective if sentence.form(word + 1) == "to" => [word + 2; 2],
        _ => return None,
    };
    verbs.into_iter().find(|&at| {
        let is_participle = sentence.tag(at) == Tag::Adjective && sentence.form(at).ends_with("ed");
        (sentence.tag(at) == Tag::Verb || is_participle)
            && sentence.is_topical(at)
            && !sentence.is_opinion(at)
    })
}

/// "This app", "it's a great app", "you are the worst airline".
pub(super) fn calls_the_whole(post: &[Token], noun: usize, vocabulary: &Vocabulary) -> bool {
    let is_modifier = |token: &Token| {
        matches!(token.tag, Tag::Adjective | Tag::Adverb | Tag::Noun) && !token.is(Flags::TARGET)
    };
    if post.get(noun + 1).is_some_and(|next| next.tag == Tag::Noun) {
        return false;
    }
    let Some(opener) = post[..noun].iter().rposition(|token| !is_modifier(token)) else {
        return false;
    };
    let before = |steps: usize| form_at(post, opener.wrapping_sub(steps), vocabulary);
    let is_target = opener >= 2 && post[opener - 2].is(Flags::TARGET);
    let is_said_of_it = matches!(before(1), "it's" | "you're")
        || matches!(before(1), "is" | "are")
            && (is_target || matches!(before(2), "it" | "this" | "you"));
    before(0) == "this"
        || is_said_of_it && opener + 1 < noun && matches!(before(0), "a" | "an" | "the" | "my")
}
