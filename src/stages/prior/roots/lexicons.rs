//! The roots that the user's own lexicons give.

use rustc_hash::FxHashMap;

use super::{Builder, Root};
use crate::base::WordList;
use crate::base::view::LanguageCode;
use crate::language::{Phrase, Sense};

impl Builder<'_> {
    /// Where several lexicons have a word, it gets their mean. It also covers those inflections
    /// that have no value of their own.
    pub(super) fn add_lexicons(&mut self, lexicons: &[WordList], as_seeds: bool) {
        self.add_wildcards(lexicons, as_seeds);
        let mut means: Vec<(LanguageCode, Phrase, f32)> = Vec::new();
        let mut places = FxHashMap::default();
        for (text, value) in lexicons.iter().flat_map(|lexicon| &lexicon.entries) {
            let Some((code, phrase)) = self.tokens.languages.read_phrase(text, Sense::opinion(0.0))
            else {
                continue;
            };
            let place = *places.entry(phrase.normal_form.clone()).or_insert(means.len());
            if place == means.len() {
                means.push((code, phrase, 0.0));
            }
            let (_, phrase, count) = &mut means[place];
            *count += 1.0;
            phrase.sense.value += (value - phrase.sense.value) / *count;
        }
        let mut by_stem = FxHashMap::default();
        for (code, phrase, _) in &means {
            let sense = Sense { seed: as_seeds && phrase.sense.value != 0.0, ..phrase.sense };
            let [stem] = phrase.stems.as_slice() else {
                self.add_phrase(*code, phrase, Root::new(&phrase.normal_form, sense));
                continue;
            };
            by_stem.extend(self.vocabulary.find_stem(*code, stem).map(|stem| (stem, sense)));
            if let Some(word) = self
                .vocabulary
                .find(*code, &phrase.normal_form)
                .filter(|&word| self.may_be_root(word))
            {
                let stays_seed = self.words[word.index()]
                    .as_ref()
                    .is_some_and(|root| root.sense.seed && root.sense.value * sense.value > 0.0);
                self.words[word.index()] = Some(Root::new(
                    self.vocabulary.form(word),
                    Sense { seed: sense.seed || stays_seed, ..sense },
                ));
            }
        }
        for word in self.vocabulary.ids() {
            if let Some(&sense) = by_stem
                .get(&self.vocabulary.stem(word))
                .filter(|_| self.may_be_root(word) && !self.tokens.is_name(word))
            {
                self.words[word.index()]
                    .get_or_insert_with(|| Root::new(self.vocabulary.form(word), sense));
            }
        }
    }

    /// `abandon*` stands for every word that starts so, as in LIWC and Lexicoder. The longest counts.
    fn add_wildcards(&mut self, lexicons: &[WordList], as_seeds: bool) {
        let entries = lexicons.iter().flat_map(|lexicon| &lexicon.entries);
        let values: FxHashMap<String, f32> = entries
            .filter_map(|(text, value)| Some((text.strip_suffix('*')?.to_lowercase(), *value)))
            .filter(|(start, _)| start.len() > 2 && start.chars().all(char::is_alphabetic))
            .collect();
        if values.is_empty() {
            return;
        }
        for word in self.vocabulary.ids() {
            let form = self.vocabulary.form(word);
            let value = (1..=form.len()).rev().find_map(|end| values.get(form.get(..end)?));
            if let Some(&value) =
                value.filter(|_| self.may_be_root(word) && !self.tokens.is_name(word))
            {
                let sense = Sense { seed: as_seeds && value != 0.0, ..Sense::opinion(value) };
                self.words[word.index()] = Some(Root::new(form, sense));
            }
        }
    }
}
