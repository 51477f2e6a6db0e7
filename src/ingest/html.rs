//! The text of a post that a platform gives as HTML.

/// Drops the tags, so that a link split across spans is whole again, and keeps the line breaks.
pub(super) fn to_text(html: &str) -> String {
    let mut text = String::with_capacity(html.len());
    let mut rest = html;
    while let Some((before, after)) = rest.split_once('<')
        && let Some((tag, after)) = after.split_once('>')
    {
        html_escape::decode_html_entities_to_string(before, &mut text);
        match tag.trim_end_matches([' ', '/']) {
            "br" | "/li" => text.push('\n'),
            "/p" | "/blockquote" => text.push_str("\n\n"),
            _ => {}
        }
        rest = after;
    }
    html_escape::decode_html_entities_to_string(rest, &mut text);
    text
}
