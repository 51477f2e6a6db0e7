//! `Settings` as a versioned file that repeats a run.

use std::io::{self, Write};

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::stamp::{self, Stamp, TooNew};
use crate::base::Settings;

#[derive(Debug, thiserror::Error)]
pub enum SettingsFileError {
    #[error(
        "These settings cannot be read: {0}. Correct the file, or export settings.json from a run \
         and start from that."
    )]
    Invalid(serde_json::Error),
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

/// Whether `bytes` say that they are a settings file or a run's report, even one with a typo.
pub fn is_one(bytes: &[u8]) -> bool {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let formats = ["sentiloom-settings", "sentiloom-report"];
    match serde_json::from_str::<Stamp>(&text) {
        Ok(stamp) => formats.contains(&&*stamp.format),
        Err(_) => {
            let first: Vec<&str> = text.split('"').skip(1).step_by(2).take(2).collect();
            formats.iter().any(|&format| first == ["format", format])
        }
    }
}

/// Reads a settings file, a run's report, or a bare object with some fields of `Settings`.
pub fn read(bytes: &[u8]) -> Result<Settings, SettingsFileError> {
    #[derive(Deserialize)]
    struct Head {
        format: Option<IgnoredAny>,
    }
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if parse::<Head>(&text)?.format.is_none() {
        return parse(&text);
    }
    let stamp = parse::<Stamp>(&text)?;
    let version = stamp.format_version;
    stamp.check_version()?;
    Ok(parse::<Body<Settings>>(&text)?.settings.stored_at(version))
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, SettingsFileError> {
    serde_json::from_str(text).map_err(SettingsFileError::Invalid)
}
