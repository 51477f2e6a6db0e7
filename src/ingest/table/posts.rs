//! Rows into the corpus.

use std::borrow::Cow;

use super::cleaning::{Habits, composed, id_in_link, is_rounded, plain_id};
use super::kept::Kept;
use super::roles::{Choice, Roles};
use super::{Layout, Row, Sample, garbled, ratings, times};
use crate::base::Corpus;
use crate::base::corpus::Part;
use crate::base::view::{Content, SkipReason};
use crate::ingest::Column;
use crate::ingest::error::Result;
use crate::ingest::intake::Intake;

pub struct PostReader {
    roles: Roles,
    habits: Habits,
    /// For each of the table's columns, its place in `Corpus::columns` once it has one.
    places: Vec<Option<usize>>,
    /// The place of the column that says which question a post answers, if each has its own.
    question: Option<usize>,
    first_post: usize,
    rejoined_rows: u64,
    repaired_rows: u64,
    rounded_ids: u64,
}

impl PostReader {
    pub fn new(layout: &Layout, sample: &Sample, intake: &mut Intake) -> Result<Self> {
        let roles = Roles::find(layout, sample, intake)?;
        let habits = Habits::of(sample, roles.texts.main, &intake.reading);
        let name = |column: Option<usize>| column.map(|column| layout.names[column].clone());
        let receipt = &mut intake.receipt;
        receipt.content = Content::Posts;
        let mut parts = roles.texts.parts.iter().map(|&column| layout.names[column].clone());
        receipt.columns.text = parts.next();
        receipt.columns.more_texts = parts.collect();
        receipt.columns.id = name(roles.id);
        receipt.columns.author = name(roles.author);
        receipt.columns.source = name(roles.source);
        if let Some(tool) = habits.tool {
            receipt.format = format!("{} from {tool}", receipt.format);
        }

        let corpus = &mut intake.loaded.corpus;
        let first_post = corpus.len();
        if first_post == 0 {
            *corpus = Corpus::default();
            if roles.texts.is_replaced(roles.texts.main) && !roles.texts.are_separate {
                corpus.texts.name.clone_from(&layout.names[roles.texts.main]);
            }
            corpus.ids.name = name(roles.id).unwrap_or_else(|| "id".to_owned());
        }
        let mut reader = Self {
            roles,
            habits,
            places: Vec::new(),
            question: None,
            first_post,
            rejoined_rows: 0,
            repaired_rows: 0,
            rounded_ids: 0,
        };
        reader.place_columns(layout, sample, corpus);
        let Roles { author, source, language, .. } = reader.roles;
        let [author, source, language] = [author, source, language].map(|it| reader.places[it?]);
        let (file, source) = (receipt.name(), source.or(reader.question));
        corpus.parts.push(Part { first_post, file, author, source, language, rated: None });
        Ok(reader)
    }

    /// A column with neither a name nor a value, as a trailing separator makes, gets no place.
    fn place_columns(&mut self, layout: &Layout, sample: &Sample, corpus: &mut Corpus) {
        let mut placed = usize::from(self.roles.id.is_none());
        for (column, name) in layout.names.iter().enumerate() {
            let is_unused = name.starts_with("column ") && sample.values(column).next().is_none();
            let is_kept = self.is_other(column) && !is_unused;
            self.places.push(is_kept.then(|| place(corpus, name)));
            placed += usize::from(is_kept);
            if self.first_post == 0 && column == self.roles.texts.main {
                (corpus.text_place, placed) = (placed, placed + 1);
            } else if self.first_post == 0 && Some(column) == self.roles.id {
                (corpus.id_place, placed) = (placed, placed + 1);
            }
        }
        if self.roles.texts.are_separate {
            let is_taken = sample.column("question").is_some();
            self.question = Some(place(corpus, if is_taken { "question (2)" } else { "question" }));
        }
    }

    fn is_other(&self, column: usize) -> bool {
        !self.roles.texts.is_replaced(column) && Some(column) != self.roles.id
    }

    pub fn push(&mut self, row: &Row, layout: &Layout, intake: &mut Intake) -> Result<()> {
        intake.row_number += 1;
        let Some(row) = self.fit(row, layout) else {
            intake.skip(SkipReason::Malformed, row.line);
            return Ok(());
        };
        let repaired = garbled::repair_row(&row, &intake.reading);
        self.repaired_rows += u64::from(repaired.is_some());
        let row = repaired.as_ref().unwrap_or(&row);
        self.roles.texts.meet_columns(&layout.names);
        if !self.roles.texts.are_separate {
            return self.post(row, None, layout, intake);
        }
        (0..self.roles.texts.parts.len())
            .try_for_each(|at| self.post(row, Some(at), layout, intake))
    }

