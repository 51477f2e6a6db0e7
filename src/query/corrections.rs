//! Makes one correction, and checks in the new lexicon that it took.

use crate::base::Error;
use crate::base::settings::Correction;
use crate::base::view::{Entry, Origin, Ruling};
use crate::language::Sense;
use crate::study::Study;
use crate::study::analysis::Analysis;

impl Study {
    /// Adds `correction` in place of any other of the same words, however they were written. One
    /// that does not take is withdrawn again.
    pub fn rule(&mut self, correction: Correction) -> Result<Ruling, Error> {
        let result = self.result()?;
        let earlier = result.settings.corrections.clone();
        let Some(form) = result.form_of(&correction.expression) else { return Ok(Ruling::Failed) };
        let mut corrections = earlier.clone();
        corrections.retain(|other| result.form_of(&other.expression).as_ref() != Some(&form));
        corrections.push(correction.clone());

        let result = self.correct(corrections)?;
        let entry = result.entry_in_form(&form).or_else(|| {
            // A phrase that was pinned may be listed in the form of the idiom that it matched.
            result.entry_in_form(&result.form_of(&correction.expression)?)
        });
        let ruling = match (entry, correction.polarity) {
            (None, None) => Ruling::Done,
            (Some(it), Some(wanted)) if (it.origin, it.polarity) == (Origin::Corrected, wanted) => {
                if it.posts == 0 {
                    Ruling::InNoPost
                } else {
                    Ruling::Done
                }
            }
            _ => Ruling::Failed,
        };
        if ruling == Ruling::Failed {
            self.correct(earlier)?;
        }
        Ok(ruling)
    }
}

impl Analysis {
    /// The normal form of the entry that `text` shows, or else of `text` as a user types it.
    fn form_of(&self, text: &str) -> Option<String> {
        match self.lexicon.find(text) {
            Some(entry) => Some(self.lexicon[entry].normal_form.clone()),
            None => Some(self.tokens.read_entry(text, Sense::opinion(0.0))?.1.normal_form),
        }
    }

    pub(super) fn entry_in_form(&self, form: &str) -> Option<&Entry> {
        self.lexicon.entries().iter().find(|entry| entry.normal_form == form)
    }
}
