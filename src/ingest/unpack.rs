//! From an input's bytes to the reader for what they hold.

use std::io::{BufReader, Cursor, Read, SeekFrom};

use flate2::read::MultiGzDecoder;

use super::error::{ReadError, Result};
use super::input::{Bytes, Input};
use super::intake::Intake;
use super::limits::MAX_PACKING;
use super::streams::{Given, Meter, Unpacked, Zstd};
use super::text::Text;
use super::{Limits, archive, json, project, table, workbook};
use crate::base::view::{Content, Receipt};

pub(super) const SAVE_AS: &str = "Save the posts as CSV, xlsx, JSON or plain text.";
const UNPACK: &str = "Unpack it first, or pack it as zip, gzip or zstd.";

/// Formats that people bring by mistake: where their mark stands, the mark, and what to do.
const FOREIGN: &[(usize, &[u8], &str, &str)] = &[
    (0, b"%PDF-", "a PDF", SAVE_AS),
    (0, b"{\\rtf", "a rich text document", SAVE_AS),
    (0, b"PARE\x15", "an encrypted Parquet file", SAVE_AS),
    (0, b"SQLite format 3\0", "an SQLite database", SAVE_AS),
    (0, b"\x89PNG", "an image", SAVE_AS),
    (0, b"\xFF\xD8\xFF", "an image", SAVE_AS),
    (0, b"version https://git-lfs", "a Git LFS pointer", "Download the file that it stands for."),
    (4, b"1AY&SY", "a bzip2 file", UNPACK),
    (0, b"\xFD7zXZ", "an xz file", UNPACK),
    (0, b"7z\xBC\xAF", "a 7z archive", UNPACK),
    (0, b"Rar!\x1A", "a RAR archive", UNPACK),
    (257, b"ustar\0", "a tar archive", UNPACK),
    (257, b"ustar  \0", "a tar archive", UNPACK),
];

/// Reads one input and files its receipts: one, or one for each file read from a zip.
pub(super) fn read_input(input: Input, intake: &mut Intake) {
    intake.open_receipt(Receipt { file: input.name, ..Receipt::default() });
    (intake.is_lexicon, intake.parquet) = (input.is_lexicon, input.parquet);
    if intake.is_one_of_many && !input.is_lexicon && archive::is_clutter(&intake.receipt.file) {
        intake.note("Passed over: its name is not that of a file of posts.");
        intake.loaded.receipts.push(std::mem::take(&mut intake.receipt));
        return;
    }
    let first = intake.loaded.receipts.len();
    let meter = Meter::new(intake.limits);
    let mut sha256 = String::new();
    let outcome = read_bytes(input.bytes, &meter, &mut sha256, intake);
    close(outcome, first, intake);
    // Those out of a project keep the hashes of the files that it was made from.
    for receipt in intake.loaded.receipts[first..].iter_mut().filter(|it| it.sha256.is_empty()) {
        (receipt.bytes, receipt.sha256) = (meter.given.get(), sha256.clone());
    }
    note_repeat(first, intake);
}

/// The receipts from `first` on are those of one input.
fn note_repeat(first: usize, intake: &mut Intake) {
    let (receipts, files) = (&mut intake.loaded.receipts[first..], &mut intake.files_by_hash);
    if let Some(own) = receipts.iter_mut().find(|own| own.content == Content::Posts)
        && let Some(same) = files.get(&own.sha256)
    {
        own.notes.push(format!("This is a copy of {same}, so its posts count twice."));
    }
    for receipt in receipts.iter().filter(|receipt| !receipt.sha256.is_empty()) {
        files.entry(receipt.sha256.clone()).or_insert_with(|| receipt.file.clone());
    }
}

/// Files the open receipt, unless it is that of a zip whose members, from `first` on, have theirs.
pub(super) fn close(outcome: Result<()>, first: usize, intake: &mut Intake) {
    if outcome.is_err() || intake.loaded.receipts.len() == first {
        intake.close_receipt(outcome);
    }
}

fn read_bytes(bytes: Bytes, meter: &Meter, sha256: &mut String, intake: &mut Intake) -> Result<()> {
    intake.check_room()?;
    let stream: Box<dyn Read> = match bytes {
        Bytes::Unreadable(error) => return Err(ReadError::Io(error)),
        Bytes::Table(cells) => return cells.read(intake),
        Bytes::Stream(stream) => stream,
        // A named pipe opens as a file, but cannot seek.
        Bytes::Seekable(mut file) => match file.seek(SeekFrom::End(0)) {
            Err(_) => file,
            Ok(size) if size > intake.limits.file => {
                meter.given.set(size);
                return meter.check();
            }
            Ok(_) => {
                file.rewind()?;
                let is_zip = is_zip(&head(&mut file)?);
                file.rewind()?;
                if is_zip {
                    *sha256 = Given::new(&mut file, meter).sha256()?;
                    return archive::read(&mut BufReader::new(file), meter, 0, intake);
                }
                file
            }
        },
    };
    let mut given = Given::new(stream, meter);
    let outcome = read_stream(&mut given, meter, 0, intake);
    // Rows that were read need their file's hash, unless a limit forbids reading on.
    if matches!(outcome, Ok(()) | Err(ReadError::Damaged(..) | ReadError::BrokenJson(_))) {
        *sha256 = given.sha256()?;
    }
    outcome
}

