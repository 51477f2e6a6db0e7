//! A closing denial of what the sentence has just said: "It should be fun, but it isn't."

use super::Sentence;
use super::clauses::BEFORE_BUT;
use crate::language::syntax::Tag;
use crate::language::{Flags, Role};

pub(super) fn mark(sentence: &mut Sentence) {
    let last_word = |end: usize| (0..end).rfind(|&at| sentence.role(at).is_word());
    let Some(negator) = last_word(sentence.len()) else { return };
    let Some(start) = start_of_denial(sentence, negator) else { return };
    let Some(last) = last_word(start) else { return };
    let first = (0..=last).rfind(|&at| sentence.has(at, Flags::STARTS_CLAUSE)).unwrap_or(0);
    if sentence.has(start, Flags::CONTRASTS) {
        sentence[first..=last].iter_mut().for_each(|token| token.emphasise(1.0 / BEFORE_BUT));
    }
    // "But I can't" denies only what was wished for, and not what stands before that.
    let is_wish = |&at: &usize| matches!(sentence.form(at), "to" | "would" | "i'd" | "we'd");
    let first = match sentence.form(negator) {
        "can't" | "couldn't" => (first..=last).rfind(is_wish).unwrap_or(last + 1),
        _ => first,
    };
    for at in first..=last {
        if sentence[at].negator == 0 && sentence.value(at) != 0.0 {
            sentence.set_negator(at, Some(negator));
            sentence[at].flags.remove(Flags::HEDGED);
            // The denial now says what "wanted to" only hinted at.
            let is_wished =
                sentence.before(at) == "to" && sentence.tag(at.wrapping_sub(2)) == Tag::Verb;
            sentence.mute(is_wished.then(|| at - 2));
        }
    }
}

/// Where "but it isn't" or a lone "not" starts, if the word at `last` ends one.
fn start_of_denial(sentence: &Sentence, last: usize) -> Option<usize> {
    if last == 0 || sentence.role(last) != Role::Negator {
        return None;
    }
    let form = sentence.form(last);
    if sentence.has(last, Flags::SILENT) || form != "not" && !form.ends_with("n't") {
        return None;
    }
    let is_set_off = matches!(sentence.role(last - 1), Role::Stop | Role::Pause)
        || sentence.has(last, Flags::IN_HASHTAG) && !sentence.has(last, Flags::JOINED);
    if form == "not" && is_set_off {
        return Some(last);
    }
    let start = (0..last).rfind(|&at| sentence.has(at, Flags::STARTS_CLAUSE))?;
    // The opinion stands in "I love it but he doesn't".
    let subject = sentence.form(start + 1).split('\'').next();
    (sentence.has(start, Flags::CONTRASTS)
        && matches!(subject, Some("it" | "that" | "this" | "they" | "i" | "we"))
        && (start..last).all(|at| sentence.role(at) != Role::Content))
    .then_some(start)
}

#[cfg(test)]
mod tests {
    use super::super::tests::assert_reads;

    #[test]
    fn a_closing_denial_reverses_what_was_said() {
        assert_reads(&[
            "- It should be fun, but it isn't",
            "- We wanted to like it but we didn't",
            "- I tried to enjoy it but I can't",
            "- Lovely weather. Not.",
        ]);
    }

    #[test]
    fn it_leaves_what_it_does_not_echo() {
        assert_reads(&[
            "+0 I adore it but she doesn't",
            "+0 It is wonderful and I'd stay longer but I can't",
        ]);
    }
}
