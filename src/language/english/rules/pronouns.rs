//! The end of a bad thing that a pronoun stands for: "I had a rash. It is gone now."

use super::Sentence;
use super::changes::{denial, is_only_wanted, let_change_say};
use super::frames::{has_object, leads_to_verb};
use super::sentence::Found;
use super::things::Thing;
use crate::language::Flags;
use crate::language::english::classes::Class;
use crate::language::syntax::Tag;

/// The thing is looked for among this many tokens before its pronoun.
const REACH: usize = 16;

/// This takes a whole post.
pub(super) fn mark(post: &mut Sentence) {
    let ends = Class::ENDS | Class::HEALS | Class::REMEDIES | Class::REMOVES;
    for at in post.places_of(ends).skip(1) {
        let Some(change) = post.find(at, ends) else { continue };
        let Some(pronoun) = pronoun(post, &change) else { continue };
        let Some(thing) = antecedent(post, pronoun.min(at)) else { continue };
        let is_read = change.own_words().any(|at| post.has(at, Flags::POLAR | Flags::SILENT));
        if !is_read && denial(post, &change).is_none() && !is_only_wanted(post, &change) {
            post.mute(thing.words);
            let_change_say(post, &change, 1.0, pronoun);
        }
    }
}

/// The "it" of "it went away" or "cleared it up". "It stopped" and "it ended" are as often said of
/// something else.
fn pronoun(post: &Sentence, change: &Found) -> Option<usize> {
    let (start, end) = (change.words.start, change.words.end);
    let object = if change.gap.is_empty() { end } else { change.gap.start };
    if matches!(post.form(object), "it" | "them") {
        let is_remedy =
            change.is(Class::REMEDIES) || change.is(Class::REMOVES) && change.words.len() > 1;
        return is_remedy.then_some(object);
    }
    let is_pronoun = |at: usize| matches!(post.form(at), "it" | "they" | "it's" | "they're");
    let ends_for_good = change.is(Class::ENDS | Class::HEALS) && !change.is(Class::REMOVES);
    let is_between = |at: usize| {
        !is_pronoun(at) && leads_to_verb(post, at) && !post.has(at, Flags::STARTS_SENTENCE)
    };
    let subject = (0..start).rev().take(5).find(|&at| !is_between(at))?;
    (is_pronoun(subject) && ends_for_good && !has_object(post, end, change.classes))
        .then_some(subject)
}

/// The last noun before `end`, if it is a bad thing that no rule has read yet.
fn antecedent(post: &Sentence, end: usize) -> Option<Thing> {
    let is_noun = |&at: &usize| {
        let is_time =
            ["day", "week", "month", "year"].contains(&post.form(at).trim_end_matches('s'));
        matches!(post.tag(at), Tag::Noun | Tag::ProperNoun) && !is_time
    };
    let noun = (0..end).rev().take(REACH).find(is_noun)?;
    let thing = Thing::ending_at(post, noun + 1)?;
    (thing.value < 0.0 && !post.has(thing.head, Flags::POLAR) && post[thing.head].negator == 0)
        .then_some(thing)
}

#[cfg(test)]
mod tests {
    use super::super::tests::assert_reads;

    #[test]
    fn a_pronoun_stands_for_the_last_noun() {
        assert_reads(&[
            "+ I had a cough for weeks. It is gone now.",
            "+ I had awful cramps but they went away",
            "+ I had an infection and this cleared it up",
            "- There was a problem with my bag and now it is gone",
            "- I had a headache. It never went away.",
        ]);
    }
}
