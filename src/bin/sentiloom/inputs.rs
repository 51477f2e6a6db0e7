//! What every command that analyzes starts with.

use std::path::PathBuf;

use sentiloom::findings::Findings;
use sentiloom::options::{Host, Options, Posts, ScopeOptions, files_in};
use sentiloom::{Analysis, Study};

use crate::progress::Steps;

#[derive(clap::Args)]
pub struct Inputs {
    /// Files or folders of posts in any known format, a saved project, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    pub options: Options,
}

/// The posts that a command prints an answer about.
#[derive(clap::Args)]
pub struct Scoped {
    #[command(flatten)]
    scope: ScopeOptions,
    #[command(flatten)]
    inputs: Inputs,
}

impl Scoped {
    /// Analyzes all posts, and lets `answer` ask about those in scope.
    pub fn ask(
        &self,
        answer: impl FnOnce(&Analysis, Findings<'_>) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let (study, scope) = (self.inputs.analyze_to_print()?, self.scope.scope());
        let analysis = study.result()?;
        answer(analysis, analysis.findings().within(&scope))
    }
}

impl Inputs {
    /// Every file that the run reads, and so must not overwrite.
    pub fn paths(&self) -> anyhow::Result<Vec<PathBuf>> {
        Ok([files_in(&self.files)?, self.options.paths()?].concat())
    }

    /// For a command that writes no files.
    pub fn analyze_to_print(&self) -> anyhow::Result<Study> {
        let mut steps = Steps::new(false);
        let study = self.analyze(&mut steps)?;
        study.result()?.summary.notices.iter().for_each(|notice| steps.note(notice));
        Ok(study)
    }

    pub fn analyze(&self, steps: &mut Steps) -> anyhow::Result<Study> {
        self.options.analyze(Posts::Paths(&self.files), steps)
    }
}
