//! Cuts a post's text into the pieces that a reader sees.

use std::ops::Range;

use crate::base::view::{EntryId, Mark, Mention, Piece};
use crate::stages::lexicon::Lexicon;

/// The bytes of a post that a list shows, and that its own panel does.
pub const SHORT: usize = 600;
pub const LONG: usize = 20_000;

/// The start of a long text, as its author saw it.
pub fn opening(text: &str) -> String {
    let end = text.floor_char_boundary(SHORT);
    shown(&text[..end]) + if end < text.len() { "…" } else { "" }
}

/// About `limit` bytes of `text`, around the first mention of one of `focus`.
pub fn pieces(
    text: &str,
    mentions: &[Mention],
    lexicon: &Lexicon,
    focus: &[EntryId],
    limit: usize,
) -> Vec<Piece> {
    let focus = mentions.iter().find(|mention| focus.contains(&mention.entry));
    let range = around(text, focus.map_or(0, |mention| mention.span.start as usize), limit);
    let plain = |text: &str| Piece { text: shown(text), mark: None };

    let mut pieces = Vec::from_iter((range.start > 0).then(|| plain("…")));
    let mut done = range.start;
    for mention in mentions {
        let (start, end) = (mention.span.start as usize, mention.span.end as usize);
        if start < done || end > range.end {
            continue;
        }
        let entry = &lexicon[mention.entry];
        let mark = Mark {
            normal_form: entry.normal_form.clone(),
            kind: entry.kind,
            polarity: mention.polarity,
            reversed: mention.polarity != entry.polarity,
            contribution: mention.contribution,
        };
        pieces.push(plain(&text[done..start]));
        pieces.push(Piece { text: shown(&text[start..end]), mark: Some(mark) });
        done = end;
    }
    pieces.push(plain(&text[done..range.end]));
    pieces.extend((range.end < text.len()).then(|| plain("…")));
    pieces
}

fn around(text: &str, place: usize, limit: usize) -> Range<usize> {
    let start = place.saturating_sub(limit / 3).min(text.len().saturating_sub(limit));
    text.floor_char_boundary(start)..text.floor_char_boundary(start + limit)
}

/// As its author saw it: Twitter stores "&" as "&amp;", and review sites a new line as a tag.
fn shown(text: &str) -> String {
    let lines = ["<br />", "<br/>", "<br>"]
        .iter()
        .fold(text.to_owned(), |text, tag| text.replace(tag, "\n"));
    html_escape::decode_html_entities(&lines).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_excerpt_holds_its_place_and_cuts_no_character() {
        let text = "꿀잼 ".repeat(500);
        for (place, _) in text.char_indices() {
            let range = around(&text, place, 100);
            assert!(range.contains(&place), "{range:?} lacks {place}");
            assert!(text[range].len() <= 103);
        }
    }

    #[test]
    fn a_short_text_is_whole() {
        assert_eq!(around("must see", 5, 100), 0..8);
        assert_eq!(opening("late &amp; rude<br />&lt;br>"), "late & rude\n<br>");
    }
}
