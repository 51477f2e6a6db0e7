//! Words of courtesy, which judge nothing: "kindly fix this", "sorry for the late reply".

use super::Sentence;
use crate::language::english::classes::Class;
use crate::language::syntax::Tag;
use crate::language::{Flags, Role};

/// A word of this value is plain praise.
const PRAISE: f32 = 0.5;

pub(super) fn mark(sentence: &mut Sentence) {
    for at in sentence.places_of(Class::POLITE) {
        if !sentence.may_start(at, Class::POLITE) {
            continue;
        }
        match sentence.form(at) {
            "kindly" if is_request(sentence, at) => {
                sentence.mute([at]);
                hedge_clause(sentence, at);
            }
            "can" | "could" | "would" | "will" if opens_request(sentence, at) => {
                hedge_clause(sentence, at)
            }
            // "Be so kind as to", "be kind enough to".
            "kind" | "good"
                if matches!(sentence.form(at + 1), "as" | "enough")
                    && sentence.form(at + 2) == "to" =>
            {
                let is_asked = (at.saturating_sub(2)..at).any(|at| sentence.form(at) == "be");
                sentence.mute(is_asked.then_some(at));
            }
            "sorry" | "apologies" if is_own_apology(sentence, at) => {
                let end = (at + 1..).find(|&at| sentence.is_clause_end(at)).unwrap_or(at);
                sentence.mute(at..end);
            }
            "dear" if sentence.has(at, Flags::STARTS_CLAUSE) => sentence.mute([at]),
            "thanks" | "thank" => mark_mock_thanks(sentence, at),
            _ => {}
        }
    }
}

/// "Kindly check", unlike "she kindly checked".
fn is_request(sentence: &Sentence, at: usize) -> bool {
    let (before, verb) = (at.wrapping_sub(1), sentence.form(at + 1));
    let has_subject =
        matches!(sentence.before(at), "he" | "she" | "they" | "who" | "very" | "was" | "were")
            || sentence.tag(before) == Tag::Verb;
    !has_subject && !verb.ends_with("ed") && !sentence.is_clause_end(at + 1)
}

/// "Could you improve it" asks, with or without a question mark.
fn opens_request(sentence: &Sentence, at: usize) -> bool {
    sentence.form(at + 1) == "you" && (at == 0 || sentence.role(at - 1) != Role::Connector)
}

fn hedge_clause(sentence: &mut Sentence, start: usize) {
    let end = (start + 1..).find(|&at| sentence.is_clause_end(at)).unwrap_or(start);
    let is_answered = sentence.role(end) == Role::Question && sentence[end].emphasis() == 0.0;
    if !is_answered {
        sentence[start..end].iter_mut().for_each(|token| token.flags |= Flags::HEDGED);
    }
}

/// The author is sorry for their own post: "sorry for the long review", "sorry for my bad English".
fn is_own_apology(sentence: &Sentence, at: usize) -> bool {
    let is_post = |at| {
        matches!(sentence.form(at), "review" | "post" | "reply" | "rant" | "question" | "typos")
    };
    sentence.has(at, Flags::STARTS_CLAUSE)
        && matches!(sentence.form(at + 1), "for" | "about")
        && (at + 2..at + 6).any(is_post)
}

/// "Thanks for ruining my day" thanks nobody.
fn mark_mock_thanks(sentence: &mut Sentence, thanks: usize) {
    let in_clause = |&at: &usize| at < sentence.len() && !sentence.has(at, Flags::STARTS_CLAUSE);
    let mut words = (thanks + 1..).take_while(in_clause);
    let Some(cause) = words.by_ref().take(4).find(|&at| matches!(sentence.form(at), "for" | "to"))
    else {
        return;
    };
    let says = |at: usize| match sentence[at].negator {
        _ if sentence[at].emphasis() == 0.0 => 0.0,
        _ if sentence.role(at) == Role::Negator => -1.0,
        0 => sentence.value(at),
        _ => -sentence.value(at),
    };
    if words.take(4).map(says).find(|&value| value != 0.0).is_some_and(|value| value < 0.0) {
        sentence.mute(thanks..cause);
    }
}

/// A bare "Thanks" that closes a question or a request only signs off, unless the post also
/// praises. This takes a whole post.
pub(super) fn mark_closing_thanks(post: &mut Sentence) {
    let Some(last) = (0..post.len()).rfind(|&at| post.role(at).is_word()) else { return };
    let start = last - usize::from(post.form(last) == "you" && last > 0);
    let asks =
        |at: usize| post.role(at) == Role::Question || matches!(post.form(at), "please" | "kindly");
    let praises = |at: usize| {
        post.value(at) >= PRAISE && post[at].negator == 0 && !post.has(at, Flags::HEDGED)
    };
    if matches!(post.form(start), "thanks" | "thank")
        && (0..start).any(asks)
        && !(0..start).any(praises)
    {
        post.mute(start..=last);
    }
}

#[cfg(test)]
mod tests {
    use super::super::tests::assert_reads;

    #[test]
    fn a_polite_request_is_no_praise() {
        assert_reads(&[
            "-0 Kindly fix the login page",
            "-0 Can you make the font nicer",
            "0 Would you be kind enough to call me",
            "+ The driver kindly helped with our lovely old piano",
        ]);
    }

    #[test]
    fn thanks_that_sign_off_or_mock_are_no_praise() {
        assert_reads(&[
            "-0 Where is my order? Thanks",
            "- Thanks for wrecking my weekend",
            "+ It arrived today. Thanks!",
            "+ Thanks for fixing the bug",
        ]);
    }

    #[test]
    fn an_apology_for_ones_own_post_is_no_blame() {
        assert_reads(&["0 Sorry for the boring review"]);
    }
}
