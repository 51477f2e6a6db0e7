//! Zip files, and which files of a zip or a folder are worth reading.

use std::io::{self, Read};

use zip::ZipArchive;
use zip::result::ZipError;

use super::error::{ReadError, Result};
use super::input::ReadSeek;
use super::intake::Intake;
use super::streams::{Meter, Unpacked};
use super::{unpack, workbook, zip_part};
use crate::base::view::Receipt;

const CLUTTER_ENDINGS: &[&str] = &[
    "png", "jpg", "jpeg", "gif", "webp", "svg", "ico", "mp3", "mp4", "m4a", "mov", "webm", "ttf",
    "eot", "woff", "woff2", "css", "html", "htm", "md", "py", "ipynb", "r", "rmd", "sh", "ini",
];
const CLUTTER_NAMES: &[&str] =
    &["readme", "license", "licence", "notice", "changelog", "citation", "source", "sources"];

/// Media, code, hidden files and documentation, which come along with a folder.
pub(super) fn is_clutter(path: &str) -> bool {
    let path = path.to_lowercase().replace('\\', "/");
    let (folders, name) = path.rsplit_once('/').unwrap_or(("", &path));
    let (stem, ending) = name.rsplit_once('.').unwrap_or((name, "txt"));
    let is_posts_script = stem.contains("tweet") || folders.ends_with("tweets") || is_month(stem);
    name.starts_with('.')
        || name.starts_with("~$")
        || name == "thumbs.db"
        || CLUTTER_ENDINGS.contains(&ending)
        || (ending == "txt" && CLUTTER_NAMES.contains(&stem))
        || (ending == "js" && !folders.is_empty() && !is_posts_script)
        || folders.split('/').any(|folder| {
            matches!(folder, "__macosx" | ".git" | ".ipynb_checkpoints" | "media_attachments")
                || (folder.starts_with("direct_messages") && folder.ends_with("_media"))
        })
}

/// `2011_03`, as Twitter's early archives name their files.
fn is_month(stem: &str) -> bool {
    stem.len() == 7 && stem.bytes().all(|byte| byte.is_ascii_digit() || byte == b'_')
}

/// The files that hold the posts of a Twitter or Mastodon account's archive.
fn holds_account_posts(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path);
    let Some(stem) = name.strip_suffix(".js") else { return name == "outbox.json" };
    let stem = stem.split_once("-part").map_or(stem, |(stem, _)| stem);
    matches!(stem, "tweet" | "tweets" | "note-tweet")
        || (path.contains("js/tweets/") && is_month(stem))
}

/// Reads a workbook, or each file of a zip under a receipt of its own.
pub(super) fn read(
    file: &mut dyn ReadSeek,
    meter: &Meter,
    depth: usize,
    intake: &mut Intake,
) -> Result<()> {
    let mut zip = ZipArchive::new(file).map_err(zip_error)?;
    let names: Vec<String> = (zip.file_names().map(|name| name.map(String::from)))
        .collect::<std::result::Result<_, _>>()
        .map_err(zip_error)?;
    let has = |name: &str| names.iter().any(|member| member == name);
    if has("xl/workbook.xml") {
        check_workbook_size(&mut zip, &names, meter, intake.limits.held)?;
        return workbook::read_xlsx(zip.into_inner(), intake);
    }
    if has("content.xml") && is_ods(&mut zip) {
        check_workbook_size(&mut zip, &names, meter, intake.limits.held)?;
        return workbook::read_ods(zip.into_inner(), intake);
    }
    if has("[Content_Types].xml") || has("META-INF/manifest.xml") || has("Index/Document.iwa") {
        return Err(ReadError::Foreign(
            "an office document other than xlsx, xls or ods",
            unpack::SAVE_AS,
        ));
    }

    let files = names.iter().zip(0..).filter(|(name, _)| !name.ends_with('/'));
    let mut members: Vec<_> = files.clone().filter(|(name, _)| !is_clutter(name)).collect();
    // The rest of an account's archive is private: messages, contacts, addresses.
    if members.iter().any(|(name, _)| holds_account_posts(name)) {
        members.retain(|(name, _)| holds_account_posts(name));
    }
    if members.is_empty() {
        return Err(ReadError::EmptyZip);
    }
    members.sort_by_key(|(name, _)| (name.split("-part").next().map(strip_js), name.len(), *name));
    intake.is_one_of_many |= members.len() > 1;

    let mut own = std::mem::take(&mut intake.receipt);
    if let Some(whole) = zip_part::whole_of(zip.comment()) {
        (own.bytes, own.sha256) = whole;
    }
    let first_member = intake.loaded.receipts.len();
    for &(name, index) in &members {
        let member = own.member.as_ref().map_or(name.clone(), |outer| format!("{outer}/{name}"));
        intake.open_receipt(Receipt { member: Some(member), ..own.clone() });
        let first = intake.loaded.receipts.len();
        let outcome = zip.by_index(index).map_err(zip_error).and_then(|bytes| {
            let mut bytes = Unpacked { bytes, format: "zip", meter };
            unpack::read_stream(&mut bytes, meter, depth + 1, intake)
        });
        unpack::close(outcome, first, intake);
        if meter.check().is_err() || intake.check_room().is_err() {
            break;
        }
    }
    let passed_over = files.count() - members.len();
    if passed_over > 0 {
        let note = format!("Other files in the zip, which were not opened: {passed_over}.");
        intake.loaded.receipts[first_member].notes.push(note);
    }
    intake.receipt = own;
    Ok(())
}

fn is_ods(zip: &mut ZipArchive<&mut dyn ReadSeek>) -> bool {
    let kind = zip.by_name("mimetype").ok().and_then(|it| io::read_to_string(it.take(100)).ok());
    kind.is_some_and(|kind| kind.contains("opendocument.spreadsheet"))
}

/// So that `tweets.js` sorts before `tweets-part1.js`.
fn strip_js(name: &str) -> &str {
    name.strip_suffix(".js").unwrap_or(name)
}

/// Unpacks a workbook's parts once to count them, since the sizes that a zip states may be false.
fn check_workbook_size(
    zip: &mut ZipArchive<&mut dyn ReadSeek>,
    names: &[String],
    meter: &Meter,
    held: u64,
) -> Result<()> {
    let mut room = held;
    for (index, _) in names.iter().enumerate().filter(|(_, name)| !name.starts_with("xl/media/")) {
        let bytes = zip.by_index(index).map_err(zip_error)?;
        let mut part = Unpacked { bytes, format: "xlsx", meter }.take(room);
        room -= io::copy(&mut part, &mut io::sink())?;
        if room == 0 {
            return Err(ReadError::TooLargeToHold(held));
        }
    }
    Ok(())
}

fn zip_error(error: ZipError) -> ReadError {
    match error {
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
            ReadError::LockedZip
        }
        error => ReadError::damaged("zip or xlsx", error),
    }
}
