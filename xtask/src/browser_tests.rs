//! Runs tests/e2e against the built site.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Result, ensure};

use crate::serve::Site;
use crate::shell::{Run, command_line, root};
use crate::tools::{self, CHROMIUM, FIREFOX, GECKODRIVER, Tools};

#[derive(Default, clap::Args)]
pub struct Options {
    #[command(flatten)]
    site: Site,
    /// Only the tests whose names match this pattern
    #[arg(long)]
    name: Option<String>,
    /// Test files [default: tests/e2e/*.test.js]
    files: Vec<PathBuf>,
}

pub fn run(options: &Options) -> Result<()> {
    let mut node = tools::node_with_packages()?;
    if env::var_os("CHROMIUM").is_none() {
        Tools::provide(&[CHROMIUM]).map_err(|error| {
            error.context("the browser tests need Chromium, or Chrome's path in CHROMIUM")
        })?;
    }
    let mut files = options.files.clone();
    if files.is_empty() {
        for entry in fs::read_dir(root().join("tests/e2e"))? {
            files.push(entry?.path());
        }
        files.retain(|path| path.to_string_lossy().ends_with(".test.js"));
    }
    let mut needs = |test: &str, provide: &mut dyn FnMut() -> Result<()>| {
        if files.iter().any(|file| file.ends_with(test))
            && let Err(error) = provide()
        {
            ensure!(options.files.is_empty(), error);
            eprintln!("{test} is skipped: {error}");
            files.retain(|file| !file.ends_with(test));
        }
        Ok(())
    };
    needs("firefox.test.js", &mut || node.add(&FIREFOX).and_then(|()| node.add(&GECKODRIVER)))?;
    needs("webkit.test.js", &mut tools::provide_webkit)?;
    let compares = files.iter().any(|file| file.ends_with("same-result.test.js"));
    let program = compares.then(command_line).transpose()?;
    let (url, _serving) = options.site.serve(0)?;
    node.command("node")
        .args(["--test", "--test-reporter=spec", "--test-concurrency=1"])
        .args(options.name.iter().map(|name| format!("--test-name-pattern={name}")))
        .args(files)
        .env("SENTILOOM_URL", url)
        .envs(program.map(|it| ("SENTILOOM", it)))
        .envs(options.site.build.dev.then_some(("SENTILOOM_DEV_BUILD", "1")))
        .run()
}
