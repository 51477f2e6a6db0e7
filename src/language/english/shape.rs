//! Tells whole phrases from fragments, and judgements from topics, by their place in the tree.

use std::ops::Range;

use super::dictionary::Dictionary;
use super::{form_at, grammar};
use crate::language::syntax::{Dependency, Tag};
use crate::language::{Flags, Role, Shape, Token, Vocabulary, head_of};

/// A verb this common says little without its object: "get", "have".
const LIGHT_VERB: f32 = 5.0;

pub(super) fn of(sentence: &[Token], phrase: Range<usize>, vocabulary: &Vocabulary) -> Shape {
    if is_a_hashtag(sentence, &phrase) {
        return Shape::Topic;
    }
    let head = if phrase.len() == 1 {
        Some(phrase.start)
    } else {
        head_of_whole(sentence, &phrase, vocabulary)
    };
    let Some(head) = head else { return Shape::Fragment };
    let before = head.wrapping_sub(1);
    let is_graded = sentence
        .get(before)
        .is_some_and(|token| matches!(vocabulary[token].role, Role::Intensifier | Role::Downtoner));
    let is_predicate = grammar::is_copula(form_at(sentence, before, vocabulary))
        && sentence.get(head + 1).is_none_or(|next| {
            matches!(next.tag, Tag::Punctuation | Tag::Coordinator | Tag::Symbol)
        });
    match sentence[head].tag {
        Tag::Adjective if is_graded || is_predicate => Shape::Judgement,
        // To say what is missing or cannot be done is to complain: "no update", "can't get through".
        Tag::Adjective | Tag::Noun | Tag::Verb
            if opens_with_negator(sentence, &phrase, vocabulary) =>
        {
            Shape::Judgement
        }
        _ if vocabulary[&sentence[head]].role == Role::Symbol => Shape::Judgement,
        Tag::Adjective | Tag::Noun | Tag::Verb | Tag::Interjection => Shape::Topic,
        Tag::Adverb if phrase.len() > 1 || vocabulary.form(sentence[head].word).ends_with("ly") => {
            Shape::Topic
        }
        _ => Shape::Fragment,
    }
}

fn is_modal(form: &str) -> bool {
    matches!(form, "can" | "could" | "will" | "would" | "do" | "does" | "did")
}

/// "No update", "can't sleep", "could not sleep".
fn opens_with_negator(sentence: &[Token], phrase: &Range<usize>, vocabulary: &Vocabulary) -> bool {
    let first = phrase.start + usize::from(is_modal(form_at(sentence, phrase.start, vocabulary)));
    phrase.contains(&first) && vocabulary[&sentence[first]].role == Role::Negator
}

/// Its author has shown where it starts and ends.
fn is_a_hashtag(sentence: &[Token], phrase: &Range<usize>) -> bool {
    let goes_on = |at: usize| sentence.get(at).is_some_and(|token| token.is(Flags::JOINED));
    sentence[phrase.clone()].iter().all(|token| token.is(Flags::IN_HASHTAG))
        && !goes_on(phrase.start)
        && !goes_on(phrase.end)
}

pub(super) fn has_clean_edges(phrase: &[Token], vocabulary: &Vocabulary) -> bool {
    let (Some(first), Some(last)) = (phrase.first(), phrase.last()) else { return false };
    let role = |token: &Token| vocabulary[token].role;
    if phrase.len() == 1 {
        return matches!(role(first), Role::Content | Role::Symbol)
            && !vocabulary[first].is_a_mere_subject()
            && says_something(vocabulary.form(first.word));
    }
    let form = |at: usize| form_at(phrase, at, vocabulary);
    let is_amount = |at: usize| phrase.get(at).is_some_and(|token| role(token) == Role::Number);
    let opens = match form(0) {
        "on" | "in" | "at" | "out" | "off" | "over" | "under" | "you" | "will" | "must" => true,
        "still" => phrase[1].tag != Tag::Determiner,
        modal if is_modal(modal) && form(1) == "not" => true,
        "have" | "has" | "had" => form(1) == "to",
        "for" | "after" | "another" => is_amount(1),
        _ => matches!(
            role(first),
            Role::Content | Role::Negator | Role::Intensifier | Role::Downtoner | Role::Number
        ),
    };
    let closes = match form(phrase.len() - 1) {
        "up" | "out" | "off" | "down" | "over" | "through" | "again" | "it" | "you" | "me"
        | "us" => true,
        "in" => phrase[phrase.len() - 2].tag == Tag::Verb,
        "ever" => vocabulary[first].sense.is_some(),
        _ => role(last) == Role::Content,
    };
    // With an opinion, another number may well say the opposite: "5 stars".
    let has_opinion =
        phrase.iter().any(|token| vocabulary[token].sense.is_some_and(|it| it.opinion));
    let is_loose = |token: &Token| match role(token) {
        Role::Number => has_opinion,
        Role::Symbol | Role::Connector | Role::Contrast | Role::Concession => true,
        role => token.tag == Tag::Coordinator || role.is_punctuation(),
    };
    let repeats = (1..phrase.len()).any(|at| {
        role(&phrase[at]) == Role::Content
            && phrase[..at]
                .iter()
                .any(|earlier| vocabulary.stem(earlier.word) == vocabulary.stem(phrase[at].word))
    });
    opens
        && closes
        && !repeats
        && !phrase.iter().any(is_loose)
        && phrase.iter().any(|token| role(token) == Role::Content)
}

