//! Repairs text whose UTF-8 was once taken for single bytes, or printed as Python's `b'…'`.
//!
//! The one port of ftfy to Rust brings all of ICU and two engines for regular expressions, which a
//! page cannot afford. This does only the part of its work that is certain.

use std::borrow::Cow;
use std::sync::LazyLock;

use encoding_rs::{Encoding, MACINTOSH, WINDOWS_1252};
use memchr::{memchr_iter, memchr3_iter};

use super::{Row, composed};
use crate::base::settings::Reading;

/// Text can have been misread more than once.
const MOST_LAYERS: usize = 3;

/// A row with its cells repaired; `None` if it needs no repair.
pub fn repair_row(row: &Row, reading: &Reading) -> Option<Row> {
    let bytes = row.cells.joined().as_bytes();
    // Every misreading puts a letter from À to ÿ, whose accent may be stored apart, or a √, before
    // another character outside ASCII.
    let is_misread = |at: usize| match bytes[at] {
        0xE2 => bytes[at..].starts_with("√".as_bytes()),
        _ => bytes.get(at + 2).is_some_and(|next| !next.is_ascii()),
    };
    let is_suspect = memchr3_iter(0xC3, 0xCC, 0xE2, bytes).any(is_misread)
        || memchr_iter(b'\\', bytes).any(|at| bytes.get(at + 1) == Some(&b'x'))
        || row.cells.iter().any(opens_literal);
    if !is_suspect || !reading.is_since(2) {
        return None;
    }
    let mut repaired = Row { line: row.line, ..Row::default() };
    for cell in row.cells.iter() {
        let tidy = if reading.is_since(3) { tidied(cell) } else { cell.into() };
        let sound = repair(&tidy);
        repaired.cells.push(if sound == tidy { cell } else { &sound });
    }
    (repaired.cells != row.cells).then_some(repaired)
}

fn opens_literal(cell: &str) -> bool {
    let quoted = cell.trim_ascii_start().strip_prefix('b');
    quoted.is_some_and(|it| it.starts_with(['\'', '"', '‘', '’', '“', '”']))
}

/// Undoes what befell a text after it was garbled: its accents were stored apart, or a literal's
/// quotes were curled, or its end was cut off.
fn tidied(cell: &str) -> Cow<'_, str> {
    if !opens_literal(cell) || literal(cell).is_some() {
        return composed(cell);
    }
    let mut text = cell.trim_ascii().replace(['‘', '’'], "'").replace(['“', '”'], "\"");
    if literal(&text).is_none() && text.contains("\\x") {
        // The cut may fall inside an escape, or between the bytes of one character.
        let quote = char::from(text.as_bytes()[1]);
        let ends =
            std::iter::once(text.len()).chain(text.rmatch_indices('\\').take(4).map(|it| it.0));
        let mut closed = ends.map(|end| format!("{}{quote}", &text[..end]));
        text = closed.find(|it| unescape(it).is_some_and(|it| !it.is_ascii())).unwrap_or(text);
    }
    if literal(&text).is_some() { text.into() } else { composed(cell) }
}

fn repair(cell: &str) -> Cow<'_, str> {
    static MISREADINGS: LazyLock<[Misreading; 2]> =
        LazyLock::new(|| [WINDOWS_1252, MACINTOSH].map(Misreading::new));
    let mut text = unescape(cell).map_or(Cow::Borrowed(cell), Cow::Owned);
    for _ in 0..MOST_LAYERS {
        match MISREADINGS.iter().filter(|_| !text.is_ascii()).find_map(|it| it.undo(&text)) {
            Some(repaired) => text = repaired.into(),
            None => break,
        }
    }
    text
}

/// What stands between the quotes of `b'…'` or `b"…"`.
fn literal(cell: &str) -> Option<&str> {
    let quoted = cell.trim_ascii().strip_prefix('b')?;
    let quote = quoted.chars().next().filter(|it| matches!(it, '\'' | '"'))?;
    let inner = quoted[1..].strip_suffix(quote)?;
    let is_escaped = |(at, _)| inner[..at].ends_with('\\');
    (inner.is_ascii() && inner.match_indices(quote).all(is_escaped)).then_some(inner)
}

/// The text of a bytes literal, or of one whose quotes someone has stripped.
fn unescape(cell: &str) -> Option<String> {
    let inner = literal(cell);
    let mut rest = inner.or(Some(cell).filter(|it| it.is_ascii() && it.contains("\\x")))?;
    let mut bytes = Vec::with_capacity(rest.len());
    while let Some((before, escape)) = rest.split_once('\\') {
        let (byte, length) = match *escape.as_bytes().first()? {
            b'x' => (u8::from_str_radix(escape.get(1..3)?, 16).ok()?, 3),
            b'n' => (b'\n', 1),
            b'r' => (b'\r', 1),
            b't' => (b'\t', 1),
            same @ (b'\\' | b'\'' | b'"') => (same, 1),
            _ => return None,
        };
        bytes.extend(before.bytes().chain([byte]));
        rest = &escape[length..];
    }
    bytes.extend(rest.bytes());
    String::from_utf8(bytes).ok().filter(|text| inner.is_some() || !text.is_ascii())
}

