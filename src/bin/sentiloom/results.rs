//! Writes a run's exports, and prints its summary.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, TypedValueParser};
use sentiloom::Study;
use sentiloom::export::{self, ExportError, Run};
use sentiloom::findings::has_labels;
use sentiloom::options::{Host, STANDARD_STREAM, one_of, open, summary};
use sentiloom::view::{Export, Scope, counted};

use crate::output::Output;
use crate::progress::Steps;
use crate::tell;

/// A parser for `--export`: one of `offered` by its file name, or all.
pub fn export_names(
    offered: &'static [Export],
) -> impl TypedValueParser<Value = &'static [Export]> {
    let each = offered.chunks(1).map(|one| {
        let info = one[0].info();
        (PossibleValue::new(info.file_name).help(one[0].describe()), one)
    });
    one_of(each.chain([(PossibleValue::new("all"), offered)]))
}

/// What to write, and where.
pub struct Results<'a> {
    pub out: &'a Path,
    /// Written to any folder. Standard output gets the first, unless another is asked for.
    pub always: &'a [Export],
    pub asked: Vec<Export>,
    pub scope: Scope,
    pub quiet: bool,
}

impl Results<'_> {
    /// Checks that the files have a place before it calls `run`.
    pub fn write(
        self,
        inputs: &[PathBuf],
        run: impl FnOnce(&mut Steps) -> anyhow::Result<Study>,
    ) -> anyhow::Result<()> {
        let printing = self.out == STANDARD_STREAM;
        let mut exports = self.asked;
        match printing {
            true => exports.extend(self.always.first().filter(|_| exports.is_empty())),
            false => exports.extend(self.always),
        }
        // The report comes last, so that it can say how long the others took.
        exports.sort_by_key(|&export| (export == Export::Report, export));
        exports.dedup();
        let mut kept = Vec::new();
        for (export, option) in
            [(Export::Sample, "--labels"), (Export::SecondSample, "--second-labels")]
        {
            let sample = self.out.join(export.info().file_name);
            if !printing && sample.is_file() && has_labels(open(&sample)) {
                kept.push(export);
                if exports.extract_if(.., |it| *it == export).count() > 0 {
                    tell(format!(
                        "note: {} has labels in it, so it is kept as it is. To use them, give it with {option}.",
                        sample.display()
                    ));
                }
            }
        }
        let names: Vec<&str> = exports.iter().map(|export| export.info().file_name).collect();
        let mut output = Output::new(self.out, &names, inputs)?;
        let mut steps = Steps::new(self.quiet);
        let study = run(&mut steps)?;
        let analysis = study.result()?;
        let findings = analysis.findings().within(&self.scope);
        findings.check()?;
        if !self.scope.is_whole() {
            let (posts, scope) = (findings.count()?, self.scope.describe());
            tell(format!(
                "note: Posts, findings and the HTML report are of {} ({scope}). The rest is of all.",
                counted(posts, "judged post")
            ));
        }
        for (&export, name) in exports.iter().zip(&names) {
            steps.start("write", &if printing { String::new() } else { format!("Writing {name}") });
            let mut run = Run::of(analysis);
            (run.seconds, run.scope) = (steps.seconds(), Some(&self.scope));
            output.write(name, |out| match export::write(export, run, out) {
                Err(ExportError::Io(error)) => Err(error.into()),
                outcome => Ok(outcome?),
            })?;
            steps.pause();
        }
        output.finish()?;
        if !self.quiet && !printing {
            tell(summary::lines(analysis)?.join("\n"));
            tell(format!("Wrote {} in {}", names.join(", "), self.out.display()));
        }
        let is_older = |it: &&Export| !(printing || exports.contains(it) || kept.contains(it));
        let older = Export::ALL.iter().filter(is_older).map(|export| export.info().file_name);
        let older: Vec<&str> = older.filter(|name| self.out.join(name).is_file()).collect();
        if !older.is_empty() {
            tell(format!(
                "note: Not from this run, so they may disagree with it: {} in {}. Name them in --export to write them anew.",
                older.join(", "),
                self.out.display()
            ));
        }
        analysis.summary.notices.iter().for_each(|notice| tell(format!("note: {notice}")));
        // The program ends here, and the system frees it all at once.
        std::mem::forget(study);
        Ok(())
    }
}
