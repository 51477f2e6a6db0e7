//! Reading files.

mod damage;
mod earlier;
#[path = "../../../benches/support/formats.rs"]
pub mod formats;
mod garbled;
mod json;
mod lexicons;
mod limits;
mod nested;
mod own_exports;
mod parts;
mod platforms;
mod properties;
mod ratings;
mod real_files;
mod scraped;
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

fn column<'a>(loaded: &'a Loaded, name: &str) -> Vec<&'a str> {
    let column = loaded.corpus.column(name).unwrap_or_else(|| panic!("no column {name}"));
    loaded.corpus.posts().map(|post| column.get(post)).collect()
}

fn skipped(loaded: &Loaded) -> Vec<(SkipReason, Vec<u64>)> {
    loaded.receipts[0].skipped.iter().map(|rows| (rows.reason, rows.lines.clone())).collect()
}

#[track_caller]
fn problem(loaded: &Loaded) -> &str {
    &loaded.receipts.iter().find_map(|r| r.problem.as_ref()).expect("a problem").message
}

/// With its end, a byte or a stretch lost.
fn damaged(sound: &[u8], random: &mut formats::Random) -> Vec<u8> {
    let mut bytes = sound.to_vec();
    let at = random.below(bytes.len());
    match random.below(3) {
        0 => bytes.truncate(at),
        1 => bytes[at] = random.pick(b"\"\n\r,{}[]\\\0\xFF"),
        _ => drop(bytes.drain(at..bytes.len().min(at + 20))),
    }
    bytes
}

fn assert_posts_or_message(bytes: &[u8]) {
    let loaded = read(bytes);
    assert!(texts(&loaded).iter().all(|text| !text.is_empty()));
    assert!(loaded.receipts.iter().all(|receipt| receipt.read > 0 || receipt.problem.is_some()));
}
