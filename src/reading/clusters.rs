//! Groups near-copies: reposts, cut reposts, and posts that fill in one template.

use rustc_hash::FxHashMap;

use crate::base::DocumentId;
use crate::language::syntax::Tag;
use crate::language::{Flags, Role, Token, Vocabulary};

/// Posts that open with this many of the same words are one post, cut in different places.
const OPENING: usize = 12;
/// People write the same few words independently; a link or a repost mark shows that they did not.
const FEWEST_WORDS: usize = 6;
const FEWEST_WORDS_WITH_LINK: usize = 2;

/// A hash of what stays when names, titles, numbers, links and punctuation are left out; `None`
/// if too little stays to tell a copy from a coincidence.
pub(super) fn fingerprint(post: &[Token], vocabulary: &Vocabulary) -> Option<u64> {
    let has_link = post.iter().any(|token| vocabulary[token].role == Role::Url);
    let is_name = |token: &Token| {
        let capitalised = token.is(Flags::CAPITALISED)
            && (token.tag == Tag::ProperNoun || !token.is(Flags::STARTS_SENTENCE));
        token.is(Flags::SILENT) || capitalised && vocabulary[token].sense.is_none()
    };
    // The small words between names belong to the title, and so does a last word with a capital.
    let goes_on = |at: usize| {
        let token = &post[at];
        let is_joint = matches!(token.tag, Tag::Coordinator | Tag::Adposition | Tag::Determiner);
        is_joint && post[at + 1..].iter().take(2).any(is_name)
            || token.is(Flags::CAPITALISED | Flags::JOINED)
                && !token.is(Flags::STARTS_SENTENCE)
                && !vocabulary[token].sense.is_some_and(|sense| sense.opinion)
    };
    let mut near_a_name = 0;
    let fixed = (0..post.len()).filter(|&at| {
        if is_name(&post[at]) {
            near_a_name = at + 4;
            return false;
        }
        let role = vocabulary[&post[at]].role;
        role.is_word()
            && role != Role::Number
            && !(at < near_a_name && goes_on(at))
            && !(has_link && post[at].is(Flags::IN_HASHTAG))
    });
    // Past the opening, only words that could change the verdict tell two posts apart.
    let (mut hash, mut words) = (0u64, 0);
    for at in fixed {
        words += 1;
        if words <= OPENING || vocabulary[&post[at]].sense.is_some() {
            hash = (hash.rotate_left(23) ^ u64::from(post[at].word.0 + 1))
                .wrapping_mul(0x9e37_79b9_7f4a_7c15);
        }
    }
    (words >= if has_link { FEWEST_WORDS_WITH_LINK } else { FEWEST_WORDS }).then_some(hash)
}

/// For each fingerprint, the first document that equals it.
pub(super) fn first_of_each(fingerprints: Vec<Option<u64>>) -> Vec<DocumentId> {
    let mut first = FxHashMap::default();
    (0..)
        .map(DocumentId)
        .zip(fingerprints)
        .map(|(index, print)| print.map_or(index, |print| *first.entry(print).or_insert(index)))
        .collect()
}
