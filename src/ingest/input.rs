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

/// One file to read. It needs no buffering.
pub struct Input<'a> {
    pub(super) name: String,
    pub(super) bytes: Bytes<'a>,
    pub(super) is_lexicon: bool,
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

    fn new(name: impl Into<String>, bytes: Bytes<'a>) -> Self {
        Self { name: name.into(), bytes, is_lexicon: false }
    }
}
