//! What the readers share: the user's choices, what has been read, and the open receipt.

use std::collections::BTreeMap;
use std::mem;

use super::error::{ReadError, Result};
use super::long_posts::LongPosts;
use super::{Limits, Loaded};
use crate::base::settings::Reading;
use crate::base::view::{Content, Receipt, SkipReason, Skipped};

const LINES_LISTED: usize = 100;
/// Each page of a JSON file may give some.
const MOST_NOTES: usize = 50;

pub(super) struct Intake<'a> {
    pub reading: &'a Reading,
    pub limits: Limits,
    pub loaded: Loaded,
    /// Of the file being read.
    pub receipt: Receipt,
    /// The user said that the file being read is a lexicon.
    pub is_lexicon: bool,
    /// Other files come with it, so that it may be a folder's clutter or lack a chosen column.
    pub is_one_of_many: bool,
    /// Rows of posts so far, over all files: the id of a post that has none.
    pub row_number: u64,
    /// Each column that the user chose, with the complaint that stands until a file has it.
    pub chosen_columns: BTreeMap<&'a str, Option<String>>,
    /// The first file with each hash.
    pub files_by_hash: BTreeMap<String, String>,
    pub long_posts: LongPosts,
    kept: u64,
}

impl<'a> Intake<'a> {
    pub fn new(reading: &'a Reading, limits: Limits) -> Self {
        Self {
            reading,
            limits,
            loaded: Loaded::default(),
            receipt: Receipt::default(),
            is_lexicon: false,
            is_one_of_many: false,
            row_number: 0,
            chosen_columns: BTreeMap::new(),
            files_by_hash: BTreeMap::new(),
            long_posts: LongPosts::default(),
            kept: 0,
        }
    }

    /// Counts a row as read, and the memory that it takes.
    pub fn keep(&mut self, bytes: usize) -> Result<()> {
        self.receipt.rows += 1;
        self.receipt.read += 1;
        self.kept += bytes as u64;
        self.check_room()
    }

    pub fn check_room(&self) -> Result<()> {
        if self.kept > self.limits.kept {
            return Err(ReadError::TooMuchKept(self.limits.kept));
        }
        Ok(())
    }

    pub fn skip(&mut self, reason: SkipReason, line: u64) {
        self.receipt.rows += 1;
        count_skipped(&mut self.receipt, reason, line);
    }

    pub fn note(&mut self, note: impl Into<String>) {
        let (notes, note) = (&mut self.receipt.notes, note.into());
        if notes.len() < MOST_NOTES && !notes.contains(&note) {
            notes.push(note);
        }
    }

    /// Files the open receipt.
    pub fn close_receipt(&mut self, outcome: Result<()>) {
        let mut receipt = mem::take(&mut self.receipt);
        receipt.skipped.sort_by_key(|skipped| skipped.reason);
        let error = match outcome {
            Err(error) => Some(error),
            Ok(()) if receipt.read == 0 => Some(why_nothing_read(&receipt)),
            Ok(()) => None,
        };
        match error {
            Some(error @ ReadError::PrivateArchivePart) if self.is_one_of_many => {
                receipt.notes.push(error.to_string());
            }
            error => receipt.problem = error.as_ref().map(ReadError::problem),
        }
        if receipt.read == 0 {
            receipt.content = Content::Nothing;
        }
        self.loaded.receipts.push(receipt);
    }

    pub fn finish(mut self) -> Loaded {
        self.long_posts.join(&mut self.loaded);
        self.loaded.missing_column = self.chosen_columns.into_values().flatten().next();
        self.loaded
    }
}

pub(super) fn count_skipped(receipt: &mut Receipt, reason: SkipReason, line: u64) {
    let all = &mut receipt.skipped;
    let index = all.iter().position(|skipped| skipped.reason == reason).unwrap_or_else(|| {
        all.push(Skipped { reason, rows: 0, lines: Vec::new() });
        all.len() - 1
    });
    all[index].rows += 1;
    if all[index].lines.len() < LINES_LISTED {
        all[index].lines.push(line);
    }
}

fn why_nothing_read(receipt: &Receipt) -> ReadError {
    let reasons: Vec<String> = (receipt.skipped.iter())
        .filter(|skipped| !matches!(skipped.reason, SkipReason::Blank | SkipReason::Title))
        .map(|Skipped { reason, rows, lines }| {
            format!("{}: {rows}, first on line {}", reason.describe(), lines[0])
        })
        .collect();
    if reasons.is_empty() { ReadError::NoRows } else { ReadError::AllSkipped(reasons.join("; ")) }
}
