//! What the worker holds between requests.

use std::io::Read;

use sentiloom::view::{PostQuery, Progress, Ruling, Summary};
use sentiloom::{Analysis, FoundPosts, KoreanDictionary, Study};
use sentiloom_protocol::{
    Analyze, Correct, Corrected, Event, LoadKorean, NamedBlob, NeedsKorean, RuleOn,
};

use crate::ahead::Ahead;
use crate::blob;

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
    pub study: Study,
    /// The packed dictionary, for helpers.
    pub korean_file: Option<NamedBlob>,
    pub ahead: Option<Ahead>,
    /// The built-in lists are loaded.
    pub is_warm: bool,
    /// The last few lists of posts, so that turning a page does not search again.
    pub listings: Vec<(PostQuery, FoundPosts)>,
}

impl Session {
    pub fn result(&self) -> Answer<&Analysis> {
        Ok(self.study.result()?)
    }

    /// The study, for a step that changes its result.
    pub fn changing(&mut self) -> &mut Study {
        self.listings.clear();
        &mut self.study
    }

    pub async fn analyze(&mut self, Analyze(settings): Analyze) -> Answer<Summary> {
        // What helpers that fail leave undone, `finish` does.
        let Some(job) = self.job_for(settings).await? else {
            return Ok(self.result()?.summary.clone());
        };
        let mut shown = None;
        let mut report = |progress: Progress| {
            let step = Some((progress.stage, (progress.done * STEPS_OF_A_STAGE) as u8));
            if std::mem::replace(&mut shown, step) != step {
                crate::post(&Event::Progress(progress));
            }
        };
        Ok(self.changing().finish(job, &mut report)?.summary.clone())
    }

    pub fn correct(&mut self, Correct(corrections): Correct) -> Answer<Corrected> {
        self.changing().correct(corrections)?;
        self.corrected(Ruling::Done)
    }

    pub fn rule(&mut self, RuleOn(correction): RuleOn) -> Answer<Corrected> {
        let ruling = self.changing().rule(correction)?;
        self.corrected(ruling)
    }

    fn corrected(&self, ruling: Ruling) -> Answer<Corrected> {
        let result = self.result()?;
        let (summary, corrections) = (result.summary.clone(), result.settings.corrections.clone());
        Ok(Corrected { ruling, corrections, summary, changes: result.changes() })
    }

    pub fn needs_korean(&mut self, NeedsKorean(language): NeedsKorean) -> Answer<bool> {
        Ok(self.study.needs_korean(language))
    }

    pub fn load_korean(&mut self, LoadKorean(file): LoadKorean) -> Answer<()> {
        let mut packed = Vec::new();
        blob::reader(file.blob.clone(), |_| ()).read_to_end(&mut packed)?;
        self.study.set_korean(KoreanDictionary::unpack(&packed)?);
        self.korean_file = Some(file);
        Ok(())
    }
}
