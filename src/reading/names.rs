//! Finds the names that no list holds, by how the corpus writes them.

use super::Tokens;
use crate::base::{DocumentIds, parallel};
use crate::language::syntax::Tag;
use crate::language::{Flags, Role, WordId};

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

impl Uses {
    fn and(self, other: Self) -> Self {
        Self {
            all: self.all + other.all,
            as_name: self.as_name + other.as_name,
            as_noun: self.as_noun + other.as_noun,
            in_names: self.in_names + other.in_names,
            lower_case: self.lower_case + other.lower_case,
            capitalised: self.capitalised + other.capitalised,
        }
    }
}

/// By word.
fn count(tokens: &Tokens, documents: DocumentIds) -> Vec<Uses> {
    let capitals = Flags::CAPITALISED | Flags::ALL_CAPITALS;
    let mut uses = vec![Uses::default(); tokens.vocabulary.len()];
    parallel::in_turn(
        documents.filter(|&it| tokens.is_learned(it)).map(|it| tokens.of(it)),
        |post| {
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
                word.as_noun += u32::from(
                    after_preposition || matches!(token.tag, Tag::Noun | Tag::ProperNoun),
                );
                after_preposition = token.tag == Tag::Adposition;
                word.in_names +=
                    u32::from(token.is(Flags::TARGET | Flags::NAME | Flags::IN_HASHTAG));
                if case_tells && !token.is(Flags::STARTS_CLAUSE | Flags::IN_HASHTAG | Flags::SILENT)
                {
                    *(if token.is(capitals) {
                        &mut word.capitalised
                    } else {
                        &mut word.lower_case
                    }) += 1;
                }
            }
        },
    );
    uses
}

/// By word: whether it is, in this corpus, the name of a person, place, title or group.
pub(super) fn find(tokens: &Tokens) -> Vec<bool> {
    let parts = parallel::map(parallel::shard_per_thread(tokens.len()), |it| {
        count(tokens, DocumentIds::new(it))
    });
    let is_name = |id: WordId| {
        let word = &tokens.vocabulary[id];
        let uses = parts.iter().fold(Uses::default(), |sum, part| sum.and(part[id.index()]));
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
    tokens.vocabulary.ids().map(is_name).collect()
}
