//! How much each word of a post bears on its target.

use std::ops::Range;
use std::sync::LazyLock;

use super::comparisons;
use crate::language::syntax::{Dependency, Tag};
use crate::language::{Flags, Language, Role, Token, Vocabulary, clauses, head_of, sentences_mut};

const FAR: f32 = 0.3;
const NEAR: f32 = 0.85;
const DECAY: f32 = 0.87;
/// By the number of words between. Further on, less is left of `NEAR` than an emphasis can hold.
static BY_DISTANCE: LazyLock<[f32; 64]> =
    LazyLock::new(|| std::array::from_fn(|words| FAR + NEAR * libm::powf(DECAY, words as f32)));
/// A sentence that goes on about the target starts as if this many words from it.
const RESTART: usize = 1;
/// What is left of an opinion of a name that is no target. It may yet be a part of the target.
const OF_ANOTHER_NAME: f32 = 0.2;
/// Words before "but" count half, unless what follows it is about something else.
const UNOPPOSED: f32 = 2.0;

/// No run of handles or hashtags is followed further.
const MOST_LABEL_TOKENS: usize = 40;

/// Scales each token's emphasis. A post that does not name its target counts whole.
pub(crate) fn aim(post: &mut [Token], language: &dyn Language, vocabulary: &Vocabulary) {
    if !post.iter().any(|token| token.is(Flags::TARGET)) {
        return;
    }
    if (0..post.len())
        .any(|at| post[at].is(Flags::TARGET) && is_in_sentence(post, at, language, vocabulary))
    {
        weigh_by_distance(post, vocabulary);
    }
    let mut about_rival = false;
    for sentence in sentences_mut(post) {
        if sentence.iter().any(|token| token.is(Flags::TARGET)) {
            comparisons::weigh(sentence, language, vocabulary);
            discount_other_names(sentence, language, vocabulary);
        }
        if about_rival || sentence.iter().any(|token| token.is(Flags::RIVAL)) {
            about_rival = mute_rivals(sentence, about_rival, language, vocabulary);
        }
    }
}

/// Whether a name is talked about where it stands. "@Acme …" only addresses it and "… #Acme" only
/// tags it, and then the whole post is meant.
fn is_in_sentence(
    tokens: &[Token],
    name: usize,
    language: &dyn Language,
    vocabulary: &Vocabulary,
) -> bool {
    let is_label = |token: &Token| {
        token.is(Flags::IN_HASHTAG | Flags::QUOTED) || vocabulary[token].role == Role::Handle
    };
    let only_labels = |tokens: &[Token]| {
        tokens.iter().take(MOST_LABEL_TOKENS).all(|token| {
            is_label(token)
                || vocabulary[token].role.is_punctuation()
                || vocabulary[token].role == Role::Url
        })
    };
    let next = tokens[name..]
        .iter()
        .take(MOST_LABEL_TOKENS)
        .find(|token| !token.is(Flags::TARGET | Flags::RIVAL));
    let is_subject = next.is_some_and(|next| language.takes_name_as_subject(next, vocabulary));
    let is_object = name > 0 && matches!(tokens[name - 1].tag, Tag::Verb | Tag::Adposition);
    is_subject || is_object || !only_labels(&tokens[..=name]) && !only_labels(&tokens[name..])
}

/// A word k words from the target weighs `FAR` + `NEAR` × `DECAY`^(k − 1).
fn weigh_by_distance(post: &mut [Token], vocabulary: &Vocabulary) {
    let count = post.len();
    let mut start = 0;
    for stretch in post.split_mut(|token| token.is(Flags::TARGET)) {
        let (after_target, before_target) = (start > 0, start + stretch.len() < count);
        start += stretch.len() + 1;
        let mut words_after =
            stretch.iter().filter(|token| vocabulary[*token].role.is_word()).count();
        let mut words_before = 0;
        let mut named_another = false;
        for token in stretch {
            named_another |= token.tag == Tag::ProperNoun;
            // A new sentence or a contrast goes on about the target, until something else is named.
            if token.is(Flags::STARTS_SENTENCE | Flags::CONTRASTS) && !named_another {
                words_before = words_before.min(RESTART);
            }
            if !vocabulary[&*token].role.is_word() {
                continue;
            }
            words_after -= 1;
            let between = [(after_target, words_before), (before_target, words_after)];
            let nearest =
                between.into_iter().filter(|side| side.0).map(|side| side.1).min().unwrap_or(0);
            token.emphasise(BY_DISTANCE.get(nearest).copied().unwrap_or(FAR));
            words_before += 1;
        }
    }
}

