//! Which posts in a script that we read are in a language that we lack.
//!
//! Most posts show it by their own words. "Super!" does not, and goes with the other posts of its
//! file that the file gives the same language.

use std::collections::BTreeMap;

use super::Source;
use super::source::State;
use crate::base::DocumentIds;
use crate::base::ragged::Ragged;
use crate::language::{Token, Vocabulary};

/// A post whose words give these log odds is foreign in any company.
pub(super) const SURE: f32 = 5.5;
/// Where fewer are surely foreign, and the file says nothing, no other post is doubted.
const FEWEST: f32 = 0.02;
/// What a file says of the language counts as this many posts.
const STATED: f32 = 4.0;
/// Bounds the share of foreign posts, so that plain English is read in any company.
const MOST: f32 = 0.98;
const ROUNDS: usize = 5;

/// Marks as foreign the documents that are so, given the company that they are in.
pub(super) fn settle(
    source: Source,
    rows: &Ragged<Token>,
    vocabulary: &Vocabulary,
    states: &mut [State],
) {
    let Source { corpus, documents, languages, .. } = source;
    let mut companies: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for document in DocumentIds::new(0..states.len()) {
        let post = documents[document].post;
        if !matches!(states[document.index()], State::Skipped) {
            companies.entry((corpus.file(post), corpus.language(post))).or_default().push(document);
        }
    }
    for ((_, stated), company) in companies {
        let sure =
            company.iter().filter(|it| matches!(states[it.index()], State::Foreign(_))).count();
        let stated = if stated.is_some_and(names_another) { STATED } else { 0.0 };
        if stated == 0.0 && (sure as f32) < FEWEST * company.len() as f32 {
            continue;
        }
        let with_odds = company.iter().filter_map(|&document| {
            let language = &languages[states[document.index()].language()?];
            let text = documents.text(document, corpus);
            Some((
                document,
                libm::expf(language.foreignness(text, rows.row(document), vocabulary)?),
            ))
        });
        let doubtful: Vec<_> = with_odds.collect();
        let chance = |odds: f32, share: f32| odds * share / (odds * share + 1.0 - share);
        // Half an English post is always thought of, so that a few foreign ones prove little.
        let share_of =
            |foreign: f32| (foreign / ((sure + doubtful.len()) as f32 + stated + 0.5)).min(MOST);
        let mut share = share_of(sure as f32 + stated);
        for _ in 0..ROUNDS {
            let likely: f32 = doubtful.iter().map(|&(_, odds)| chance(odds, share)).sum();
            share = share_of(sure as f32 + stated + likely);
        }
        for (document, _) in doubtful.iter().filter(|&&(_, odds)| chance(odds, share) > 0.6) {
            let state = &mut states[document.index()];
            *state = state.language().map_or(*state, State::Foreign);
        }
    }
}

/// Whether a cell of a language column names one other than English. Twitter's codes from `qaa` to
/// `qtz`, `und` and `zxx` stand for posts with no words.
fn names_another(language: &str) -> bool {
    let language = language.to_lowercase();
    let code = language.split(['-', '_', ' ']).next().unwrap_or_default();
    let is_none = matches!(
        code,
        "und" | "zxx" | "art" | "unknown" | "none" | "null" | "nan" | "auto" | "all"
    ) || code.len() == 3 && code.starts_with('q');
    !is_none && !matches!(code, "en" | "eng" | "english") && code.chars().all(char::is_alphabetic)
}
