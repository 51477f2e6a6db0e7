//! Trains the Korean parser and prints its accuracy: see `cargo xtask korean-parser`.

use std::fs::{self, File};
use std::io::read_to_string;
use std::path::Path;

use anyhow::{Context, Result};
use flate2::read::GzDecoder;
use sentiloom::korean_parser::train_parser;

fn main() -> Result<()> {
    let path = std::env::args().nth(1).context("expected the treebank's path")?;
    let treebank = File::open(&path).and_then(|file| read_to_string(GzDecoder::new(file)));
    let trained = train_parser(&treebank.with_context(|| format!("cannot read {path}"))?)
        .with_context(|| format!("{path} holds none of KLUE's review sentences"))?;
    fs::write(
        Path::new(env!("CARGO_MANIFEST_DIR")).join("data/korean/parser.bin"),
        &trained.weights,
    )?;
    println!(
        "{:.1}% of {} words in {} held-out review sentences have the right head",
        100.0 * trained.attached_rightly as f64 / trained.words as f64,
        trained.words,
        trained.sentences,
    );
    Ok(())
}
