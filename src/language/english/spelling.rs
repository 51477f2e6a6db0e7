//! Standard spellings for chat spellings, stretched words and dropped letters.

use std::borrow::Cow;

use compact_str::CompactString;

use super::dictionary::Dictionary;

/// Each stretched letter may stand for one or two, so the choices double with each.
const MOST_STRETCHES: usize = 4;

pub(super) fn standard<'a>(form: &'a str, dictionary: &Dictionary) -> Cow<'a, str> {
    let listed = |form: Cow<'a, str>| dictionary.standard(&form).map_or(form, Cow::Borrowed);
    if dictionary.cost(form).is_some() || dictionary.is_emoticon(form) {
        return listed(form.into());
    }
    if let Some(owner) = form.strip_suffix("'s").and_then(|owner| dictionary.standard(owner)) {
        return owner.into();
    }
    if !form.bytes().all(|letter| letter.is_ascii_lowercase()) {
        return form.into();
    }
    let with_g = || {
        form.ends_with("in")
            .then(|| format!("{form}g"))
            .filter(|full| full.len() > 5 && dictionary.cost(full).is_some())
    };
    listed(
        laughter(form)
            .map(Cow::Borrowed)
            .or_else(|| unstretched(form, dictionary).or_else(with_g).map(Cow::Owned))
            .unwrap_or(form.into()),
    )
}

fn laughter(form: &str) -> Option<&'static str> {
    let rest = form.trim_start_matches(['b', 'p', 'm', 'w']);
    (rest.contains("hah")
        && rest.len() > 4
        && rest.bytes().all(|letter| matches!(letter, b'a' | b'h')))
    .then_some("haha")
}

/// The commonest word that `form` becomes when each run of a letter is cut to one or two.
fn unstretched(form: &str, dictionary: &Dictionary) -> Option<String> {
    let runs = || form.as_bytes().chunk_by(|a, b| a == b);
    // A doubled letter is a stretch only at the end: "lovee", but not "dessert".
    let stretched = runs().any(|run| run.len() > 2)
        || form.len() > 4 && runs().next_back().is_some_and(|run| run.len() > 1);
    let choices = runs().filter(|run| run.len() > 1).count();
    if !stretched || choices > MOST_STRETCHES {
        return None;
    }
    let spell = |mut doubled: u32| {
        let mut word = String::new();
        for run in runs() {
            word.push(run[0].into());
            if run.len() > 1 {
                word.extend((doubled & 1 == 1).then_some(char::from(run[0])));
                doubled >>= 1;
            }
        }
        word
    };
    let words =
        (0..1 << choices).map(spell).filter_map(|word| Some((dictionary.cost(&word)?, word)));
    words.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, word)| word)
}

/// The first letter, and then the consonants, each once, with like sounds made one.
pub(super) fn sound(form: &str) -> Option<CompactString> {
    let mut sound = CompactString::default();
    for (at, letter) in form.chars().enumerate() {
        let letter = match letter {
            'a' | 'e' | 'i' | 'o' | 'u' if at > 0 => continue,
            'k' | 'q' => 'c',
            'z' => 's',
            'a'..='z' => letter,
            _ => return None,
        };
        if !sound.ends_with(letter) {
            sound.push(letter);
        }
    }
    Some(sound)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn variants_get_the_standard_spelling() {
        let cases = [
            ("goooood", "good"),
            ("sooo", "so"),
            ("looovee", "love"),
            ("dont", "don't"),
            ("hahahahah", "haha"),
            ("dessert", "dessert"),
            ("disappointin", "disappointing"),
        ];
        for (form, expected) in cases {
            assert_eq!(standard(form, Dictionary::built_in()), expected);
        }
    }
}
