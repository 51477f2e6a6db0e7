//! Makes `data/merit.tsv` from the model-labelled discoveries in `discoveries.tsv`.

use std::collections::BTreeMap;
use std::fmt::Write as _;
use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result};
use sentiloom::ingest::Input;
use sentiloom::settings::Targets;
use sentiloom::training::{self, Reading};
use sentiloom::view::Polarity;
use sentiloom::{Settings, Study};

const HEAD: &str = "\
# Made by `cargo xtask prior` from model-labelled discoveries.
# Each line: the log odds that a trait adds to the merit of a word, and of a phrase; the trait.
";

pub fn table(data: &Path) -> Result<String> {
    let corpora = readings()?;
    let studies = corpora.keys().map(|it| analyzed(data, it)).collect::<Result<Vec<_>>>()?;
    let mut sets = Vec::new();
    for (study, readings) in studies.iter().zip(corpora.values()) {
        sets.push((study.result()?, &readings[..]));
    }
    let mut table = HEAD.to_owned();
    for (name, [word, phrase]) in training::merit(&sets) {
        writeln!(table, "{word:.2}\t{phrase:.2}\t{name}")?;
    }
    Ok(table)
}

/// By corpus.
fn readings() -> Result<BTreeMap<&'static str, Vec<Reading>>> {
    let (mut corpora, mut corpus) = (BTreeMap::<_, Vec<_>>::new(), "");
    for line in include_str!("discoveries.tsv").lines().filter(|line| !line.starts_with('#')) {
        let (key, rest) = line.split_once('\t').context("a line has no tab")?;
        if key == "corpus" {
            corpus = rest;
            continue;
        }
        let polarity = if key.starts_with('+') { Polarity::Positive } else { Polarity::Negative };
        let passes = key.ends_with("passes");
        let reading = |form: &str| Reading { normal_form: form.to_owned(), polarity, passes };
        corpora.entry(corpus).or_default().extend(rest.split(", ").map(reading));
    }
    Ok(corpora)
}

/// `corpus` is a file, and after a space its column of targets if it has one.
fn analyzed(data: &Path, corpus: &str) -> Result<Study> {
    let (file, targets) = match corpus.split_once(' ') {
        Some((file, column)) => (file, Targets::Column(column.to_owned())),
        None => (corpus, Targets::default()),
    };
    let (mut study, settings) = (Study::default(), Settings { targets, ..Settings::default() });
    study.read([Input::seekable(file, File::open(data.join(file))?)], &settings.reading);
    study.analyze(settings, &mut |_| ())?;
    Ok(study)
}
