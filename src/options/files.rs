//! Paths in, posts and lexicons out.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};

use super::Host;
use crate::base::parallel;
use crate::base::settings::Reading;
use crate::base::view::{Content, Export, Receipt, SkipReason, Skipped, counted};
use crate::ingest::{self, Input, Loaded};
use crate::study::job::Job;

/// Stands for standard input or output.
pub const STANDARD_STREAM: &str = "-";
/// By `analyze`.
pub const ALWAYS_WRITTEN: &[Export] = &[Export::PostsJsonl, Export::LexiconCsv, Export::Report];
/// How the name of a folder of unfinished exports starts, and the file there that its run locks.
pub const UNFINISHED: &str = ".sentiloom-";
pub const IN_USE: &str = "in-use";

/// Where the posts come from.
pub enum Posts<'a> {
    /// Files and folders.
    Paths(&'a [PathBuf]),
    Given(Input<'a>),
}

/// Reads the files, and says what was skipped.
pub fn load(
    posts: Posts<'_>,
    lexicons: &[PathBuf],
    reading: &Reading,
    host: &mut dyn Host,
) -> anyhow::Result<Loaded> {
    let (post_files, given) = match posts {
        Posts::Paths(paths) => (files_in(paths)?, None),
        Posts::Given(input) => (Vec::new(), Some(input)),
    };
    let lexicon_files = files_in(lexicons)?;
    let inputs = given.into_iter().chain(post_files.iter().map(|path| open(path)));
    let inputs = inputs.chain(lexicon_files.iter().map(|path| open(path).lexicon()));
    host.start("read", "Reading files");
    let ((), loaded) = parallel::beside(Job::warm_up, || ingest::read(inputs, reading));
    host.pause();
    loaded.require_posts()?;
    require_lexicons(&loaded.receipts, lexicons)?;
    loaded.receipts.iter().flat_map(warnings).for_each(|warning| host.note(&warning));
    for receipt in loaded.receipts.iter().filter(|it| is_unasked_lexicon(it, &post_files)) {
        host.note(&format!(
            "{}: Read as a list of words ({}), not as posts. If these are posts, put the \
             header \"text\" above them.",
            receipt.name(),
            receipt.format
        ));
    }
    Ok(loaded)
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

/// Whether a folder is one of ours, and not a user's with a like name.
pub fn is_unfinished(folder: &Path) -> bool {
    let is_ours =
        |name: &str| name == IN_USE || Export::ALL.iter().any(|it| it.info().file_name == name);
    folder.file_name().is_some_and(|name| name.to_string_lossy().starts_with(UNFINISHED))
        && fs::read_dir(folder).is_ok_and(|entries| {
            entries.flatten().all(|it| is_ours(&it.file_name().to_string_lossy()))
        })
}

fn metadata(path: &Path) -> anyhow::Result<fs::Metadata> {
    fs::metadata(path).with_context(|| format!("Cannot open {}. Check the path", path.display()))
}

pub fn open<'a>(path: &Path) -> Input<'a> {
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
