//! `Settings` as a versioned file that repeats a run.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use super::stamp::{self, Stamp, TooNew};
use crate::base::Settings;

#[derive(Debug, thiserror::Error)]
pub enum SettingsFileError {
    #[error(
        "These settings cannot be read: {0}. Correct the file, or export settings.json from a run \
         and start from that."
    )]
    Invalid(#[from] serde_json::Error),
    #[error(transparent)]
    TooNew(#[from] TooNew),
}

#[derive(Serialize, Deserialize)]
struct Body<S> {
    settings: S,
}

pub fn write(settings: &Settings, out: &mut dyn Write) -> io::Result<()> {
    stamp::write("sentiloom-settings", Body { settings }, out)
}

/// Whether `bytes` say that they are a settings file or a run's report.
pub fn is_one(bytes: &[u8]) -> bool {
    let stamp = serde_json::from_str::<Stamp>(&encoding_rs::UTF_8.decode(bytes).0);
    stamp.is_ok_and(|stamp| matches!(&*stamp.format, "sentiloom-settings" | "sentiloom-report"))
}

/// Reads a settings file, a run's report, or a bare object with some fields of `Settings`.
pub fn read(bytes: &[u8]) -> Result<Settings, SettingsFileError> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    match serde_json::from_str::<Stamp>(&text) {
        Ok(stamp) => {
            stamp.check_version()?;
            Ok(serde_json::from_str::<Body<Settings>>(&text)?.settings)
        }
        Err(_) => Ok(serde_json::from_str(&text)?),
    }
}
