//! Saves what an analysis learned, and judges new posts with it.

use std::sync::Arc;

use super::analysis::{Analysis, Resources};
use super::job::Job;
use crate::base::settings::Targets;
use crate::base::view::Progress;
use crate::base::{Corpus, Error, Settings, WordList};
use crate::ingest::Loaded;
use crate::methods::model::Model;
use crate::reading::Tokens;

impl Model {
    pub fn of(analysis: &Analysis) -> Self {
        let Analysis { learned, lexicon, tokens, settings, resources, .. } = analysis;
        Self::new(learned, lexicon, tokens, settings, &resources.lexicons)
    }

    /// Judges new posts on `targets`, and learns nothing from them. The result has this model's
    /// lexicon, and no networks.
    pub fn classify(
        &self,
        corpus: &Corpus,
        targets: &Targets,
        resources: &Resources,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<Analysis, Error> {
        self.judge(Arc::new(corpus.clone().into()), targets, resources, None, progress)
    }

    pub(crate) fn judge(
        &self,
        loaded: Arc<Loaded>,
        targets: &Targets,
        resources: &Resources,
        earlier: Option<&Tokens>,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<Analysis, Error> {
        // New posts that lack the column go by their targets.
        let polarity_by =
            self.settings.polarity_by.clone().filter(|it| loaded.corpus.can_group_by(it));
        let settings = Settings { targets: targets.clone(), polarity_by, ..self.settings.clone() };
        let lexicons = self
            .lexicons
            .iter()
            .map(|entries| WordList { entries: entries.clone(), ..WordList::default() })
            .collect();
        let job = Job::over(loaded, settings, Resources { lexicons, ..resources.clone() })?;
        Analysis::run(job, Some(self), earlier, progress)
    }
}
