//! A named stream of bytes, as a host hands it in.

use std::io::{self, Read, Seek};

use super::Cells;

pub(super) trait ReadSeek: Read + Seek {}

impl<T: Read + Seek> ReadSeek for T {}

pub(super) enum Bytes<'a> {
    Stream(Box<dyn Read + 'a>),
    Seekable(Box<dyn ReadSeek + 'a>),
    Unreadable(io::Error),
    Table(Cells),
}

/// Turns a Parquet file into JSON lines, and stops once those have the given number of bytes.
pub type ParquetReader = fn(Vec<u8>, u64) -> io::Result<Vec<u8>>;

/// The library panics on some damaged files.
#[cfg(feature = "parquet")]
const BUILT_IN: Option<ParquetReader> = Some(|file, most| {
    let outcome = std::panic::catch_unwind(|| super::parquet::to_json_lines(file, most));
    outcome.unwrap_or_else(|_| Err(io::ErrorKind::InvalidData.into()))
});
#[cfg(not(feature = "parquet"))]
const BUILT_IN: Option<ParquetReader> = None;

/// One file to read. It needs no buffering.
pub struct Input<'a> {
    pub(super) name: String,
    pub(super) bytes: Bytes<'a>,
    pub(super) is_lexicon: bool,
    pub(super) parquet: Option<ParquetReader>,
}

impl<'a> Input<'a> {
    /// A file that can be read once only, such as standard input. A zip or a workbook that comes
    /// this way is first copied into memory, because its index is at its end.
    pub fn stream(name: impl Into<String>, bytes: impl Read + 'a) -> Self {
        Self::new(name, Bytes::Stream(Box::new(bytes)))
    }

    /// A file that can seek, so that a zip or a workbook is read in place.
    pub fn seekable(name: impl Into<String>, bytes: impl Read + Seek + 'a) -> Self {
        Self::new(name, Bytes::Seekable(Box::new(bytes)))
    }

    pub fn bytes(name: impl Into<String>, bytes: &'a [u8]) -> Self {
        Self::seekable(name, io::Cursor::new(bytes))
    }

    /// Rows that are already in memory.
    pub fn table(name: impl Into<String>, cells: Cells) -> Self {
        Self::new(name, Bytes::Table(cells))
    }

    /// A file that the host could not open. It gets a receipt like any other.
    pub fn unreadable(name: impl Into<String>, error: io::Error) -> Self {
        Self::new(name, Bytes::Unreadable(error))
    }

    /// Says that the file is a lexicon or a list of related words, whatever it looks like.
    pub fn lexicon(self) -> Self {
        Self { is_lexicon: true, ..self }
    }

    /// For a host that is built without the feature `parquet`, and has the reader elsewhere.
    pub fn with_parquet_reader(self, reader: ParquetReader) -> Self {
        Self { parquet: Some(reader), ..self }
    }

    fn new(name: impl Into<String>, bytes: Bytes<'a>) -> Self {
        Self { name: name.into(), bytes, is_lexicon: false, parquet: BUILT_IN }
    }
}
