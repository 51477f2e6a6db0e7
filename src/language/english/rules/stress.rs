//! Negations that stress rather than deny. Each takes the place of a negator and its reach.

use std::ops::Range;

use super::{Sentence, is_in};
use crate::language::english::{English, inflection};
use crate::language::syntax::Tag;
use crate::language::{Flags, Language, Role};

pub(super) fn is_stress(sentence: &Sentence, at: usize, reach: Range<usize>) -> bool {
    is_unsurpassed(sentence, at, reach.clone())
        || is_matchless(sentence, at, reach.clone())
        || is_endless(sentence, at, reach.clone())
        || is_beyond_words(sentence, at, reach)
        || is_rhetorical(sentence, at)
}

/// "Couldn't be happier", "never been so bored", "won't find a better one", "couldn't love it more".
fn is_unsurpassed(sentence: &Sentence, at: usize, reach: Range<usize>) -> bool {
    let form = |at| sentence.form(at);
    let is_never = matches!(form(at), "never" | "haven't" | "rarely" | "seldom" | "yet")
        || is_belief(form(at + 1)) && reach.clone().take(5).any(|at| form(at) == "ever")
        || form(at) == "doubt" && reach.clone().take(3).any(|at| form(at) == "ever");
    let is_future =
        matches!(form(at), "won't" | "wouldn't" | "doubt") || sentence.before(at) == "will";
    // "No one could have done it better".
    let is_able = is_modal(sentence, at)
        || matches!(form(at), "no" | "nobody" | "nothing")
            && (at + 1..at + 3).any(|at| form(at) == "could");
    let is_perfect =
        matches!(sentence.before(at), "have" | "has") || sentence.before(at).ends_with("'ve");
    let has_state = |end: usize| (reach.start..end).any(|at| is_state(form(at)));
    let outdoes = |word: usize| {
        let is_closing =
            sentence.is_clause_end(word + 1) || matches!(form(word + 1), "than" | "if");
        let is_felt = || {
            (reach.start..word).any(|at| sentence.tag(at) == Tag::Verb && sentence.value(at) != 0.0)
        };
        match sentence.before(word) {
            "no" => {
                matches!(sentence.before(at), "there's" | "is")
                    && sentence.tag(word + 1) == Tag::Noun
            }
            "a" | "an" => is_able || is_never || is_future || sentence.before(at) == "there",
            // "Doesn't get any better than this".
            "any" | "much" if form(word + 1) == "than" => has_state(word),
            _ if is_never => {
                is_perfect || has_state(word) || word == at + 2 && sentence.tag(at + 1) == Tag::Verb
            }
            _ if is_able && form(word) == "more" => {
                is_closing && is_felt() || has_state(word) && sentence.tag(word + 1) != Tag::Noun
            }
            _ => is_able && has_state(word),
        }
    };
    let equals = |word: usize| match form(word) {
        // "Haven't slept this well in years".
        "so" | "this" | "that" if form(at) == "haven't" && !has_state(word) => {
            matches!(sentence.tag(word + 1), Tag::Adjective | Tag::Adverb)
                && matches!(form(word + 2), "in" | "since" | "for")
        }
        "so" | "such" | "this" | "as" => {
            is_never
                && !matches!(sentence.tag(word + 1), Tag::Noun | Tag::Punctuation)
                && (is_perfect || has_state(word))
        }
        _ => false,
    };
    // A verb of feeling reaches its "more" across its object.
    let is_felt = sentence.value(at + 1) != 0.0 && sentence.tag(at + 1) == Tag::Verb;
    let in_reach = |&word: &usize| word < reach.end || is_felt && !sentence.is_clause_end(word);
    let mut words = (reach.start..).take(8).take_while(in_reach);
    words.any(|word| is_comparative(sentence, word) && outdoes(word) || equals(word))
}

/// "Nothing is more annoying than this", "nobody is as kind as her". What a target is compared with
/// is weighed later.
fn is_matchless(sentence: &Sentence, at: usize, reach: Range<usize>) -> bool {
    let form = |at| sentence.form(at);
    let outdoes = || {
        reach.clone().take(3).any(|at| is_comparative(sentence, at))
            && reach.clone().any(|at| form(at) == "than")
    };
    let is_at_hand =
        |at| matches!(form(at), "this" | "these" | "her" | "him" | "them" | "you" | "it");
    let equals =
        || reach.clone().any(|at| form(at) == "as" && form(at + 2) == "as" && is_at_hand(at + 3));
    matches!(form(at), "nothing" | "nobody" | "nowhere" | "few")
        && (outdoes() || equals())
        && !reach.clone().any(|at| sentence.has(at, Flags::TARGET))
}

/// "Can't stop smiling", "can't thank you enough".
fn is_endless(sentence: &Sentence, at: usize, reach: Range<usize>) -> bool {
    // Praise reaches its "enough" across any object: "can't thank the night crew enough".
    let praises = sentence.value(at + 1) > 0.0;
    let in_reach =
        |&word: &usize| word < reach.end || praises && !sentence.has(word, Flags::STARTS_CLAUSE);
    let is_enough = |word| match sentence.form(word) {
        "enough" => sentence.tag(word + 1) != Tag::Noun,
        "too" => matches!(sentence.form(word + 1), "highly" | "strongly"),
        _ => false,
    };
    is_modal(sentence, at)
        && (matches!(sentence.form(at + 1), "stop" | "help" | "believe")
            || (at + 1..sentence.len()).take_while(in_reach).any(is_enough))
}

