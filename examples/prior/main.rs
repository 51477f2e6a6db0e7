//! Makes each `compiled` folder in `data`, and `merit.tsv`. Run it through `cargo xtask prior`.

mod merit;
mod open_lexicons;
mod posts;
mod ratings;

use std::collections::BTreeMap;
use std::fmt::Write as _;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result};
use clap::Parser;
use posts::unpacked;
use ratings::Ratings;
use sentiloom::Corpus;
use sentiloom::training::{self, Labelled};
use sentiloom::view::LanguageCode;

const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/data");
const TREEBANKS: [&str; 2] = ["treebanks/en_ewt-train.conllu.gz", "treebanks/en_gum.conllu.gz"];
/// Smaller weights are left out.
const FAINTEST: f32 = 0.015;
const LINE: usize = 100;

/// Each step needs the one before compiled in, and so is a run of its own.
#[derive(Parser)]
enum Step {
    Vocabulary { data: PathBuf, packages: PathBuf },
    Leanings { data: PathBuf, vectors: PathBuf },
    Slots { data: PathBuf },
    Merit { data: PathBuf },
}

fn main() -> Result<()> {
    match Step::parse() {
        Step::Vocabulary { data, packages } => vocabulary(&data, &packages),
        Step::Leanings { data, vectors } => {
            let (mut vectors, ratings) = (read_vectors(&vectors)?, Ratings::read()?);
            ratings.extend(&mut vectors);
            subjectivity(&vectors, &ratings)?;
            regradings(&ratings)?;
            let korean =
                training::leanings(&posts::korean()?, LanguageCode::Korean, &BTreeMap::new())?;
            leanings("korean", korean)?;
            let mut english =
                training::leanings(&posts::english(&data)?, LanguageCode::English, &vectors)?;
            english.iter_mut().for_each(|(word, it)| *it = ratings.leaning(word, *it));
            leanings("english", english)
        }
        Step::Slots { data } => {
            slots("korean", LanguageCode::Korean, &posts::korean()?)?;
            slots("english", LanguageCode::English, &posts::english(&data)?)
        }
        Step::Merit { data } => {
            Ok(fs::write(Path::new(DATA).join("merit.tsv"), merit::table(&data)?)?)
        }
    }
}

fn vocabulary(data: &Path, packages: &Path) -> Result<()> {
    let comments = posts::comments(data)?.posts;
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
    write("english/compiled/vocabulary.tsv", head, counts.into_iter().map(key))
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

/// What `word_vectors.py` wrote.
fn read_vectors(path: &Path) -> Result<BTreeMap<String, Vec<f32>>> {
    let vector = |line: &str| {
        let (word, numbers) = line.split_once('\t').context("a word has no vector")?;
        Ok((word.to_owned(), numbers.split(' ').map(str::parse).collect::<Result<_, _>>()?))
    };
    fs::read_to_string(path)?.lines().map(vector).collect()
}

fn leanings(folder: &str, leanings: BTreeMap<String, f32>) -> Result<()> {
    let kept = (leanings.into_iter())
        .filter(|(word, leaning)| leaning.abs() >= FAINTEST && !word.contains(' '))
        .map(|(word, leaning)| (format!("{leaning:.2}"), word));
    let head = "Each line: a trained weight, a tab, the words that have it.";
    write(&format!("{folder}/compiled/leanings.tsv"), head, kept)
}

fn regradings(ratings: &Ratings) -> Result<()> {
    let factors = ratings.regradings().filter(|(_, factor)| (factor - 1.0).abs() >= 0.15);
    let head =
        "Each line: what the default method multiplies their values by, a tab, listed words.";
    let lines = factors.map(|(word, factor)| (format!("{factor:.1}"), word.to_owned()));
    write("english/compiled/regradings.tsv", head, lines)
}

fn subjectivity(vectors: &BTreeMap<String, Vec<f32>>, ratings: &Ratings) -> Result<()> {
    let mut chances = training::subjectivity(vectors);
    chances.iter_mut().for_each(|(word, it)| *it = ratings.subjectivity(word, *it));
    let chances = chances.into_iter().filter(|(_, chance)| *chance >= 0.05);
    let head = "Each line: the chance of being praise, blame or a cause of one, a tab, the unlisted words that have it.";
    write(
        "english/compiled/subjectivity.tsv",
        head,
        chances.map(|(word, it)| (format!("{it:.1}"), word)),
    )
}

fn slots(folder: &str, language: LanguageCode, sets: &[Labelled]) -> Result<()> {
    let corpus = |set: &Labelled| Corpus::from_texts(set.posts.iter().map(|(text, _)| text));
    let model = training::slot_model(&sets.iter().map(corpus).collect::<Vec<_>>(), language)?;
    Ok(fs::write(Path::new(DATA).join(folder).join("compiled/slots.bin"), model)?)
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
        format!("# Made by `cargo xtask prior`; NOTICE credits the sources.\n# {head}\n");
    for (key, line) in
        lines.iter().flat_map(|(key, lines)| lines.iter().map(move |line| (key, line)))
    {
        writeln!(text, "{key}\t{line}")?;
    }
    Ok(fs::write(Path::new(DATA).join(file), text)?)
}
