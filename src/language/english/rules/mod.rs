//! The rules that mark an English sentence, each in a file with its tests.
//!
//! A rule has three means. It scales a word's emphasis, down to 0 for a word that says nothing
//! there. It gives a word a negator, which reverses it. Or it flags a word as `POLAR`, which brings
//! out a sense that the word has only in that place. None but negation ever asks the parser.

mod absence;
mod answers;
mod changes;
mod clauses;
mod comparisons;
mod courtesy;
mod echo;
mod emphasis;
mod exceptions;
mod frames;
mod negation;
mod others;
mod pronouns;
mod senses;
mod sentence;
mod series;
mod stress;
mod superseded;
#[cfg(test)]
mod tests;
mod things;
mod titles;
mod topics;
mod unreal;

pub(super) use answers::is_answer;
pub(super) use comparisons::comparing_words;
pub(super) use senses::{latent_phrases, latent_sense};

use super::classes::Class;
use super::{form_at, grammar, syntax};
use crate::language::{Role, Token, Vocabulary};
use sentence::Sentence;

/// Whether a word can set off negation, a hedge or an answer at all, which spares most words those rules.
pub(super) fn classes_of(form: &str, role: Role) -> Class {
    let mut classes = Class::empty();
    classes.set(Class::MAY_DENY, role == Role::Negator || negation::DENIERS.contains(&form));
    classes.set(Class::MAY_HEDGE, role == Role::Hedge || emphasis::HEDGES.contains(&form));
    classes.set(Class::ASKS, role == Role::Question);
    classes
}

/// `list` has its words with spaces between.
fn is_in(list: &str, form: &str) -> bool {
    list.split(' ').any(|word| word == form)
}

pub(super) fn mark(tokens: &mut [Token], vocabulary: &Vocabulary) {
    syntax::tag(tokens, vocabulary);
    titles::mark(tokens, vocabulary);
    clauses::mark(tokens, vocabulary);
    let sentence = &mut Sentence::new(tokens, vocabulary);
    senses::mark(sentence);
    negation::mark(sentence);
    comparisons::mark(sentence);
    emphasis::mark(sentence.tokens, vocabulary);
    answers::mark(sentence);
    changes::mark(sentence);
    absence::mark(sentence);
    topics::mark(sentence);
    unreal::mark(sentence);
    others::mark(sentence);
    exceptions::mark(sentence);
    courtesy::mark(sentence);
    echo::mark(sentence);
}

/// What one sentence does to another, once each is marked.
pub(super) fn mark_across(tokens: &mut [Token], vocabulary: &Vocabulary) {
    let post = &mut Sentence::new(tokens, vocabulary);
    pronouns::mark(post);
    superseded::mark(post);
    courtesy::mark_closing_thanks(post);
}
