//! JSON: a record a line, an array, or the objects that platforms wrap their posts in.

mod enclosing;
mod fields;
mod keys;
mod platforms;
mod post;
mod records;
mod repair;
mod rich;
mod search;
mod starts;
mod twitter;
mod value;
mod whole_table;
mod wrappers;

pub(super) use rich::words_in;
pub(super) use starts::is_json;

use serde::Deserialize;

use super::error::{ReadError, Result};
use super::intake::Intake;
use super::limits::MAX_NESTING;
use super::text::Text;
use crate::base::view::SkipReason;
use records::Records;
use starts::{is_remark, list_start, script_name};
use value::{Json, Object};

/// An object larger than this is not held whole if it has a list of records to stream.
const LARGEST_PAGE: usize = 16 << 20;
/// It is no sign of damage that a smaller object runs past the text at hand.
const USUAL_PAGE: usize = 1 << 20;

pub(super) fn read(text: &mut Text, intake: &mut Intake) -> Result<()> {
    intake.receipt.format = "JSON".to_owned();
    let mut scanner = Scanner {
        text,
        records: Records::default(),
        arrays: 0,
        wrappers: 0,
        indent: Some(0),
        is_first: true,
        is_repaired: false,
        broken_line: None,
    };
    let outcome =
        scanner.run_past_long_lines(intake).inspect_err(|e| scanner.text.count_cut_row(e, intake));
    let broken = scanner.broken_line.map_or(Ok(()), |line| Err(ReadError::BrokenJson(line)));
    let finished = scanner.records.finish(intake);
    outcome.and(broken).and(finished)
}

/// Walks from record to record, so that only one is in memory and a bad one costs no other.
struct Scanner<'a, 'b> {
    text: &'a mut Text<'b>,
    records: Records,
    /// Arrays that are open around the next record.
    arrays: usize,
    /// Objects too large to hold that stand around the arrays. Members with no posts are passed over.
    wrappers: usize,
    /// How far the next record is indented; `None` if it does not start its line.
    indent: Option<usize>,
    is_first: bool,
    /// Whether the text at hand has been through `repair`.
    is_repaired: bool,
    broken_line: Option<u64>,
}

enum Failure {
    /// The text at hand ends inside the value.
    Unfinished,
    /// At this offset.
    Invalid(usize),
}

impl Scanner<'_, '_> {
    fn run_past_long_lines(&mut self, intake: &mut Intake) -> Result<()> {
        loop {
            match self.run(intake) {
                // Only a record that starts its line can be dropped with it.
                Err(ReadError::RecordTooLong(..)) if self.indent.is_some() => {
                    self.text.pass_long_line()?;
                    (self.indent, self.is_repaired) = (Some(0), false);
                }
                outcome => return outcome,
            }
        }
    }

    fn run(&mut self, intake: &mut Intake) -> Result<()> {
        loop {
            let Some(&byte) = self.text.rest().as_bytes().first() else {
                if self.fill()? {
                    continue;
                }
                return Ok(());
            };
            let is_passed_over = self.wrappers > 0
                && self.arrays == 0
                && !(byte == b'[' && self.records.keys.holds_text(Json(self.text.rest()), 0));
            match byte {
                b'{' | b'"' => self.read_value(is_passed_over, intake)?,
                b'}' if is_passed_over => {
                    self.wrappers -= 1;
                    if self.wrappers == 0 {
                        self.records.enclosing.leave(0);
                    }
                    self.step(byte);
                }
                b' ' | b'\t' | b'\n' | b'\r' | b',' | b';' => self.step(byte),
                b':' if is_passed_over => self.step(byte),
                _ if is_passed_over => self.read_value(true, intake)?,
                b'[' if self.arrays == MAX_NESTING => {
                    return Err(ReadError::NestedTooDeep(self.text.line));
                }
                b'[' | b']' => {
                    self.arrays =
                        self.arrays.saturating_add_signed(if byte == b'[' { 1 } else { -1 });
                    self.step(byte);
                }
                b'n' | b't' | b'f' | b'-' | b'0'..=b'9' if self.arrays > 0 => {
                    self.read_value(false, intake)?;
                }
                _ => self.read_other(intake)?,
            }
        }
    }

    fn step(&mut self, byte: u8) {
        self.indent = match byte {
            b'\n' | b'\r' => Some(0),
            b' ' | b'\t' => self.indent.map(|indent| indent + 1),
            _ => None,
        };
        self.text.consume(1);
    }

    fn fill(&mut self) -> Result<bool> {
        let is_longer = self.text.fill()?;
        self.is_repaired &= !is_longer;
        Ok(is_longer)
    }

