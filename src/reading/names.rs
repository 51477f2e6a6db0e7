//! Finds the names that no list holds, by how the corpus writes them.

use crate::language::syntax::Tag;
use crate::language::{Flags, Role, Token, Vocabulary};

/// A word with a prior is a name only if this many uses show it: "Grace", "LAX".
const FEWEST_TO_OVERRULE: u32 = 5;

#[derive(Clone, Copy, Default)]
struct Uses {
    all: u32,
    as_name: u32,
    /// Other words get capitals for stress: "LOL", "Cancelled".
    as_noun: u32,
    /// In a target, a title or a hashtag.
    in_names: u32,
    /// In mid-sentence, in a post that has capitals at all.
    lower_case: u32,
    capitalised: u32,
}

/// By word: whether it is, in this corpus, the name of a person, place, title or group.
pub(super) fn find<'a>(
    posts: impl Iterator<Item = &'a [Token]>,
    vocabulary: &Vocabulary,
) -> Vec<bool> {
    let capitals = Flags::CAPITALISED | Flags::ALL_CAPITALS;
    let mut uses = vec![Uses::default(); vocabulary.len()];
    for post in posts {
        let with_capitals = post.iter().filter(|token| token.is(capitals)).count();
        let case_tells = with_capitals > 0 && 2 * with_capitals <= post.len();
        let mut after_preposition = false;
        for token in post {
            let word = &mut uses[token.word.index()];
            word.all += 1;
            word.as_name += u32::from(
                token.tag == Tag::ProperNoun
                    || token.is(Flags::TARGET | Flags::RIVAL | Flags::NAME),
            );
            word.as_noun +=
                u32::from(after_preposition || matches!(token.tag, Tag::Noun | Tag::ProperNoun));
            after_preposition = token.tag == Tag::Adposition;
            word.in_names += u32::from(token.is(Flags::TARGET | Flags::NAME | Flags::IN_HASHTAG));
            if case_tells && !token.is(Flags::STARTS_CLAUSE | Flags::IN_HASHTAG | Flags::SILENT) {
                *(if token.is(capitals) { &mut word.capitalised } else { &mut word.lower_case }) +=
                    1;
            }
        }
    }
    let is_name = |(id, uses): (_, Uses)| {
        let word: &crate::language::Word = &vocabulary[id];
        let by_case = uses.capitalised >= 2 && uses.capitalised > uses.lower_case;
        let by_tag =
            2 * uses.as_name > uses.all && (!word.known || 5 * uses.lower_case <= uses.capitalised);
        let is_polar_name = 2 * uses.as_noun > uses.all
            && uses.capitalised >= FEWEST_TO_OVERRULE
            && uses.capitalised > 3 * uses.lower_case;
        let by_use = if word.sense.is_some() {
            is_polar_name
        } else {
            by_case || by_tag || 2 * uses.in_names > uses.all
        };
        word.role == Role::Name || word.role == Role::Content && by_use
    };
    vocabulary.ids().zip(uses).map(is_name).collect()
}
