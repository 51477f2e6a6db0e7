//! The labelled posts that the prior is trained on. None is of a set that quality is measured on.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail};
use flate2::read::GzDecoder;
use sentiloom::training::Labelled;
use sentiloom::view::Sentiment;
use serde::Deserialize;

/// The invented posts are few, but the only ones that are reviews and complaints.
const INVENTED_WEIGHT: f64 = 2.0;

pub fn unpacked(path: &Path) -> Result<impl Read + use<>> {
    Ok(GzDecoder::new(File::open(path).with_context(|| format!("cannot open {}", path.display()))?))
}

pub fn english(data: &Path) -> Result<Vec<Labelled>> {
    let tweets = table(&data.join("training/semeval-tweets.csv.gz"))?;
    Ok(vec![comments(data)?, tweets, invented(include_str!("invented/english.tsv"))?])
}

pub fn korean() -> Result<Vec<Labelled>> {
    Ok(vec![invented(include_str!("invented/korean.tsv"))?])
}

/// GoEmotions' comments, each with its sentiment group.
pub fn comments(data: &Path) -> Result<Labelled> {
    table(&data.join("training/goemotions.csv.gz"))
}

fn table(path: &Path) -> Result<Labelled> {
    #[derive(Deserialize)]
    struct Row {
        text: String,
        label: String,
    }
    let rows = csv::Reader::from_reader(unpacked(path)?).into_deserialize();
    let posts = rows.map(|row| {
        let Row { text, label } = row?;
        Ok((text.replace("[NAME]", "@name").replace("[RELIGION]", "@name"), sentiment(&label)?))
    });
    Ok(Labelled { posts: posts.collect::<Result<_>>()?, weight: 1.0 })
}

fn invented(lines: &str) -> Result<Labelled> {
    let posts = lines.lines().filter(|line| !line.starts_with('#')).map(|line| {
        let (label, text) = line.split_once('\t').context("a line has no label")?;
        Ok((text.to_owned(), sentiment(label)?))
    });
    Ok(Labelled { posts: posts.collect::<Result<_>>()?, weight: INVENTED_WEIGHT })
}

fn sentiment(label: &str) -> Result<Sentiment> {
    Ok(match label {
        "positive" | "+" => Sentiment::Positive,
        "negative" | "-" => Sentiment::Negative,
        "neutral" | "0" => Sentiment::Neutral,
        _ => bail!("“{label}” is no label"),
    })
}
