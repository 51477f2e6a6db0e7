//! One text that JSON has cut into pieces, as Telegram does with `["not ", {"text": "good"}]`.

use super::keys::Keys;
use super::value::{Json, Object};

/// The keys under which a piece has its words, or smaller pieces.
#[rustfmt::skip]
const WORDS: &[&str] = &[
    "text", "label", "rendered", "simpleText", "plain_text", "$t", "#text", "insert", "value",
    "runs", "takeoutSegments", "segments", "content", "children", "blocks", "ops", "elements",
];
const DEEPEST: usize = 16;

/// Whether a value under a name for a text is that text, and not a post or a list of them.
pub fn is_text(value: Json, keys: &Keys) -> bool {
    let is_piece = |object: Object| {
        object.0.iter().any(|(key, _)| WORDS.contains(&&**key))
            && !object.0.iter().any(|(name, _)| {
                let key = keys.of(name);
                key.is_replies
                    || key.has_role && !WORDS.contains(&&**name) && !name.starts_with("lang")
            })
    };
    match value.each().next() {
        Some(first) => {
            first.is_string()
                || is_piece(first.object())
                    && (first.object().has("type") || first.object().has("insert"))
        }
        None => is_piece(value.object()),
    }
}

/// The words of a cell that holds JSON; `None` if it holds none.
pub fn words_in(cell: &str) -> Option<String> {
    // A list that pandas has written as Python prints it.
    if let Some(items) = cell.strip_prefix("['").and_then(|it| it.strip_suffix("']")) {
        return Some(items.replace("', '", "\n"));
    }
    let mut marks = cell.bytes().filter(|it| !it.is_ascii_whitespace());
    let is_json =
        matches!((marks.next()?, marks.next()?), (b'{', b'"' | b'}') | (b'[', b'{' | b'"' | b']'));
    // YouTube's Takeout writes several pieces with no brackets around them.
    let listed = is_json.then(|| format!("[{cell}]"))?;
    let pieces: Vec<Json> = serde_json::from_str(&listed).ok()?;
    let mut text = String::new();
    pieces.into_iter().for_each(|piece| add(piece, 0, &mut text));
    Some(text)
}

fn add(piece: Json, depth: usize, text: &mut String) {
    if piece.is_string() {
        text.push_str(&piece.text());
    } else if piece.is_array() && depth < DEEPEST {
        // Strings alone are the items of a list, as of pros.
        let items = piece.items();
        let are_lines = items.iter().all(|item| item.is_string());
        for (at, item) in items.into_iter().enumerate() {
            text.extend((are_lines && at > 0).then_some('\n'));
            add(item, depth + 1, text);
        }
    } else if depth < DEEPEST {
        let piece = piece.object();
        let is_text = |key: &str| crate::ingest::names::is_text(&crate::ingest::names::key(key));
        let usual = WORDS.iter().map(|key| piece.get(key));
        let named = piece.0.iter().filter(|(key, _)| is_text(key)).map(|(_, value)| *value);
        if let Some(words) = usual.chain(named).find(|it| it.is_string() || it.is_nested()) {
            add(words, depth + 1, text);
        }
        text.extend((piece.text("type") == "paragraph").then_some('\n'));
    }
}
