//! Works out which entry each correction names, and solves again.

use rustc_hash::FxHashMap;

use super::analysis::{Analysis, Before};
use crate::base::settings::Correction;
use crate::base::{Error, Settings};

impl Analysis {
    /// Replaces the corrections and solves again, from the tokens that it already has. Its settings
    /// then hold one correction for each entry, and `analyze` with them gives the same result.
    pub fn correct(&mut self, corrections: Vec<Correction>) -> Result<(), Error> {
        let labels = self.labels().map(|(_, label)| label).collect();
        let corrections = self.latest(self.with_entries(corrections));
        let lexicon = self.learn_again(Settings { corrections, ..self.settings.clone() })?;
        self.before = Some(Before { lexicon, labels });
        Ok(())
    }

    fn with_entries(&self, mut corrections: Vec<Correction>) -> Vec<Correction> {
        let entries = self.lexicon.entries();
        let shown = entries.iter().map(|it| (&it.expression, &it.normal_form));
        let ruled = self.settings.corrections.iter();
        let ruled = ruled.filter_map(|it| Some((&it.expression, it.entry.as_ref()?)));
        let forms = entries.iter().map(|it| (&it.normal_form, &it.normal_form));
        let variants = entries.iter().flat_map(|entry| {
            // "1 star" may be listed as a spelling of "5 star".
            let alike = entry.variants.iter().filter(|it| !it.contains(char::is_numeric));
            alike.map(|variant| (variant, &entry.normal_form))
        });
        let mut by_spelling = FxHashMap::default();
        for (spelling, form) in ruled.chain(shown).chain(forms).chain(variants) {
            by_spelling.entry(spelling.clone()).or_insert(form);
        }
        for correction in corrections.iter_mut().filter(|it| it.entry.is_none()) {
            let typed = correction.expression.split_whitespace().collect::<Vec<_>>().join(" ");
            let listed = by_spelling.get(&typed).or_else(|| by_spelling.get(&typed.to_lowercase()));
            correction.entry = listed.map(|&it| it.clone()).or_else(|| self.tokens.form_of(&typed));
        }
        corrections
    }

    /// Drops each that a later one replaces. A pin also holds for the inflections of a phrase.
    fn latest(&self, corrections: Vec<Correction>) -> Vec<Correction> {
        let stems = |correction: &Correction| {
            let form = correction.form();
            let words = form.split(' ').filter(|_| form.contains(' '));
            let languages = &self.tokens.languages;
            words
                .flat_map(|word| languages.all().map(|(_, it)| it.stem(word).into_owned()))
                .collect()
        };
        let mut kept: Vec<(Correction, Vec<String>)> = Vec::new();
        for correction in corrections {
            let own: Vec<String> = stems(&correction);
            kept.retain(|(earlier, stems)| {
                let has_pin = earlier.polarity.or(correction.polarity).is_some();
                // One for all targets replaces those for one, but not the other way round.
                correction.target.is_some() && correction.target != earlier.target
                    || earlier.form() != correction.form()
                        && !(has_pin && !own.is_empty() && own == *stems)
            });
            kept.push((correction, own));
        }
        kept.into_iter().map(|(correction, _)| correction).collect()
    }
}