    /// A script's assignment, a comment, or a line that is not JSON.
    fn read_other(&mut self, intake: &mut Intake) -> Result<()> {
        let rest = self.text.rest();
        if let Some(name) = script_name(rest) {
            let kind = name.strip_prefix("YTD.").and_then(|name| name.split('.').next());
            if rest.starts_with("window.")
                && !matches!(kind, Some("tweet" | "tweets" | "note_tweet"))
            {
                return Err(ReadError::PrivateArchivePart);
            }
            self.records.is_archive = true;
            self.text.consume(rest.find('=').map_or(0, |at| at + 1));
        } else if rest.starts_with('\u{FEFF}') {
            self.text.consume('\u{FEFF}'.len_utf8());
        } else {
            let reason = if is_remark(rest) { SkipReason::Title } else { SkipReason::Malformed };
            intake.skip(reason, self.text.line);
            self.skip_line()?;
        }
        Ok(())
    }

    fn read_value(&mut self, is_passed_over: bool, intake: &mut Intake) -> Result<()> {
        loop {
            let (rest, line) = (self.text.rest(), self.text.line);
            let read = if rest.starts_with('{') && !is_passed_over {
                parse::<Object>(rest).map(|(object, end)| {
                    let is_all = self.is_first && self.arrays == 0 && self.text.is_whole();
                    let is_all = is_all && rest[end..].trim().is_empty();
                    (end, self.records.read(&object, &rest[..end], line, is_all, intake))
                })
            } else {
                parse::<Json>(rest).map(|(value, end)| match self.arrays {
                    _ if is_passed_over => (end, Ok(())),
                    0 | 1 => (end, self.records.read_scalar(value, line, intake)),
                    _ => (end, self.records.read_scalar(Json::NULL, line, intake)),
                })
            };
            let scanned = match read {
                Ok((end, outcome)) => {
                    self.text.consume(end);
                    (self.indent, self.is_first) = (None, false);
                    return outcome;
                }
                Err(Failure::Unfinished) => rest.len(),
                Err(Failure::Invalid(at)) => at,
            };
            let is_unfinished = scanned == rest.len();
            let only_waits = is_unfinished && !self.text.is_whole() && rest.len() < USUAL_PAGE;
            if !only_waits && repair::nesting(&rest.as_bytes()[..scanned]) > MAX_NESTING {
                return Err(ReadError::NestedTooDeep(line));
            }
            let is_outermost = self.arrays == 0 && self.wrappers == 0;
            if !self.is_repaired && (!is_unfinished || self.text.is_whole()) {
                self.is_repaired = true;
                repair::repair(self.text);
            } else if is_outermost
                && (!is_unfinished || self.text.is_whole() || rest.len() >= LARGEST_PAGE)
                && (self.is_first || is_unfinished)
                && !self.is_json_line()
                && let Some((start, wrappers)) = list_start(rest, &self.records.keys)
            {
                // Too large, cut short or damaged: its records can still be read one by one.
                let Records { enclosing, keys, .. } = &mut self.records;
                wrappers.iter().for_each(|wrapper| enclosing.enter(wrapper, &[], false, keys));
                (self.wrappers, self.arrays, self.indent) = (wrappers.len(), 1, None);
                self.text.consume(start + 1);
                return Ok(());
            } else if !is_unfinished || !self.fill()? {
                intake.skip(SkipReason::Malformed, line);
                return self.skip_record(is_unfinished);
            }
        }
    }

    /// Whether the next line starts another record, as in a file of pages.
    fn is_json_line(&self) -> bool {
        let mut lines = self.text.rest().lines();
        lines.next().is_some_and(|line| !line.trim_end().ends_with('['))
            && lines.next().is_some_and(|line| line.starts_with('{'))
    }

    /// Moves on to where the next record seems to start.
    fn skip_record(&mut self, is_cut_short: bool) -> Result<()> {
        let Some(first) = self.text.line_end(0)? else { return Ok(()) };
        let is_spread = self.text.rest()[..first.end].trim_end() == "{";
        if self.indent.is_none() && !is_cut_short {
            self.broken_line = self.broken_line.or(Some(self.text.line));
        }
        let indent = self.indent;
        self.skip_line()?;
        while is_spread && let Some(line) = self.text.line_end(0)? {
            let line = &self.text.rest()[..line.end];
            let content = line.trim_start();
            let is_level = indent.is_none_or(|indent| line.len() - content.len() <= indent);
            if is_level && content.starts_with(['{', ']']) {
                break;
            }
            self.skip_line()?;
        }
        Ok(())
    }

    fn skip_line(&mut self) -> Result<()> {
        let held = self.text.rest().len();
        let next = self.text.line_end(0)?.map_or(0, |line| line.next);
        self.is_repaired &= self.text.rest().len() == held;
        self.text.consume(next);
        self.indent = Some(0);
        Ok(())
    }
}

/// The value that `text` starts with, and where it ends.
fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> std::result::Result<(T, usize), Failure> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter();
    match values.next() {
        Some(Ok(value)) => Ok((value, values.byte_offset())),
        Some(Err(error)) if !error.is_eof() => {
            let lines = text.split_inclusive('\n').take(error.line().saturating_sub(1));
            let at = lines.map(str::len).sum::<usize>() + error.column();
            // A number or a `NaN` that is cut off looks invalid, not unfinished.
            Err(if at + 2 >= text.len() { Failure::Unfinished } else { Failure::Invalid(at) })
        }
        _ => Err(Failure::Unfinished),
    }
}
