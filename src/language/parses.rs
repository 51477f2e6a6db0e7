//! Remembers how sentences were parsed. Phrases, features and every correction ask for the same ones.

use std::borrow::Cow;
use std::sync::atomic::{AtomicU16, Ordering::Relaxed};

use super::{Flags, Token, Vocabulary};

/// One token's `Token::attachment`, or 0 until it has one. Threads that parse at once write the same.
#[derive(Default)]
pub(crate) struct Parsed(AtomicU16);

/// `sentence` with its heads, which `parse` gives unless `known` has them.
pub(crate) fn parsed<'a>(
    sentence: &'a [Token],
    known: &[Parsed],
    vocabulary: &Vocabulary,
    parse: impl FnOnce(&mut [Token], &Vocabulary),
) -> Cow<'a, [Token]> {
    if sentence[0].is(Flags::PARSED) {
        return sentence.into();
    }
    let mut tokens = sentence.to_vec();
    if known.iter().all(|it| it.0.load(Relaxed) != 0) {
        tokens.iter_mut().zip(known).for_each(|(token, it)| token.attach(it.0.load(Relaxed)));
    } else {
        parse(&mut tokens, vocabulary);
        tokens.iter().zip(known).for_each(|(token, it)| it.0.store(token.attachment(), Relaxed));
    }
    tokens.into()
}
