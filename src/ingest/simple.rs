//! Clean CSV, TSV, JSON lines and plain text, gzipped or not, read whole.

use std::io::{self, Read};

use serde_json::{Map, Value};
use sha2::{Digest, Sha256};

use super::corpus::Part;
use super::input::Bytes;
use super::{Column, Corpus, Input, Limits};
use crate::settings::Reading;
use crate::view::{Content, Receipt, SkipReason, Skipped};

pub(super) fn read(
    input: Input,
    reading: &Reading,
    limits: Limits,
    corpus: &mut Corpus,
    receipt: &mut Receipt,
) -> io::Result<()> {
    let mut bytes = Vec::new();
    match input.bytes {
        _ if input.is_lexicon => return Err(io::Error::other("Lexicons cannot be read yet.")),
        Bytes::Stream(stream) => stream.take(limits.file).read_to_end(&mut bytes)?,
        Bytes::Seekable(stream) => stream.take(limits.file).read_to_end(&mut bytes)?,
        Bytes::Unreadable(error) => return Err(error),
    };
    receipt.bytes = bytes.len() as u64;
    receipt.sha256 = Sha256::digest(&bytes).iter().map(|byte| format!("{byte:02x}")).collect();
    let text = match bytes[..] {
        [0x1f, 0x8b, ..] => io::read_to_string(flate2::read::MultiGzDecoder::new(&bytes[..]))?,
        _ => io::read_to_string(&bytes[..])?,
    };
    let (format, mut rows) = rows(&text, reading)?;
    let header = rows.remove(0);
    let find = |chosen: &Option<String>, usual: &[&str]| {
        let names = chosen.as_deref().map_or(usual.to_vec(), |name| vec![name]);
        names.iter().find_map(|name| header.iter().position(|h| h.eq_ignore_ascii_case(name)))
    };
    let text = find(&reading.text_column, &["text", "tweet"])
        .ok_or_else(|| io::Error::other("No column holds text. Choose the text column."))?;
    let id = find(&reading.id_column, &["id", "tweet_id"]);
    let mut places = vec![None; header.len()];
    for (index, name) in header.iter().enumerate().filter(|&(i, _)| i != text && Some(i) != id) {
        places[index] =
            corpus.columns.iter().position(|column| column.name == *name).or_else(|| {
                corpus.columns.push(Column::new(name));
                Some(corpus.columns.len() - 1)
            });
    }
    let source = find(&reading.source_column, &[]).and_then(|index| places[index]);
    corpus.parts.push(Part { first_post: corpus.len(), file: input.name, author: None, source });
    for row in &rows {
        if row.get(text).is_none_or(|text| text.trim().is_empty()) {
            continue;
        }
        let post = corpus.len();
        corpus.texts.set(post, &row[text]);
        corpus.ids.set(post, id.and_then(|id| row.get(id)).unwrap_or(&(post + 1).to_string()));
        for (place, value) in places.iter().zip(row) {
            place.inspect(|&place| corpus.columns[place].set(post, value));
        }
        receipt.read += 1;
    }
    receipt.rows = rows.len() as u64;
    if receipt.read < receipt.rows {
        let rows = receipt.rows - receipt.read;
        receipt.skipped.push(Skipped { reason: SkipReason::NoText, rows, lines: Vec::new() });
    }
    (receipt.content, receipt.format) = (Content::Posts, format.to_owned());
    receipt.columns.text = Some(header[text].clone());
    receipt.columns.id = id.map(|id| header[id].clone());
    receipt.columns.all = header;
    Ok(())
}

/// The format's name, and the rows with the header first.
fn rows(text: &str, reading: &Reading) -> io::Result<(&'static str, Vec<Vec<String>>)> {
    let first = text.lines().next().ok_or_else(|| io::Error::other("The file is empty."))?;
    if first.starts_with('{') {
        let objects: Vec<Map<String, Value>> =
            text.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
        let header: Vec<String> = objects[0].keys().cloned().collect();
        let cell = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let rows = (objects.iter())
            .map(|row| header.iter().map(|key| row.get(key).map_or(String::new(), cell)).collect());
        return Ok(("JSON lines", [header.clone()].into_iter().chain(rows).collect()));
    }
    let names = ["text", "tweet", reading.text_column.as_deref().unwrap_or("text")];
    if !first.split([',', '\t']).any(|name| names.contains(&name.trim_matches('"'))) {
        let lines = ["text"].into_iter().chain(text.lines());
        return Ok(("Plain text", lines.map(|line| vec![line.to_owned()]).collect()));
    }
    let (format, separator) = if first.contains('\t') { ("TSV", b'\t') } else { ("CSV", b',') };
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true);
    let rows = builder.from_reader(text.as_bytes()).deserialize().collect::<Result<_, _>>()?;
    Ok((format, rows))
}
