//! Has two sentence encoders teach the table of meanings by which features are grouped.

use std::path::PathBuf;

use anyhow::Result;

use crate::python;
use crate::shell::{Run, command};

pub const PACKAGES: [&str; 5] = [
    "scipy==1.17.1",
    "snowballstemmer==2.2.0",
    "torch==2.16.0",
    "transformers==5.27.1",
    "wordfreq==3.1.1",
];

#[derive(clap::Args)]
pub struct Options {
    /// The folder of WordNet 3.0's database, which Debian's wordnet-base installs
    #[arg(long, default_value = "/usr/share/wordnet")]
    wordnet: PathBuf,
}

pub fn run(options: &Options) -> Result<()> {
    let python = python::interpreter()?;
    command(&python).args(["-m", "pip", "install", "--quiet"]).args(PACKAGES).run()?;
    command(&python).arg("xtask/english_meanings.py").arg(&options.wordnet).run()
}