    /// Keeps the row as a post, or only its `part`th text.
    fn post(
        &mut self,
        row: &Row,
        part: Option<usize>,
        layout: &Layout,
        intake: &mut Intake,
    ) -> Result<()> {
        let text = match self.roles.texts.of_row(row, part, &self.habits) {
            Ok(text) => text,
            Err(reason) => {
                intake.skip(reason, row.line);
                return Ok(());
            }
        };
        let text = &*composed(text.trim());
        let mut id = self.id(row, intake.row_number);

        let corpus = &mut intake.loaded.corpus;
        let post = corpus.len();
        let mut bytes = 3 * size_of::<u64>();
        if let Some((part, place)) = part.zip(self.question) {
            let question = layout.question(self.roles.texts.parts[part]);
            corpus.columns[place].set(post, question);
            bytes += question.len();
            id = format!("{id}-{}", part + 1).into();
        }
        corpus.texts.set(post, text);
        corpus.ids.set(post, &id);
        self.places.resize(layout.names.len(), None);
        let is_ascii = row.cells.joined().is_ascii();
        for (column, name) in layout.names.iter().enumerate().take(row.cells.len()) {
            let value =
                if self.is_other(column) { self.habits.unguard(row.get(column)) } else { "" };
            if !value.is_empty() {
                let place = *self.places[column].get_or_insert_with(|| place(corpus, name));
                let column = &mut corpus.columns[place];
                let before = column.size();
                column.set(post, &if is_ascii { value.into() } else { composed(value) });
                bytes += column.size() - before;
            }
        }
        intake.list_row(row.line, None);
        intake.keep(bytes + text.len() + id.len())
    }

    /// A row with too many cells has its text put together again, if the surplus is surely text.
    fn fit<'a>(&mut self, row: &'a Row, layout: &Layout) -> Option<Cow<'a, Row>> {
        let (text, width) = (self.roles.texts.main, layout.names.len());
        let Some(separator) = layout.separator else { return Some(Cow::Borrowed(row)) };
        if row.cells.len() <= text {
            return None;
        }
        let Some(surplus @ 1..) = row.cells.len().checked_sub(width) else {
            return Some(Cow::Borrowed(row));
        };
        let reads_on =
            |column| row.cells.get(column).starts_with(' ') && !row.get(column).is_empty();
        let is_prose = (text + 1..=text + surplus).all(reads_on);
        if !is_prose && row.width() <= width {
            return Some(Cow::Borrowed(row));
        }
        if !is_prose && text + 1 < width {
            return None;
        }
        let cells: Vec<&str> = row.cells.iter().collect();
        let whole = cells[text..=text + surplus].join(&char::from(separator).to_string());
        let mut fitted = Row { line: row.line, ..Row::default() };
        let after = &cells[text + surplus + 1..];
        [&cells[..text], &[whole.as_str()], after]
            .concat()
            .iter()
            .for_each(|c| fitted.cells.push(c));
        self.rejoined_rows += 1;
        Some(Cow::Owned(fitted))
    }

    fn id<'a>(&mut self, row: &'a Row, row_number: u64) -> Cow<'a, str> {
        match self.roles.id.map(|column| plain_id(row.get(column))) {
            None => row_number.to_string().into(),
            Some("") => format!("row {row_number}").into(),
            Some(id) if is_rounded(id) => {
                let whole = self.roles.link.and_then(|link| id_in_link(row.get(link)));
                self.rounded_ids += u64::from(whole.is_none());
                whole.map_or_else(|| format!("{id} row {row_number}").into(), Cow::Borrowed)
            }
            Some(id) => id.into(),
        }
    }

    pub fn finish(self, intake: &mut Intake) {
        if self.rejoined_rows > 0 {
            intake.note(format!(
                "Rows with more cells than the header, whose surplus was read as part of the \
                 text: {}.",
                self.rejoined_rows
            ));
        }
        if self.rounded_ids > 0 {
            intake.note(format!(
                "Ids that a spreadsheet has rounded, and that now end in their row's number: {}. \
                 For exact ids, use the file as it was collected.",
                self.rounded_ids
            ));
        }
        if self.repaired_rows > 0 {
            intake.note(format!(
                "Rows whose characters were garbled before they reached this file, and were \
                 repaired: {}. A character of which a part was lost shows as \u{FFFD}.",
                self.repaired_rows
            ));
        }
        let corpus = &intake.loaded.corpus;
        let places = self.places.iter().flatten().copied().collect();
        let kept = Kept::of(corpus, self.first_post..corpus.len(), places);
        let placed = |choice| match choice {
            Choice::Column(column) => self.places[column].map_or(Choice::Nothing, Choice::Column),
            choice => choice,
        };
        times::read(&kept, placed(self.roles.time), intake);
        ratings::read(&kept, placed(self.roles.rating), intake);
    }
}

/// The place of the corpus's column of this name, which files share.
fn place(corpus: &mut Corpus, name: &str) -> usize {
    let is_taken =
        [&corpus.texts, &corpus.ids].iter().any(|own| own.name.eq_ignore_ascii_case(name));
    let name = if is_taken { &format!("{name} (2)") } else { name };
    let shared = corpus.columns.iter().position(|own| own.name.eq_ignore_ascii_case(name));
    shared.unwrap_or_else(|| {
        corpus.columns.push(Column::new(name));
        corpus.columns.len() - 1
    })
}
