//! Groups of nouns, as the tags alone show them.

use std::ops::Range;

use crate::language::syntax::Tag;
use crate::language::{Flags, Sentence};

pub(super) fn is_noun(sentence: &Sentence, at: usize) -> bool {
    matches!(sentence.tag(at), Tag::Noun | Tag::ProperNoun)
}

/// The nouns in a row that hold the one at `at`: "battery life".
pub(super) fn group(sentence: &Sentence, at: usize) -> Range<usize> {
    let goes_on = |at: usize| is_noun(sentence, at) && !sentence.is(at, Flags::IN_HASHTAG);
    let (mut start, mut end) = (at, at + 1);
    while goes_on(start.wrapping_sub(1)) && !sentence.is(start, Flags::STARTS_CLAUSE) {
        start -= 1;
    }
    while goes_on(end) && !sentence.is(end, Flags::STARTS_CLAUSE) {
        end += 1;
    }
    start..end
}

/// What is left of a group without its names, and its words of time and of opinion.
pub(super) fn feature(sentence: &Sentence, group: Range<usize>) -> Option<Range<usize>> {
    // Any post may speak of people, so they are no theme, but "rude people" blames those who serve.
    let is_named = |at: usize| sentence.is_topical(at) || sentence.form(at) == "people";
    let is_part = |&at: &usize| is_named(at) && !sentence.is_opinion(at);
    let last = group.clone().rfind(is_part)?;
    let start = (group.start..=last).rev().take_while(is_part).last()?;
    // These name nothing alone, but end the names of features: "battery life", "wait time".
    let ends_name = last + 1 < group.end
        && matches!(sentence.form(last + 1), "life" | "time" | "times" | "person" | "guy" | "guys");
    Some(start..last + 1 + usize::from(ends_name))
}

/// A feature, with what it is a side or a measure of: "speed of the transfer", "cup of tea".
pub(super) fn in_full(sentence: &Sentence, own: Range<usize>) -> Range<usize> {
    let at = own.end + 1 + usize::from(sentence.form(own.end + 1) == "the");
    let owner = (sentence.form(own.end) == "of" && is_noun(sentence, at))
        .then(|| feature(sentence, group(sentence, at)));
    own.start..owner.flatten().filter(|it| it.start == at).map_or(own.end, |it| it.end)
}

/// The group of the noun at `at`, if it names a feature that is more than the `opinion` itself.
pub(super) fn thing(
    sentence: &Sentence,
    at: usize,
    opinion: &Range<usize>,
) -> Option<Range<usize>> {
    let group = is_noun(sentence, at).then(|| group(sentence, at))?;
    let feature = feature(sentence, group.clone())?;
    (feature.start < opinion.start || feature.end > opinion.end).then_some(group)
}

/// Whether no preposition governs it.
pub(super) fn is_free(sentence: &Sentence, group: &Range<usize>) -> bool {
    sentence.tag(start_of_phrase(sentence, group).wrapping_sub(1)) != Tag::Adposition
}

/// Whether its preposition says what an opinion is about ("happy with"), not where or when.
pub(super) fn names_topic(sentence: &Sentence, group: &Range<usize>) -> bool {
    let before = start_of_phrase(sentence, group).wrapping_sub(1);
    matches!(sentence.form(before), "of" | "with" | "by" | "about" | "on" | "for")
        || sentence.form(before) == "at" && sentence.is_opinion(before.wrapping_sub(1))
}

fn is_modifier(sentence: &Sentence, at: usize) -> bool {
    matches!(sentence.tag(at), Tag::Adjective | Tag::Numeral | Tag::Adverb)
        || matches!(sentence.form(at), "'s" | "-")
}

fn opens_phrase(sentence: &Sentence, at: usize) -> bool {
    sentence.tag(at) == Tag::Determiner
        || matches!(sentence.form(at), "my" | "our" | "your" | "their" | "his" | "her" | "its")
}

/// The group of the noun phrase that starts at `start`.
pub(super) fn phrase_from(sentence: &Sentence, start: usize) -> Option<Range<usize>> {
    let leads_in = |&at: &usize| opens_phrase(sentence, at) || is_modifier(sentence, at);
    let noun = (start..).find(|at| !leads_in(at))?;
    let is_cut = (start + 1..=noun).any(|at| sentence.is(at, Flags::STARTS_CLAUSE));
    (is_noun(sentence, noun) && !is_cut).then(|| noun..group(sentence, noun).end)
}

/// Where the noun phrase of a group starts.
pub(super) fn start_of_phrase(sentence: &Sentence, group: &Range<usize>) -> usize {
    let is_part = |&at: &usize| opens_phrase(sentence, at) || is_modifier(sentence, at);
    (0..group.start).rev().take_while(is_part).last().unwrap_or(group.start)
}
