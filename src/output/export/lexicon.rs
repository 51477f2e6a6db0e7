//! The lexicon in full, and in the forms that other tools load.

use std::collections::BTreeSet;
use std::io::{self, Write};

use serde::Serialize;

use super::stamp;
use super::table::Table;
use crate::base::view::{Entry, Kind, Polarity};
use crate::stages::lexicon::Lexicon;

/// VADER's valences run from −4 to 4.
const VADER_SCALE: f32 = 4.0;

/// `rank` comes first so that a reader that keeps the byte order mark still finds the other
/// columns by name.
pub(super) fn table(lexicon: &Lexicon) -> Table<'_> {
    let entries = lexicon.entries();
    Table::new("Lexicon", entries.len())
        .column("rank", |row| row as u32 + 1)
        .column("expression", |row| entries[row].expression.as_str())
        .column("polarity", |row| entries[row].polarity.name())
        .column("probability", |row| entries[row].probability)
        .column("kind", |row| entries[row].kind.name())
        .column("posts", |row| entries[row].posts)
        .column("confidence", |row| entries[row].confidence)
        .column("origin", |row| entries[row].origin.name())
        .column("prior", |row| entries[row].prior)
        .column("normal_form", |row| entries[row].normal_form.as_str())
        .column("variants", |row| entries[row].variants.join(" | "))
}

pub(super) fn by_group(lexicon: &Lexicon) -> Table<'_> {
    let rows =
        lexicon.iter().flat_map(|(id, entry)| entry.groups.iter().map(move |row| (id, entry, row)));
    Table::of("By target", rows.collect())
        .field("rank", |(id, ..)| id.0 + 1)
        .field("expression", |&(_, entry, _)| entry.expression.as_str())
        .field("target", |&(.., row)| row.group.as_str())
        .field("polarity", |(.., row)| row.polarity.map_or("none", Polarity::name))
        .field("probability", |(.., row)| row.probability)
        .field("low", |(.., row)| row.low)
        .field("high", |(.., row)| row.high)
        .field("uses", |(.., row)| row.uses)
        .field("corrected", |(.., row)| if row.corrected { "yes" } else { "no" })
        .field("pooled_probability", |(_, entry, _)| entry.probability)
        .field("normal_form", |&(_, entry, _)| entry.normal_form.as_str())
        .table
}

pub(super) fn write_json(lexicon: &Lexicon, out: &mut dyn Write) -> io::Result<()> {
    #[derive(Serialize)]
    struct Body<'a> {
        entries: &'a [Entry],
    }
    stamp::write("sentiloom-lexicon", Body { entries: lexicon.entries() }, out)
}

/// Other tools neither stem nor know cues, so they get each spelling of each expression, in lower
/// case. A spelling that two entries share goes to the more telling one.
fn spellings(lexicon: &Lexicon) -> impl Iterator<Item = (String, &Entry)> {
    let mut seen = BTreeSet::new();
    (lexicon.entries().iter())
        .filter(|entry| entry.kind == Kind::Expression)
        .flat_map(|entry| {
            let written = std::iter::once(&entry.expression).chain(&entry.variants);
            written.map(move |spelling| (on_one_line(spelling).to_lowercase(), entry))
        })
        .filter(move |(spelling, _)| !spelling.is_empty() && seen.insert(spelling.clone()))
}

fn on_one_line(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

fn single_words(lexicon: &Lexicon) -> impl Iterator<Item = (String, &Entry)> {
    spellings(lexicon).filter(|(spelling, _)| !spelling.contains(' '))
}

/// There is no last line end, since NLTK's copy of VADER fails on an empty line.
pub(super) fn write_vader(lexicon: &Lexicon, out: &mut dyn Write) -> io::Result<()> {
    let lines = single_words(lexicon).map(|(word, entry)| {
        format!("{word}\t{:.2}", VADER_SCALE * (2.0 * entry.probability - 1.0))
    });
    out.write_all(lines.collect::<Vec<_>>().join("\n").as_bytes())
}

pub(super) fn write_orange(
    lexicon: &Lexicon,
    polarity: Polarity,
    out: &mut dyn Write,
) -> io::Result<()> {
    single_words(lexicon)
        .filter(|(_, entry)| entry.polarity == polarity)
        .try_for_each(|(word, _)| writeln!(out, "{word}"))
}

/// YAML, of which a JSON string is a part. quanteda reads `*` and `?` as wildcards.
pub(super) fn write_quanteda(lexicon: &Lexicon, out: &mut dyn Write) -> io::Result<()> {
    let unfit = ['*', '?', '\u{fffe}', '\u{ffff}'];
    for polarity in [Polarity::Positive, Polarity::Negative] {
        writeln!(out, "{}:", polarity.name())?;
        for (spelling, entry) in spellings(lexicon) {
            if entry.polarity == polarity && !spelling.contains(unfit) {
                writeln!(out, "  - {}", serde_json::to_string(&spelling)?)?;
            }
        }
    }
    Ok(())
}
