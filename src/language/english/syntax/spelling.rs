//! Brings the endless forms that posts have to the few that the dictionary has.

use std::borrow::Cow;

use super::dictionary::{Dictionary, Entry};

/// Stands for every emoji and emoticon.
pub(super) const FACE: &str = ":)";

/// One form for all faces, all runs of a punctuation mark, and all numbers of a pattern.
pub(super) fn plain(form: &str) -> Cow<'_, str> {
    if is_face(form) {
        FACE.into()
    } else if !form.contains(char::is_alphanumeric) {
        plain_punctuation(form).into()
    } else if form.len() > 1 && form.contains(|c: char| c.is_ascii_digit()) {
        form.replace(|c: char| c.is_ascii_digit(), "0").into()
    } else {
        form.into()
    }
}

fn is_face(form: &str) -> bool {
    let is_picture = |c| matches!(c, '\u{2300}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}');
    let upright = form.strip_prefix([':', ';', '=']).is_some_and(|rest| {
        let mouth = rest.trim_start_matches(['-', '\'']);
        !mouth.is_empty() && mouth.chars().all(|c| "()[]dpos/\\|*3".contains(c))
    });
    upright
        || form.starts_with(is_picture)
        || form.starts_with("<3")
        || matches!(form, "(:" | "):" | "(;" | "</3" | "xd" | "^^" | "^_^" | "-_-" | "-.-" | ">_<")
}

fn plain_punctuation(form: &str) -> &str {
    match form.chars().next() {
        _ if form.contains('?') => "?",
        _ if form.contains('!') => "!",
        _ if form.contains("..") || form.contains('…') => "...",
        _ if form.starts_with("--") => "--",
        Some('–' | '—') => "--",
        Some('“' | '”' | '«' | '»') => "\"",
        Some(first) => &form[..first.len_utf8()],
        None => form,
    }
}

/// The dictionary's spelling of `form` and its entry: "loooove" is "love", and "rockin" "rocking".
pub(super) fn look_up<'a>(form: &'a str, dictionary: Dictionary) -> (Cow<'a, str>, Entry) {
    let form = plain(form);
    if let Some(entry) = dictionary.get(&form) {
        return (form, entry);
    }
    let stem = form.trim_end_matches('\'');
    let respellings = [
        stem.ends_with("in").then(|| format!("{stem}g")),
        shorten_runs(&form, 2),
        shorten_runs(&form, 1),
    ];
    let known = respellings.into_iter().flatten().filter_map(|respelt| {
        let entry = dictionary.get(&respelt)?;
        Some((respelt.into(), entry))
    });
    // "sooo" may shorten to a rare word as well as to the common one that was meant.
    known.min_by_key(|(_, entry)| entry.usual.is_none()).unwrap_or((form, Entry::default()))
}

/// Cuts each run of three or more of a letter to `keep`; `None` if there is no such run.
fn shorten_runs(form: &str, keep: usize) -> Option<String> {
    let is_long = |run: &[u8]| run.len() >= 3 && run[0].is_ascii_alphabetic();
    let runs = || form.as_bytes().chunk_by(|a, b| a == b);
    if !runs().any(is_long) {
        return None;
    }
    let bytes = runs().flat_map(|run| if is_long(run) { &run[..keep] } else { run });
    String::from_utf8(bytes.copied().collect()).ok()
}

#[cfg(test)]
mod tests {
    use super::{super::ENGLISH, *};

    #[test]
    fn forms_of_one_kind_share_a_spelling() {
        let kinds: [(&str, &[&str]); 8] = [
            (FACE, &["😡", "❤️", ":-(", ":d", ";)))", "<33"]),
            ("!", &["!!!", "!."]),
            ("?", &["?!?", "!?"]),
            ("...", &["..", "…", "....."]),
            ("00:00", &["10:45"]),
            ("love", &["loooove", "loveeee"]),
            ("good", &["goooood"]),
            ("stinking", &["stinkin", "stinkin'"]),
        ];
        for (expected, forms) in kinds {
            for form in forms {
                assert_eq!(look_up(form, ENGLISH.dictionary).0, expected, "{form}");
            }
        }
    }
}
