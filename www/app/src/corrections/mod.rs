//! The user's rulings on entries, with undo and redo.

mod controls;
mod report;

use std::rc::Rc;

use sentiloom::settings::Correction;
use sentiloom::view::{Polarity, Ruling};
use sentiloom_protocol::{Changes, Correct, Corrected, RuleOn};

pub use controls::{UndoButtons, YourCorrections, ruling_buttons};
pub use report::ChangeReport;

use crate::app::App;
use crate::state::Activity;

/// Earlier and later lists of corrections, and what the last step changed.
#[derive(Clone, Default)]
pub struct Edits {
    undo: Vec<Vec<Correction>>,
    redo: Vec<Vec<Correction>>,
    pub last: Option<Rc<(String, Changes)>>,
}

enum Step {
    Rule(Correction),
    Withdraw(Correction),
    Undo,
    Redo,
}

impl Step {
    /// What was done, in words.
    fn title(&self, ruling: Ruling) -> String {
        let place = match self {
            Self::Rule(it) | Self::Withdraw(it) => for_target(it),
            Self::Undo | Self::Redo => String::new(),
        };
        match self {
            Self::Rule(Correction { expression, polarity: Some(polarity), .. }) => {
                let but = if ruling == Ruling::InNoPost { ", but no post holds it" } else { "" };
                format!("Pinned “{expression}” as {}{place}{but}", polarity.name())
            }
            Self::Rule(Correction { expression, .. }) => format!("Removed “{expression}”{place}"),
            Self::Withdraw(it) => format!("Withdrew the correction of “{}”{place}", it.expression),
            Self::Undo => "Undone".to_owned(),
            Self::Redo => "Redone".to_owned(),
        }
    }
}

/// Empty for a correction that holds for all.
fn for_target(correction: &Correction) -> String {
    correction.target.as_ref().map_or(String::new(), |target| format!(" for {target}"))
}

impl App {
    pub fn correct(&self, correction: Correction) {
        self.step(Step::Rule(correction));
    }

    /// Pins an expression, or with `None` removes it.
    fn rule(&self, expression: &str, polarity: Option<Polarity>) {
        self.correct(Correction::new(expression, polarity));
    }

    fn step(&self, step: Step) {
        let state = self.now();
        let own = &state.settings.corrections;
        let is_needless = match &step {
            Step::Rule(new) => own
                .last()
                .is_some_and(|it| *it == Correction { entry: it.entry.clone(), ..new.clone() }),
            Step::Withdraw(_) => false,
            Step::Undo => state.edits.undo.is_empty(),
            Step::Redo => state.edits.redo.is_empty(),
        };
        if !is_needless && state.activity.is_none() {
            self.begin(Activity::Waiting("Solving again"));
            self.spawn(async move |app| _ = app.solve(step).await);
        }
    }

    async fn solve(&self, step: Step) -> Option<()> {
        let state = self.now();
        let before = state.settings.corrections.clone();
        let Corrected { ruling, corrections, summary, changes } = match &step {
            Step::Rule(correction) => self.call(RuleOn(correction.clone())).await,
            Step::Withdraw(correction) => {
                let others = before.iter().filter(|it| *it != correction);
                self.call(Correct(others.cloned().collect())).await
            }
            Step::Undo => self.call(Correct(state.edits.undo.last()?.clone())).await,
            Step::Redo => self.call(Correct(state.edits.redo.last()?.clone())).await,
        }?;
        if let (Ruling::Failed, Step::Rule(Correction { expression, polarity, .. })) =
            (ruling, &step)
        {
            let verb = if polarity.is_some() { "pinned" } else { "removed" };
            self.update(|state| state.edits.last = None);
            self.fail(format!(
                "“{expression}” could not be {verb}, and nothing has changed. Try the words as a post writes them."
            ));
            return None;
        }
        self.update(|state| {
            state.edits.record(&step, before);
            state.edits.last = Some(Rc::new((step.title(ruling), changes)));
            state.change_settings(|settings| settings.corrections.clone_from(&corrections));
            (state.summary, state.activity) = (Some(Rc::new(summary)), None);
        });
        Some(())
    }
}

impl Edits {
    /// Notes that other corrections have taken the place of these, so that Undo brings them back.
    pub fn replace(&mut self, before: Vec<Correction>) {
        self.redo.clear();
        self.undo.push(before);
    }

    fn record(&mut self, step: &Step, before: Vec<Correction>) {
        match step {
            Step::Rule(_) | Step::Withdraw(_) => self.replace(before),
            Step::Undo => {
                self.undo.pop();
                self.redo.push(before);
            }
            Step::Redo => {
                self.redo.pop();
                self.undo.push(before);
            }
        }
    }
}
