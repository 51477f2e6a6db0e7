//! Tells whole phrases from fragments, and writes a phrase as a dictionary would.

use std::ops::Range;

use super::grammar::{Bond, Inflected, Pos};
use super::hangul;
use super::words::Lists;
use crate::language::{Flags, Role, Shape, Token, Vocabulary, head_of};

pub(super) fn has_clean_edges(phrase: &[Token], vocabulary: &Vocabulary) -> bool {
    let (Some(first), Some(last)) = (phrase.first(), phrase.last()) else { return false };
    let role = |token: &Token| vocabulary[token].role;
    if phrase.len() == 1 {
        return matches!(role(first), Role::Content | Role::Symbol);
    }
    let leads_in = |token: &Token| matches!(vocabulary.form(token.word), "안" | "못");
    let opens = role(first) == Role::Content || leads_in(first);
    let closes = role(last) != Role::Intensifier
        && !leads_in(last)
        && !matches!(last.pos(), Pos::Bound | Pos::Pronoun | Pos::Determiner);
    let is_loose = |token: &Token| {
        token.pos() == Pos::Mark || matches!(role(token), Role::Contrast | Role::Number)
    };
    opens
        && closes
        && !phrase.iter().any(is_loose)
        && phrase.iter().any(|token| role(token) == Role::Content)
}

pub(super) fn of(sentence: &[Token], phrase: Range<usize>, vocabulary: &Vocabulary) -> Shape {
    let (first, last) = (&sentence[phrase.start], &sentence[phrase.end - 1]);
    let hangs_inside = |at: usize| head_of(sentence, at).is_some_and(|head| head < phrase.end);
    let is_piece = match first.pos() {
        Pos::Auxiliary | Pos::Bound | Pos::Prefix | Pos::Unknown => true,
        // One syllable out of a longer written word is mostly a slip of the analyser.
        Pos::Noun => {
            first.is(Flags::JOINED) && vocabulary.form(first.word).chars().nth(1).is_none()
        }
        _ => false,
    };
    if is_piece || !(phrase.start..phrase.end - 1).all(hangs_inside) {
        return Shape::Fragment;
    }
    let is_phrase = phrase.len() > 1;
    match last.pos() {
        Pos::Mark | Pos::Adjective => Shape::Judgement,
        Pos::Verb | Pos::Auxiliary | Pos::Copula if is_phrase => Shape::Judgement,
        Pos::Verb | Pos::Copula | Pos::Noun | Pos::Foreign | Pos::Interjection => Shape::Topic,
        Pos::Adverb if !is_phrase && last.bond() == Bond::Bare => Shape::Topic,
        _ => Shape::Fragment,
    }
}

/// The phrase as it stands in the post, but with its last word in dictionary form.
pub(super) fn written(text: &str, phrase: &[Token], vocabulary: &Vocabulary) -> String {
    let mut written = String::new();
    for (at, token) in phrase.iter().enumerate() {
        // People often leave out spaces; a word after a particle, an ending or an adverb needs one.
        let closes_word =
            |before: &Token| before.bond() != Bond::Bare || before.pos() == Pos::Adverb;
        if at > 0 && (!token.is(Flags::JOINED) || closes_word(&phrase[at - 1])) {
            written.push(' ');
        }
        let surface = token.span().of(text);
        let is_plain = surface.chars().all(|letter| hangul::is_syllable(letter) || letter == ' ');
        if at + 1 < phrase.len() && is_plain {
            written.push_str(surface);
            continue;
        }
        let form = vocabulary.form(token.word);
        written.push_str(form);
        let is_predicate = matches!(token.pos(), Pos::Verb | Pos::Adjective)
            || phrase.len() == 1 && Lists::built_in().is_root(form);
        if is_predicate && !form.ends_with('다') {
            written.push_str("하다");
        }
    }
    written
}
