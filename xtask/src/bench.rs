//! Times the command line, the page and the library beside their peers, and measures quality.

use std::path::{self, PathBuf};

use anyhow::Result;

use crate::serve::Site;
use crate::shell::{Run, command};
use crate::{python, python_package, tools};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    site: Site,
    /// Any of bars, room, python, methods, reading, library, scope, panning, solver and largest [default: all]
    parts: Vec<String>,
    /// The command line of version 0.1.0, for the aims that are a share of its time
    #[arg(long, value_name = "PROGRAM")]
    baseline: Option<PathBuf>,
    /// The dist/ of that version
    #[arg(long, value_name = "FOLDER")]
    baseline_site: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<()> {
    if options.parts.is_empty() || options.parts.iter().any(|part| part == "python") {
        let package = python_package::for_benchmark()?;
        command(python::with_test_packages()?)
            .arg("benches/frames.py")
            .env("PYTHONPATH", package)
            .run()?;
    }
    let parts: Vec<&String> = options.parts.iter().filter(|&part| part != "python").collect();
    if parts.is_empty() && !options.parts.is_empty() {
        return Ok(());
    }
    command("cargo")
        .args(["build", "--release", "--bin", "sentiloom", "--example", "timings"])
        .run()?;
    let node = tools::node_with_packages()?;
    let (url, _serving) = options.site.serve(0)?;
    let python = python::with_test_packages()?;
    let mut script = node.command(python);
    script.arg("benches/run.py").args(parts).env("SENTILOOM_URL", url);
    for (option, given) in
        [("--baseline", &options.baseline), ("--baseline-site", &options.baseline_site)]
    {
        if let Some(given) = given {
            script.arg(option).arg(path::absolute(given)?);
        }
    }
    script.run()
}

pub fn quality() -> Result<()> {
    command("cargo").args(["build", "--release", "--bin", "sentiloom"]).run()?;
    command(python::with_test_packages()?).arg("benches/quality.py").run()
}
