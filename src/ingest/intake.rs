//! What the readers share: the user's choices, what has been read, and the open receipt.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::rc::Rc;

use super::error::{ReadError, Result};
use super::long_posts::LongPosts;
use super::{GivenRow, Limits, Loaded, ParquetReader};
use crate::base::settings::Reading;
use crate::base::view::{Content, Receipt, SkipReason, Skipped};

const LINES_LISTED: usize = 100;
/// Each page of a JSON file may give some.
const MOST_NOTES: usize = 50;
const AS_EARLIER: &str = "This file is read as an earlier Sentiloom read it, so that your labels stay on \
    their posts. A new analysis of it may find more titles and replies, and repair garbled text.";

pub(super) struct Intake<'a> {
    /// All that the user chose.
    pub choices: &'a Reading,
    /// What of that holds for the file being read.
    pub reading: Rc<Reading>,
    pub limits: Limits,
    pub loaded: Loaded,
    /// Of the file being read.
    pub receipt: Receipt,
    /// The user said that the file being read is a lexicon.
    pub is_lexicon: bool,
    /// Whether to fill `Loaded::rows`.
    pub lists_rows: bool,
    pub parquet: Option<ParquetReader>,
    /// Other files come with it, so that it may be a folder's clutter or lack a chosen column.
    pub is_one_of_many: bool,
    /// Rows of posts so far, over all files: the id of a post that has none.
    pub row_number: u64,
    /// Each column or sheet that the user chose, with the complaint that stands until a file has it.
    chosen_names: BTreeMap<String, Option<String>>,
    /// The first file with each hash.
    pub files_by_hash: BTreeMap<String, String>,
    pub long_posts: LongPosts,
    kept: u64,
}

impl<'a> Intake<'a> {
    pub fn new(choices: &'a Reading, limits: Limits) -> Self {
        Self {
            choices,
            reading: Rc::default(),
            limits,
            loaded: Loaded::default(),
            receipt: Receipt::default(),
            is_lexicon: false,
            lists_rows: false,
            parquet: None,
            is_one_of_many: false,
            row_number: 0,
            chosen_names: BTreeMap::new(),
            files_by_hash: BTreeMap::new(),
            long_posts: LongPosts::default(),
            kept: 0,
        }
    }

    /// Starts on a file, under the choices that hold for it.
    pub fn open_receipt(&mut self, receipt: Receipt) {
        self.receipt = receipt;
        let general = Reading { files: BTreeMap::new(), ..self.choices.clone() };
        self.reading =
            Rc::new(self.own_choices().map_or(general.clone(), |own| own.over(&general)));
    }

    /// Those made for the file being read alone, or for its zip.
    pub fn own_choices(&self) -> Option<&'a Reading> {
        let Self { choices, receipt, .. } = self;
        choices.files.get(choices.key_of(&receipt.name()).or(choices.key_of(&receipt.file))?)
    }

    /// The column or sheet that the user chose as `name`, if `found`. One file of several may lack
    /// what was chosen for them all.
    pub fn chosen<T>(&mut self, name: &str, found: Result<T>) -> Result<Option<T>> {
        let is_own = self.own_choices().is_some_and(|own| {
            let Reading { id_column, time_column, author_column, source_column, .. } = own;
            let others = [
                id_column,
                time_column,
                author_column,
                source_column,
                &own.rating_column,
                &own.sheet,
            ];
            own.text_columns().chain(others.into_iter().flatten()).any(|it| it == name)
        });
        match found {
            Ok(found) => {
                self.chosen_names.insert(name.to_owned(), None);
                Ok(Some(found))
            }
            Err(error) if is_own || !self.is_one_of_many => Err(error),
            Err(error) => {
                let kind =
                    if matches!(error, ReadError::NoSuchSheet(..)) { "sheet" } else { "column" };
                self.chosen_names.entry(name.to_owned()).or_insert_with(|| Some(error.to_string()));
                self.note(format!(
                    "This file has no {kind} \"{name}\", so it was read without that choice."
                ));
                Ok(None)
            }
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
        self.list_row(line, Some(reason));
    }

    pub fn list_row(&mut self, line: u64, skipped: Option<SkipReason>) {
        if self.lists_rows {
            self.loaded.rows.push(GivenRow { place: line as u32 - 1, skipped });
        }
    }

    pub fn note(&mut self, note: impl Into<String>) {
        let (notes, note) = (&mut self.receipt.notes, note.into());
        if notes.len() < MOST_NOTES && !notes.contains(&note) {
            notes.push(note);
        }
    }

    /// Files the open receipt.
    pub fn close_receipt(&mut self, outcome: Result<()>) {
        if self.reading.as_version.is_some() && self.receipt.content == Content::Posts {
            self.note(AS_EARLIER);
        }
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
        self.loaded.missing_column = self.chosen_names.into_values().flatten().next();
        let (choices, receipts) = (self.choices, &mut self.loaded.receipts);
        let names = receipts.iter().flat_map(|receipt| [receipt.name(), receipt.file.clone()]);
        let used: BTreeSet<&str> = names.filter_map(|name| choices.key_of(&name)).collect();
        let unused = choices.files.keys().filter(|name| !used.contains(name.as_str()));
        if let Some(first) = receipts.first_mut() {
            let note =
                |name| format!("The choices for \"{name}\" were not used: no file has that name.");
            first.notes.extend(unused.take(MOST_NOTES).map(note));
        }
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
