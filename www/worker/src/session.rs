//! What the worker holds between requests.

use sentiloom::ingest::Loaded;
use sentiloom::view::{PostId, Progress, Summary};
use sentiloom::{Analysis, Job, Model, Resources};
use sentiloom_protocol::{Analyze, Event, NamedBlob};

use crate::pool;
use crate::posts::Listing;

/// Each report has the page draw again, on a core that the analysis could use.
const STEPS_OF_A_STAGE: f32 = 16.0;

/// Why a request failed, in words for the user.
pub struct Refusal(pub String);

impl<E: std::error::Error> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

pub type Answer<T> = Result<T, Refusal>;

#[derive(Default)]
pub struct Session {
    pub loaded: Loaded,
    pub resources: Resources,
    /// The packed dictionary, for helpers.
    pub korean_file: Option<NamedBlob>,
    pub analysis: Option<Analysis>,
    /// The posts whose verdict the last correction changed.
    pub changed: Vec<PostId>,
    /// The last few lists of posts, so that turning a page does not search again.
    pub listings: Vec<Listing>,
    /// The analysis in the form that judges new text, once that has been asked for.
    pub model: Option<Model>,
}

impl Session {
    pub fn analysis(&self) -> Answer<&Analysis> {
        self.analysis.as_ref().ok_or_else(no_analysis)
    }

    pub fn forget_analysis(&mut self) {
        self.analysis = None;
        self.forget_derived();
    }

    /// Drops what was worked out from the analysis. Call it whenever that changes.
    pub fn forget_derived(&mut self) {
        (self.changed, self.listings, self.model) = Default::default();
    }

    pub async fn analyze(&mut self, Analyze(settings): Analyze) -> Answer<Summary> {
        // A tab may not have room for two analyses.
        self.forget_analysis();
        self.loaded.require_posts()?;
        let mut job = Job::new(&self.loaded.corpus, settings, self.resources.clone())?;
        // What helpers that fail leave undone, `finish` does.
        pool::share(&mut job, self.korean_file.as_ref()).await;
        let mut shown = None;
        let mut report = |progress: Progress| {
            let step = Some((progress.stage, (progress.done * STEPS_OF_A_STAGE) as u8));
            if std::mem::replace(&mut shown, step) != step {
                crate::post(&Event::Progress(progress));
            }
        };
        self.analysis = Some(job.finish(&mut report)?);
        Ok(self.analysis()?.summary.clone())
    }
}

pub fn no_analysis() -> Refusal {
    Refusal("There is no result yet. Press Analyze first.".into())
}