/// "Can't tell you how much I love it", "you won't believe how good it is".
fn is_beyond_words(sentence: &Sentence, at: usize, reach: Range<usize>) -> bool {
    let is_telling = |at| {
        matches!(
            sentence.form(at),
            "tell" | "describe" | "express" | "say" | "believe" | "imagine" | "idea" | "overstate"
        )
    };
    sentence.form(reach.end) == "how"
        && reach.clone().any(is_telling)
        && (is_modal(sentence, at) || matches!(sentence.form(at), "won't" | "wouldn't" | "no"))
        && (sentence.value(reach.end + 1) != 0.0
            || sentence.role(reach.end + 1) == Role::Intensifier)
}

/// "Who wouldn't love it?", "how could you not like her?"
fn is_rhetorical(sentence: &Sentence, at: usize) -> bool {
    let opens = |steps: usize, word| sentence.form(at.wrapping_sub(steps)) == word && at == steps;
    let asks = opens(1, "who") && sentence.form(at).ends_with("n't")
        || opens(3, "how") && matches!(sentence.form(1), "can" | "could");
    asks && sentence.value(at + 1) > 0.0
}

/// Words of certainty with a negator in them: "without question", "nothing short of". Returns
/// where they end.
pub(super) fn certainty(sentence: &Sentence, at: usize) -> Option<usize> {
    let form = |at| sentence.form(at);
    if sentence.role(at) != Role::Negator {
        return None;
    }
    let noun = at + 1 + usize::from(matches!(form(at + 1), "a" | "any"));
    match (form(at), form(noun), form(noun + 1)) {
        ("no" | "without", "doubt" | "question" | "denying" | "exception" | "exaggeration", _)
        | ("without", "fail" | "hesitation" | "reservation", _)
        | ("no", "secret" | "surprise", "that")
        | ("can't" | "cannot", "deny", _) => Some(noun + 1),
        ("nothing", "short", "of")
        | ("nothing" | "no", "less", "than")
        | ("not", "to", "mention") => Some(noun + 2),
        _ => None,
    }
}

fn is_modal(sentence: &Sentence, at: usize) -> bool {
    matches!(sentence.before(at), "could" | "can")
        || matches!(sentence.form(at), "couldn't" | "can't" | "cannot")
}

pub(super) fn is_comparative(sentence: &Sentence, at: usize) -> bool {
    let is_graded =
        matches!(sentence.tag(at), Tag::Adjective | Tag::Adverb) && sentence.value(at) != 0.0;
    let form = sentence.form(at);
    // "Clever" and "tender" only end like one.
    let has_base =
        || inflection::bases(form).any(|(base, _)| English.describe(&base).sense.is_some());
    matches!(form, "more" | "worse" | "better") || is_graded && form.ends_with("er") && has_base()
}

/// Verbs of being, having and perceiving, after which a comparative is about all that one has known.
fn is_state(form: &str) -> bool {
    const VERBS: &str = "be been get go gone done have had see seen feel felt hear heard meet met ask asked \
        find experienced eaten read played watched used owned tasted looked imagine think";
    is_in(VERBS, form)
}

fn is_belief(form: &str) -> bool {
    matches!(form, "think" | "remember" | "recall" | "sure")
}

#[cfg(test)]
mod tests {
    use super::super::tests::assert_reads;

    #[test]
    fn what_cannot_be_surpassed_is_stressed() {
        assert_reads(&[
            "+ I couldn't recommend it more",
            "+ We could not admire this team more",
            "+ There is no nicer place",
            "+ The staff could not have been more polite",
            "+ You won't get a nicer welcome",
            "- I have never felt so insulted",
            "+ I haven't slept this well in years",
            "+ You won't find a nicer inn than [Orvane]",
            "+ I have yet to find a better pizza",
            "- It won't get better",
        ]);
    }

    #[test]
    fn what_has_no_match_is_stressed() {
        assert_reads(&[
            "- Nothing is more tedious than this menu",
            "+ Nobody is as helpful as them",
        ]);
    }

    #[test]
    fn what_has_no_end_is_stressed() {
        assert_reads(&[
            "+ We can't praise the night crew enough",
            "- I can't stop coughing",
            "+ I cannot praise the chef too highly",
        ]);
    }

    #[test]
    fn what_is_beyond_words_is_stressed() {
        assert_reads(&[
            "+ I can't express how much I love it",
            "- You won't believe how rude he was",
        ]);
    }

    #[test]
    fn a_question_that_needs_no_answer_denies_nothing() {
        assert_reads(&["+0 Who doesn't adore these songs?"]);
    }

    #[test]
    fn words_of_certainty_deny_nothing() {
        assert_reads(&["+ Without question the best kettle", "- It is nothing short of dreadful"]);
    }
}
