//! One owner for posts, lexicons, settings and result.

pub(crate) mod analysis;
mod corrections;
pub(crate) mod exclusions;
pub(crate) mod features;
pub(crate) mod job;
mod kinds;
mod model;
pub(crate) mod posts;
mod shifts;
pub(crate) mod summary;
pub(crate) mod tagging;
pub mod training;

use std::sync::Arc;

use crate::base::settings::{Correction, Reading, Targets};
use crate::base::view::{FindingsSettings, LanguageCode, Progress, Rule};
use crate::base::{Corpus, Error, Settings};
use crate::ingest::{self, Input, Loaded};
use crate::language::korean::KoreanDictionary;
use crate::methods::model::Model;
use analysis::{Analysis, Resources};
use job::Job;

/// Some posts and lexicons, and the last good result. A step that fails changes nothing.
///
/// The result keeps the posts and the settings that it came from, so it outlasts the reading of
/// other files. Questions are asked of it: see [`Analysis`].
#[derive(Default)]
pub struct Study {
    loaded: Arc<Loaded>,
    korean: KoreanDictionary,
    result: Option<Analysis>,
}

impl From<Loaded> for Study {
    fn from(loaded: Loaded) -> Self {
        Self { loaded: Arc::new(loaded), ..Self::default() }
    }
}

impl From<Corpus> for Study {
    fn from(corpus: Corpus) -> Self {
        Loaded::from(corpus).into()
    }
}

impl Study {
    /// Reads files in place of those read before. Each has a receipt, which says what it held.
    pub fn read<'a>(
        &mut self,
        inputs: impl IntoIterator<Item = Input<'a>>,
        reading: &Reading,
    ) -> &Loaded {
        // Frees the posts first, unless the result is of them.
        self.loaded = Arc::default();
        self.loaded = Arc::new(ingest::read(inputs, reading));
        &self.loaded
    }

    /// What the next analysis will be of.
    pub fn loaded(&self) -> &Loaded {
        &self.loaded
    }

    pub fn korean(&self) -> &KoreanDictionary {
        &self.korean
    }

    /// Whether the posts cannot be analyzed until [`Study::set_korean`], as only happens in WebAssembly.
    pub fn needs_korean(&self, language: Option<LanguageCode>) -> bool {
        self.korean.is_missing_for(&self.loaded.corpus, language)
    }

    pub fn set_korean(&mut self, dictionary: KoreanDictionary) {
        self.korean = dictionary;
    }

    /// Learns a lexicon from the posts and judges each.
    pub fn analyze(
        &mut self,
        settings: Settings,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<&Analysis, Error> {
        self.finish(self.job(settings)?, progress)
    }

    /// As [`Study::analyze`], by the shortest way from the result that it has.
    pub fn update(
        &mut self,
        settings: Settings,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<&Analysis, Error> {
        let own = self.result.as_ref().filter(|it| Arc::ptr_eq(&it.loaded, &self.loaded));
        let Some(mut own) = own.map(|result| result.settings.clone()) else {
            return self.analyze(settings, progress);
        };
        own.findings.clone_from(&settings.findings);
        let Settings { corrections, rules, findings, .. } = settings.clone();
        if settings == (Settings { corrections: corrections.clone(), ..own.clone() }) {
            if corrections != own.corrections {
                self.correct(corrections)?;
            }
        } else if settings == (Settings { rules: rules.clone(), ..own }) {
            self.exclude(rules)?;
        } else {
            return self.analyze(settings, progress);
        }
        self.set_findings(findings)
    }

    /// The first half of [`Study::analyze`], for a host that shares the work out.
    pub fn job(&self, settings: Settings) -> Result<Job, Error> {
        self.loaded.require_posts()?;
        Job::over(self.loaded.clone(), settings, self.resources())
    }

    /// The second half.
    pub fn finish(
        &mut self,
        job: Job,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<&Analysis, Error> {
        Ok(self.result.insert(job.finish(progress)?))
    }

    /// Judges the posts by what an earlier study learned.
    pub fn apply(
        &mut self,
        model: &Model,
        targets: &Targets,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<&Analysis, Error> {
        self.loaded.require_posts()?;
        let judged =
            model.judge(self.loaded.clone(), targets, &self.resources(), None, progress)?;
        Ok(self.result.insert(judged))
    }

    /// Judges other posts by what this study learned, and stays as it is. Unlike a saved model,
    /// it also knows which words were names and misspellings in its own posts.
    pub fn classify(
        &self,
        posts: impl Into<Loaded>,
        targets: &Targets,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<Self, Error> {
        let (result, loaded) = (self.result()?, Arc::new(posts.into()));
        loaded.require_posts()?;
        let (model, earlier) = (result.model(), Some(&result.tokens));
        let judged = model.judge(loaded.clone(), targets, &self.resources(), earlier, progress)?;
        Ok(Self { loaded, korean: self.korean.clone(), result: Some(judged) })
    }

    pub fn result(&self) -> Result<&Analysis, Error> {
        self.result.as_ref().ok_or(Error::NoResult)
    }

    /// Frees the result's memory.
    pub fn forget_result(&mut self) {
        self.result = None;
    }

    /// Replaces the corrections and solves again. [`Analysis::changes`] says what that did.
    pub fn correct(&mut self, corrections: Vec<Correction>) -> Result<&Analysis, Error> {
        self.result_mut()?.correct(corrections)?;
        self.result()
    }

    /// Replaces the rules on what is counted, and learns again.
    pub fn exclude(&mut self, rules: Vec<Rule>) -> Result<&Analysis, Error> {
        self.result_mut()?.exclude(rules)?;
        self.result()
    }

    /// Replaces the choices that need nothing to be learned again.
    pub fn set_findings(&mut self, findings: FindingsSettings) -> Result<&Analysis, Error> {
        self.result_mut()?.settings.findings = findings;
        self.result()
    }

    fn result_mut(&mut self) -> Result<&mut Analysis, Error> {
        self.result.as_mut().ok_or(Error::NoResult)
    }

    fn resources(&self) -> Resources {
        Resources {
            lexicons: self.loaded.lexicons.clone(),
            related_words: self.loaded.related_words.clone(),
            korean: self.korean.clone(),
        }
    }
}
