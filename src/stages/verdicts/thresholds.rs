//! How much it takes for a post to be positive or negative.
//!
//! A mild word is a verdict in a customer's own account, and a passing remark in news or chat. The
//! post itself says which it is. The rest of the file can only bear out its faint words.

use crate::language::syntax::Tag;
use crate::language::{Flags, Role, Token, Tuning, Vocabulary};

/// What multiplies both thresholds where a post has a link, asks something, weighs two sides with a
/// "but", or speaks for its author.
const WITH_A_LINK: f32 = 2.3;
const WITH_A_QUESTION: f32 = 2.3;
const WITH_A_CONTRAST: f32 = 2.0;
const IN_THE_FIRST_PERSON: f32 = 0.42;
/// The same for a post that is full of names, as it is when they are a third of its tokens.
const FULL_OF_NAMES: f32 = 1.8;
const SHARE_WHEN_FULL: f32 = 0.33;
/// A longer post that says something is seldom neutral, and its thresholds fall in proportion.
/// If it says nothing, they rise.
const LONG: f32 = 36.0;
/// A shorter one with an opinion is about nothing else, however mild that is.
const SHORT: f32 = 12.0;
/// Praise of this value is more than courtesy, and needs only this share of what that adds.
const WARM: f32 = 0.75;
const IF_WARM: f32 = 0.6;

/// What points to blame, or to praise, in one post.
#[derive(Clone, Copy, Default)]
pub(super) struct Side {
    /// From 0 to 1: how far it is more than faint words.
    pub backing: f32,
    /// The value of its strongest opinion.
    pub opinion: f32,
}

/// The sums from which `post` is negative, and positive. `sides` are in that order too.
pub(super) fn of(
    post: &[Token],
    sides: [Side; 2],
    tuning: &Tuning,
    vocabulary: &Vocabulary,
) -> [f32; 2] {
    let (mut has_link, mut asks, mut is_personal, mut is_addressed) = (false, false, false, false);
    let (mut names, mut words, mut flags) = (0u32, 0u32, Flags::empty());
    for token in post {
        let word = &vocabulary[token];
        match word.role {
            Role::Url => has_link = true,
            // One that its author answers is muted.
            Role::Question => asks |= token.emphasis() > 0.0,
            Role::Handle => is_addressed = true,
            _ if token.is(Flags::TARGET) => is_addressed = true,
            role if role == Role::Name || token.tag == Tag::ProperNoun => names += 1,
            role => words += u32::from(role.is_word()),
        }
        is_personal |= word.is_first_person;
        flags |= token.flags;
    }
    let when = |holds: bool, factor: f32| if holds { factor } else { 1.0 };
    let fullness = (names as f32 / (post.len() + 3) as f32 / SHARE_WHEN_FULL).min(1.0);
    let width = when(has_link, WITH_A_LINK)
        * when(asks, WITH_A_QUESTION)
        * when(flags.contains(Flags::CONTRASTS), WITH_A_CONTRAST)
        * when(is_personal, IN_THE_FIRST_PERSON)
        * (1.0 + (FULL_OF_NAMES - 1.0) * fullness);
    let length = (words + 3) as f32;
    let (if_long, if_short) = ((LONG / length).min(1.0), (length / SHORT).min(1.0));
    let [negative, positive] = sides.map(|Side { backing, opinion }| {
        let if_stated = if_long * when(opinion > 0.0, if_short * if_short);
        width * (backing * if_stated + (1.0 - backing) * tuning.on_faint_words / if_long)
    });
    // A comparison is surely about those that it names.
    let courtesy = 1.0 + (tuning.courtesy - 1.0) * when(sides[1].opinion >= WARM, IF_WARM);
    let courtesy = when(is_addressed && !flags.contains(Flags::COMPARES), courtesy);
    [negative * tuning.negative_from, positive * tuning.positive_from * courtesy]
}

#[cfg(test)]
mod tests {
    use crate::base::view::{Label, PostId};
    use crate::{Corpus, Resources, Settings, analyze};

    /// The sentences are invented.
    fn judged(text: &str) -> (Label, [f32; 2]) {
        let corpus = Corpus::from_texts([text]);
        let analysis =
            analyze(&corpus, &Settings::default(), &Resources::default(), &mut |_| ()).unwrap();
        let verdict = analysis.verdict(PostId(0));
        (verdict.label, verdict.thresholds.unwrap())
    }

    #[test]
    fn news_and_chat_take_more_than_an_account_of_ones_own() {
        let positive_from = |text| judged(text).1[1];
        let plain = positive_from("The lamp is bright");
        assert!(positive_from("My lamp is bright") < plain);
        for text in [
            "The lamp is bright https://example.com",
            "Is the lamp bright?",
            "@shop the lamp is bright",
            "The lamp in Boston is bright",
            "The lamp is small but bright",
        ] {
            assert!(positive_from(text) > plain, "{text}");
        }
    }

    #[test]
    fn a_mild_opinion_decides_a_short_post() {
        assert_eq!(judged("Suitable lamp").0, Label::Positive);
    }

    #[test]
    fn faint_words_leave_a_plain_fact_unjudged() {
        let long = "We bought the tickets last week and took the morning train. ".repeat(12);
        for text in [
            "I take two tablets with my morning coffee",
            "The hotel has a pool and a garden",
            "책을 어제 주문했습니다",
            &long,
        ] {
            assert_eq!(judged(text).0, Label::Objective, "{text}");
        }
    }
}
