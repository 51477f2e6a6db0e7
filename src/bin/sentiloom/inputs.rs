//! Paths in, posts and settings out: what every command that analyzes starts with.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use sentiloom::ingest::Input;
use sentiloom::settings::Reading;
use sentiloom::view::{Coder, Content, Receipt, SkipReason, Skipped, counted};
use sentiloom::{Settings, Study};

use crate::analyze::ALWAYS_WRITTEN;
use crate::options::Options;
use crate::output::is_unfinished;
use crate::progress::Steps;
use crate::tell;

/// Stands for standard input or output.
pub const STANDARD_STREAM: &str = "-";

#[derive(clap::Args)]
pub struct Inputs {
    /// Files or folders of posts in any known format, a saved project, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// A lexicon of your own, added to the built-in one
    #[arg(long = "lexicon", value_name = "FILE")]
    lexicons: Vec<PathBuf>,
    #[command(flatten)]
    pub options: Options,
}

impl Inputs {
    /// Every file that the run reads, and so must not overwrite.
    pub fn paths(&self) -> anyhow::Result<Vec<PathBuf>> {
        let mut paths = files_in(&self.files)?;
        paths.extend(files_in(&self.lexicons)?);
        paths.extend(self.options.settings.clone());
        paths.extend(self.options.findings.labels.clone());
        paths.extend(self.options.findings.second_labels.clone());
        Ok(paths)
    }

    /// For a command that writes no files.
    pub fn analyze_to_print(&self) -> anyhow::Result<Study> {
        let study = self.analyze(&mut Steps::new(false))?;
        study.result()?.summary.notices.iter().for_each(|notice| tell(format!("note: {notice}")));
        Ok(study)
    }

    pub fn analyze(&self, steps: &mut Steps) -> anyhow::Result<Study> {
        let mut settings = self.options.apply_to(Settings::default())?;
        let mut study = load(&self.files, &self.lexicons, &settings.reading, steps)?;
        if let Some(of_project) = &study.loaded().settings {
            settings = self.options.apply_to(of_project.clone())?;
        }
        if settings.lexicons.replace_built_in && study.loaded().lexicons.is_empty() {
            tell("note: No lexicon was given to replace the built-in one, so that is used.");
        }
        let outcome = study.analyze(settings, &mut |progress| steps.report(progress));
        steps.pause();
        outcome?.idle_corrections().iter().for_each(|note| tell(format!("note: {note}")));
        let findings = &self.options.findings;
        for (coder, path) in
            [(Coder::First, &findings.labels), (Coder::Second, &findings.second_labels)]
        {
            let Some(path) = path else { continue };
            let notes = study.add_labels_of(coder, open(path))?;
            notes.iter().for_each(|note| tell(format!("note: {note}")));
        }
        Ok(study)
    }
}

/// Reads the files, and says what was skipped.
pub fn load(
    posts: &[PathBuf],
    lexicons: &[PathBuf],
    reading: &Reading,
    steps: &mut Steps,
) -> anyhow::Result<Study> {
    let (post_files, lexicon_files) = (files_in(posts)?, files_in(lexicons)?);
    let inputs = post_files.iter().map(|path| open(path));
    let inputs = inputs.chain(lexicon_files.iter().map(|path| open(path).lexicon()));
    steps.start("read", "Reading files");
    let mut study = Study::default();
    let loaded = study.read(inputs, reading);
    steps.pause();
    loaded.require_posts()?;
    require_lexicons(&loaded.receipts, lexicons)?;
    for warning in loaded.receipts.iter().flat_map(warnings) {
        tell(format!("note: {warning}"));
    }
    for receipt in loaded.receipts.iter().filter(|it| is_unasked_lexicon(it, &post_files)) {
        tell(format!(
            "note: {}: Read as a list of words ({}), not as posts. If these are posts, put the \
             header \"text\" above them.",
            receipt.name(),
            receipt.format
        ));
    }
    Ok(study)
}

/// The files that `paths` name, with each folder's own in sorted order.
pub fn files_in(paths: &[PathBuf]) -> anyhow::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in paths {
        if path == STANDARD_STREAM || !metadata(path)?.is_dir() {
            files.push(path.clone());
            continue;
        }
        let entries = walkdir::WalkDir::new(path).sort_by_file_name().into_iter();
        for entry in entries.filter_entry(|it| {
            it.depth() == 0 || !is_result(it.path()) && !is_unfinished(it.path())
        }) {
            files.extend(Some(entry?.into_path()).filter(|path| path.is_file()));
        }
    }
    Ok(files)
}

/// Whether an earlier run wrote this file or folder. Its posts would count twice.
fn is_result(path: &Path) -> bool {
    let names = || ALWAYS_WRITTEN.iter().map(|export| export.info().file_name);
    let holds_all = |folder: &Path| names().all(|name| folder.join(name).is_file());
    let is_one = names().any(|name| path.ends_with(name));
    holds_all(path) || is_one && path.parent().is_some_and(holds_all)
}

fn metadata(path: &Path) -> anyhow::Result<fs::Metadata> {
    fs::metadata(path).with_context(|| format!("Cannot open {}. Check the path", path.display()))
}

pub fn open(path: &Path) -> Input<'static> {
    if path == STANDARD_STREAM {
        return Input::stream("standard input", io::stdin());
    }
    let name = path.display().to_string();
    match File::open(path) {
        Ok(file) if path.is_file() => Input::seekable(name, file),
        Ok(pipe) => Input::stream(name, pipe),
        Err(error) => Input::unreadable(name, error),
    }
}

fn is_unasked_lexicon(receipt: &Receipt, post_files: &[PathBuf]) -> bool {
    matches!(receipt.content, Content::Lexicon | Content::RelatedWords)
        && post_files.iter().any(|path| *path == *receipt.file)
}

/// A run without a lexicon that was asked for by name would look right and be wrong.
fn require_lexicons(receipts: &[Receipt], lexicons: &[PathBuf]) -> anyhow::Result<()> {
    let asked_for = |receipt: &&Receipt| lexicons.iter().any(|path| *path == *receipt.file);
    for receipt in receipts.iter().filter(asked_for) {
        if let Some(problem) = &receipt.problem {
            bail!("{}: {}", receipt.name(), problem.message);
        }
    }
    Ok(())
}

fn warnings(receipt: &Receipt) -> Vec<String> {
    const LINES_SHOWN: usize = 5;
    let mut warnings = receipt.notes.clone();
    // Published lexicons are full of comments and neutral words.
    let is_news = |skipped: &&Skipped| match receipt.content {
        Content::Posts => true,
        Content::Nothing => false,
        _ => matches!(skipped.reason, SkipReason::Malformed | SkipReason::NoText),
    };
    for skipped in receipt.skipped.iter().filter(is_news) {
        let lines: Vec<String> =
            skipped.lines.iter().take(LINES_SHOWN).map(u64::to_string).collect();
        let more = if skipped.rows > lines.len() as u64 { ", …" } else { "" };
        let (rows, reason) = (counted(skipped.rows as u32, "row"), skipped.reason.describe());
        warnings.push(format!("{rows} skipped: {reason} (line {}{more})", lines.join(", ")));
    }
    warnings.extend(receipt.problem.as_ref().map(|problem| problem.message.clone()));
    warnings.iter().map(|warning| format!("{}: {warning}", receipt.name())).collect()
}
