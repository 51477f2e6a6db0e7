//! A window of decoded text that slides over a stream.

use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, Encoding, UTF_8};
use memchr::{memchr, memchr_iter, memchr2};

use super::error::{ReadError, Result, size};
use super::intake::Intake;
use crate::base::view::SkipReason;

const CHUNK: usize = 256 << 10;
/// How much the detector sees, from the first byte that is not ASCII.
const DETECTED: usize = 32 << 10;
/// A line of up to this many times the limit is passed over.
const LONGEST_PASSED: usize = 3;

pub(super) struct Text<'a> {
    /// `None` once it has ended or failed.
    source: Option<&'a mut dyn Read>,
    /// Held back until the text before it has been used.
    failure: Option<ReadError>,
    bytes: Vec<u8>,
    /// `None` while everything has been ASCII.
    decoder: Option<Decoder>,
    is_guessed: bool,
    has_bad_bytes: bool,
    buffer: String,
    start: usize,
    /// Whether a CR with no LF ends a line. Otherwise it is part of a post.
    cr_ends_lines: bool,
    /// The line on which `rest` starts.
    pub line: u64,
    pub longest_record: usize,
    /// The lines that were passed over for their length.
    long_lines: Vec<u64>,
}

/// Where a line ends in `Text::rest`, and where the next one starts.
#[derive(Clone, Copy)]
pub(super) struct LineEnd {
    pub end: usize,
    pub next: usize,
}

impl<'a> Text<'a> {
    /// Reads the start of `source`, from which the format can be told. `chosen` is the label of
    /// an encoding, and whether it holds even for bytes that are sound UTF-8.
    pub fn open(
        source: &'a mut dyn Read,
        chosen: Option<(&str, bool)>,
        longest_record: u64,
    ) -> Result<Self> {
        let mut text = Self::of("", false);
        text.source = Some(source);
        text.longest_record = longest_record.try_into().unwrap_or(usize::MAX);
        text.read_bytes(CHUNK);
        let is_utf8 = || {
            let is_sound =
                str::from_utf8(&text.bytes).err().is_none_or(|it| it.error_len().is_none());
            is_sound && !text.bytes.is_ascii()
        };
        let chosen = chosen.filter(|&(_, is_firm)| is_firm || !is_utf8());
        let chosen = chosen.map(|(label, _)| encoding_called(label)).transpose()?;
        let marked = Encoding::for_bom(&text.bytes).map(|(encoding, _)| encoding);
        text.decoder = marked.or(chosen).map(Encoding::new_decoder);
        text.decode();

        let start = text.buffer.as_bytes();
        let is_control = |byte: &&u8| matches!(byte, 0..=8 | 14..=26 | 28..=31);
        if start.iter().filter(is_control).count() > 1 + start.len() / 25 {
            return Err(ReadError::Binary);
        }
        if text.is_whole() && text.buffer.trim().is_empty() {
            return Err(text.failure.unwrap_or(ReadError::Empty));
        }
        let first_end = memchr2(b'\n', b'\r', start);
        text.cr_ends_lines = first_end.is_some() && first_end == bare_crs(start).next()
            || bare_crs(start).count() > memchr_iter(b'\n', start).count();
        Ok(text)
    }

    fn of(text: &str, cr_ends_lines: bool) -> Self {
        Self {
            source: None,
            failure: None,
            bytes: Vec::new(),
            decoder: None,
            is_guessed: false,
            has_bad_bytes: false,
            buffer: text.to_owned(),
            start: 0,
            cr_ends_lines,
            line: 1,
            longest_record: usize::MAX,
            long_lines: Vec::new(),
        }
    }

