//! Rows into the corpus.

use std::borrow::Cow;

use super::cleaning::{Habits, composed, id_in_link, is_rounded, plain_id};
use super::kept::Kept;
use super::roles::Roles;
use super::{Layout, Row, Sample, ratings};
use crate::base::Corpus;
use crate::base::corpus::{NO_TIME, Part};
use crate::base::settings::DateOrder;
use crate::base::view::{Content, PostId, SkipReason};
use crate::ingest::Column;
use crate::ingest::error::Result;
use crate::ingest::intake::Intake;
use crate::ingest::time::{Order, TimeReader, find_order};

pub struct PostReader {
    roles: Roles,
    habits: Habits,
    /// For each of the table's columns, its place in `Corpus::columns` once it has one.
    places: Vec<Option<usize>>,
    first_post: usize,
    rejoined_rows: u64,
    rounded_ids: u64,
}

impl PostReader {
    pub fn new(layout: &Layout, sample: &Sample, intake: &mut Intake) -> Result<Self> {
        let roles = Roles::find(layout, sample, intake)?;
        let habits = Habits::of(sample, roles.text);
        let name = |column: Option<usize>| column.map(|column| layout.names[column].clone());
        let receipt = &mut intake.receipt;
        receipt.content = Content::Posts;
        receipt.columns.text = name(Some(roles.text));
        receipt.columns.id = name(roles.id);
        receipt.columns.time = name(roles.time);
        receipt.columns.author = name(roles.author);
        receipt.columns.source = name(roles.source);
        if let Some(tool) = habits.tool {
            receipt.format = format!("{} from {tool}", receipt.format);
        }

        let corpus = &mut intake.loaded.corpus;
        let first_post = corpus.len();
        if first_post == 0 {
            *corpus = Corpus::default();
            corpus.texts.name.clone_from(&layout.names[roles.text]);
            corpus.ids.name = name(roles.id).unwrap_or_else(|| "id".to_owned());
        }
        let mut reader = Self {
            roles,
            habits,
            places: Vec::new(),
            first_post,
            rejoined_rows: 0,
            rounded_ids: 0,
        };
        reader.place_columns(layout, sample, corpus);
        let place = |column: Option<usize>| reader.places[column?];
        let (author, source) = (place(reader.roles.author), place(reader.roles.source));
        corpus.parts.push(Part { first_post, file: receipt.name(), author, source, rated: None });
        Ok(reader)
    }

    /// A column with neither a name nor a value, as a trailing separator makes, gets no place.
    fn place_columns(&mut self, layout: &Layout, sample: &Sample, corpus: &mut Corpus) {
        let has_id = self.roles.id.is_some();
        let mut placed = usize::from(!has_id);
        for (column, name) in layout.names.iter().enumerate() {
            let is_unused = name.starts_with("column ") && sample.values(column).next().is_none();
            let is_other = self.is_other(column);
            self.places.push((is_other && !is_unused).then(|| place(corpus, name)));
            if self.first_post == 0 && column == self.roles.text {
                corpus.text_place = placed;
            } else if self.first_post == 0 && !is_other {
                corpus.id_place = placed;
            }
            placed += usize::from(!is_other || !is_unused);
        }
    }

    fn is_other(&self, column: usize) -> bool {
        column != self.roles.text && Some(column) != self.roles.id
    }

    pub fn push(&mut self, row: &Row, layout: &Layout, intake: &mut Intake) -> Result<()> {
        intake.row_number += 1;
        let Some(row) = self.fit(row, layout) else {
            intake.skip(SkipReason::Malformed, row.line);
            return Ok(());
        };
        let text = self.text(&row);
        let text = self.habits.restore(&text);
        let text = &*composed(text.trim());
        if text.is_empty() || self.habits.is_deleted(text) {
            let reason = if text.is_empty() { SkipReason::NoText } else { SkipReason::Deleted };
            intake.skip(reason, row.line);
            return Ok(());
        }
        let id = self.id(&row, intake.row_number);

        let corpus = &mut intake.loaded.corpus;
        let post = corpus.len();
        corpus.texts.set(post, text);
        corpus.ids.set(post, &id);
        let mut bytes = text.len() + id.len() + 3 * size_of::<u64>();
        self.places.resize(layout.names.len(), None);
        for (column, name) in layout.names.iter().enumerate().take(row.cells.len()) {
            let value = self.habits.unguard(row.get(column));
            if !value.is_empty() && self.is_other(column) {
                let place = *self.places[column].get_or_insert_with(|| place(corpus, name));
                let column = &mut corpus.columns[place];
                let before = column.size();
                column.set(post, &composed(value));
                bytes += column.size() - before;
            }
        }
        intake.keep(bytes)
    }

