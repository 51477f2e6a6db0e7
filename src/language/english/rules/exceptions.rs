//! The only good thing shows that the rest was bad, and the only complaint that the rest was good.
//! The word keeps its polarity for what it is said of, and "only" speaks for the rest.

use super::stress::is_comparative;
use super::{Sentence, is_in};
use crate::language::english::classes::Class;
use crate::language::syntax::Tag;
use crate::language::{Flags, Role};

/// What is left of the exception itself.
const EXCEPTED: f32 = 0.3;
/// It is named within this many words of "only".
const REACH: usize = 4;

pub(super) fn mark(sentence: &mut Sentence) {
    for only in sentence.places_of(Class::SOLE) {
        let before = sentence.before(only);
        let is_owned = matches!(before, "the" | "my" | "our" | "its" | "their")
            || before.ends_with("'s") && sentence.role(only - 1) != Role::Function
            || sentence.has(only, Flags::STARTS_CLAUSE) && names_one_part(sentence, only);
        // "This is the only thing I trust" makes the whole the exception.
        let is_the_whole =
            (only.saturating_sub(3)..only).any(|at| is_in("this it it's", sentence.form(at)));
        if !is_owned
            || is_the_whole
            || sentence[only].negator != 0
            || sentence.has(only, Flags::SILENT)
        {
            continue;
        }
        if let Some(word) = exception(sentence, only) {
            let sign = sentence.reading(word).signum();
            sentence[word].emphasise(EXCEPTED);
            sentence.make_say(only, -sign, word);
        }
    }
}

/// "Only problem is", unlike "only problems so far", which means nothing but problems.
fn names_one_part(sentence: &Sentence, only: usize) -> bool {
    (only + 1..only + 3).any(|at| {
        sentence.find(at, Class::PART).is_some()
            && !sentence.form(at).ends_with('s')
            && sentence.tag(at + 1) != Tag::Noun
    })
}

/// "Only flaw", "only nice thing" and "only thing I liked", but not "only good bakery in town".
fn exception(sentence: &Sentence, only: usize) -> Option<usize> {
    let is_a_part = |at: usize| sentence.find(at, Class::PART).is_some();
    let mut words = (only + 1..).take(REACH).take_while(|&at| !sentence.is_clause_end(at));
    let word = words.find(|&at| sentence.reading(at) != 0.0)?;
    let is_named = (only + 1..word).all(|at| sentence.tag(at) == Tag::Adjective)
        && (is_a_part(word) || is_a_part(word + 1));
    let is_described = is_a_part(only + 1)
        && sentence.is_opinion(word)
        && !is_comparative(sentence, word)
        && (word == only + 2 || sentence.tag(word) == Tag::Verb);
    (is_named || is_described).then_some(word)
}

#[cfg(test)]
mod tests {
    use super::super::tests::assert_reads;

    #[test]
    fn an_exception_speaks_for_the_rest() {
        assert_reads(&[
            "- The view was the only pleasant part",
            "- The only thing we liked was the lift",
            "+ Its sole drawback is the colour",
        ]);
    }

    #[test]
    fn only_has_other_uses() {
        assert_reads(&[
            "+ It is the only good bakery in town",
            "+ This is the only thing I trust",
            "- It only causes trouble",
            "+ Only good things to say",
            "- Only problems since May",
            "+0 The only thing better than the soup is the bread",
        ]);
    }
}
