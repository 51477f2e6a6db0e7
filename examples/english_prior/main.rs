//! Compiles `data/english/compiled`. Run it through `cargo xtask english-prior`.

mod open_lexicons;

use std::collections::BTreeMap;
use std::fmt::Write as _;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Parser;
use flate2::read::GzDecoder;
use sentiloom::view::Polarity;
use sentiloom::{Corpus, training};

const OUT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/data/english/compiled");
const TREEBANKS: [&str; 2] = ["treebanks/en_ewt-train.conllu.gz", "treebanks/en_gum.conllu.gz"];
/// Smaller weights are left out.
const FAINTEST: f32 = 0.008;
const LINE: usize = 100;

/// The weights are fitted with the vocabulary compiled in, so each step is a run of its own.
#[derive(Parser)]
enum Step {
    Vocabulary { data: PathBuf, packages: PathBuf },
    Leanings { data: PathBuf },
}

fn main() -> Result<()> {
    match Step::parse() {
        Step::Vocabulary { data, packages } => vocabulary(&data, &packages),
        Step::Leanings { data } => leanings(&data),
    }
}

fn unpacked(path: &Path) -> Result<impl Read + use<>> {
    Ok(GzDecoder::new(File::open(path).with_context(|| format!("cannot open {}", path.display()))?))
}

/// GoEmotions' comments, each with its sentiment group.
fn comments(data: &Path) -> Result<Vec<(String, String)>> {
    let rows = csv::Reader::from_reader(unpacked(&data.join("training/goemotions.csv.gz"))?)
        .into_deserialize();
    rows.map(|row| {
        let (_id, text, label): (String, String, String) = row?;
        Ok((text.replace("[NAME]", "@name").replace("[RELIGION]", "@name"), label))
    })
    .collect()
}

fn vocabulary(data: &Path, packages: &Path) -> Result<()> {
    let comments = comments(data)?;
    let treebanks = TREEBANKS
        .iter()
        .map(|file| Ok(io::read_to_string(unpacked(&data.join(file))?)?))
        .collect::<Result<Vec<_>>>()?;
    let sentences = treebanks
        .iter()
        .flat_map(|file| file.lines())
        .filter_map(|line| line.strip_prefix("# text = "));
    let mut counts =
        training::spellings(comments.iter().map(|(text, _)| text.as_str()).chain(sentences));
    let total: u32 = counts.values().sum();
    counts.retain(|word, &mut count| is_spelled_as_a_word(word) && count >= fewest_uses(word));
    let mut values = open_lexicons::values(packages)?;
    values.retain(|word, _| word.len() > 2 && is_spelled_as_a_word(word));
    for word in values.keys() {
        counts.entry(word.clone()).or_insert(1);
    }
    let key = |(word, count): (String, u32)| {
        let cost = (f64::from(total) / f64::from(count)).ln().round();
        (
            format!(
                "{cost} {:.1}",
                (values.get(&word).unwrap_or(&0.0) * 10.0).round() / 10.0 + 0.0
            ),
            word,
        )
    };
    let head = "Each line: minus the logarithm of the words' frequency, their value in the open lexicons, a tab, the words.";
    write("vocabulary.tsv", head, counts.into_iter().map(key))
}

fn is_spelled_as_a_word(word: &str) -> bool {
    let is_stretched = word.as_bytes().chunk_by(|a, b| a == b).any(|run| run.len() > 2);
    word.bytes().all(|letter| letter.is_ascii_lowercase()) && !is_stretched
}

/// A rare short word is more often an abbreviation, a slip or foreign.
fn fewest_uses(word: &str) -> u32 {
    match word.len() {
        1 => 5000,
        2 => 150,
        3 => 8,
        _ => 2,
    }
}

fn leanings(data: &Path) -> Result<()> {
    let polarity = |label: &str| {
        [Polarity::Positive, Polarity::Negative]
            .into_iter()
            .find(|polarity| polarity.name() == label)
    };
    let (texts, labels): (Vec<_>, Vec<_>) = comments(data)?
        .into_iter()
        .filter_map(|(text, label)| Some((text, polarity(&label)?)))
        .unzip();
    let leanings = training::leanings(&Corpus::from_texts(texts), &labels)?;
    let kept = leanings
        .into_iter()
        .filter(|(_, leaning)| leaning.abs() >= FAINTEST)
        .map(|(word, leaning)| (format!("{leaning:.2}"), word));
    write(
        "leanings.tsv",
        "Each line: a weight trained on GoEmotions, a tab, the words that have it.",
        kept,
    )
}

/// Words with the same key share lines.
fn write(file: &str, head: &str, words: impl Iterator<Item = (String, String)>) -> Result<()> {
    let mut lines: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (key, word) in words {
        let lines = lines.entry(key).or_default();
        match lines.last_mut().filter(|line| line.len() + word.len() < LINE) {
            Some(line) => write!(line, " {word}")?,
            None => lines.push(word),
        }
    }
    let mut text =
        format!("# Made by `cargo xtask english-prior`; NOTICE credits the sources.\n# {head}\n");
    for (key, line) in
        lines.iter().flat_map(|(key, lines)| lines.iter().map(move |line| (key, line)))
    {
        writeln!(text, "{key}\t{line}")?;
    }
    Ok(fs::write(Path::new(OUT).join(file), text)?)
}
