//! The user's rulings on entries, with undo and redo.

mod controls;
mod report;

use std::rc::Rc;

use sentiloom::settings::Correction;
use sentiloom::view::Polarity;
use sentiloom_protocol::{Changes, Correct};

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
    New(Vec<Correction>),
    Undo,
    Redo,
}

impl App {
    /// Pins an expression, or with `None` removes it.
    fn rule(&self, expression: &str, polarity: Option<Polarity>) {
        let mut corrections = self.corrections_without(expression);
        corrections.push(Correction { expression: expression.to_owned(), polarity });
        let title = match polarity {
            Some(polarity) => format!("Pinned “{expression}” as {}", polarity.name()),
            None => format!("Removed “{expression}”"),
        };
        self.step(Step::New(corrections), title);
    }

    fn withdraw(&self, expression: &str) {
        let title = format!("Withdrew the correction of “{expression}”");
        self.step(Step::New(self.corrections_without(expression)), title);
    }

    fn undo(&self) {
        self.step(Step::Undo, "Undone".to_owned());
    }

    fn redo(&self) {
        self.step(Step::Redo, "Redone".to_owned());
    }

    fn corrections_without(&self, expression: &str) -> Vec<Correction> {
        let mut corrections = self.now().settings.corrections.clone();
        corrections.retain(|correction| correction.expression != expression);
        corrections
    }

    fn step(&self, step: Step, title: String) {
        let state = self.now();
        let wanted = match &step {
            Step::New(corrections) => {
                Some(corrections).filter(|it| **it != state.settings.corrections)
            }
            Step::Undo => state.edits.undo.last(),
            Step::Redo => state.edits.redo.last(),
        };
        let Some(wanted) = wanted.filter(|_| state.activity.is_none()).cloned() else { return };
        self.begin(Activity::Waiting("Solving again"));
        self.spawn(async move |app| {
            let Some(corrected) = app.call(Correct(wanted.clone())).await else { return };
            app.update(|state| {
                state.edits.record(&step, state.settings.corrections.clone());
                state.change_settings(|settings| settings.corrections.clone_from(&wanted));
                state.edits.last = Some(Rc::new((title, corrected.changes)));
                (state.summary, state.activity) = (Some(Rc::new(corrected.summary)), None);
            });
        });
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
            Step::New(_) => self.replace(before),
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
