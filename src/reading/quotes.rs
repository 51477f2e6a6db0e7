//! Tells an author's own words from the post that they quote.

use crate::language::{Flags, Role, Token, Vocabulary};

/// Marks "RT @name …", "“@name: …”" and lines after ">" as `QUOTED`. A bare repost, with no words
/// of its own, adopts the words that it repeats.
pub(super) fn mark(post: &mut [Token], text: &str, vocabulary: &Vocabulary) {
    let role = |token: &Token| vocabulary[token].role;
    let form = |token: &Token| vocabulary.form(token.word);
    let is_own_word = |token: &Token| {
        role(token).is_word() && !token.is(Flags::QUOTED) && !is_repost_mark(form(token))
    };
    let mut has_own_words = false;
    let mut at = 0;
    while at + 1 < post.len() {
        let before_handle = role(&post[at + 1]) == Role::Handle;
        let end = match role(&post[at]) {
            Role::Quote
                if before_handle && post.get(at + 2).is_some_and(|colon| form(colon) == ":") =>
            {
                post[at + 1..]
                    .iter()
                    .rposition(|token| role(token) == Role::Quote)
                    .map_or(post.len(), |close| at + 2 + close)
            }
            Role::Mark if form(&post[at]) == ">" && starts_line(&post[at], text) => {
                at + 1 + post[at + 1..].iter().take_while(|token| !starts_line(token, text)).count()
            }
            _ if before_handle && is_repost_mark(form(&post[at])) => post.len(),
            _ => {
                has_own_words = has_own_words || is_own_word(&post[at]);
                at += 1;
                continue;
            }
        };
        if has_own_words || post[end..].iter().any(is_own_word) {
            post[at].flags |= Flags::STARTS_SENTENCE;
            post[at..end].iter_mut().for_each(|token| token.flags |= Flags::QUOTED);
            post[end..].iter_mut().take(1).for_each(|token| token.flags |= Flags::STARTS_SENTENCE);
            at = end;
        } else {
            post[at].flags |= Flags::QUOTED;
            at += 1;
        }
    }
}

fn is_repost_mark(form: &str) -> bool {
    matches!(form, "rt" | "mt")
}

fn starts_line(token: &Token, text: &str) -> bool {
    let before = text[..token.span().start as usize].trim_end_matches(' ');
    before.is_empty() || before.ends_with(['\n', '\r'])
}
