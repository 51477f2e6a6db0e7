//! What the worker holds between requests.

use std::io::Read;

use sentiloom::view::{PostQuery, Progress, Ruling, Summary};
use sentiloom::{Analysis, FoundPosts, KoreanDictionary, Study};
use sentiloom_protocol::{
    Analyze, Correct, Corrected, Event, LoadKorean, NamedBlob, NeedsKorean, RuleOn,
};

use crate::{blob, pool, room};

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
    korean_file: Option<NamedBlob>,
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
        if let Some(why) = room::lack_of(&self.study.loaded().corpus) {
            return Err(Refusal(why));
        }
        let mut job = self.study.job(settings)?;
        // What helpers that fail leave undone, `finish` does.
        pool::share(&mut job, self.korean_file.as_ref()).await;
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
