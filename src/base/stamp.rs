//! The head of every JSON file that Sentiloom writes: what it is, and which version wrote it.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};

/// Raised when a file changes in a way that an earlier Sentiloom would misread.
const FORMAT_VERSION: u32 = 3;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Stamp {
    pub format: String,
    pub format_version: u32,
    /// Of the program.
    #[serde(default)]
    pub version: String,
}

/// A file is from a later Sentiloom than this one.
#[derive(Debug, thiserror::Error)]
#[error("This file was saved by Sentiloom {0}, in a newer format. Update Sentiloom to open it.")]
pub struct TooNew(String);

impl Stamp {
    pub fn new(format: &str) -> Self {
        let version = env!("CARGO_PKG_VERSION").to_owned();
        Self { format: format.to_owned(), format_version: FORMAT_VERSION, version }
    }

    pub fn check_version(self) -> Result<(), TooNew> {
        if self.format_version > FORMAT_VERSION { Err(TooNew(self.version)) } else { Ok(()) }
    }
}

#[derive(Serialize)]
struct Stamped<T> {
    #[serde(flatten)]
    stamp: Stamp,
    #[serde(flatten)]
    body: T,
}

/// Writes the fields of `body` after a stamp, indented for people to read.
pub(crate) fn write(format: &str, body: impl Serialize, out: &mut dyn Write) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut *out, &Stamped { stamp: Stamp::new(format), body })?;
    writeln!(out)
}
