//! A denial that goes on through a list: "not clean, quiet or cheap", "no longer fresh and tasty".

use std::ops::Range;

use super::Sentence;
use super::things::Thing;
use crate::language::syntax::Tag;
use crate::language::{Flags, Role};

/// No item of a list has more words.
const LONGEST_ITEM: usize = 3;

/// The further words that are denied, if the word before `end` is and a list goes on from there.
pub(super) fn after(sentence: &Sentence, end: usize) -> Range<usize> {
    let (mut at, mut denied) = (end, end);
    let (first, mut is_a_list) = (end - 1, sentence.role(end - 1) == Role::Content);
    while let Some(item) = item_at(sentence, at) {
        let joint = sentence.before(item.start);
        // "No parking, dirty or torn sheets" turns from what is missed to what is there.
        // So does "no parking, great food or drinks".
        let is_there = joint == ","
            && (sentence.tag(first) == Tag::Noun || sentence.before(first) == "no")
            && sentence.tag(item.start) == Tag::Adjective
            && sentence.value(item.start) > 0.0;
        is_a_list &= !matches!(joint, "and" | "&")
            && !is_there
            && (is_bad(sentence, first) || item.clone().all(|at| sentence.value(at) >= 0.0))
            && item.clone().all(|at| sentence.value(at) * sentence.value(first) >= 0.0);
        // "No fever, nausea all day" has no "or", and denies only the first.
        if is_a_list && matches!(joint, "or" | "nor") {
            return end..item.end;
        }
        if denied == at && is_alike(sentence, at - 1, &item) {
            denied = item.end;
        }
        at = item.end;
    }
    end..denied
}

fn is_bad(sentence: &Sentence, at: usize) -> bool {
    sentence.value(at) < 0.0
        || sentence.vocabulary[&sentence[at]].is_a_trouble()
        || Thing::ending_at(sentence, at + 1).is_some_and(|thing| thing.sign < 0.0)
}

/// The words after the comma, "and" or "or" at `joint`.
fn item_at(sentence: &Sentence, joint: usize) -> Option<Range<usize>> {
    let is_joint = |&at: &usize| matches!(sentence.form(at), "," | "and" | "&" | "or" | "nor");
    let start = joint + (joint..joint + 2).take_while(is_joint).count();
    let is_inside = |&at: &usize| {
        matches!(sentence.role(at), Role::Content | Role::Intensifier)
            && (sentence.tag(at) != Tag::Adposition || sentence.value(at) != 0.0)
            || at == start && matches!(sentence.form(at), "even" | "any")
            || sentence.has(at, Flags::JOINED)
    };
    let length = (start..).take_while(is_inside).count();
    let is_a_subject = sentence.tag(start + length) == Tag::Auxiliary;
    (start > joint && (1..=LONGEST_ITEM).contains(&length) && !is_a_subject)
        .then_some(start..start + length)
}

/// Two adjectives of one sign are denied together, if "and" or one noun joins them.
fn is_alike(sentence: &Sentence, first: usize, item: &Range<usize>) -> bool {
    let is_joined = match sentence.before(item.start) {
        "," => sentence.tag(item.end - 1) == Tag::Noun && follows_an_article(sentence, first),
        _ => item.len() == 1,
    };
    is_joined
        && sentence.before(first) != "too"
        && [first, item.start].iter().all(|&at| sentence.tag(at) == Tag::Adjective)
        && sentence.value(first) * sentence.value(item.start) > 0.0
}

fn follows_an_article(sentence: &Sentence, at: usize) -> bool {
    matches!(sentence.before(at), "a" | "an" | "the")
}

#[cfg(test)]
mod tests {
    use super::super::tests::assert_reads;

    #[test]
    fn a_list_that_ends_with_or_is_denied_throughout() {
        assert_reads(&[
            "- The flat was not bright, clean or comfortable",
            "- Our guide was never kind, helpful, or even polite",
            "+ No pain, nausea or fever",
            "+ The sequel is never dull, confusing or crude",
        ]);
    }

    #[test]
    fn other_things_before_an_or_are_no_list() {
        assert_reads(&[
            "- No parking, dirty sheets, broken or missing lights",
            "+0 No wifi, lovely views, beach or pool",
            "+ Don't skip it, amazing day or night",
            "+ I don't drink coffee and love tea or juice",
        ]);
    }

    #[test]
    fn like_adjectives_are_denied_together() {
        assert_reads(&[
            "- The bread isn't fresh and tasty",
            "- It is no longer a friendly, reliable shop",
            "+ Not expensive and delicious",
            "+ Not too sweet and delicious",
            "+ No queue, lovely staff",
        ]);
    }
}
