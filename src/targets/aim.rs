//! How much each word of a post bears on its target.

use std::ops::Range;

use crate::knob;
use crate::syntax::{Dependency, Tag};
use crate::text::{Flags, Language, Role, Token, Vocabulary, clauses, head_of, sentences_mut};

knob!(FAR = 0.5);
knob!(NEAR = 0.65);
knob!(DECAY = 0.85);
/// What is left of an opinion of a name that is no target. It may yet be a part of the target.
const OF_ANOTHER_NAME: f32 = 0.2;

/// Scales each token's emphasis. A post that does not name its target counts whole.
pub(crate) fn aim(post: &mut [Token], language: &dyn Language, vocabulary: &Vocabulary) {
    if !post.iter().any(|token| token.is(Flags::TARGET)) {
        return;
    }
    weigh_by_distance(post, vocabulary);
    let mut about_rival = false;
    for sentence in sentences_mut(post) {
        if sentence.iter().any(|token| token.is(Flags::TARGET)) {
            reverse_comparisons(sentence, vocabulary);
            discount_other_names(sentence, vocabulary);
        }
        if about_rival || sentence.iter().any(|token| token.is(Flags::RIVAL)) {
            about_rival = mute_rivals(sentence, about_rival, language, vocabulary);
        }
    }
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
        for token in stretch.iter_mut().filter(|token| vocabulary[&**token].role.is_word()) {
            words_after -= 1;
            let between = [(after_target, words_before), (before_target, words_after)];
            let nearest =
                between.into_iter().filter(|side| side.0).map(|side| side.1).min().unwrap_or(0);
            token.emphasise(*FAR + *NEAR * libm::powf(*DECAY, nearest as f32));
            words_before += 1;
        }
    }
}

/// "Better than Acme" blames Acme: the words before "than" stand as if under a negator.
fn reverse_comparisons(sentence: &mut [Token], vocabulary: &Vocabulary) {
    for than in 0..sentence.len() {
        let mut after = sentence[than + 1..]
            .iter()
            .filter(|token| token.is(Flags::TARGET) || token.tag != Tag::Determiner);
        if vocabulary[&sentence[than]].role != Role::Comparison
            || !after.next().is_some_and(|token| token.is(Flags::TARGET))
        {
            continue;
        }
        for at in (than.saturating_sub(4)..than).rev() {
            let token = &mut sentence[at];
            if matches!(token.tag, Tag::Adjective | Tag::Adverb) {
                // "Nothing is better than Acme" praises it.
                token.negator = if token.negator == 0 { (than - at) as i8 } else { 0 };
            }
        }
    }
}

/// "I love Acme but Initech is awful": the clause set against the target's is about another name.
fn discount_other_names(sentence: &mut [Token], vocabulary: &Vocabulary) {
    let Some(contrast) = sentence.iter().position(|token| token.is(Flags::CONTRASTS)) else {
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
    // A handle that opens a post only addresses the target.
    let addressed = vocabulary[&own[0]].role == Role::Handle
        && own[0].is(Flags::TARGET)
        && own.get(1).is_none_or(|next| !matches!(next.tag, Tag::Auxiliary | Tag::Verb));
    if !addressed && own.iter().any(is_opinion) && other.windows(2).any(subject_or_object) {
        other.iter_mut().for_each(|token| token.emphasise(OF_ANOTHER_NAME));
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
    // "@Globex @Acme …" addresses both, and "… #Acme #Globex" tags both.
    let in_sentence = |sentence: &[Token], at: usize| {
        let only = |tokens: &[Token], test: &dyn Fn(&Token) -> bool| tokens.iter().all(test);
        let listed = |token: &Token| {
            token.is(Flags::IN_HASHTAG)
                || !vocabulary[token].role.is_word() && vocabulary[token].role != Role::Name
        };
        let is_subject =
            sentence.get(at + 1).is_some_and(|next| matches!(next.tag, Tag::Auxiliary | Tag::Verb));
        let is_object = at > 0 && matches!(sentence[at - 1].tag, Tag::Verb | Tag::Adposition);
        is_subject
            || is_object
            || !only(&sentence[..=at], &listed) && !only(&sentence[at..], &listed)
    };
    for clause in ranges {
        let target = clause.clone().any(|at| sentence[at].is(Flags::TARGET));
        let rival =
            clause.clone().any(|at| sentence[at].is(Flags::RIVAL) && in_sentence(sentence, at));
        about_rival = !target && (rival || about_rival);
        if target && rival && !sentence[0].is(Flags::PARSED) {
            language.parse(sentence, vocabulary);
        }
        for at in clause {
            let nearer_rival =
                || steps_to(Flags::RIVAL, sentence, at) < steps_to(Flags::TARGET, sentence, at);
            let compared = sentence[at].negator > 0;
            if about_rival
                || target
                    && rival
                    && vocabulary[&sentence[at]].sense.is_some()
                    && !compared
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
        matches!(sentence[at].dependency, Dependency::Conjunct | Dependency::Compound)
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
