//! Which worker answers, and what a new one must be told.
//!
//! A worker holds nothing that the state does not also hold, so it can be stopped at any moment.
//! While there is a result, the next one is made by a spare worker, which takes the place of the
//! first only once it has succeeded.

use std::cell::Cell;

use sentiloom_protocol::{Analyze, Load, LoadKorean};

use crate::app::App;
use crate::engine::{Engine, Failure, News};
use crate::state::{Activity, Inputs, State};

const CHANGED: &str = "A file has changed or moved since it was chosen, so the result could not be \
    brought back. Reload the page to open the saved work.";

pub struct Workers {
    engines: [Engine; 2],
    /// The place of the one that holds the work in hand.
    main: Cell<usize>,
}

impl Workers {
    pub fn new(engine: impl FnMut(usize) -> Engine) -> Self {
        Self { engines: std::array::from_fn(engine), main: Cell::new(0) }
    }

    fn main(&self) -> &Engine {
        &self.engines[self.main.get()]
    }

    pub fn spare(&self) -> &Engine {
        &self.engines[1 - self.main.get()]
    }

    /// The spare takes over, and the other's memory goes back to the system.
    pub fn promote_spare(&self) {
        self.main().stop();
        self.main.set(1 - self.main.get());
    }

    pub fn stop(&self) {
        self.engines.iter().for_each(Engine::stop);
    }

    /// Stops those that are at work.
    pub fn interrupt(&self) {
        self.engines.iter().filter(|engine| engine.is_busy()).for_each(Engine::stop);
    }

    /// Takes in what the worker at `place` reports unasked.
    pub fn hear(&self, place: usize, news: News, state: &mut State) {
        let is_restoring = state.is_restoring && place == self.main.get();
        match news {
            News::Activity(_) if is_restoring => {}
            News::Activity(activity) => {
                if matches!(state.activity, Some(Activity::Reading(_) | Activity::Analyzing(_))) {
                    state.activity = Some(activity);
                }
            }
            News::Death(why) => {
                // Another try would end in the same way.
                if is_restoring {
                    state.drop_result();
                }
                (state.activity, state.error) = (None, Some(why.to_owned()));
            }
        }
    }
}

impl App {
    /// The worker that holds the work in hand.
    pub fn engine(&self) -> Engine {
        let engine = self.workers().main().clone();
        if engine.start()
            && let Some(inputs) = self.now().inputs()
        {
            self.restore(&engine, inputs);
        }
        engine
    }

    /// The worker that will make the next result. It may not have read anything.
    pub fn next_engine(&self) -> Engine {
        let workers = self.workers();
        if self.now().summary.is_some() { workers.spare() } else { workers.main() }.clone()
    }

    /// The same, once it has been told to read the chosen files.
    pub fn prepared_engine(&self) -> Engine {
        let (engine, state) = (self.next_engine(), self.now());
        if engine.start() {
            let reading = state.chosen().reading.clone();
            drop(engine.call(Load { files: state.chosen_files().to_vec(), reading }));
        }
        engine
    }

    /// A worker that holds the posts which the set-up screen shows.
    pub fn setup_engine(&self) -> Engine {
        let state = self.now();
        let has_other_posts = state.chosen_overview() != state.overview.as_ref();
        if has_other_posts { self.prepared_engine() } else { self.engine() }
    }

    /// Brings a new worker to where the last one was. Later calls wait their turn.
    fn restore(&self, engine: &Engine, Inputs { files, settings, overview }: Inputs) {
        let state = self.now();
        let read = engine.call(Load { files: files.to_vec(), reading: settings.reading.clone() });
        if state.summary.is_none() {
            return;
        }
        drop(state.korean.clone().map(|dictionary| engine.call(LoadKorean(dictionary))));
        let analyzed = engine.call(Analyze((*settings).clone()));
        // Which posts the last correction changed, only the last worker knew.
        self.update(|state| (state.is_restoring, state.edits.last) = (true, None));
        self.spawn(async move |app| {
            let is_same = async {
                let is_same = read.await?.receipts == overview.receipts;
                analyzed.await.map(|_| is_same)
            };
            if let Ok(false) | Err(Failure::Refused(_)) = is_same.await {
                app.workers().stop();
                app.update(State::drop_result);
                app.fail(CHANGED);
            }
            app.update(|state| state.is_restoring = false);
        });
    }
}