/// "I love Acme but Initech is awful": the clause beside the target's is about another name.
fn discount_other_names(sentence: &mut [Token], language: &dyn Language, vocabulary: &Vocabulary) {
    let joins_clauses =
        |token: &Token| token.tag == Tag::Coordinator && token.is(Flags::STARTS_CLAUSE);
    let contrast = sentence.iter().position(|token| token.is(Flags::CONTRASTS));
    let Some(contrast) = contrast.or_else(|| sentence.iter().position(joins_clauses)) else {
        return;
    };
    let (before, after) = sentence.split_at_mut(contrast);
    let names_target = |side: &[Token]| side.iter().any(|token| token.is(Flags::TARGET));
    let (own, other) = match (names_target(before), names_target(after)) {
        (true, false) => (before, after),
        (false, true) => (after, before),
        _ => return,
    };
    let is_name = |token: &Token| {
        matches!(vocabulary[token].role, Role::Name | Role::Handle)
            || token.tag == Tag::ProperNoun && token.is(Flags::CAPITALISED)
    };
    let is_opinion = |token: &Token| {
        vocabulary[token].sense.is_some_and(|sense| sense.opinion) && !token.is(Flags::SILENT)
    };
    let subject_or_object = |pair: &[Token]| {
        is_name(&pair[0]) && matches!(pair[1].tag, Tag::Verb | Tag::Auxiliary)
            || is_opinion(&pair[0]) && pair[0].tag == Tag::Verb && is_name(&pair[1])
    };
    let is_talked_about = (0..own.len())
        .any(|at| own[at].is(Flags::TARGET) && is_in_sentence(own, at, language, vocabulary));
    if is_talked_about && own.iter().any(is_opinion) && other.windows(2).any(subject_or_object) {
        other.iter_mut().for_each(|token| token.emphasise(OF_ANOTHER_NAME));
        if other[0].is(Flags::CONTRASTS) {
            own.iter_mut().for_each(|token| token.emphasise(UNOPPOSED));
        }
    }
}

/// Silences what is said of other targets. A clause that names none goes on about the last one
/// named, and this returns whether that is a rival.
fn mute_rivals(
    sentence: &mut [Token],
    mut about_rival: bool,
    language: &dyn Language,
    vocabulary: &Vocabulary,
) -> bool {
    let ranges: Vec<Range<usize>> = clauses(sentence).collect();
    let mut about_target = 0..0;
    for clause in ranges {
        let target = clause.clone().any(|at| sentence[at].is(Flags::TARGET));
        let rival = clause.clone().any(|at| {
            sentence[at].is(Flags::RIVAL) && is_in_sentence(sentence, at, language, vocabulary)
        });
        about_rival = !target && (rival || about_rival);
        if !about_rival {
            about_target =
                if about_target.end == clause.start { about_target.start } else { clause.start }
                    ..clause.end;
        } else if sentence[clause.start].is(Flags::CONTRASTS) {
            sentence[std::mem::take(&mut about_target)]
                .iter_mut()
                .for_each(|token| token.emphasise(UNOPPOSED));
        }
        if target && rival && !sentence[0].is(Flags::PARSED) {
            language.parse(sentence, vocabulary);
        }
        for at in clause {
            let nearer_rival =
                || steps_to(Flags::RIVAL, sentence, at) < steps_to(Flags::TARGET, sentence, at);
            if about_rival
                || target
                    && rival
                    && vocabulary[&sentence[at]].sense.is_some()
                    && !sentence[at].is(Flags::COMPARES)
                    && nearer_rival()
            {
                sentence[at].emphasise(0.0);
            }
        }
    }
    about_rival
}

/// The length of the shortest path in the tree from a token to one with `flag`. Names in a list
/// are equally far: "Acme and Globex are great".
fn steps_to(flag: Flags, sentence: &[Token], from: usize) -> usize {
    let is_listed = |at: usize| {
        matches!(sentence[at].dependency(), Dependency::Conjunct | Dependency::Compound)
            && sentence[at].is(Flags::TARGET | Flags::RIVAL)
    };
    let upwards = |start: usize| {
        let step = move |&(at, steps): &(usize, usize)| {
            Some((head_of(sentence, at)?, steps + usize::from(!is_listed(at))))
        };
        std::iter::successors(Some((start, 0)), step).take(sentence.len())
    };
    let distance = |to: usize| {
        upwards(from).find_map(|(meeting, up)| {
            upwards(to).find(|&(at, _)| at == meeting).map(|(_, down)| up + down)
        })
    };
    (0..sentence.len())
        .filter(|&at| sentence[at].is(flag))
        .filter_map(distance)
        .min()
        .unwrap_or(usize::MAX)
}