/// `depth` is how many layers of packing lie around `stream`.
pub(super) fn read_stream(
    mut stream: &mut dyn Read,
    meter: &Meter,
    depth: usize,
    intake: &mut Intake,
) -> Result<()> {
    if depth > MAX_PACKING {
        return Err(ReadError::PackedTooDeep);
    }
    let head = head(&mut stream)?;
    let mut stream = head.as_slice().chain(stream);
    let held = intake.limits.held;
    let (bytes, format): (Box<dyn Read>, _) = match head[..] {
        [0x1F, 0x8B, ..] if project::is_project(&head) => {
            return Ok(project::open(stream, intake)?);
        }
        [0x1F, 0x8B, ..] => (Box::new(MultiGzDecoder::new(stream)), "gzip"),
        [0x28, 0xB5, 0x2F, 0xFD, ..] | [0x50..=0x5F, 0x2A, 0x4D, 0x18, ..] => {
            (Box::new(Zstd::new(stream, held)), "zstd")
        }
        _ if is_zip(&head) => {
            return archive::read(&mut Cursor::new(whole(stream, held)?), meter, depth, intake);
        }
        [b'P', b'A', b'R', b'1', 0x15, ..] => return read_parquet(whole(stream, held)?, intake),
        [0xD0, 0xCF, 0x11, 0xE0, ..] => {
            return workbook::read_xls(&mut Cursor::new(whole(stream, held)?), intake);
        }
        _ => {
            let is_marked = |at, mark| head.get(at..).is_some_and(|h: &[u8]| h.starts_with(mark));
            return match FOREIGN.iter().find(|&&(at, mark, ..)| is_marked(at, mark)) {
                Some(&(.., what, next_step)) => Err(ReadError::Foreign(what, next_step)),
                None => read_text(&mut stream, intake),
            };
        }
    };
    read_stream(&mut Unpacked { bytes, format, meter }, meter, depth + 1, intake)
}

fn read_parquet(file: Vec<u8>, intake: &mut Intake) -> Result<()> {
    let reader = intake.parquet.ok_or(ReadError::Foreign("a Parquet file", SAVE_AS))?;
    let Limits { held, record, .. } = intake.limits;
    let lines = reader(file, held).map_err(|error| match error.to_string() {
        cause if cause.contains("Disabled feature") || cause.contains("LZO") => ReadError::Foreign(
            "a Parquet file packed with Brotli or LZO",
            "Save it with Snappy or zstd.",
        ),
        cause => ReadError::damaged("Parquet", format!("{cause:.200}")),
    })?;
    if lines.len() as u64 >= held {
        return Err(ReadError::TooLargeToHold(held));
    }
    let outcome =
        json::read(&mut Text::open(&mut &lines[..], Some(("utf-8", true)), record)?, intake);
    intake.receipt.format = "Parquet".to_owned();
    outcome
}

fn read_text(stream: &mut dyn Read, intake: &mut Intake) -> Result<()> {
    // An encoding that was chosen for several files at once gives way to one that is plainly UTF-8.
    let is_own = intake.own_choices().is_some_and(|own| own.encoding.is_some());
    let chosen =
        intake.reading.encoding.as_deref().map(|it| (it, is_own || !intake.is_one_of_many));
    let mut text = Text::open(stream, chosen, intake.limits.record)?;
    let start = text.rest().trim_start().as_bytes();
    let starts_with = |mark: &str| {
        start.get(..mark.len()).is_some_and(|s| s.eq_ignore_ascii_case(mark.as_bytes()))
    };
    if ["<!doctype", "<html", "<?xml", "<svg"].into_iter().any(starts_with) {
        return Err(ReadError::Foreign("a web page or XML", SAVE_AS));
    }
    let outcome = match json::is_json(text.rest()) {
        true => json::read(&mut text, intake),
        false => table::read_text(&mut text, intake),
    };
    text.report(intake);
    outcome
}

fn head(stream: &mut impl Read) -> Result<Vec<u8>> {
    let mut head = Vec::with_capacity(512);
    stream.take(512).read_to_end(&mut head)?;
    Ok(head)
}

/// For the formats that cannot be read from front to back.
fn whole(stream: impl Read, held: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if stream.take(held).read_to_end(&mut bytes)? as u64 == held {
        return Err(ReadError::TooLargeToHold(held));
    }
    Ok(bytes)
}

fn is_zip(head: &[u8]) -> bool {
    head.starts_with(b"PK\x03\x04") || head.starts_with(b"PK\x05\x06")
}
