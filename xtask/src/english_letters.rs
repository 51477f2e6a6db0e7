//! Trains the table of letters by which an unknown word is taken for a foreign one.

use anyhow::Result;

use crate::english_meanings::PACKAGES;
use crate::python;
use crate::shell::{Run, command};

pub fn run() -> Result<()> {
    let python = python::interpreter()?;
    let needed = PACKAGES.iter().filter(|it| it.starts_with("scipy") || it.starts_with("wordfreq"));
    command(&python).args(["-m", "pip", "install", "--quiet"]).args(needed).run()?;
    command(&python).arg("xtask/english_letters.py").run()
}