/// A phrase is if it starts with a copula, or if its clause goes on with what it governs.
pub(super) fn is_open_ended(post: &[Token], phrase: Range<usize>, vocabulary: &Vocabulary) -> bool {
    let (first, last) = (&post[phrase.start], &post[phrase.end - 1]);
    let goes_on = post.get(phrase.end).is_some_and(|next| {
        !next.is(Flags::STARTS_CLAUSE) && !vocabulary[next].role.is_punctuation()
    });
    let governs = phrase.len() > 1
        && matches!(
            last.tag,
            Tag::Verb
                | Tag::Adposition
                | Tag::Particle
                | Tag::Auxiliary
                | Tag::Determiner
                | Tag::Subordinator
        )
        || matches!(vocabulary.form(last.word), "even" | "worth" | "like" | "lack" | "no");
    matches!(vocabulary.form(first.word), "is" | "are" | "was" | "were" | "be")
        || goes_on && governs
}

/// Scraps and the commonest verbs ("got", "make") say nothing alone.
fn says_something(form: &str) -> bool {
    form.len() > 2 && !Dictionary::built_in().is_ubiquitous(form)
}

/// The one word that the rest of the phrase hangs from, if the phrase leaves out nothing that its
/// words need.
fn head_of_whole(
    sentence: &[Token],
    phrase: &Range<usize>,
    vocabulary: &Vocabulary,
) -> Option<usize> {
    let mut heads = phrase
        .clone()
        .filter(|&at| head_of(sentence, at).is_none_or(|head| !phrase.contains(&head)));
    let head = heads.next().filter(|_| heads.next().is_none())?;
    let starts_with_preposition = sentence[phrase.start].tag == Tag::Adposition;
    let is_denial = opens_with_negator(sentence, phrase, vocabulary)
        && vocabulary[&sentence[phrase.end - 1]].commonness < LIGHT_VERB;
    let is_cut_off = |outside: usize| {
        let Some(inside) = head_of(sentence, outside).filter(|inside| phrase.contains(inside))
        else {
            return false;
        };
        let is_opinion = vocabulary[&sentence[inside]].sense.is_some_and(|sense| sense.opinion);
        match sentence[outside].dependency() {
            Dependency::Compound => true,
            // "Tried to find" wants its object; "highly recommend" and "can't access" do not.
            Dependency::Object | Dependency::Complement => {
                outside >= phrase.end && !is_opinion && !is_denial
            }
            Dependency::Oblique => {
                outside >= phrase.end
                    && (form_at(sentence, phrase.end, vocabulary) == "of"
                        || starts_with_preposition && sentence[inside].tag != Tag::Noun)
            }
            Dependency::Function => {
                sentence[outside].tag == Tag::Auxiliary && outside >= phrase.end
            }
            _ => false,
        }
    };
    let is_modifier =
        sentence[head].dependency() == Dependency::Compound && sentence[head].head > 0;
    // "Hour delay" has lost its number.
    let is_measure =
        phrase.start > 0 && sentence[phrase.start - 1].tag == Tag::Numeral && head != phrase.start;
    // "Not sleep" has lost its "could".
    let lacks_modal = form_at(sentence, phrase.start, vocabulary) == "not"
        && is_modal(form_at(sentence, phrase.start.wrapping_sub(1), vocabulary));
    (!is_modifier
        && !lacks_modal
        && !is_measure
        && !(0..phrase.start).chain(phrase.end..sentence.len()).any(is_cut_off))
    .then_some(head)
}
