//! Which words stand under a negation. The next few words do; the parser decides on farther ones.

use std::ops::Range;

use super::{form_at, grammar, syntax};
use crate::language::syntax::{Dependency, Tag};
use crate::language::{Flags, Role, Token, Vocabulary, head_of};

/// For what a negation stresses rather than denies.
const STRESSED: f32 = 1.5;
/// This many content words are negated without asking the parser.
const WINDOW: usize = 3;

pub(super) fn mark(sentence: &mut [Token], vocabulary: &Vocabulary) {
    for at in 0..sentence.len() {
        if !negates(sentence, at, vocabulary) {
            continue;
        }
        let reach = at + 1..reach(sentence, at, vocabulary);
        if is_stress(sentence, at, reach.clone(), vocabulary) {
            sentence[at].emphasise(0.0);
            sentence[reach].iter_mut().for_each(|token| token.emphasise(STRESSED));
            continue;
        }
        let near = window(sentence, reach.clone(), vocabulary);
        let undecided =
            sentence[near..reach.end].iter().any(|token| vocabulary[token].sense.is_some());
        if undecided && !sentence[0].is(Flags::PARSED) {
            syntax::parse(sentence, vocabulary);
        }
        for word in reach {
            if word < near || undecided && is_governed(sentence, word, at) {
                sentence[word].negator = -((word - at) as i8);
            }
        }
    }
}

fn negates(sentence: &[Token], at: usize, vocabulary: &Vocabulary) -> bool {
    let token = &sentence[at];
    let (form, next) = (vocabulary.form(token.word), || form_at(sentence, at + 1, vocabulary));
    if token.is(Flags::TARGET | Flags::RIVAL | Flags::NAME) {
        return false;
    }
    if vocabulary[token].role == Role::Negator {
        return match (form, next()) {
            ("not", "only" | "just" | "merely")
            | ("nothing", "but")
            | ("no", "doubt" | "wonder" | "matter") => false,
            // "Isn't it lovely?" says that it is.
            ("isn't" | "wasn't" | "aren't" | "weren't", next) if at == 0 => {
                !grammar::is_subject_pronoun(next) && !matches!(next, "this" | "that")
            }
            ("isn't" | "wasn't" | "aren't" | "weren't", "just" | "only" | "merely") => false,
            ("no", next) => !grammar::is_subject_pronoun(next),
            _ => true,
        };
    }
    let before = |steps| form_at(sentence, at.wrapping_sub(steps), vocabulary);
    // These deny what follows them too, unless denied themselves: "never fails to please".
    token.negator == 0
        && match form {
            "lack" | "lacks" | "lacked" | "lacking" | "devoid" | "zero" | "less" => true,
            "least" => before(1) != "at",
            "fail" | "fails" | "failed" | "failing" | "refuse" | "refuses" | "refused"
            | "unable" | "used" => next() == "to",
            "far" => next() == "from",
            "anything" => next() == "but",
            "few" | "little" => means_hardly_any(sentence, at, vocabulary),
            "doubt" => matches!(before(1), "i" | "we" | "really" | "highly" | "seriously"),
            // "Too slow to enjoy".
            "to" => before(2) == "too" && sentence[at - 1].tag == Tag::Adjective,
            _ => false,
        }
}

/// "Few laughs" and "has little charm", unlike "a few laughs" and "charming little film".
fn means_hardly_any(sentence: &[Token], at: usize, vocabulary: &Vocabulary) -> bool {
    let Some(next) = sentence.get(at + 1) else { return false };
    let before = form_at(sentence, at.wrapping_sub(1), vocabulary);
    let opens = at == 0
        || matches!(sentence[at - 1].tag, Tag::Verb | Tag::Auxiliary)
        || matches!(before, "with" | "very" | "so" | "precious" | "there's");
    let (is_few, form) = (vocabulary.form(sentence[at].word) == "few", vocabulary.form(next.word));
    // "Little mistakes" and "Little beauty!" are only small.
    let is_amount = is_few || at > 0 && (!form.ends_with('s') || form.ends_with("ss"));
    let is_judged = next.tag == Tag::Noun && vocabulary[next].sense.is_some();
    opens
        && (is_judged && is_amount
            || matches!(form, "to" | "will" | "would")
            || is_few && form == "people")
}

/// Where the negator at `at` stops for certain: at a new clause, a second statement, or a thing
/// taken for granted ("didn't get my damn bag", "won't fix the fault").
fn reach(sentence: &[Token], at: usize, vocabulary: &Vocabulary) -> usize {
    let is_prefix = vocabulary.form(sentence[at].word) == "non";
    let (mut passed_content, mut passed_polar) = (false, false);
    for (index, token) in sentence.iter().enumerate().skip(at + 1) {
        let (role, form) = (vocabulary[token].role, vocabulary.form(token.word));
        let stops = match form {
            "and" | "&" | "my" | "your" | "our" | "his" | "their" | "due" | "after" | "before" => {
                passed_content
            }
            "the" | "this" | "that" | "these" | "those" => passed_polar,
            "to" => {
                passed_content
                    && matches!(
                        vocabulary.form(sentence[index - 1].word),
                        "fail" | "fails" | "failed" | "ceases" | "cease"
                    )
            }
            _ => {
                matches!(role, Role::Negator | Role::Stop | Role::Question | Role::Pause)
                    || is_prefix && index > at + 1
            }
        };
        if stops || token.is(Flags::STARTS_CLAUSE) {
            return index;
        }
        passed_content |= role == Role::Content;
        passed_polar |= vocabulary[token].sense.is_some();
    }
    sentence.len()
}

