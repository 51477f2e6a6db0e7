//! Layers of `Read` that hash, count and decompress.

use std::cell::Cell;
use std::io::{self, BufRead, BufReader, Read};

use ruzstd::decoding::errors::{FrameDecoderError, ReadFrameHeaderError};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};
use sha2::{Digest, Sha256};

use super::Limits;
use super::error::ReadError;
use super::limits::{MAX_RATIO, RATIO_FROM};

/// How many bytes of one input have been read and unpacked.
pub(super) struct Meter {
    limits: Limits,
    pub given: Cell<u64>,
    unpacked: Cell<u64>,
}

impl Meter {
    pub fn new(limits: Limits) -> Self {
        Self { limits, given: Cell::new(0), unpacked: Cell::new(0) }
    }

    pub fn check(&self) -> Result<(), ReadError> {
        let (given, unpacked) = (self.given.get(), self.unpacked.get());
        if given > self.limits.file {
            Err(ReadError::FileTooLarge(self.limits.file))
        } else if unpacked > self.limits.unpacked {
            Err(ReadError::UnpacksTooLarge(self.limits.unpacked))
        } else if unpacked > RATIO_FROM.max(given.saturating_mul(MAX_RATIO)) {
            Err(ReadError::PackedTooTightly)
        } else {
            Ok(())
        }
    }
}

/// An input's own bytes, hashed and counted as they pass.
pub(super) struct Given<'a, R> {
    bytes: R,
    meter: &'a Meter,
    hash: Sha256,
}

impl<'a, R: Read> Given<'a, R> {
    pub fn new(bytes: R, meter: &'a Meter) -> Self {
        Self { bytes, meter, hash: Sha256::new() }
    }

    /// Reads whatever is left, and gives the hash of it all.
    pub fn sha256(mut self) -> io::Result<String> {
        io::copy(&mut BufReader::with_capacity(1 << 18, &mut self), &mut io::sink())?;
        Ok(self.hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect())
    }
}

impl<R: Read> Read for Given<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.bytes.read(buffer).map_err(|error| match error.kind() {
            io::ErrorKind::Interrupted => error,
            _ => ReadError::Io(error).into(),
        })?;
        self.hash.update(&buffer[..count]);
        self.meter.given.update(|given| given + count as u64);
        self.meter.check()?;
        Ok(count)
    }
}

/// A decompressor's output, counted, with its errors put down to its format.
pub(super) struct Unpacked<'a, R> {
    pub bytes: R,
    pub format: &'static str,
    pub meter: &'a Meter,
}

impl<R: Read> Read for Unpacked<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.bytes.read(buffer).map_err(|error| match error.kind() {
            io::ErrorKind::Interrupted => error,
            _ => error.downcast().unwrap_or_else(|e| ReadError::damaged(self.format, e)).into(),
        })?;
        self.meter.unpacked.update(|unpacked| unpacked + count as u64);
        self.meter.check()?;
        Ok(count)
    }
}

/// Every frame of a zstd stream.
pub(super) struct Zstd<R> {
    source: BufReader<R>,
    frame: Option<FrameDecoder>,
    /// The frame's window may not fit in `held`. It fills only as far as the frame is long.
    is_wide: bool,
    held: u64,
}

impl<R: Read> Zstd<R> {
    /// What `zstd --long=31` declares, as Reddit's dumps do however small they are.
    const WIDEST: u64 = 1 << 31;
    const LARGEST_BLOCK: u64 = 128 << 10;

    pub fn new(source: R, held: u64) -> Self {
        Self {
            source: BufReader::with_capacity(1 << 17, source),
            frame: None,
            is_wide: false,
            held,
        }
    }

    /// A new decoder for each frame, since a reused one reserves its whole window.
    fn start_frame(&mut self) -> io::Result<()> {
        let mut frame = FrameDecoder::new();
        frame.set_max_window_size(self.held / 2);
        self.is_wide = frame.init(self.source.buffer()).is_err();
        frame = FrameDecoder::new();
        frame.set_max_window_size(Self::WIDEST);
        self.frame = match frame.init(&mut self.source) {
            Ok(()) => Some(frame),
            Err(FrameDecoderError::ReadFrameHeaderError(ReadFrameHeaderError::SkipFrame {
                length,
                ..
            })) => {
                io::copy(&mut self.source.by_ref().take(length.into()), &mut io::sink())?;
                None
            }
            Err(error) => return Err(io::Error::other(error)),
        };
        Ok(())
    }
}

impl<R: Read> Read for Zstd<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            match &mut self.frame {
                Some(frame) if frame.can_collect() > 0 => return frame.read(buffer),
                Some(frame) if frame.is_finished() => {
                    let stated = frame.get_checksum_from_data();
                    if stated.is_some() && stated != frame.get_calculated_checksum() {
                        return Err(io::Error::other("wrong checksum"));
                    }
                    self.frame = None;
                }
                Some(frame) => {
                    let most_held = (frame.blocks_decoded() as u64 + 2) * Self::LARGEST_BLOCK;
                    if self.is_wide && most_held > self.held {
                        return Err(ReadError::TooLargeToHold(self.held).into());
                    }
                    (frame.decode_blocks(&mut self.source, BlockDecodingStrategy::UptoBlocks(1)))
                        .map_err(io::Error::other)?;
                }
                None if self.source.fill_buf()?.is_empty() => return Ok(0),
                None => self.start_frame()?,
            }
        }
    }
}