    /// A copy of the whole lines now at hand, to try a dialect on.
    pub fn preview(&self) -> Text<'static> {
        let rest = self.rest();
        let end = rest.rfind(['\n', '\r']).filter(|_| !self.is_whole()).unwrap_or(rest.len());
        Text::of(&rest[..end], self.cr_ends_lines)
    }

    /// The text at hand that has not been consumed.
    pub fn rest(&self) -> &str {
        &self.buffer[self.start..]
    }

    /// Whether `rest` runs to the end of the file.
    pub fn is_whole(&self) -> bool {
        self.source.is_none()
    }

    /// Makes `rest` longer; false at the end of the file.
    pub fn fill(&mut self) -> Result<bool> {
        if self.is_whole() {
            return self.failure.take().map_or(Ok(false), Err);
        }
        let held = self.rest().len();
        if held > self.longest_record {
            return Err(self.too_long());
        }
        self.buffer.drain(..self.start);
        self.start = 0;
        // Doubling keeps the time linear for a caller that scans `rest` again after each fill.
        self.read_bytes(held.min(self.longest_record - held).max(CHUNK));
        self.decode();
        Ok(true)
    }

    /// The end of the line that holds `offset`; `None` at the end of the file.
    pub fn line_end(&mut self, offset: usize) -> Result<Option<LineEnd>> {
        loop {
            let rest = self.rest().as_bytes();
            let found = match self.cr_ends_lines {
                true => memchr2(b'\n', b'\r', &rest[offset..]),
                false => memchr(b'\n', &rest[offset..]),
            };
            let line = match found.map(|at| offset + at).map(|at| (at, &rest[at..])) {
                Some((_, [b'\r'])) if !self.is_whole() => None,
                Some((at, [b'\r', b'\n', ..])) => Some(LineEnd { end: at, next: at + 2 }),
                Some((at, _)) if rest[offset..at].ends_with(b"\r") => {
                    Some(LineEnd { end: at - 1, next: at + 1 })
                }
                Some((at, _)) => Some(LineEnd { end: at, next: at + 1 }),
                None => None,
            };
            match line {
                Some(line) if line.end > self.longest_record => return Err(self.too_long()),
                Some(line) => return Ok(Some(line)),
                None if self.fill()? => {}
                None => {
                    let end = self.rest().len();
                    return Ok((end > offset).then_some(LineEnd { end, next: end }));
                }
            }
        }
    }

    /// Calls `read` again after each line that is too long for it, which is passed over.
    pub fn past_long_lines<T>(
        &mut self,
        mut read: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<T> {
        loop {
            match read(self) {
                Err(ReadError::RecordTooLong(..)) => self.pass_long_line()?,
                outcome => return outcome,
            }
        }
    }

    /// Fails if no line follows soon: the file may be one endless line.
    pub fn pass_long_line(&mut self) -> Result<()> {
        let (line, mut passed) = (self.line, 0);
        loop {
            let is_end = |letter| letter == '\n' || letter == '\r' && self.cr_ends_lines;
            if let Some(end) = self.rest().find(is_end) {
                let has_both = self.rest()[end..].starts_with("\r\n");
                self.consume(end + 1 + usize::from(has_both));
                self.long_lines.push(line);
                return Ok(());
            }
            passed += self.rest().len();
            if self.is_whole() || passed / LONGEST_PASSED >= self.longest_record {
                return Err(self.too_long());
            }
            self.start = self.buffer.len();
            self.fill()?;
        }
    }

    pub fn consume(&mut self, count: usize) {
        let rest = self.rest().as_bytes();
        let mut lines = match &rest[..count] {
            &[byte] => usize::from(byte == b'\n'),
            passed => memchr_iter(b'\n', passed).count(),
        };
        if self.cr_ends_lines {
            let with_next = &rest[..rest.len().min(count + 1)];
            lines += bare_crs(with_next).filter(|&at| at < count).count();
        }
        self.line += lines as u64;
        self.start += count;
    }

    /// As `consume`, for the first line.
    pub fn consume_line(&mut self, line: LineEnd) {
        self.line += u64::from(line.next > line.end);
        self.start += line.next;
    }

    /// Writes `patch` over as many bytes of `rest`, which must be ASCII.
    pub fn overwrite(&mut self, offset: usize, patch: &str) {
        let start = self.start + offset;
        self.buffer.replace_range(start..start + patch.len(), patch);
    }

    /// Counts the row that an error cut short, if there is one.
    pub fn count_cut_row(&self, error: &ReadError, intake: &mut Intake) {
        let is_cut = matches!(error, ReadError::Damaged(..) | ReadError::RecordTooLong(..));
        if is_cut && !self.rest().trim().is_empty() {
            intake.skip(SkipReason::Malformed, self.line);
        }
    }

    /// Says on the receipt how the text was decoded.
    pub fn report(&self, intake: &mut Intake) {
        let encoding = self.decoder.as_ref().map_or(UTF_8, Decoder::encoding);
        let name = encoding.name();
        intake.receipt.encoding = name.to_owned();
        for &line in &self.long_lines {
            intake.skip(SkipReason::Malformed, line);
            let most = size(self.longest_record as u64);
            intake.note(format!("Line {line} is longer than {most}, and was skipped."));
        }
        if self.has_bad_bytes {
            intake.note(format!(
                "Some bytes are not valid {name} and became \u{FFFD}. If many letters look wrong, \
                 choose the encoding."
            ));
        } else if self.is_guessed && encoding != UTF_8 {
            intake.note(format!(
                "The file is not valid UTF-8 and was read as {name}. If letters look wrong, \
                 choose the encoding."
            ));
        }
    }

    fn too_long(&self) -> ReadError {
        ReadError::RecordTooLong(self.line, self.longest_record as u64)
    }

    fn read_bytes(&mut self, count: usize) {
        let Some(source) = &mut self.source else { return };
        match source.take(count as u64).read_to_end(&mut self.bytes) {
            Ok(read) if read == count => {}
            outcome => (self.source, self.failure) = (None, outcome.err().map(ReadError::from)),
        }
    }

    fn decode(&mut self) {
        if self.decoder.is_none() && !self.bytes.is_ascii() {
            self.read_bytes(DETECTED);
            let end = self.bytes.len().min(Encoding::ascii_valid_up_to(&self.bytes) + DETECTED);
            let is_last = self.is_whole() && self.failure.is_none() && end == self.bytes.len();
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(&self.bytes[..end], is_last);
            let encoding = detector.guess(None, Utf8Detection::Allow);
            self.decoder = Some(encoding.new_decoder_without_bom_handling());
            self.is_guessed = true;
        }
        let is_last = self.is_whole();
        let mut ascii = UTF_8.new_decoder_without_bom_handling();
        let decoder = self.decoder.as_mut().unwrap_or(&mut ascii);
        self.buffer.reserve(decoder.max_utf8_buffer_length(self.bytes.len()).unwrap_or_default());
        self.has_bad_bytes |= decoder.decode_to_string(&self.bytes, &mut self.buffer, is_last).2;
        self.bytes.clear();
    }
}

fn encoding_called(label: &str) -> Result<&'static Encoding> {
    // Python and R users know these two by names that the standard lacks.
    let standard = match label.trim().to_lowercase().as_str() {
        "cp949" => "euc-kr",
        "latin-1" => "latin1",
        _ => label,
    };
    Encoding::for_label_no_replacement(standard.as_bytes())
        .ok_or_else(|| ReadError::UnknownEncoding(label.to_owned()))
}

fn bare_crs(text: &[u8]) -> impl Iterator<Item = usize> {
    memchr_iter(b'\r', text).filter(|at| text.get(at + 1) != Some(&b'\n'))
}
