//! Real corpora and tools, which lie beside the project and are no part of it.
//!
//! A test that reads them is `#[ignore = "needs ../shared"]`, so that it shows as skipped.
//! `cargo xtask test` runs such tests too where the folder is present.

use std::path::{Path, PathBuf};

/// Fails the test if there is no such file.
pub fn file(name: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared").join(name);
    assert!(path.exists(), "../shared/{name} is missing");
    path
}

pub fn data(name: &str) -> Vec<u8> {
    std::fs::read(file(&format!("data/{name}"))).unwrap()
}
