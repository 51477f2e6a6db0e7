//! Praise of something else, which blames the thing at hand: "I've had tastier", "you can find
//! better", "for good coffee, go elsewhere". And the other way round: "there are worse hotels".

use std::ops::Range;

use super::stress::is_comparative;
use super::things::Thing;
use super::{Sentence, is_in};
use crate::language::english::classes::Class;
use crate::language::syntax::Tag;
use crate::language::{Flags, Role, clause_around};

/// A comparative follows its lead within this many words: "you can get a much better one".
const REACH: usize = 4;
/// An adjective of up to this many letters has a comparative of its own.
const SHORT: usize = 5;

pub(super) fn mark(sentence: &mut Sentence) {
    let leads = Class::OTHERS | Class::ELSEWHERE | Class::THAN_THIS;
    for at in sentence.places_of(leads) {
        let Some(lead) = sentence.find(at, leads) else { continue };
        let clause = clause_around(sentence, at);
        // "You won't find better" has stressed it already.
        let is_about_this = |at: usize| {
            sentence.role(at) == Role::Negator
                || is_in(
                    "here this these since why compared hard difficult impossible",
                    sentence.form(at),
                ) && sentence.before(at) != "than"
                || sentence.form(at) == "than" && !lead.is(Class::THAN_THIS)
                || sentence.has(at, Flags::TARGET)
        };
        if clause.clone().any(is_about_this) {
            continue;
        }
        let (words, by) = if lead.is(Class::ELSEWHERE) {
            let is_wanted = matches!(sentence.form(0), "if" | "for" | "anyone");
            let is_advice = |at: usize| sentence.form(at) == "you" || is_comparative(sentence, at);
            if !is_wanted
                && sentence.tag(clause.start) != Tag::Verb
                && !clause.clone().any(is_advice)
            {
                continue;
            }
            (if is_wanted { 0 } else { clause.start }..clause.end, at)
        } else if lead.is(Class::THAN_THIS) {
            let mut before = (clause.start..at).rev().take(REACH);
            (before.find(|&at| is_comparative(sentence, at)).map_or(0..0, |first| first..at), at)
        } else {
            (compared(sentence, lead.words.end..clause.end), lead.words.end - 1)
        };
        for word in words {
            let is_of_others = !lead.is(Class::ELSEWHERE) || sentence.reading(word) > 0.0;
            if is_of_others && sentence.is_opinion(word) && sentence[word].negator == 0 {
                sentence.reverse(word, by);
            }
        }
    }
}

/// The comparative at the start of `rest`.
fn compared(sentence: &Sentence, rest: Range<usize>) -> Range<usize> {
    let leads_on = |&at: &usize| {
        sentence.role(at) != Role::Content
            || matches!(sentence.form(at), "far" | "lot")
            || is_comparative(sentence, at)
    };
    let first =
        rest.clone().take(REACH).take_while(leads_on).find(|&at| is_comparative(sentence, at));
    // "More great songs" and "weaker sales" only say how much there is.
    let compares = |&at: &usize| match sentence.form(at) {
        "more" => sentence.tag(at + 1) == Tag::Adjective && sentence.form(at + 1).len() > SHORT,
        _ => sentence.find(at, Class::DEGREE).is_none() || Thing::after(sentence, at + 1).is_none(),
    };
    match first.filter(compares) {
        Some(at) => at..rest.end.min(at + 1 + usize::from(sentence.form(at) == "more")),
        None => 0..0,
    }
}

#[cfg(test)]
mod tests {
    use super::super::tests::assert_reads;

    #[test]
    fn what_is_better_is_something_else() {
        assert_reads(&[
            "- I have eaten tastier noodles at the airport",
            "- You can find a much nicer room",
            "- If you want polite staff, go somewhere else",
            "- My last kettle was quieter and nicer than this one",
            "- I expected better than this",
            "+0 There are worse hotels",
        ]);
    }

    #[test]
    fn unless_it_is_the_thing_at_hand() {
        assert_reads(&[
            "+ You can get nicer bread here",
            "+ There are nicer views than at any other hotel",
            "+ You can't find a nicer room",
            "+ The rooms are lovely and cheaper than elsewhere",
            "+ Great prices compared to elsewhere",
            "+ I've seen better results with this cream",
            "- I've had more problems lately",
            "- We have seen weaker sales",
            "+ There are more great songs on side two",
            "+ Great quality at half the price charged elsewhere",
            "+0 It is hard to find a better hotel than this",
        ]);
    }
}
