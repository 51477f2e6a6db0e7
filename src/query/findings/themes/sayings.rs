//! The commonest opinions of each theme, as people write them.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::Tagging;
use crate::base::view::{Polarity, Saying, Tie};
use crate::language::syntax::Tag;
use crate::language::{Flags, Role, Token};
use crate::query::findings::groups::clusters;
use crate::query::findings::scope::Unit;
use crate::study::analysis::Analysis;
use crate::study::tagging::Remark;

/// Of praise, and of blame.
const LISTED: usize = 5;
const FEWEST_POSTS: usize = 2;
const MOST_TOKENS: usize = 6;
/// So many uses show the commonest wording.
const WORDINGS: usize = 40;

/// The uses of one opinion of one feature, in any order of words. Each is in another post.
pub(super) type Alike<'a> = Vec<(&'a Unit, &'a Remark)>;

/// By theme, the commonest first. A repost adds nothing.
pub(super) fn gather<'a>(
    analysis: &Analysis,
    tagging: &'a Tagging,
    units: &'a [Unit],
) -> Vec<Vec<Alike<'a>>> {
    let vocabulary = &analysis.tokens.vocabulary;
    let mut themes: Vec<Vec<Alike>> = vec![Vec::new(); tagging.themes.len()];
    let mut places = FxHashMap::default();
    for unit in clusters(units).filter_map(|cluster| cluster.iter().find(|unit| unit.counted)) {
        let post = analysis.tokens.of(unit.document);
        for remark in tagging.remarks(unit.document).iter().filter(|it| it.tie != Tie::Nearby) {
            let opinion = remark.opinion(analysis, unit.document);
            let subject = remark.subject.clone().filter(|at| !opinion.contains(at));
            let words = opinion.clone().chain(subject).map(|at| &post[at]);
            let stems = words.filter(|&token| vocabulary[token].role == Role::Content);
            let hashes = stems.map(|token| FxBuildHasher.hash_one(vocabulary.stem(token.word)));
            let key = hashes.fold(0_u64, |sum, hash| sum.wrapping_add(hash.wrapping_mul(hash | 1)));
            let theme = &mut themes[usize::from(remark.theme)];
            let place = *places.entry((remark.theme, remark.polarity, key)).or_insert_with(|| {
                theme.push(Vec::new());
                theme.len() - 1
            });
            if theme[place].last().is_none_or(|(last, _)| last.post != unit.post) {
                theme[place].push((unit, remark));
            }
        }
    }
    themes.iter_mut().for_each(|theme| theme.sort_by_key(|alike| Reverse(alike.len())));
    themes
}

pub(super) fn commonest(analysis: &Analysis, theme: &[Alike]) -> Vec<Saying> {
    let saying = |alike: &Alike| {
        let mut counts = BTreeMap::<String, u32>::new();
        let wordings = alike.iter().filter_map(|(unit, remark)| wording(analysis, unit, remark));
        wordings.take(WORDINGS).for_each(|text| *counts.entry(text).or_default() += 1);
        let (text, _) =
            counts.into_iter().max_by_key(|(text, uses)| (*uses, Reverse(text.len())))?;
        Some(Saying { text, polarity: alike[0].1.polarity, posts: alike.len() as u32 })
    };
    let side = |polarity| {
        let common = theme.iter().take_while(|alike| alike.len() >= FEWEST_POSTS);
        common.filter(move |alike| alike[0].1.polarity == polarity).filter_map(saying).take(LISTED)
    };
    let mut sayings: Vec<Saying> =
        side(Polarity::Negative).chain(side(Polarity::Positive)).collect();
    sayings.sort_by_key(|saying| Reverse(saying.posts));
    sayings
}

/// The words from an opinion to its feature, if they are few, read well alone and name no one.
fn wording(analysis: &Analysis, unit: &Unit, remark: &Remark) -> Option<String> {
    let Analysis { tokens, lexicon, documents, .. } = analysis;
    let opinion = remark.opinion(analysis, unit.document);
    let range = opinion.start.min(remark.subject.start)..opinion.end.max(remark.subject.end);
    let post = tokens.of(unit.document);
    let (words, language) = (&post[range.clone()], tokens.language_of(&post[range.start]));
    let role = |token: &Token| tokens.vocabulary[token].role;
    let is_plain = |token: &Token| {
        role(token).is_word()
            && !matches!(role(token), Role::Number | Role::Symbol)
            && token.tag != Tag::Coordinator
            && !token.is(Flags::TARGET | Flags::RIVAL | Flags::IN_HASHTAG)
            && !tokens.is_name(token.word)
    };
    let entry = analysis.verdict_on(unit.document).mentions[remark.mention].entry;
    let shows_its_sign = lexicon[entry].polarity == remark.polarity
        || words.iter().any(|token| role(token) == Role::Negator);
    let reads_well = words.len() <= MOST_TOKENS
        && shows_its_sign
        && words.iter().all(is_plain)
        && !words[1..].iter().any(|token| token.is(Flags::STARTS_CLAUSE))
        && !language.is_open_ended(post, range, &tokens.vocabulary);
    let text = documents.text(unit.document, analysis.corpus());
    reads_well.then(|| language.written(text, words, &tokens.vocabulary))
}