/// An encoding of single bytes that UTF-8 is often taken for.
struct Misreading {
    /// What it shows for the bytes from 0x80 on.
    shown: Vec<char>,
    is_windows: bool,
}

impl Misreading {
    fn new(encoding: &'static Encoding) -> Self {
        let bytes: Vec<u8> = (0x80..=0xFF).collect();
        let shown = encoding.decode_without_bom_handling(&bytes).0.chars().collect();
        Self { shown, is_windows: encoding == WINDOWS_1252 }
    }

    fn byte(&self, shown: char) -> Option<u8> {
        match shown {
            '\0'..='\x7F' => None,
            // Latin-1, as Meta's exports have it, differs from Windows only in what it cannot show.
            '\u{80}'..='\u{FF}' if self.is_windows => Some(shown as u8),
            _ => self.shown.iter().position(|&it| it == shown).map(|at| 0x80 + at as u8),
        }
    }

    /// The character that `shown` starts with, and how many were shown for it.
    fn written(&self, shown: &[char]) -> Option<(char, usize)> {
        let mut bytes = [self.byte(*shown.first()?)?, 0, 0, 0];
        let length = Some(bytes[0].leading_ones() as usize).filter(|it| (2..=4).contains(it))?;
        let mut is_lost = false;
        for (byte, &shown) in bytes[1..length].iter_mut().zip(shown.get(1..length)?) {
            // Windows has no character for five bytes, and programs then write this one.
            is_lost |= shown == char::REPLACEMENT_CHARACTER;
            *byte = if shown == char::REPLACEMENT_CHARACTER { 0x9D } else { self.byte(shown)? };
        }
        let written = str::from_utf8(&bytes[..length]).ok()?.chars().next()?;
        match written {
            _ if !is_lost => Some((written, length)),
            // The four others that it could be are marks that nobody types.
            '”' => Some((written, length)),
            _ => (length == 4 && shown[1] != char::REPLACEMENT_CHARACTER)
                .then_some((char::REPLACEMENT_CHARACTER, length)),
        }
    }

    /// `None` unless some character was surely misread. "CAFÉ®" and "café…”" are sound UTF-8 too.
    fn undo(&self, text: &str) -> Option<String> {
        let shown: Vec<char> = text.chars().collect();
        let mut found = Vec::new();
        let (mut at, mut is_sure, mut is_all) = (0, false, true);
        while at < shown.len() {
            let Some((written, length)) = self.written(&shown[at..]) else {
                is_all &= shown[at].is_ascii();
                at += 1;
                continue;
            };
            let follows_one =
                found.last().is_some_and(|&(start, length, _, _)| start + length == at);
            let is_evident =
                self.is_evident(written, &shown, at, length) || follows_one && self.is_windows;
            is_sure |= is_evident;
            found.push((
                at,
                length,
                written,
                is_evident || self.written(&shown[at + length..]).is_some(),
            ));
            at += length;
        }
        // In a text that also has sound accents, a doubtful pair is left as it is.
        found.retain(|&(.., is_evident)| is_evident || is_all);
        let mut repaired = String::with_capacity(text.len());
        let mut done = 0;
        for (start, length, written, _) in found.into_iter().filter(|_| is_sure) {
            repaired.extend(shown[done..start].iter().chain([&written]));
            done = start + length;
        }
        repaired.extend(&shown[done..]);
        is_sure.then_some(repaired)
    }

    /// Whether nobody would write what was shown for `written`, from `at` on.
    fn is_evident(&self, written: char, shown: &[char], at: usize, length: usize) -> bool {
        let before = at.checked_sub(1).map_or(' ', |at| shown[at]);
        let after = shown.get(at + length).copied().unwrap_or(' ');
        let is_in_word = before.is_ascii_lowercase() || after.is_ascii_lowercase();
        match written {
            '\u{2000}'..='\u{2BFF}' | '\u{FE00}'..='\u{FFFF}' | '\u{1F000}'..='\u{1FAFF}' => true,
            _ if !self.is_windows => before.is_ascii_lowercase() && ('À'..='ÿ').contains(&written),
            _ if shown[at + 1..at + length].iter().any(|it| it.is_control()) => true,
            '\u{A0}'..='¿' => true,
            // Portuguese in capitals can end in Ã.
            'À'..='ÿ' => !before.is_uppercase() || after.is_alphabetic(),
            'Ā'..='ſ' => is_in_word,
            _ => false,
        }
    }
}
