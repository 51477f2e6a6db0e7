//! Finds typed text in posts and entries, whatever its letter case and its kind of apostrophe.

pub(super) struct Search {
    wanted: String,
    /// Scratch space.
    folded: String,
}

impl Search {
    /// `None` if there is nothing to look for.
    pub fn new(typed: &str) -> Option<Self> {
        let mut wanted = String::new();
        fold(typed.trim(), &mut wanted);
        (!wanted.is_empty()).then_some(Self { wanted, folded: String::new() })
    }

    pub fn is_in(&mut self, text: &str) -> bool {
        fold(&html_escape::decode_html_entities(text), &mut self.folded);
        self.folded.contains(&self.wanted)
    }
}

/// Phones type curly quotation marks, and keyboards straight ones.
fn fold(text: &str, folded: &mut String) {
    folded.clear();
    if text.is_ascii() {
        folded.push_str(text);
        return folded.make_ascii_lowercase();
    }
    folded.extend(text.chars().flat_map(char::to_lowercase).map(|letter| match letter {
        '’' | '‘' | 'ʼ' => '\'',
        '“' | '”' => '"',
        'ς' => 'σ',
        _ => letter,
    }));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn either_apostrophe_finds_both() {
        for typed in ["Can’t", " can't "] {
            let mut search = Search::new(typed).unwrap();
            assert!(["I CAN'T", "I can’t", "I can&#39;t"].iter().all(|text| search.is_in(text)));
            assert!(!search.is_in("I cant"));
        }
    }
}
