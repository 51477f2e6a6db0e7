//! What the default method learns of a corpus before the user has a say. A correction starts from it.

use super::{Run, lee};
use crate::base::{Settings, parallel};
use crate::stages::candidates::{Runs, frequent_runs};
use crate::stages::prior::{Added, BuiltIn, Prior};
use crate::stages::slots::{self, Slots, Survey};

pub(crate) struct Groundwork {
    /// They are kept only where there are several groups to tell apart.
    pub(super) slots: Option<Slots>,
    pub(super) runs: Runs,
    /// Slang, shifted phrases, and the words that the slots propose.
    found: Vec<Added>,
}

impl Groundwork {
    pub(super) fn new(run: Run<'_>) -> Self {
        let settings = Settings { corrections: Vec::new(), ..run.settings.clone() };
        let (run, tokens) = (Run { settings: &settings, ..run }, run.tokens);
        let find_roots = || {
            let (mut prior, mut found) = (run.prior(BuiltIn::Everything), run.slang());
            prior.add(&found, tokens);
            let shifted = lee::surely_shifted(run, &prior);
            prior.add(&shifted, tokens);
            let (slots, discovered) = read_slots(run, &prior);
            found.extend(shifted.into_iter().chain(discovered));
            (slots, found)
        };
        let ((slots, found), runs) = parallel::join(find_roots, || frequent_runs(tokens));
        Self { slots: Some(slots), runs, found }
    }

    /// The roots to add to the prior. What the user ruled on is not for the corpus to shift.
    pub(super) fn roots(&self, settings: &Settings) -> Vec<Added> {
        let for_all = settings.corrections.iter().filter(|it| it.target.is_none());
        let ruled: Vec<String> = for_all.map(|it| format!(" {} ", it.form())).collect();
        let holds_one = |phrase: String| ruled.iter().any(|words| phrase.contains(words));
        let stands = |it: &&Added| !it.is_shifted || !holds_one(format!(" {} ", it.normal_form));
        self.found.iter().filter(stands).cloned().collect()
    }
}

fn read_slots(run: Run<'_>, prior: &Prior) -> (Slots, Vec<Added>) {
    let (tokens, survey) = (run.tokens, Survey::new(run.tokens, prior));
    let model_of = |word| tokens.languages[tokens.vocabulary.language(word)].slot_model();
    let discovered = slots::discover(&survey.profiles(tokens, model_of), tokens, prior);
    (survey.slots, discovered)
}
