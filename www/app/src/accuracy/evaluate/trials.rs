//! The runs of other methods, made one after another and kept while the user looks elsewhere.

use std::rc::Rc;

use sentiloom::Settings;
use sentiloom::view::{Answers, Quality, Trial};
use sentiloom_protocol::{Measured, Overview, RunTrial};
use yew::prelude::*;

use crate::app::App;
use crate::format::counted;
use crate::state::State;

/// All that a trial's figures depend on.
#[derive(Clone, Default, PartialEq)]
struct Basis {
    overview: Option<Rc<Overview>>,
    /// Without the choices that only arrange findings.
    settings: Settings,
    answers: Answers,
}

#[derive(Clone, Default)]
pub struct Trials {
    made_for: Basis,
    done: Vec<(Trial, Measured)>,
    waiting: Vec<Trial>,
    running: Option<Trial>,
}

impl State {
    pub(super) fn answers(&self) -> Answers {
        let found = || self.overview.as_ref().map(|overview| overview.answers.clone());
        self.settings.findings.answers.clone().or_else(found).unwrap_or_default()
    }

    fn basis(&self) -> Basis {
        let settings = Settings { findings: Default::default(), ..(*self.settings).clone() };
        Basis { overview: self.overview.clone(), settings, answers: self.answers() }
    }

    fn trials_hold(&self) -> bool {
        self.summary.is_some() && self.trials.made_for == self.basis()
    }

    fn measured(&self, trial: Trial) -> Option<&Measured> {
        let (_, measured) = self.trials.done.iter().find(|(done, _)| *done == trial)?;
        self.trials_hold().then_some(measured)
    }

    pub(super) fn quality(&self, trial: Trial) -> Option<&Quality> {
        self.measured(trial)?.as_ref().ok()
    }
}

impl App {
    pub(super) fn set_answers(&self, answers: Answers) {
        self.change_findings(|findings| findings.answers = Some(answers));
    }

    fn queue(&self, wanted: &[Trial]) {
        self.update(|state| {
            let (hold, made_for) = (state.trials_hold(), state.basis());
            let trials = Rc::make_mut(&mut state.trials);
            if !hold {
                (trials.made_for, trials.done, trials.waiting) = (made_for, Vec::new(), Vec::new());
            }
            trials.waiting.extend(wanted);
        });
        if self.now().trials.running.is_none() {
            self.spawn(async |app| app.run_waiting().await);
        }
    }

    async fn run_waiting(&self) {
        loop {
            let state = self.now();
            let mut waiting = state.trials.waiting.iter().copied();
            let next =
                waiting.find(|&trial| state.trials_hold() && state.measured(trial).is_none());
            self.update(|state| Rc::make_mut(&mut state.trials).running = next);
            let Some(trial) = next else { return };
            let measured = self.call(RunTrial(state.answers(), trial)).await;
            self.update(|now| {
                let trials = Rc::make_mut(&mut now.trials);
                match measured {
                    None => trials.waiting.clear(),
                    Some(_) if trials.made_for != state.trials.made_for => {}
                    Some(measured) => trials.done.push((trial, measured)),
                }
            });
        }
    }
}

/// The button that starts those of `wanted` that are still to do, or stops them.
pub fn control(app: &App, label: &'static str, wanted: &[Trial]) -> Html {
    let missing: Vec<Trial> =
        wanted.iter().copied().filter(|&it| app.measured(it).is_none()).collect();
    let running = app.trials.running;
    let is_queued = running.is_some() && missing.iter().any(|it| app.trials.waiting.contains(it));
    let status = match running.filter(|trial| wanted.contains(trial)) {
        Some(Trial { method, size: None }) => format!("Running {}…", method.name()),
        Some(Trial { method, size: Some(size) }) => {
            format!("Running {} on {}…", method.name(), counted(size, "post"))
        }
        None => String::new(),
    };
    let is_done = missing.is_empty();
    let onclick = app.on(move |app, _| match is_queued {
        true => {
            app.update(|it| Rc::make_mut(&mut it.trials).waiting.retain(|it| !missing.contains(it)))
        }
        false => app.queue(&missing),
    });
    html! {
        <div class="chips">
            <span class="muted" role="status">{ status }</span>
            <button class="button" aria-disabled={is_done.then_some("true")} {onclick}>
                { if is_queued { "Stop" } else { label } }
            </button>
        </div>
    }
}

/// Why some of `wanted` could not run, once for each method.
pub fn failures(app: &App, wanted: &[Trial]) -> Html {
    let failure = |&trial: &Trial| Some((trial.method, app.measured(trial)?.as_ref().err()?));
    let mut failures: Vec<_> = wanted.iter().filter_map(failure).collect();
    failures.dedup_by_key(|&mut (method, _)| method);
    html! {
        for (method, why) in failures {
            <p class="notice">{ format!("{} could not run. {why}", method.name()) }</p>
        }
    }
}
