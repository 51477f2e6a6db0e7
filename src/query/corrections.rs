//! Makes one correction, and checks in the new lexicon that it took.

use crate::base::Error;
use crate::base::settings::Correction;
use crate::base::view::{Entry, Origin, Ruling};
use crate::study::Study;
use crate::study::analysis::Analysis;

impl Study {
    /// Adds `correction` in place of any other of the same words, however they were written. One
    /// that does not take is withdrawn again.
    pub fn rule(&mut self, correction: Correction) -> Result<Ruling, Error> {
        let result = self.result()?;
        let earlier = result.settings.corrections.clone();
        let result = self.correct([&earlier[..], std::slice::from_ref(&correction)].concat())?;
        let form = result.settings.corrections.last().and_then(|it| it.entry.as_deref());
        let entry = form.and_then(|form| result.entry_in_form(form));
        let ruling = match (entry, correction.polarity) {
            (Some(it), wanted) if correction.target.is_some() => {
                let is_ruled = it.groups.iter().any(|row| row.corrected && row.polarity == wanted);
                if is_ruled { Ruling::Done } else { Ruling::Failed }
            }
            (None, None) if form.is_some() => Ruling::Done,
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
    /// What to tell of the pins that change no verdict.
    pub fn idle_corrections(&self) -> Vec<String> {
        let pins = self.settings.corrections.iter().filter(|it| it.polarity.is_some());
        let idle = pins.filter(|it| self.entry_in_form(it.form()).is_none_or(|it| it.posts == 0));
        let note = |it: &Correction| {
            format!(
                "No post uses “{}”, other than as a name, so its pin changes no verdict.",
                it.expression
            )
        };
        idle.map(note).collect()
    }

    pub(super) fn entry_in_form(&self, form: &str) -> Option<&Entry> {
        self.lexicon.entries().iter().find(|entry| entry.normal_form == form)
    }
}
