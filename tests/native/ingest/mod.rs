//! Reading files.

mod damage;
#[path = "../../../benches/support/formats.rs"]
pub mod formats;
mod json;
mod lexicons;
mod limits;
mod own_exports;
mod platforms;
mod properties;
mod ratings;
mod real_files;
mod several_files;
mod tables;
mod times;

use std::path::Path;

use sentiloom::ingest::{self, Input, Loaded};
use sentiloom::settings::Reading;
use sentiloom::view::{PostId, SkipReason};

pub fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)).unwrap()
}

/// Under a name that gives nothing away.
pub fn read(bytes: impl AsRef<[u8]>) -> Loaded {
    read_with(bytes, &Reading::default())
}

fn read_with(bytes: impl AsRef<[u8]>, reading: &Reading) -> Loaded {
    checked(ingest::read([Input::bytes("file", bytes.as_ref())], reading))
}

fn read_all(files: &[(&str, &[u8])], reading: &Reading) -> Loaded {
    checked(ingest::read(files.iter().map(|(name, bytes)| Input::bytes(*name, bytes)), reading))
}

fn checked(loaded: Loaded) -> Loaded {
    for receipt in &loaded.receipts {
        assert_eq!(receipt.rows, receipt.read + receipt.rows_skipped(), "{receipt:?}");
    }
    loaded
}

fn each<'a, T>(loaded: &'a Loaded, get: fn(&'a sentiloom::Corpus, PostId) -> T) -> Vec<T> {
    loaded.corpus.posts().map(|post| get(&loaded.corpus, post)).collect()
}

fn texts(loaded: &Loaded) -> Vec<&str> {
    each(loaded, sentiloom::Corpus::text)
}

fn ids(loaded: &Loaded) -> Vec<&str> {
    each(loaded, sentiloom::Corpus::id)
}

fn skipped(loaded: &Loaded) -> Vec<(SkipReason, Vec<u64>)> {
    loaded.receipts[0].skipped.iter().map(|rows| (rows.reason, rows.lines.clone())).collect()
}

#[track_caller]
fn problem(loaded: &Loaded) -> &str {
    &loaded.receipts.iter().find_map(|r| r.problem.as_ref()).expect("a problem").message
}
