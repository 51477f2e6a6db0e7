//! Which words stand under a negation. The next few words do; the parser decides on farther ones.

use std::ops::Range;

use super::things::follows_noun;
use super::{Sentence, form_at, grammar, is_in, series, stress, syntax};
use crate::language::english::classes::Class;
use crate::language::syntax::{Dependency, Tag};
use crate::language::{Flags, Role, Token, Vocabulary, head_of, negator_of};

/// For what a negation stresses rather than denies.
const STRESSED: f32 = 1.5;
/// This many content words are negated without asking the parser.
const WINDOW: usize = 3;
/// Every word that `negates` may take for a negator.
pub(super) const DENIERS: &[&str] = &[
    "lack", "lacks", "lacked", "lacking", "devoid", "zero", "less", "least", "fail", "fails",
    "failed", "failing", "refuse", "refuses", "refused", "unable", "used", "stop", "stops",
    "stopped", "far", "anything", "few", "little", "doubt", "to", "yet",
];

pub(super) fn mark(sentence: &mut Sentence) {
    let (vocabulary, mut certain_until) = (sentence.vocabulary, 0);
    for at in sentence.places_of(Class::MAY_DENY) {
        if !sentence.may_start(at, Class::MAY_DENY)
            || at < certain_until
            || !may_negate(sentence, at)
        {
            continue;
        }
        if let Some(end) = stress::certainty(sentence, at) {
            sentence.mute(at..end);
            certain_until = end;
            continue;
        }
        if !negates(sentence, at, vocabulary) {
            continue;
        }
        let is_fronted = is_fronted(sentence, at);
        let reach = at + 1..reach(sentence, at, is_fronted, vocabulary);
        if stress::is_stress(sentence, at, reach.clone()) {
            sentence.mute([at]);
            sentence[reach].iter_mut().for_each(|token| token.emphasise(STRESSED));
            continue;
        }
        let near = if is_fronted { reach.end } else { window(sentence, reach.clone(), vocabulary) };
        let undecided = (near..reach.end).any(|at| sentence.value(at) != 0.0);
        if undecided && !sentence.has(0, Flags::PARSED) {
            syntax::parse(sentence, vocabulary);
        }
        for word in reach.clone() {
            if word < near || undecided && is_governed(sentence, word, at) {
                sentence.set_negator(word, Some(at));
            }
        }
        if negator_of(sentence, reach.end - 1) == Some(at) {
            series::after(sentence, reach.end)
                .for_each(|word| sentence.set_negator(word, Some(at)));
        }
    }
}

/// A denial that stands before its verb reaches through the clause: "rarely does", "at no point did".
fn is_fronted(sentence: &Sentence, at: usize) -> bool {
    match (sentence.form(at), sentence.form(at + 1)) {
        ("not", "once") => true,
        ("no", "point" | "time" | "stage" | "circumstances") => {
            matches!(sentence.before(at), "at" | "under")
        }
        ("rarely" | "seldom" | "never", _) => at == 0 && sentence.tag(at + 1) == Tag::Auxiliary,
        _ => false,
    }
}

/// A word of a name does not, nor the "no" of "no 1".
fn may_negate(sentence: &Sentence, at: usize) -> bool {
    !sentence.has(at, Flags::TARGET | Flags::RIVAL | Flags::NAME | Flags::POLAR)
}

fn negates(sentence: &[Token], at: usize, vocabulary: &Vocabulary) -> bool {
    let token = &sentence[at];
    let (form, next) = (vocabulary.form(token.word), || form_at(sentence, at + 1, vocabulary));
    if vocabulary[token].role == Role::Negator {
        return match (form, next()) {
            ("not", "only" | "just" | "merely")
            | ("nothing", "but")
            | ("no", "wonder" | "matter") => false,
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
            "stop" | "stops" | "stopped" => next() == "being",
            "yet" => next() == "to",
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
    // "Few critics were kind".
    let is_subject = is_few
        && at == 0
        && sentence.get(2).is_some_and(|verb| matches!(verb.tag, Tag::Auxiliary | Tag::Verb));
    opens && (is_judged && is_amount || matches!(form, "to" | "will" | "would") || is_subject)
}

/// Where the negator at `at` stops for certain: at a new clause, a second statement, or a thing
/// taken for granted ("didn't get my damn bag", "won't fix the fault").
fn reach(sentence: &Sentence, at: usize, is_fronted: bool, vocabulary: &Vocabulary) -> usize {
    let is_prefix = vocabulary.form(sentence[at].word) == "non";
    let (mut passed_content, mut passed_polar) = (false, false);
    for (index, token) in sentence.iter().enumerate().skip(at + 1) {
        let (role, form) = (vocabulary[token].role, vocabulary.form(token.word));
        let stops = match form {
            _ if is_fronted => role == Role::Negator || role.is_punctuation(),
            _ if index > at + 1 && opens_a_statement(sentence, index) => true,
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

/// A second subject with its verb: "don't wait it's great". What is thought or said stays denied.
fn opens_a_statement(sentence: &Sentence, at: usize) -> bool {
    const REPORTS: &str = "think thought believe say said tell feel felt know knew mean imagine see \
        find guess seem seems expect suppose claim pretend recall remember sure certain convinced";
    let (form, verb) = (sentence.form(at), sentence.tag(at + 1));
    let has_verb = match form {
        "as" => return sentence.tag(at) == Tag::Subordinator && follows_noun(sentence, at),
        "i" | "we" | "he" | "she" | "they" => matches!(verb, Tag::Verb | Tag::Auxiliary),
        _ if grammar::is_subject_pronoun(form) => form.contains('\'') || verb == Tag::Auxiliary,
        _ => false,
    };
    has_verb
        && matches!(sentence.tag(at - 1), Tag::Verb | Tag::Adjective | Tag::Adverb)
        && !is_in(REPORTS, sentence.before(at))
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

#[cfg(test)]
mod tests {
    use super::super::tests::assert_reads;

    #[test]
    fn a_negator_reverses_what_follows_in_its_clause() {
        assert_reads(&[
            "- It is not a good film",
            "- I don't think it was a very clever idea",
            "+ I didn't queue, wonderful",
        ]);
    }

    #[test]
    fn a_denial_before_the_verb_reaches_through_its_clause() {
        assert_reads(&[
            "- Seldom does the food in this canteen taste good",
            "+ Not once in all these years has my kettle failed",
            "- At no time during the tour did we feel welcome",
            "- It is by no means tasty",
        ]);
    }

    #[test]
    fn a_second_statement_ends_a_denial() {
        assert_reads(&["+ don't delay it's wonderful", "- I can't say I enjoyed it"]);
    }

    #[test]
    fn praise_stays_under_the_negator_of_a_complaint() {
        assert_reads(&[
            "- The zip doesn't work very well",
            "- It is not working smoothly",
            "- The view is not all that lovely",
        ]);
    }

    #[test]
    fn an_absent_bad_thing_ends_no_idiom() {
        assert_reads(&[
            "+ There are no noticeable defects",
            "+ There is no sign of damage",
            "- They left with no notice",
        ]);
    }

    #[test]
    fn to_deny_a_plain_thing_is_faint_blame() {
        assert_reads(&["- I cannot access the booking page", "- There was no towel rail"]);
    }

    #[test]
    fn some_words_deny_without_being_negators() {
        assert_reads(&[
            "- It lacks charm",
            "- It stopped being funny",
            "- Far from enjoyable",
            "- Few critics were impressed",
            "+ A few lovely songs",
        ]);
    }
}
