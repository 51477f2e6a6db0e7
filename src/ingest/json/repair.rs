//! What Python and people write for JSON, and a strict parser refuses.

use crate::ingest::text::Text;

/// Blanks each `NaN` and `Infinity`, and each comma before a closing bracket, in the text at hand.
pub fn repair(text: &mut Text) {
    let rest = text.rest().as_bytes();
    let is_last = |at: usize| matches!(rest[at + 1..].trim_ascii_start(), [b'}' | b']', ..]);
    let patches: Vec<(usize, &str)> = outside_strings(rest)
        .filter_map(|(at, byte)| match byte {
            b'N' if rest[at..].starts_with(b"NaN") => Some((at, "\"\" ")),
            b'-' if rest[at..].starts_with(b"-Infinity") => Some((at, "null     ")),
            b'I' if rest[at..].starts_with(b"Infinity") && !rest[..at].ends_with(b"-") => {
                Some((at, "null    "))
            }
            b',' if is_last(at) => Some((at, " ")),
            _ => None,
        })
        .collect();
    for (at, patch) in patches {
        text.overwrite(at, patch);
    }
}

/// The most brackets that are open at once.
pub fn nesting(json: &[u8]) -> usize {
    let depths = outside_strings(json).scan(0_usize, |depth, (_, byte)| {
        match byte {
            b'{' | b'[' => *depth += 1,
            b'}' | b']' => *depth = depth.saturating_sub(1),
            _ => {}
        }
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}

/// A line end closes a string, so that one cut line does not turn the rest inside out.
fn outside_strings(json: &[u8]) -> impl Iterator<Item = (usize, u8)> {
    let (mut in_string, mut is_escaped) = (false, false);
    json.iter().copied().enumerate().filter(move |&(_, byte)| {
        match byte {
            b'\n' | b'\r' => in_string = false,
            b'"' if !is_escaped => in_string = !in_string,
            _ => {}
        }
        is_escaped = in_string && byte == b'\\' && !is_escaped;
        !in_string
    })
}
