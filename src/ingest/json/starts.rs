//! Whether a text is JSON, and where its records start.

use super::keys::Keys;
use super::parse;
use super::value::{Json, Object};

pub fn is_json(start: &str) -> bool {
    let is_record = |line: &&str| line.starts_with("{\"") && line.trim_end().ends_with('}');
    // A part cut from a file of JSON lines starts in the middle of one.
    let is_tail = start.lines().skip(1).take(2).filter(is_record).count() == 2;
    let mut start = start.trim_start();
    while is_remark(start) {
        start = start.split_once(['\n', '\r']).map_or("", |(_, rest)| rest.trim_start());
    }
    let mut marks = start.chars().filter(|c| !c.is_whitespace());
    script_name(start).is_some()
        || matches!(
            (marks.next(), marks.next()),
            (Some('{'), Some('"' | '}')) | (Some('['), Some('{' | '"' | '[' | ']'))
        )
        || (is_tail && start.lines().next().is_some_and(|line| line.trim_end().ends_with('}')))
}

pub fn is_remark(text: &str) -> bool {
    text.starts_with("//") || text.starts_with("```")
}

/// Twitter's archives are scripts: `window.YTD.tweets.part0 = [`.
pub fn script_name(text: &str) -> Option<&str> {
    let name = text.strip_prefix("window.").or(text.strip_prefix("Grailbird.data."))?;
    let end = name.find(|c: char| !c.is_ascii_alphanumeric() && c != '.' && c != '_')?;
    name[end..].trim_start().starts_with('=').then(|| &name[..end])
}

/// Where an object's list of records starts, if that is the member which fails to parse, and the
/// objects around the list, with their members before it.
pub fn list_start<'a>(object: &'a str, keys: &Keys) -> Option<(usize, Vec<Object<'a>>)> {
    const MOST_WRAPPERS: usize = 6;
    let mut rest = object.strip_prefix('{')?;
    let mut wrappers = vec![Object::default()];
    loop {
        let (key, end) = parse::<Json>(rest).ok()?;
        rest = rest[end..].trim_start().strip_prefix(':')?.trim_start();
        if let Ok((value, end)) = parse::<Json>(rest) {
            // Posts that are whole would be passed over in silence.
            if value.is_array() && keys.holds_text(value, 0) && !keys.of(&key.text()).is_aside {
                return Some((object.len() - rest.len(), wrappers));
            }
            wrappers.last_mut()?.0.push((key.text(), value));
            rest = rest[end..].trim_start().strip_prefix(',')?;
        } else if rest.starts_with('{') && wrappers.len() < MOST_WRAPPERS {
            wrappers.push(Object::default());
            rest = &rest[1..];
        } else {
            let (key, list) = (keys.of(&key.text()), Json(rest));
            let is_list =
                list.is_array_of('{') && !key.is_aside && (key.is_list || keys.holds_text(list, 0));
            return is_list.then_some((object.len() - rest.len(), wrappers));
        }
    }
}
