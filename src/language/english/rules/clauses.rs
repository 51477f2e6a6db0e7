//! Where clauses start, which are set against each other, and how much each counts.

use super::{form_at, grammar};
use crate::language::syntax::Tag;
use crate::language::{Flags, Role, Token, Vocabulary};

pub(super) const BEFORE_BUT: f32 = 0.5;
const AFTER_BUT: f32 = 1.5;

pub(super) fn mark(sentence: &mut [Token], vocabulary: &Vocabulary) {
    let mut last_contrast = None;
    for at in 0..sentence.len() {
        if is_contrast(sentence, at, vocabulary) {
            sentence[at].flags |= Flags::STARTS_CLAUSE | Flags::CONTRASTS;
            last_contrast = Some(at);
        } else if at > 0 && starts_clause(sentence, at, vocabulary) {
            sentence[at].flags |= Flags::STARTS_CLAUSE;
        }
    }
    if let Some(contrast) = last_contrast {
        for (at, token) in sentence.iter_mut().enumerate() {
            token.emphasise(if at < contrast { BEFORE_BUT } else { AFTER_BUT });
        }
    }
    for at in 0..sentence.len() {
        if is_concession(sentence, at, vocabulary) {
            concede(sentence, at, vocabulary);
        }
    }
}

fn is_contrast(sentence: &[Token], at: usize, vocabulary: &Vocabulary) -> bool {
    let form = |at| form_at(sentence, at, vocabulary);
    if vocabulary[&sentence[at]].role != Role::Contrast || sentence[at].is(Flags::SILENT) {
        // "Cramped, still a fine hotel", unlike "late, still waiting".
        return at > 0
            && vocabulary[&sentence[at - 1]].role == Role::Pause
            && form(at) == "still"
            && matches!(form(at + 1), "a" | "an" | "the" | "worth");
    }
    let after_not_only = || {
        (1..at).any(|only| {
            matches!(form(only), "only" | "just")
                && vocabulary[&sentence[only - 1]].role == Role::Negator
        })
    };
    match form(at) {
        "but" => {
            !matches!(form(at.wrapping_sub(1)), "nothing" | "anything" | "all" | "help")
                && !after_not_only()
        }
        "yet" => sentence[at].tag == Tag::Coordinator || form(at.wrapping_sub(1)) == "and",
        _ => true,
    }
}

/// A closing "though" qualifies its own sentence, not another clause.
fn is_concession(sentence: &[Token], at: usize, vocabulary: &Vocabulary) -> bool {
    let word_follows = || {
        sentence
            .get(at + 1)
            .is_some_and(|next| vocabulary[next].role.is_word() || next.is(Flags::TARGET))
    };
    let opening_while = at == 0 && matches!(form_at(sentence, at, vocabulary), "while" | "unlike");
    (vocabulary[&sentence[at]].role == Role::Concession || opening_while) && word_follows()
}

/// The conceded clause runs to the next pause, and contrasts with the main one on either side.
fn concede(sentence: &mut [Token], start: usize, vocabulary: &Vocabulary) {
    let length =
        sentence[start..].iter().take_while(|token| vocabulary[*token].role != Role::Pause).count();
    let opens =
        sentence[..start].iter().all(|token| !matches!(vocabulary[token].role, Role::Content));
    let end = start + length;
    if opens && end + 1 >= sentence.len() {
        return;
    }
    sentence[start..end].iter_mut().for_each(|token| token.emphasise(BEFORE_BUT));
    if opens {
        sentence[end..].iter_mut().for_each(|token| token.emphasise(AFTER_BUT));
    }
    sentence[if opens { end + 1 } else { start }].flags |= Flags::STARTS_CLAUSE | Flags::CONTRASTS;
}

fn starts_clause(sentence: &[Token], at: usize, vocabulary: &Vocabulary) -> bool {
    let (before, token) = (&sentence[at - 1], &sentence[at]);
    let (role_before, role) = (vocabulary[before].role, vocabulary[token].role);
    if token.is(Flags::IN_HASHTAG) && !token.is(Flags::JOINED) {
        // One that closes the sentence or has several words stands alone; "not #happy" does not.
        let has_several_words = sentence.get(at + 1).is_some_and(|next| next.is(Flags::JOINED));
        return has_several_words
            || !matches!(role_before, Role::Negator | Role::Intensifier)
            || before.is(Flags::IN_HASHTAG);
    }
    let subject_follows = || {
        let next = form_at(sentence, at + 1, vocabulary);
        grammar::is_subject_pronoun(next)
            || matches!(
                next,
                "the" | "my" | "our" | "their" | "now" | "then" | "still" | "no" | "not" | "never"
            )
    };
    // "… was kind and Initech was rude", unlike "Acme and Initech were rude".
    let named_subject_follows = || {
        sentence[at + 1..].iter().take(2).map(|it| it.tag).eq([Tag::ProperNoun, Tag::Auxiliary])
            && before.tag != Tag::ProperNoun
            && sentence[..at].iter().any(|token| matches!(token.tag, Tag::Auxiliary | Tag::Verb))
    };
    match role {
        _ if matches!(role_before, Role::Pause | Role::Symbol | Role::Url) => true,
        Role::Symbol | Role::Connector | Role::Concession => true,
        Role::Hedge => matches!(vocabulary.form(token.word), "if" | "unless"),
        Role::Contrast => form_at(sentence, at + 1, vocabulary) == "also",
        _ => {
            token.tag == Tag::Coordinator && (subject_follows() || named_subject_follows())
                || role == Role::Intensifier
                    && vocabulary.form(token.word) == "so"
                    && subject_follows()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::tests::assert_reads;

    #[test]
    fn what_follows_a_contrast_outweighs_what_is_conceded() {
        assert_reads(&[
            "- Good food but bad service",
            "+ Although the start is dull, the film is good",
        ]);
    }
}
