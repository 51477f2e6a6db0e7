//! The steps of the main job.

use std::rc::Rc;

use sentiloom::Settings;
use sentiloom::view::{Progress, Stage};
use sentiloom_protocol::{Analyze, Load, NamedBlob};

use crate::app::App;
use crate::state::Activity;

impl App {
    /// Reads `files` in place of the current ones, and keeps `settings` as they are given.
    pub async fn load(&self, files: Vec<NamedBlob>, settings: Settings) -> Option<()> {
        self.begin(Activity::Reading(0.0));
        let load = Load { files: files.clone(), reading: settings.reading.clone() };
        let overview = self.engine().load(load).await.map_err(|why| self.report(why)).ok()?;
        self.update(|state| {
            (state.files, state.settings) = (Rc::new(files), Rc::new(settings));
            (state.overview, state.activity) = (Some(Rc::new(overview)), None);
            state.revision += 1;
        });
        Some(())
    }

    pub async fn analyze(&self) -> Option<()> {
        self.begin(Activity::Analyzing(Progress { stage: Stage::Tokens, done: 0.0 }));
        let summary = self.call(Analyze((*self.now().settings).clone())).await?;
        self.update(|state| {
            (state.summary, state.activity) = (Some(Rc::new(summary)), None);
            state.revision += 1;
        });
        Some(())
    }

    pub fn cancel(&self) {
        self.engine().stop();
        self.update(|state| (state.summary, state.activity) = (None, None));
    }

    fn begin(&self, activity: Activity) {
        self.update(|state| {
            (state.summary, state.error, state.activity) = (None, None, Some(activity));
        });
    }
}
