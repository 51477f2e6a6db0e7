//! Tells English from other languages in Latin letters.

use std::sync::LazyLock;

use whatlang::{Detector, Lang};

use crate::language::{Flags, Role, Token, Vocabulary};

/// Fewer unknown words than this are slang or names as likely as another language.
const FEWEST_FOREIGN_WORDS: usize = 3;
/// How sure the detector must be of a language other than English.
const SURE: f64 = 0.5;

/// It has only to tell English from the rest, so one language stands for each family: its time grows
/// with their number.
static DETECTOR: LazyLock<Detector> = LazyLock::new(|| {
    use Lang::{Deu, Eng, Fin, Fra, Ind, Ita, Nld, Pol, Por, Spa, Swe, Tgl, Tur};
    Detector::with_allowlist(vec![Eng, Spa, Por, Fra, Ita, Deu, Nld, Swe, Pol, Fin, Tur, Ind, Tgl])
});

/// Whether a post in Latin letters is in another language than English. The detector is slow, and
/// errs on short and slangy posts, so it sees only those in which many words are unknown.
pub(super) fn is_foreign(text: &str, post: &[Token], vocabulary: &Vocabulary) -> bool {
    let is_plain = |token: &&Token| {
        let role = vocabulary[*token].role;
        role.is_word()
            && !matches!(role, Role::Number | Role::Symbol)
            && !token.is(Flags::IN_HASHTAG | Flags::TARGET)
            && !is_code(token.span().of(text))
    };
    // Short words are shared by chance: "no", "a", "me".
    let is_plainly_english = |token: &&Token| {
        let word = &vocabulary[*token];
        (word.role != Role::Content || word.sense.is_some()) && token.span().of(text).len() > 2
    };
    let plain = || post.iter().filter(is_plain);
    if post.iter().filter(|token| !vocabulary[*token].known).count() < FEWEST_FOREIGN_WORDS {
        return false;
    }
    let unknown = plain().filter(|token| !vocabulary[*token].known).count();
    if unknown < FEWEST_FOREIGN_WORDS
        || 5 * unknown < 2 * plain().count()
        || 3 * plain().filter(is_plainly_english).count() >= plain().count()
    {
        return false;
    }
    // With so few known words and none plainly English, there is nothing to judge in any case.
    if unknown >= 2 * FEWEST_FOREIGN_WORDS
        && 3 * unknown >= 2 * plain().count()
        && !plain().any(|it| is_plainly_english(&it))
    {
        return true;
    }
    let words: Vec<&str> = plain().map(|token| token.span().of(text)).collect();
    let mostly_unknown =
        3 * unknown >= 2 * words.len() && words.len() >= 2 * FEWEST_FOREIGN_WORDS - 2;
    DETECTOR.detect(&words.join(" ")).is_some_and(|found| {
        found.lang() != Lang::Eng && (found.confidence() >= SURE || mostly_unknown)
    })
}

/// Account names, product codes and what is left of a link belong to no language.
fn is_code(word: &str) -> bool {
    word.len() == 1
        || word.starts_with("http")
        || word == "co"
        || word.bytes().any(|byte| byte.is_ascii_digit())
}
