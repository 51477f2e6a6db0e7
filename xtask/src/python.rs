//! A Python of the project's own, for fetching data from PyPI and for the checks that use it.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::shell::{self, Run, cache, command};
use crate::tools::{self, PYTHON, Tools};

/// The interpreter of a virtual environment in the cache.
pub fn interpreter() -> Result<PathBuf> {
    let home = cache()?.join("python");
    let python = home.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" });
    if command(&python).args(["-m", "pip", "--version"]).printed().is_none() {
        let tools = Tools::provide(&[PYTHON])?;
        // Debian ships Python without the part that makes environments.
        let can_make =
            tools.command("python3").args(["-c", "import ensurepip"]).printed().is_some();
        if !can_make && tools::can_use_apt() {
            tools::apt_install(&["python3-venv"])?;
        }
        tools.command("python3").args(["-m", "venv", "--clear"]).arg(&home).run()?;
    }
    Ok(python)
}

/// The same, with what the tests and the benchmark import.
pub fn with_test_packages() -> Result<PathBuf> {
    let python = interpreter()?;
    let install = ["-m", "pip", "install", "--quiet", "--requirement", "tests/requirements.txt"];
    command(&python).args(install).run()?;
    Ok(python)
}

/// The bytes of a package's wheel, fetched once. Nothing in it is run.
pub fn wheel(requirement: &str, file: &str, sha256: &str) -> Result<Vec<u8>> {
    let path = cache()?.join(file);
    if !path.exists() {
        let download = ["-m", "pip", "download", "--no-deps", "--only-binary=:all:", requirement];
        command(interpreter()?).args(download).arg("--dest").arg(cache()?).run()?;
    }
    let wheel = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(
        shell::sha256(&wheel) == sha256,
        "{} is damaged: delete it and run this again",
        path.display()
    );
    Ok(wheel)
}
