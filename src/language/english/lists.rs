//! The word lists in `data/english`, as they are written.

use crate::language::Tags;
pub(super) use crate::language::lists::{items, valued};
use crate::language::syntax::Tag;

macro_rules! list {
    ($file:literal) => {
        include_str!(concat!("../../../data/english/", $file))
    };
}

pub(super) const SEEDS: &str = list!("seeds.tsv");
pub(super) const OPINIONS: &str = list!("opinions.tsv");
pub(super) const PHRASES: &str = list!("phrases.tsv");
pub(super) const CONNOTATIONS: &str = list!("connotations.tsv");
pub(super) const CLASSES: &str = list!("classes.tsv");
pub(super) const NOT_OPINIONS: &str = list!("not-opinions.txt");
pub(super) const NEUTRAL: &str = list!("neutral.txt");
pub(super) const PLAIN: &str = list!("plain.txt");
pub(super) const IRREGULAR: &str = list!("irregular.txt");
pub(super) const GROUPS: &str = list!("groups.txt");
pub(super) const FOREIGN: &str = list!("foreign.tsv");
pub(super) const NAMES: &str = list!("names.txt");
pub(super) const SPELLINGS: &str = list!("spellings.tsv");
pub(super) const EMOTICONS: &str = list!("emoticons.tsv");
pub(super) const EMOJI: &str = list!("emoji.tsv");
pub(super) const VOCABULARY: &str = list!("compiled/vocabulary.tsv");
pub(super) const SUBJECTIVITY: &str = list!("compiled/subjectivity.tsv");
pub(super) const REGRADINGS: &str = list!("compiled/regradings.tsv");
pub(super) const LEANINGS: &str = list!("compiled/leanings.tsv");

/// Splits "kind/a" into the word and the parts of speech in which it is meant.
pub(super) fn with_tags(item: &str) -> (&str, Tags) {
    let tags: &[Tag] = match item.rsplit_once('/') {
        Some((_, "a")) => &[Tag::Adjective],
        Some((_, "v")) => &[Tag::Verb],
        // After "is", a noun with no article is tagged as an adjective.
        Some((_, "n")) => &[Tag::Noun, Tag::Adjective],
        Some((_, "r")) => &[Tag::Adverb],
        _ => return (item, Tags::ANY),
    };
    (&item[..item.len() - 2], Tags::of(tags))
}
