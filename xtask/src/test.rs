//! Every check that the project has.

use std::env;
use std::path::Path;

use anyhow::Result;

use crate::shell::{Run, command, command_line};
use crate::tools::{self, ACTIONLINT, Tools, WASM_TARGET};
use crate::{browser_tests, python, python_package};

const WORKFLOWS: [&str; 2] = [".github/workflows/pages.yml", ".github/workflows/wheels.yml"];

pub fn run() -> Result<()> {
    lint()?;
    // The tests that read real corpora are marked as ignored, so that a run without them says so.
    let has_shared = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shared").exists();
    let real = has_shared.then_some("--include-ignored");
    command("cargo").args(["test", "--locked", "--workspace", "--"]).args(real).run()?;
    command(python::with_test_packages()?)
        .args(["-m", "pytest", "--quiet", "tests/consumers"])
        .env("SENTILOOM", command_line()?)
        .run()?;
    python_package::test()?;
    browser_tests::run(&browser_tests::Options::default())
}

pub fn lint() -> Result<()> {
    if ["fmt", "clippy"]
        .iter()
        .any(|it| command("cargo").args([it, "--version"]).printed().is_none())
    {
        command("rustup").args(["component", "add", "rustfmt", "clippy"]).run()?;
    }
    tools::add_wasm_target()?;
    command("cargo").args(["fmt", "--all", "--check"]).run()?;
    clippy(&["--workspace"])?;
    // One at a time, as the site builds them: together, the page would get the engine's features.
    for package in ["sentiloom-app", "sentiloom-parquet", "sentiloom-worker"] {
        clippy(&["--target", WASM_TARGET, "--package", package])?;
    }

    // The fuzz targets are a workspace of their own, with no lock file.
    let fuzz = ["--manifest-path", "fuzz/Cargo.toml"];
    command("cargo").args(["fmt", "--check"]).args(fuzz).run()?;
    command("cargo")
        .args(["clippy", "--target-dir", "target"])
        .args(fuzz)
        .args(["--", "--deny", "warnings"])
        .run()?;

    tools::node_with_packages()?.command("npm").args(["run", "--silent", "lint"]).run()?;
    let python = python::with_test_packages()?;
    for check in [&["ruff", "check"][..], &["ruff", "format", "--check"], &["mypy"]] {
        command(&python).arg("-m").args(check).run()?;
    }

    match Tools::provide(&[ACTIONLINT]) {
        Ok(tools) => tools.command("actionlint").args(WORKFLOWS).run(),
        Err(error) if env::var_os("CI").is_some() => Err(error),
        Err(error) => {
            eprintln!("The workflows were NOT checked: {error}");
            Ok(())
        }
    }
}

fn clippy(selection: &[&str]) -> Result<()> {
    let clippy = ["clippy", "--locked", "--all-targets"];
    command("cargo").args(clippy).args(selection).args(["--", "--deny", "warnings"]).run()
}
