//! Options and posts in, a study out.

use std::path::PathBuf;

use anyhow::ensure;

use super::{Host, Options, Posts, files_in, load, open};
use crate::base::Settings;
use crate::base::view::Coder;
use crate::study::Study;

impl Options {
    /// Every file that these name.
    pub fn paths(&self) -> anyhow::Result<Vec<PathBuf>> {
        let others = [&self.settings, &self.findings.labels, &self.findings.second_labels];
        Ok(files_in(&self.lexicons)?
            .into_iter()
            .chain(others.into_iter().flatten().cloned())
            .collect())
    }

    pub fn analyze(&self, posts: Posts<'_>, host: &mut dyn Host) -> anyhow::Result<Study> {
        let mut settings = self.apply_to(Settings::default())?;
        let loaded = load(posts, &self.lexicons, &settings.reading, host)?;
        if let Some(of_project) = &loaded.settings {
            settings = self.apply_to(of_project.clone())?;
        }
        if settings.lexicons.replace_built_in && loaded.lexicons.is_empty() {
            host.note("No lexicon was given to replace the built-in one, so that is used.");
        }
        let mut study = Study::from(loaded);
        self.settle(&mut study, settings, host)?;
        Ok(study)
    }

    /// Applies these on top of the settings of a study's result.
    pub fn update(&self, study: &mut Study, host: &mut dyn Host) -> anyhow::Result<()> {
        let earlier = &study.result()?.settings;
        let settings = self.apply_to(earlier.clone())?;
        ensure!(
            self.lexicons.is_empty() && settings.reading == earlier.reading,
            "The files have been read. To read them another way or add a lexicon, analyze them again."
        );
        self.settle(study, settings, host)
    }

    fn settle(
        &self,
        study: &mut Study,
        settings: Settings,
        host: &mut dyn Host,
    ) -> anyhow::Result<()> {
        let targets = self.targets.for_posts(&study.loaded().corpus, settings.targets);
        let outcome = study.update(Settings { targets, ..settings }, &mut |it| host.report(it));
        host.pause();
        outcome?.idle_corrections().iter().for_each(|note| host.note(note));
        let findings = &self.findings;
        for (coder, path) in
            [(Coder::First, &findings.labels), (Coder::Second, &findings.second_labels)]
        {
            let Some(path) = path else { continue };
            study.add_labels_of(coder, open(path))?.iter().for_each(|note| host.note(note));
        }
        Ok(())
    }
}
