//! Writes a set of files whole or not at all, and never over an input.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Context, bail};
use sentiloom::options::{IN_USE, STANDARD_STREAM, UNFINISHED, is_unfinished};
use tempfile::TempDir;

/// What a shell reports for a program that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

/// Where files wait until all are written.
struct Staging {
    /// Locked while this run lives, however it ends.
    _in_use: File,
    folder: TempDir,
}

impl Staging {
    /// Also clears what runs that were killed left behind, since that holds posts.
    fn new(parent: &Path) -> io::Result<Self> {
        fs::create_dir_all(parent)?;
        for entry in fs::read_dir(parent)?.flatten() {
            let is_in_use = || {
                File::open(entry.path().join(IN_USE)).is_ok_and(|it| it.try_lock_shared().is_err())
            };
            if is_unfinished(&entry.path()) && !is_in_use() {
                let _ = fs::remove_dir_all(entry.path());
            }
        }
        let folder = TempDir::with_prefix_in(UNFINISHED, parent)?;
        let in_use = File::create(folder.path().join(IN_USE))?;
        // Some network drives have no locks, and the files are still worth having.
        let _ = in_use.lock();
        Ok(Self { _in_use: in_use, folder })
    }
}

/// Whoever holds the lock decides whether they are kept.
static STAGING: Mutex<Option<Staging>> = Mutex::new(None);

fn staging() -> MutexGuard<'static, Option<Staging>> {
    STAGING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A folder, or standard output.
pub struct Output<'a> {
    folder: Option<&'a Path>,
    written: Vec<&'a str>,
}

impl<'a> Output<'a> {
    /// Fails now, not after the analysis, if the files `names` have no place in `path`.
    pub fn new(path: &'a Path, names: &[&str], inputs: &[PathBuf]) -> anyhow::Result<Self> {
        let folder = (path != STANDARD_STREAM).then_some(path);
        if folder.is_none() && names.len() > 1 {
            bail!("Standard output takes one file. Name only one, or give --out a folder.");
        }
        if let Some(file) = folder.and_then(|it| it.ancestors().find(|it| it.is_file())) {
            bail!("{} is a file. Give --out a folder for the results.", file.display());
        }
        for destination in
            folder.iter().flat_map(|folder| names.iter().map(|name| folder.join(name)))
        {
            let shown = destination.display();
            if destination.is_dir() {
                bail!("{shown} is a folder, where a result must go. Give --out another folder.");
            }
            if destination.is_file() && inputs.iter().any(|input| is_same_file(input, &destination))
            {
                bail!("{shown} is an input, and would be overwritten. Give --out another folder.");
            }
        }
        Ok(Self { folder, written: Vec::new() })
    }

    pub fn write(
        &mut self,
        name: &'a str,
        content: impl FnOnce(&mut dyn Write) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let failed = || {
            format!("Cannot write {}", self.folder.unwrap_or(Path::new("")).join(name).display())
        };
        let sink: Box<dyn Write> = match self.folder {
            Some(folder) => Box::new(stage(folder, name).with_context(failed)?),
            None => Box::new(io::stdout().lock()),
        };
        let mut out = BufWriter::with_capacity(1 << 16, sink);
        content(&mut out).and_then(|()| Ok(out.flush()?)).with_context(failed)?;
        self.written.push(name);
        Ok(())
    }

    /// Moves the files into place.
    pub fn finish(self) -> anyhow::Result<()> {
        let staging = staging();
        let (Some(folder), Some(staged)) = (self.folder, staging.as_ref()) else { return Ok(()) };
        self.written.iter().try_for_each(|name| {
            let destination = folder.join(name);
            fs::rename(staged.folder.path().join(name), &destination).with_context(|| {
                format!("Cannot replace {}. Close it if it is open", destination.display())
            })
        })
    }
}

impl Drop for Output<'_> {
    fn drop(&mut self) {
        staging().take();
    }
}

fn is_same_file(input: &Path, destination: &Path) -> bool {
    let input = match input == STANDARD_STREAM {
        true => same_file::Handle::stdin(),
        // Opening a named pipe only to look at it would end its writer.
        false if !input.is_file() => return false,
        false => same_file::Handle::from_path(input),
    };
    matches!((input, same_file::Handle::from_path(destination)), (Ok(a), Ok(b)) if a == b)
}

/// Until the first file is staged there is nothing to clean up, and signals act as they always do.
fn stage(folder: &Path, name: &str) -> io::Result<File> {
    let mut staging = staging();
    let staged = match &mut *staging {
        Some(staged) => staged,
        none => {
            // It fails only where signals cannot be caught, and then the files are still worth having.
            let _ = ctrlc::set_handler(|| {
                let mut staging = self::staging();
                staging.take();
                std::process::exit(INTERRUPTED);
            });
            none.insert(Staging::new(folder)?)
        }
    };
    File::create(staged.folder.path().join(name))
}
