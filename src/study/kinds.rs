//! Tells experience from anticipation, questions and promotion.

use std::sync::LazyLock;

use super::posts::Posts;
use crate::base::parallel;
use crate::base::view::PostKind;
use crate::language::{Flags, Role, Token, sentences};
use crate::reading::targets::Matcher;

/// So many different posts with a link, all to one pattern, come from a program.
const TEMPLATE_TEXTS: u32 = 5;

/// What a phrase says of the post that holds it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sign {
    Experience,
    Anticipation,
    Promotion,
    /// Promotion, if the post also has a link.
    Pitch,
}

static SIGNS: LazyLock<Matcher<Sign>> = LazyLock::new(|| {
    let mut signs = Matcher::default();
    for line in include_str!("../../data/findings/kinds.tsv").lines() {
        let Some((sign, pattern)) = line.split_once('\t') else { continue };
        let sign = match sign {
            "experience" => Sign::Experience,
            "anticipation" => Sign::Anticipation,
            "promotion" => Sign::Promotion,
            "pitch" => Sign::Pitch,
            _ => panic!("the list has no sign {sign}"),
        };
        let phrases = pattern.split('\t').fold(vec![String::new()], |starts, choices| {
            starts
                .iter()
                .flat_map(|start| choices.split(',').map(move |it| format!("{start}{it}")))
                .collect()
        });
        phrases.iter().for_each(|phrase| _ = signs.insert(phrase, sign));
    }
    signs
});

/// By document.
pub(super) fn of_documents(posts: Posts<'_>) -> Vec<PostKind> {
    let Posts { tokens, documents, corpus, .. } = posts;
    let has_link =
        |document| tokens.of(document).iter().any(|it| tokens.vocabulary[it].role == Role::Url);
    let is_repost =
        |document| tokens.of(document).iter().any(|it| tokens.vocabulary.form(it.word) == "rt");
    let mut linked_texts = vec![0; documents.len()];
    for document in tokens.documents().filter(|&it| has_link(it) && !is_repost(it)) {
        linked_texts[tokens.cluster(document).index()] += 1;
    }
    parallel::map_documents(documents.len(), |document| {
        let mut found = [false; Sign::Pitch as usize + 1];
        SIGNS.find(documents.text(document, corpus), |sign, _| found[sign as usize] = true);
        let has = |sign: Sign| found[sign as usize];
        let is_template = linked_texts[tokens.cluster(document).index()] >= TEMPLATE_TEXTS;
        if has(Sign::Promotion) || (is_template || has(Sign::Pitch)) && has_link(document) {
            PostKind::Promotion
        } else if has(Sign::Experience) {
            PostKind::Experience
        } else if has(Sign::Anticipation) {
            PostKind::Anticipation
        } else if only_asks(posts, tokens.of(document)) {
            PostKind::Question
        } else {
            PostKind::Experience
        }
    })
}

/// It asks something, and its other sentences say nothing good or bad.
fn only_asks(posts: Posts<'_>, post: &[Token]) -> bool {
    let vocabulary = &posts.tokens.vocabulary;
    let asks = |sentence: &[Token]| sentence.iter().any(|it| vocabulary[it].role == Role::Question);
    let judges = |token: &Token| {
        let word = &vocabulary[token];
        let is_polar = word.sense.is_some_and(|sense| {
            sense.tags.holds(token.tag) && (sense.opinion || sense.value < 0.0)
        });
        is_polar && word.role == Role::Content && !token.is(Flags::SILENT | Flags::HEDGED)
    };
    let mut sentences = sentences(post);
    asks(post) && sentences.all(|it| asks(it) || !it.iter().any(judges))
}
