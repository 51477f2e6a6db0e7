//! Runs other programs from the project's root.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the project")
}

/// A folder for tools and downloads that outlasts a checkout.
pub fn cache() -> Result<PathBuf> {
    let path = match env::var_os("SENTILOOM_CACHE") {
        Some(path) => PathBuf::from(path),
        None => env::home_dir().context("set SENTILOOM_CACHE")?.join(".cache/sentiloom"),
    };
    fs::create_dir_all(&path).with_context(|| format!("cannot create {}", path.display()))?;
    Ok(path)
}

/// In hexadecimal.
pub fn sha256(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

pub fn command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.current_dir(root());
    command
}

pub trait Run {
    /// Shows the command, runs it, and fails if it does.
    fn run(&mut self) -> Result<()>;

    /// What the command prints; `None` if it is missing or fails.
    fn printed(&mut self) -> Option<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let words = std::iter::once(self.get_program()).chain(self.get_args());
        let line = words.map(OsStr::to_string_lossy).collect::<Vec<_>>().join(" ");
        eprintln!("$ {line}");
        let status = self.status().with_context(|| format!("cannot start `{line}`"))?;
        ensure!(status.success(), "`{line}` failed ({status})");
        Ok(())
    }

    fn printed(&mut self) -> Option<String> {
        let output = self.output().ok().filter(|output| output.status.success())?;
        Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

/// The `sentiloom` program, as the native tests build it: another selection of packages would
/// compile the engine a second time.
pub fn command_line() -> Result<PathBuf> {
    command("cargo").args(["test", "--locked", "--workspace", "--no-run"]).run()?;
    Ok(env::current_exe()?.with_file_name(format!("sentiloom{}", env::consts::EXE_SUFFIX)))
}