/// Where the first few content words end, or a prepositional phrase starts after them.
fn window(sentence: &[Token], reach: Range<usize>, vocabulary: &Vocabulary) -> usize {
    let mut content = 0;
    for at in reach.clone() {
        let token = &sentence[at];
        let starts_adjunct = token.tag == Tag::Adposition
            && !matches!(vocabulary.form(token.word), "of" | "as" | "like" | "at");
        if content >= WINDOW || content > 0 && starts_adjunct {
            return at;
        }
        content += usize::from(vocabulary[token].role == Role::Content);
    }
    reach.end
}

/// Whether `word` hangs from what the negator modifies, with no adjunct or clause between.
fn is_governed(sentence: &[Token], word: usize, negator: usize) -> bool {
    let negated = head_of(sentence, negator)
        .filter(|_| sentence[negator].dependency() != Dependency::Root)
        .unwrap_or(negator);
    let mut at = word;
    for _ in 0..sentence.len() {
        if at == negated {
            return true;
        }
        let is_listed =
            sentence[at].dependency() == Dependency::Conjunct && sentence[at].tag != Tag::Verb;
        let passes = is_listed
            || matches!(
                sentence[at].dependency(),
                Dependency::Complement
                    | Dependency::Object
                    | Dependency::Adjectival
                    | Dependency::Adverbial
                    | Dependency::Compound
            );
        match head_of(sentence, at).filter(|_| passes) {
            Some(head) => at = head,
            None => break,
        }
    }
    false
}

/// Negations that stress rather than deny: "couldn't be happier", "never been so bored", "can't
/// thank you enough", "can't stop smiling".
fn is_stress(sentence: &[Token], at: usize, reach: Range<usize>, vocabulary: &Vocabulary) -> bool {
    let form = |at| form_at(sentence, at, vocabulary);
    let after_modal = matches!(form(at.wrapping_sub(1)), "could" | "can");
    let is_modal = after_modal || matches!(form(at), "couldn't" | "can't" | "cannot");
    let is_never = matches!(form(at), "never" | "haven't" | "rarely" | "seldom")
        || reach.clone().take(5).any(|at| form(at) == "ever") && is_belief(form(at + 1));
    let is_future =
        matches!(form(at), "won't" | "wouldn't" | "doubt") || form(at.wrapping_sub(1)) == "will";
    let is_comparative = |at: usize| {
        let graded = matches!(sentence[at].tag, Tag::Adjective | Tag::Adverb)
            && vocabulary[&sentence[at]].sense.is_some();
        matches!(form(at), "more" | "worse") || graded && form(at).ends_with("er")
    };
    let is_experience = |at: usize| {
        matches!(
            form(at),
            "been"
                | "be"
                | "seen"
                | "had"
                | "felt"
                | "heard"
                | "met"
                | "ask"
                | "asked"
                | "find"
                | "experienced"
                | "eaten"
                | "read"
                | "played"
                | "watched"
                | "used"
                | "owned"
                | "meet"
                | "see"
                | "tasted"
                | "looked"
                | "have"
                | "imagine"
                | "think"
        )
            // "Won't get a better deal", unlike "won't get better".
            || form(at) == "get" && (is_modal || matches!(form(at + 1), "a" | "an"))
    };
    let stresses = |at: usize| {
        is_comparative(at)
            || is_never
                && matches!(form(at), "so" | "such" | "this" | "as")
                && sentence.get(at + 1).is_some_and(|next| next.tag != Tag::Noun)
    };
    let mut words = reach.clone().take(8);
    let before = form(at.wrapping_sub(1));
    let is_perfect = is_never && (matches!(before, "have" | "has") || before.ends_with("'ve"));
    // "Never laughed harder".
    let is_outdone = is_never
        && at + 2 < reach.end
        && sentence[at + 1].tag == Tag::Verb
        && is_comparative(at + 2);
    let superlative = (is_modal || is_never || is_future && form(at + 1) != "be")
        && (is_perfect || is_outdone || words.by_ref().any(is_experience))
        && words.any(stresses);
    // What a target is compared with is weighed later.
    let outdoes =
        || reach.clone().take(3).any(is_comparative) && reach.clone().any(|at| form(at) == "than");
    let equals = || {
        reach.clone().any(|at| {
            form(at) == "as"
                && form(at + 2) == "as"
                && matches!(form(at + 3), "this" | "these" | "her" | "him" | "them" | "you" | "it")
        })
    };
    let matchless = matches!(form(at), "nothing" | "nobody" | "nowhere" | "few")
        && (outdoes() || equals())
        && !sentence[reach.clone()].iter().any(|token| token.is(Flags::TARGET));
    // Praise reaches its "enough" across any object: "can't thank the night crew enough".
    let praises = sentence
        .get(at + 1)
        .and_then(|next| vocabulary[next].sense)
        .is_some_and(|it| it.value > 0.0);
    let in_reach =
        |&word: &usize| word < reach.end || praises && !sentence[word].is(Flags::STARTS_CLAUSE);
    let endless = is_modal
        && (matches!(form(at + 1), "stop" | "help" | "believe")
            || (at + 1..sentence.len()).take_while(in_reach).any(|at| {
                form(at) == "enough"
                    && sentence.get(at + 1).is_none_or(|next| next.tag != Tag::Noun)
            }));
    superlative || matchless || endless
}

fn is_belief(form: &str) -> bool {
    matches!(form, "think" | "remember" | "recall" | "sure")
}
