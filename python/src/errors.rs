//! The engine's errors as Python's.

use std::io;

use pyo3::PyTypeInfo;
use pyo3::prelude::*;
use sentiloom::Error;
use sentiloom::export::settings_file::SettingsFileError;
use sentiloom::findings::FindingsError;
use sentiloom::ingest::NothingRead;

pyo3::import_exception!(sentiloom.errors, ReadError);
pyo3::import_exception!(sentiloom.errors, OptionError);
pyo3::import_exception!(sentiloom.errors, EvaluationError);
pyo3::import_exception!(sentiloom.errors, ExportError);

/// What has no type of its own is an `Otherwise`.
pub fn raise<Otherwise: PyTypeInfo>(error: anyhow::Error) -> PyErr {
    let message = with_keywords(&format!("{error:#}"));
    if let Some(cause) = error.downcast_ref::<io::Error>() {
        return io::Error::new(cause.kind(), message).into();
    }
    match error.downcast_ref() {
        Some(Error::NothingRead(_) | Error::NoPosts | Error::PostTooLong(_)) => {
            ReadError::new_err(message)
        }
        Some(_) => OptionError::new_err(message),
        None if error.is::<NothingRead>() => ReadError::new_err(message),
        None if error.is::<FindingsError>() || error.is::<SettingsFileError>() => {
            OptionError::new_err(message)
        }
        None => PyErr::new::<Otherwise, _>(message),
    }
}

/// Writes `--label-column` as `label_column`.
pub fn with_keywords(message: &str) -> String {
    let keyword = |word: &str| match word.trim_start_matches('\'').strip_prefix("--") {
        Some(name) if name.starts_with(char::is_alphabetic) => {
            word.replacen("--", "", 1).replace('-', "_")
        }
        _ => word.to_owned(),
    };
    message.split(' ').map(keyword).collect::<Vec<_>>().join(" ")
}
