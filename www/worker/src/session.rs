//! What the worker holds between requests.

use sentiloom::view::{Receipt, Summary};
use sentiloom::{Analysis, Corpus, Resources};
use sentiloom_protocol::{Analyze, Event};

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
    pub corpus: Corpus,
    pub receipts: Vec<Receipt>,
    pub resources: Resources,
    pub analysis: Option<Analysis>,
}

impl Session {
    pub fn analysis(&self) -> Answer<&Analysis> {
        self.analysis.as_ref().ok_or_else(|| Refusal("Press Analyze first.".into()))
    }

    pub fn analyze(&mut self, Analyze(settings): Analyze) -> Answer<Summary> {
        // A tab may not have room for two analyses.
        self.analysis = None;
        let mut report = |progress| crate::post(&Event::Progress(progress));
        self.analysis =
            Some(sentiloom::analyze(&self.corpus, &settings, &self.resources, &mut report)?);
        Ok(self.analysis()?.summary.clone())
    }
}