    /// A row with too many cells has its text put together again, if the surplus is surely text.
    fn fit<'a>(&mut self, row: &'a Row, layout: &Layout) -> Option<Cow<'a, Row>> {
        let (text, width) = (self.roles.text, layout.names.len());
        let Some(separator) = layout.separator else { return Some(Cow::Borrowed(row)) };
        if row.cells.len() <= text {
            return None;
        }
        let surplus = row.cells.len().saturating_sub(width);
        let reads_on =
            |column| row.cells.get(column).starts_with(' ') && !row.get(column).is_empty();
        let is_prose = surplus > 0 && (text + 1..=text + surplus).all(reads_on);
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

    fn text<'a>(&self, row: &'a Row) -> Cow<'a, str> {
        let mut whole = self.roles.whole_texts.iter().map(|&column| row.get(column));
        let text =
            whole.find(|text| !matches!(*text, "" | "NA")).unwrap_or(row.get(self.roles.text));
        match self.roles.title.map(|column| row.get(column)).filter(|title| !title.is_empty()) {
            Some(title) if text.is_empty() || self.habits.is_deleted(text) => Cow::Borrowed(title),
            Some(title) => Cow::Owned(format!("{title}\n\n{text}")),
            None => Cow::Borrowed(text),
        }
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
        if let Some(note) = self.read_times(intake) {
            intake.note(note);
        }
        let corpus = &mut intake.loaded.corpus;
        let places = self.places.iter().flatten().copied().collect();
        let kept = Kept::of(corpus, self.first_post..corpus.len(), places);
        let rated = ratings::find(corpus, &kept, None);
        if let Some(part) = corpus.parts.last_mut() {
            part.rated = rated;
        }
    }

    /// Comes last, because only the whole column can say whether days or months come first.
    fn read_times(&self, intake: &mut Intake) -> Option<String> {
        let Corpus { columns, times, ids, texts, .. } = &mut intake.loaded.corpus;
        let column = |column: Option<usize>| Some(&columns[self.places[column?]?]);
        let (dates, clocks) = (column(self.roles.time)?, column(self.roles.clock));
        let posts = (self.first_post as u32..texts.len() as u32).map(PostId);
        let found = find_order(posts.clone().map(|post| dates.get(post)));
        let order = match (found, intake.reading.date_order) {
            (_, Some(order @ DateOrder::YearFirst))
            | (Order::Settled(order), _)
            | (_, Some(order)) => order,
            (Order::LikelyYearFirst(value), None) => {
                intake.receipt.notes.push(format!(
                    "Dates such as \"{value:.64}\" were read with the year first. Choose the date \
                     order if that is wrong."
                ));
                DateOrder::YearFirst
            }
            (Order::Unclear(value), None) => {
                return Some(format!(
                    "Times were left out: \"{value}\" in \"{}\" could have its day or its month \
                     first. Choose the date order to use them.",
                    dates.name()
                ));
            }
        };
        let mut reader = TimeReader::new(Some(order));
        let (mut unread, mut first_unread) = (0, None);
        times.resize(self.first_post, NO_TIME);
        for post in posts {
            let date = dates.get(post);
            let clock = clocks.and_then(|clocks| reader.read_time_of_day(clocks.get(post)));
            let time = reader.read(date).map(|time| time + clock.unwrap_or(0));
            times.push(time.unwrap_or(NO_TIME));
            if time.is_none() && !matches!(date, "" | "NA") {
                unread += 1;
                first_unread = first_unread.or(Some(post));
            }
        }
        let post = first_unread?;
        Some(format!(
            "Posts whose time could not be read: {unread}, such as \"{:.64}\" of post {}. Write \
             times as 2024-01-31 18:30.",
            dates.get(post),
            ids.get(post)
        ))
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
