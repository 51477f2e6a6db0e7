//! `Read` and `Seek` over a browser's `Blob`.

use std::io::{self, BufReader, Read, Seek, SeekFrom};

use js_sys::Uint8Array;
use web_sys::{Blob, FileReaderSync};

/// Each read is a round trip to another process, so reads are large.
const CHUNK: usize = 2 << 20;

struct BlobReader<F> {
    blob: Blob,
    size: u64,
    position: u64,
    on_read: F,
}

/// `on_read` hears how many bytes each read fetched.
pub fn reader(blob: Blob, on_read: impl FnMut(usize)) -> impl Read + Seek {
    let size = blob.size() as u64;
    let capacity = size.min(CHUNK as u64) as usize;
    BufReader::with_capacity(capacity, BlobReader { blob, size, position: 0, on_read })
}

impl<F: FnMut(usize)> Read for BlobReader<F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.position >= self.size {
            return Ok(0);
        }
        let start = self.position as f64;
        let bytes = (self.blob.slice_with_f64_and_f64(start, start + buffer.len() as f64))
            .and_then(|slice| FileReaderSync::new()?.read_as_array_buffer(&slice))
            .map_err(|_| io::Error::other("the file has changed or moved since it was chosen"))?;
        let bytes = Uint8Array::new(&bytes);
        let count = bytes.length() as usize;
        bytes.copy_to(&mut buffer[..count]);
        self.position += count as u64;
        (self.on_read)(count);
        Ok(count)
    }
}

impl<F> Seek for BlobReader<F> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::End(offset) => self.size.checked_add_signed(offset),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}
