//! Undoes what collectors and spreadsheets do to texts and ids.

use std::borrow::Cow;

use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::row::{Sample, number};
use crate::base::formulas::unguard;
use crate::base::settings::Reading;
use crate::ingest::{html, json};

/// The habits of the tool that wrote a table.
pub struct Habits {
    pub tool: Option<&'static str>,
    escapes_newlines: bool,
    writes_html: bool,
    /// It is read as at format version 1.
    is_as_first: bool,
    guards_formulas: bool,
}

impl Habits {
    pub fn of(sample: &Sample, text: usize, reading: &Reading) -> Self {
        let has = |key: &str| sample.column(key).is_some();
        let is_twarc = has("twarcversion") || has("referencedtweetsretweetedid");
        let is_own = has("positiveexpressions") && has("negativecues");
        let tools = [
            (is_own, "Sentiloom"),
            (is_twarc, "twarc-csv"),
            (has("statusid") && has("screenname"), "rtweet"),
            (has("idstr") && has("fromuser"), "TAGS"),
            (has("tweet") && has("conversationid"), "twint"),
        ];
        Self {
            tool: tools.into_iter().find(|&(is_it, _)| is_it).map(|(_, name)| name),
            escapes_newlines: is_twarc && !is_own,
            guards_formulas: is_own,
            writes_html: sample.keys[text] == "textdisplay"
                || reading.is_since(2) && sample.share(text, |it| it.starts_with("<p>")) > 0.5,
            is_as_first: !reading.is_since(2),
        }
    }

    pub fn is_removed(&self, text: &str) -> bool {
        if self.is_as_first { is_plainly_removed(text) } else { is_removed(text) }
    }

    pub fn unguard<'a>(&self, cell: &'a str) -> &'a str {
        if self.guards_formulas { unguard(cell) } else { cell }
    }

    pub fn restore<'a>(&self, text: &'a str) -> Cow<'a, str> {
        let text = match text {
            _ if self.guards_formulas => Cow::Borrowed(unguard(text)),
            _ if !self.is_as_first
                && let Some(words) = json::words_in(text) =>
            {
                Cow::Owned(words)
            }
            _ if self.writes_html => Cow::Owned(html::to_text(text)),
            _ if self.escapes_newlines && text.contains('\\') => {
                Cow::Owned(text.replace("\\r", "").replace("\\n", "\n"))
            }
            _ => Cow::Borrowed(text),
        };
        let has_escape = memchr::memchr(b'<', text.as_bytes()).is_some() && text.contains("<U+");
        if has_escape { Cow::Owned(decode_r_escapes(&text)) } else { text }
    }
}

/// "[deleted]", or "[ Removed by Reddit on account of… ]".
pub fn is_removed(text: &str) -> bool {
    let Some(notice) = text.trim().strip_prefix('[').and_then(|it| it.strip_suffix(']')) else {
        return false;
    };
    let mut words = notice.split_whitespace();
    let is_gone =
        |word: &str| ["removed", "deleted"].iter().any(|it| word.eq_ignore_ascii_case(it));
    words.next().is_some_and(is_gone) && matches!(words.next(), None | Some("by"))
}

/// The only notices that version 1 knew.
pub fn is_plainly_removed(text: &str) -> bool {
    matches!(text.trim(), "[deleted]" | "[removed]" | "[deleted by user]")
}

/// Joins accents and Korean letters that macOS stores apart, so that equal words are equal.
#[inline]
pub fn composed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { composed_beyond_ascii(text) }
}

fn composed_beyond_ascii(text: &str) -> Cow<'_, str> {
    // Latin letters, punctuation, whole syllables and emoji never change, and need no look-up.
    let is_stable = |character| matches!(character, ..'\u{300}' | '가'..='힣' | 'ㄱ'..='ㆎ' | '‐'..='‧' | '☀'..='➿' | '\u{1f300}'..='\u{1faff}');
    if text.chars().all(is_stable) || is_nfc(text) {
        text.into()
    } else {
        text.nfc().collect::<String>().into()
    }
}

/// R on Windows writes ⚾ as `<U+26BE>`.
fn decode_r_escapes(text: &str) -> String {
    let mut pieces = text.split("<U+");
    let mut decoded = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let escape = piece.split_once('>').and_then(|(digits, rest)| {
            Some((char::from_u32(u32::from_str_radix(digits, 16).ok()?)?, rest))
        });
        match escape {
            Some((character, rest)) => decoded.extend([character.encode_utf8(&mut [0; 4]), rest]),
            None => decoded.extend(["<U+", piece]),
        }
    }
    decoded
}

/// Drops the `x` that rtweet puts before an id, and the `.0` that pandas puts after one.
pub fn plain_id(id: &str) -> &str {
    let unguarded = id.strip_prefix('x').filter(|digits| digits.len() >= 8);
    unguarded.or(id.strip_suffix(".0")).filter(|digits| is_digits(digits)).unwrap_or(id)
}

/// Whether a spreadsheet has rounded an id, as to `1.26426E+18`.
pub fn is_rounded(id: &str) -> bool {
    matches!(id.as_bytes(), [b'1'..=b'9', b'.' | b',', ..] | [b'1'..=b'9', b'E' | b'e', b'+', ..])
        && id.contains(['E', 'e'])
        && number(id).is_some_and(|number| number >= 1e11)
}

/// The id at the end of a post's address.
pub fn id_in_link(link: &str) -> Option<&str> {
    link.rsplit_once('/').map(|(_, id)| id).filter(|id| is_digits(id) && link.contains("/status"))
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
