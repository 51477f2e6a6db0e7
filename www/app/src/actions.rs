//! The steps of the main job. None changes the state before it has succeeded.

use std::rc::Rc;

use sentiloom::Settings;
use sentiloom::view::{Progress, Stage};
use sentiloom_protocol::{Analyze, Load, NamedBlob};

use crate::app::App;
use crate::place::View;
use crate::results::Tab;
use crate::state::{Activity, Inputs, State};

impl App {
    /// Has the next worker read `files`. The caller must choose the outcome or stop that worker.
    pub async fn read(&self, files: Vec<NamedBlob>, settings: Settings) -> Option<Inputs> {
        self.begin(Activity::Reading(0.0));
        let engine = self.next_engine();
        engine.start();
        let load = Load { files: files.clone(), reading: settings.reading.clone() };
        let Some(overview) = self.answer(engine.call(load)).await else {
            engine.stop();
            return None;
        };
        Some(Inputs { files: files.into(), settings: settings.into(), overview: overview.into() })
    }

    /// Reads `files` in place of the chosen ones, and keeps `settings` as they are given.
    pub async fn load(&self, files: Vec<NamedBlob>, settings: Settings) -> Option<()> {
        let inputs = self.read(files, settings).await?;
        self.update(|state| state.choose(inputs));
        Some(())
    }

    /// Changes the settings of the next analysis.
    pub fn configure(&self, change: impl FnOnce(&mut Settings)) {
        self.update(|state| {
            let Some(mut inputs) = state.draft.clone().or_else(|| state.inputs()) else { return };
            change(Rc::make_mut(&mut inputs.settings));
            state.set_chosen(inputs);
        });
    }

    pub fn discard_draft(&self) {
        self.workers().spare().stop();
        self.update(|state| {
            (state.draft, state.error) = (None, None);
            state.revision += 1;
        });
    }

    pub async fn analyze(&self) -> Option<()> {
        let starting = Activity::Analyzing(Progress { stage: Stage::Tokens, done: 0.0 });
        self.begin(starting);
        let (engine, settings) = (self.prepared_engine(), self.now().chosen().clone());
        self.provide_korean(&engine, settings.language).await?;
        self.begin(starting);
        let summary = self.answer(engine.call(Analyze(settings))).await?;
        if self.now().summary.is_some() {
            self.workers().promote_spare();
        }
        self.update(|state| {
            state.drop_result();
            (state.summary, state.activity) = (Some(Rc::new(summary)), None);
            state.revision += 1;
            if state.view.tab == Tab::Setup {
                state.view = View { scope: state.view.scope.clone(), ..View::default() };
            }
        });
        Some(())
    }

    pub fn cancel(&self) {
        self.workers().interrupt();
        self.update(|state| {
            state.activity = None;
            // What was asked of a stopped worker is asked again.
            state.revision += 1;
        });
    }

    pub fn start_over(&self) {
        self.workers().stop();
        self.update(|state| {
            let (dark, research, revision) = (state.dark, state.research, state.revision + 1);
            *state = State { dark, research, revision, ..State::default() };
        });
    }

    /// Shows that the user must wait. A step that goes on from another keeps what was said during it.
    pub fn begin(&self, activity: Activity) {
        self.update(|state| {
            if state.activity.replace(activity).is_none() {
                (state.error, state.note) = (None, None);
            }
        });
    }
}
