//! Why a file could not be read. Each message names the cause and the next step.

use std::io;

use super::limits::{MAX_COLUMNS, MAX_NESTING, MAX_PACKING, MAX_RATIO};
use super::project::ProjectError;
use crate::base::view::Problem;

pub(super) type Result<T> = std::result::Result<T, ReadError>;

#[derive(Debug, thiserror::Error)]
pub(super) enum ReadError {
    #[error("The file could not be read ({0}). Check the file and choose it again.")]
    Io(io::Error),
    #[error("The {0} file is damaged or cut short ({1}). Download or save it again.")]
    Damaged(&'static str, String),
    #[error(transparent)]
    Project(#[from] ProjectError),
    #[error("The file is empty. Export it again, or choose another.")]
    Empty,
    #[error("The file has no rows of data. Export it again, or choose another.")]
    NoRows,
    #[error("Every row was skipped ({0}). Check that this is the right file and text column.")]
    AllSkipped(String),
    #[error(
        "This is a binary file, not text. Save the posts as CSV, xlsx, JSON or plain text. If it \
         is UTF-16 with no byte-order mark, choose the encoding utf-16le."
    )]
    Binary,
    #[error("This is {0}, which Sentiloom does not read. {1}")]
    Foreign(&'static str, &'static str),
    #[error(
        "This part of a Twitter archive holds no posts of yours and may be private, so it was not \
         read. Choose tweets.js or the whole archive."
    )]
    PrivateArchivePart,
    #[error("The zip needs a password or is packed in a rare way. Unpack it and choose its files.")]
    LockedZip,
    #[error("The zip holds no file of posts. Choose a CSV, xlsx, JSON or text file.")]
    EmptyZip,
    #[error("There is no encoding called \"{0}\". Use a name such as utf-8, latin1 or euc-kr.")]
    UnknownEncoding(String),
    #[error("There is no sheet \"{0}\". Choose one of: {1}.")]
    NoSuchSheet(String, String),
    #[error("There is no column \"{0}\". Choose one of: {1}.")]
    NoSuchColumn(String, String),
    #[error("No column looks like the text of posts. Choose the text column from: {0}.")]
    NoTextColumn(String),
    #[error(
        "The JSON is damaged on line {0}, and the rest of that line was not read. Export the file \
         again, or save it with one record a line."
    )]
    BrokenJson(u64),
    #[error(
        "This does not look like a lexicon. Give a table with a column \"word\" and a column \
         \"polarity\" or \"score\", or lists with \"positive\" and \"negative\" in their names."
    )]
    NotALexicon,
    #[error(
        "The scores run from {0} to {1} with none below zero, so it is unclear which words are \
         negative. Make 0 neutral and negative words negative, or write positive and negative."
    )]
    UnsignedScores(f32, f32),
    #[error("The file is larger than {}. Split it into smaller files.", size(*.0))]
    FileTooLarge(u64),
    #[error("The file unpacks to more than {}. Unpack it and split it.", size(*.0))]
    UnpacksTooLarge(u64),
    #[error(
        "The file unpacks to over {MAX_RATIO} times its size, which real posts do not. If it is \
         sound, unpack it first."
    )]
    PackedTooTightly,
    #[error(
        "The file would need more than {} of memory to open. Unpack it, or save it as CSV.",
        size(*.0)
    )]
    TooLargeToHold(u64),
    #[error(
        "What was read takes more than {} of memory, so reading stopped. Use fewer files, rows or \
         columns.",
        size(*.0)
    )]
    TooMuchKept(u64),
    #[error(
        "The line or record at line {} is longer than {}, and nothing from there on was read. Save the \
         file with one post a line.",
        .0,
        size(*.1)
    )]
    RecordTooLong(u64, u64),
    #[error(
        "The table has more than {MAX_COLUMNS} columns. Keep one post a row and fewer columns."
    )]
    TooManyColumns,
    #[error("The JSON at line {0} is nested over {MAX_NESTING} deep. Save it as one post a line.")]
    NestedTooDeep(u64),
    #[error("The file is packed more than {MAX_PACKING} times over. Unpack it first.")]
    PackedTooDeep,
}

impl ReadError {
    pub fn damaged(format: &'static str, cause: impl ToString) -> Self {
        Self::Damaged(format, cause.to_string())
    }

    pub fn problem(&self) -> Problem {
        let too_large = matches!(
            self,
            Self::FileTooLarge(_)
                | Self::UnpacksTooLarge(_)
                | Self::TooLargeToHold(_)
                | Self::TooMuchKept(_)
                | Self::Project(ProjectError::TooLarge)
        );
        Problem { message: self.to_string(), too_large }
    }
}

/// A `ReadError` passes through layers of `Read` inside an `io::Error`.
impl From<ReadError> for io::Error {
    fn from(error: ReadError) -> Self {
        Self::other(error)
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        error.downcast().unwrap_or_else(Self::Io)
    }
}

/// The first names of a list, for a message.
pub(super) fn listed(names: &[String]) -> String {
    const MOST: usize = 30;
    let shown: Vec<String> =
        names.iter().take(MOST).map(|n| n.chars().take(60).collect()).collect();
    shown.join(", ") + if names.len() > MOST { ", …" } else { "" }
}

pub(super) fn size(bytes: u64) -> String {
    let units = [(30, "GiB"), (20, "MiB"), (10, "KiB")];
    let (shift, unit) = units.into_iter().find(|(shift, _)| bytes >> shift > 0).unwrap_or((0, "B"));
    format!("{} {unit}", bytes >> shift)
}
