//! The part of a zip that was read, as a zip that gives the same posts under the same hash.

use std::collections::BTreeSet;
use std::io::{self, Read, Seek, Write};

use zip::{ZipArchive, ZipWriter};

use crate::base::view::Receipt;

/// Opens the zip's comment, and is followed by the size and the hash of the whole.
const PART_OF: &str = "Sentiloom kept this part of a zip with the size and SHA-256 ";

/// Copies the members that `receipts`, which are those of this zip, show to be of use.
///
/// # Errors
/// If `zip` cannot be read as a zip, or `out` cannot be written.
pub fn copy_members_of_use(
    zip: impl Read + Seek,
    receipts: &[&Receipt],
    out: impl Write,
) -> io::Result<()> {
    let mut zip = ZipArchive::new(zip)?;
    let mut part = ZipWriter::new_stream(out);
    let of_use = receipts.iter().filter(|receipt| receipt.is_of_use());
    let members = of_use.filter_map(|receipt| receipt.member.as_deref());
    // A member may itself be a zip, whose own members' paths go on from its name.
    let paths =
        members.flat_map(|path| path.match_indices('/').map(|(end, _)| &path[..end]).chain([path]));
    let indices: BTreeSet<usize> = paths.filter_map(|path| zip.index_for_name(path)).collect();
    for index in indices {
        part.raw_copy_file(zip.by_index_raw(index)?)?;
    }
    if let Some(Receipt { bytes, sha256, .. }) = receipts.first() {
        part.set_comment(format!("{PART_OF}{bytes} {sha256}"))?;
    }
    part.finish()?;
    Ok(())
}

/// The size and hash of the zip that one with this comment is a part of.
pub(super) fn whole_of(comment: &[u8]) -> Option<(u64, String)> {
    let (bytes, sha256) = str::from_utf8(comment).ok()?.strip_prefix(PART_OF)?.split_once(' ')?;
    Some((bytes.parse().ok()?, sha256.to_owned()))
}
