//! The several things that one opinion may be said of.

use std::ops::Range;

use super::nouns::{group, is_noun, phrase_from, start_of_phrase};
use crate::language::Sentence;
use crate::language::english::grammar;
use crate::language::syntax::Tag;

/// No list of features is followed further.
const LONGEST_LIST: usize = 6;

fn joins(sentence: &Sentence, at: usize) -> bool {
    const PHRASES: [&[&str]; 3] = [&["as", "well", "as"], &["along", "with"], &["such", "as"]];
    let is_in = |phrase: &&[&str]| {
        let starts =
            |start| phrase.iter().zip(start..).all(|(word, at)| sentence.form(at) == *word);
        (at.saturating_sub(phrase.len() - 1)..=at).any(starts)
    };
    match sentence.form(at) {
        "and" | "&" | "," | "or" | "/" | "plus" | "also" | "even" => true,
        "especially" | "particularly" | "including" | "like" => true,
        "as" | "well" | "along" | "with" | "such" => PHRASES.iter().any(is_in),
        _ => false,
    }
}

fn has_opinion(sentence: &Sentence, mut words: Range<usize>) -> bool {
    words.any(|at| sentence.is_opinion(at))
}

/// The groups that are listed after `first`: "great food and service". One with an opinion or a
/// verb of its own ends the list.
pub(super) fn listed_after<'a>(
    sentence: &'a Sentence,
    first: Range<usize>,
) -> impl Iterator<Item = Range<usize>> + 'a {
    let next = move |before: &Range<usize>| {
        // An item may have a tail: "the case with the clip, the strap and the cable".
        let has_tail = matches!(sentence.form(before.end), "with" | "in" | "of" | "on");
        let tail = has_tail.then(|| phrase_from(sentence, before.end + 1)).flatten();
        let end = tail.filter(|it| sentence.form(it.end) == ",").map_or(before.end, |it| it.end);
        let start = (end..).find(|&at| !joins(sentence, at)).filter(|&at| at > end)?;
        let group = phrase_from(sentence, start)?;
        let has_verb = matches!(
            sentence.tag(group.end),
            Tag::Auxiliary | Tag::Verb | Tag::Adjective | Tag::Adverb
        ) && !matches!(sentence.form(group.end), "too" | "here" | "there" | "ever");
        let is_item =
            end == before.end || matches!(sentence.form(group.end), "," | "and" | "." | "");
        (is_item && !has_verb && !has_opinion(sentence, start..group.end)).then_some(group)
    };
    std::iter::successors(Some(first), next).take(LONGEST_LIST)
}

/// The same, backwards: "the food and the service were great".
pub(super) fn listed_before<'a>(
    sentence: &'a Sentence,
    last: Range<usize>,
) -> impl Iterator<Item = Range<usize>> + 'a {
    let last_start = last.start;
    let previous = move |after: &Range<usize>| {
        let start = start_of_phrase(sentence, after);
        let noun = (0..start).rfind(|&at| !joins(sentence, at)).filter(|&at| at + 1 < start)?;
        let group = is_noun(sentence, noun).then(|| group(sentence, noun))?;
        let own_start = start_of_phrase(sentence, &group);
        let is_object = matches!(
            sentence.tag(own_start.wrapping_sub(1)),
            Tag::Verb | Tag::Auxiliary | Tag::Adposition
        );
        let is_in_list = sentence.form(start - 1) != "," || after.start != last_start;
        (is_in_list && !is_object && !has_opinion(sentence, own_start..group.end)).then_some(group)
    };
    std::iter::successors(Some(last), previous).take(LONGEST_LIST)
}

/// The groups that an opinion is stretched over: "everything from the fit to the colour is lovely",
/// "the screen is sharp, and so is the camera".
pub(super) fn also_meant<'a>(
    sentence: &'a Sentence,
    opinion: &Range<usize>,
) -> impl Iterator<Item = Range<usize>> + 'a {
    let opens = |&at: &usize| {
        sentence.form(at) == "from" && (at == 0 || sentence.form(at - 1) == "everything")
    };
    let first = (0..opinion.start).find(opens).and_then(|at| phrase_from(sentence, at + 1));
    let spanned = std::iter::successors(first, |before| {
        let goes_on = matches!(sentence.form(before.end), "to" | "," | "and");
        goes_on.then(|| phrase_from(sentence, before.end + 1))?
    });
    let echoes = |&at: &usize| {
        matches!(sentence.form(at), "so" | "as") && grammar::is_copula(sentence.form(at + 1))
    };
    let echo = (opinion.end..opinion.end + 3).find(echoes);
    spanned.take(LONGEST_LIST).chain(echo.and_then(|at| phrase_from(sentence, at + 2)))
}
