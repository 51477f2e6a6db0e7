//! `Read`, `Seek` and `Write` over a browser's `Blob`.

use std::io::{self, BufReader, BufWriter, Read, Seek, SeekFrom, Write};

use js_sys::{Array, Uint8Array};
use web_sys::{Blob, BlobPropertyBag, FileReaderSync};

use crate::session::Answer;

/// Each read or write is a round trip to another process, so they are large.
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

/// Collects what `write` writes outside the worker's own memory, which can never shrink.
pub fn write(media_type: &str, write: impl FnOnce(&mut dyn Write) -> Answer<()>) -> Answer<Blob> {
    let parts = Array::new();
    let mut out = BufWriter::with_capacity(CHUNK, Parts(&parts));
    write(&mut out)?;
    out.flush()?;
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Ok(Blob::new_with_blob_sequence_and_options(&parts, &options).map_err(no_room)?)
}

struct Parts<'a>(&'a Array);

impl Write for Parts<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let part = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)));
        self.0.push(&part.map_err(no_room)?.into());
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn no_room(_: wasm_bindgen::JsValue) -> io::Error {
    io::Error::other("The browser has no room for this file. Write it with the command line.")
}
