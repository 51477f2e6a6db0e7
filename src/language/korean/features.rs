//! What an opinion is said of. Endings settle most, and the parser the rest.

use std::ops::Range;

use super::grammar::{Bond, Inflected, Pos};
use super::parser;
use crate::language::{Flags, Sentence, Token, Vocabulary, head_of};

pub(super) fn of(sentence: &Sentence, opinion: Range<usize>, found: &mut Vec<Range<usize>>) {
    let tokens = sentence.tokens;
    let word = opinion.clone().rfind(|&at| sentence.is_opinion(at)).unwrap_or(opinion.end - 1);
    let is_thing = |&at: &usize| {
        sentence.is_topical(at)
            && !sentence.is_opinion(at)
            && matches!(tokens[at].pos(), Pos::Noun | Pos::Copula | Pos::Foreign)
    };
    let is_argument = |at: &usize| {
        use Bond::{Also, Bare, Object, Subject, Topic};
        is_thing(at) && matches!(tokens[*at].bond(), Subject | Topic | Also | Object | Bare)
    };
    let runs_on = |&at: &usize| is_thing(&at) && tokens[at].bond() == Bond::Bare;

    // 훌륭한 연기, 최고의 연출
    let modifies = |&at: &usize| matches!(tokens[at].bond(), Bond::Adnominal | Bond::Possessive);
    let modified = (word..opinion.end).find(modifies).map(|at| at + 1).filter(is_thing);
    let modified = modified
        .map(|start| (start..).find(|&at| !runs_on(&at) || !is_thing(&(at + 1))).unwrap_or(start));
    // 연기가 정말 좋다
    let clause = sentence.clause_around(word);
    let beside = (clause.start..word).rfind(|&at| tokens[at].pos() != Pos::Adverb);
    let by_tree = || {
        (clause.start..word).find(is_argument)?;
        let tree = sentence.tree(parser::parse);
        let hangs_on_it = |at: &usize| {
            head_of(tree, *at).is_some_and(|head| (opinion.start..=opinion.end).contains(&head))
        };
        (clause.start..word).filter(is_argument).rfind(hangs_on_it)
    };
    let Some(mut last) = beside.filter(is_argument).or(modified).or_else(by_tree) else { return };

    let before = found.len();
    loop {
        let start = (0..last).rev().take_while(runs_on).last().unwrap_or(last);
        found.insert(before, start..last + 1);
        // 음악과 영상이
        match start.checked_sub(1).filter(|at| is_thing(at) && tokens[*at].bond() == Bond::And) {
            Some(listed) => last = listed,
            None => return,
        }
    }
}

/// 이 영화, 이런 제품
pub(super) fn calls_the_whole(post: &[Token], noun: usize, vocabulary: &Vocabulary) -> bool {
    let before = noun.checked_sub(1).filter(|_| !post[noun].is(Flags::STARTS_CLAUSE));
    before.is_some_and(|at| matches!(vocabulary.form(post[at].word), "이" | "이런" | "이딴"))
}
