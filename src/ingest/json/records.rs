//! Walks through pages, lists and replies, and hands each record that has a text on as a row.

use std::borrow::Cow;

use super::enclosing::Enclosing;
use super::fields::{self, Fields};
use super::keys::Keys;
use super::post::Found;
use super::search::{self, List};
use super::twitter::{self, Includes};
use super::value::{Json, Object};
use super::{platforms, whole_table};
use crate::base::view::SkipReason;
use crate::ingest::error::{ReadError, Result};
use crate::ingest::intake::Intake;
use crate::ingest::limits::MAX_NESTING;

#[derive(Default)]
pub struct Records {
    fields: Fields,
    pub keys: Keys,
    pub enclosing: Enclosing,
    /// The key of the last list of posts that stood in a record with no text.
    last_list: String,
    /// The file is a script of a Twitter archive.
    pub is_archive: bool,
}

/// One outermost object while it is read.
pub struct Page<'a, 'i, 'r> {
    pub records: &'i mut Records,
    pub intake: &'i mut Intake<'r>,
    source: &'a str,
    /// How far into `source` the lines have been counted, and the line there.
    counted: usize,
    pub line: u64,
    pub includes: Includes<'a>,
    /// How many records stand around the one being read.
    depth: usize,
    /// A list has been entered, so what follows is no page.
    is_in_list: bool,
}

impl Records {
    /// `is_all` says that the file holds nothing else, so that the object may be a whole table.
    pub fn read<'a>(
        &mut self,
        object: &Object<'a>,
        source: &'a str,
        line: u64,
        is_all: bool,
        intake: &mut Intake,
    ) -> Result<()> {
        if is_all && whole_table::read(object, &mut self.fields, line, intake)? {
            return Ok(());
        }
        let is_keyed = is_all && whole_table::holds_rows(object, &self.keys);
        let includes = Includes::default();
        let mut page = Page {
            records: self,
            intake,
            source,
            counted: 0,
            line,
            includes,
            depth: 0,
            is_in_list: false,
        };
        if is_keyed { page.list(Json(source), None) } else { page.record(object, !is_all) }
    }

    /// A string in a list is a post.
    pub fn read_scalar(&mut self, value: Json, line: u64, intake: &mut Intake) -> Result<()> {
        if !value.is_string() {
            intake.skip(SkipReason::NotAPost, line);
            return Ok(());
        }
        let text = [("text".into(), value.text())];
        self.fields.push(text.into_iter().chain(self.enclosing.fields()), line, intake)
    }

    pub fn finish(self, intake: &mut Intake) -> Result<()> {
        self.fields.finish(intake)
    }
}

impl<'a> Page<'a, '_, '_> {
    /// `is_item` says that the record is one of many like it, and so no mere wrapper of the file.
    pub fn record(&mut self, record: &Object<'a>, is_item: bool) -> Result<()> {
        let found = platforms::recognise(record, &self.intake.reading)
            .or_else(|| twitter::recognise(record, &self.includes, &self.intake.reading));
        if let Some(found) = found {
            self.post(found, record)?;
            let lists = self.records.keys.lists_of_replies(record);
            return self.below(|page| lists.iter().try_for_each(|it| page.replies(it.value, None)));
        }
        if !record.values().any(Json::is_nested) {
            return self.row(record, &[]);
        }
        if self.read_known_wrapper(record)? {
            return Ok(());
        }
        let keys = &self.records.keys;
        let has_text = keys.has_text(record, !self.is_in_list);
        if !has_text && let Some(inner) = self.envelope(record) {
            return self.below(|page| page.unwrap(record, inner, is_item));
        }
        let mut lists = keys.lists(record, has_text, is_item);
        if has_text && self.intake.reading.is_since(3) {
            keys.add_lone_replies(record, &mut lists);
        }
        if lists.is_empty() {
            return match self.why_no_row(record).filter(|_| !has_text) {
                Some(reason) => self.skip(reason),
                None => self.row(record, &[]),
            };
        }
        let has_text =
            has_text || lists.iter().any(|list| keys.is_answered_in_kind(record, list.value));
        if has_text {
            self.row(record, &lists)?;
        } else if ["description", "summary", "about"]
            .iter()
            .any(|it| search::is_sentence(record.get(it)))
        {
            // What a shop or a channel says of itself.
            self.skip(SkipReason::NotAPost)?;
        }
        self.below(|page| page.lists(record, &lists, has_text))
    }

    /// Reads what stands inside a record, and then forgets the record's fields.
    pub fn below(&mut self, read: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        if self.depth == MAX_NESTING {
            return Err(ReadError::NestedTooDeep(self.line));
        }
        let enclosing = self.records.enclosing.len();
        self.depth += 1;
        let outcome = read(self);
        self.depth -= 1;
        self.records.enclosing.leave(enclosing);
        outcome
    }

    fn why_no_row(&self, record: &Object) -> Option<SkipReason> {
        let keys = &self.records.keys;
        let is_empty = |value: Json| value.is_array() && value.each().next().is_none();
        // A product with no reviews is no review, though it has a title as they do.
        let lacks_posts = |(key, value): &(Cow<str>, Json)| {
            is_empty(*value) && (key == "reviews" || self.records.last_list == **key)
        };
        if record.0.iter().any(lacks_posts) {
            return Some(SkipReason::NotAPost);
        }
        let mut members =
            record.0.iter().filter(|(key, value)| !keys.of(key).is_paging && !is_empty(*value));
        match (members.next(), members.next()) {
            (None, _) => Some(SkipReason::NotAPost),
            (Some((key, _)), None) if keys.of(key).is_of_business => {
                Some(SkipReason::BusinessReply)
            }
            _ => None,
        }
    }

    fn lists(&mut self, record: &Object<'a>, lists: &[List<'a>], has_text: bool) -> Result<()> {
        let Records { keys, enclosing, .. } = &mut *self.records;
        enclosing.enter(record, lists, has_text, keys);
        let is_review = search::is_review(record);
        for (key, value) in record.0.iter().filter(|(_, value)| !has_text && value.is_array_of('{'))
        {
            let is_read = lists.iter().any(|list| std::ptr::eq(list.value.0, value.0));
            if !is_read && !keys.of(key).is_aside && search::holds_sentence(*value, 0) {
                self.intake.note(format!(
                    "The list \"{key:.64}\" has no field that is named as a text, and was not read."
                ));
            }
        }
        for list in lists {
            let before = self.records.enclosing.len();
            if !has_text {
                list.key.as_ref().clone_into(&mut self.records.last_list);
            }
            if lists.len() > 1 && !has_text {
                self.records.enclosing.add("list".to_owned(), &format!("{:.200}", list.key));
            }
            if has_text && is_review && list.key.to_lowercase().contains("response") {
                list.value.each().try_for_each(|_| self.skip(SkipReason::BusinessReply))?;
            } else if has_text {
                self.replies(list.value, Some(is_review))?;
            } else {
                self.list(list.value, None)?;
            }
            self.records.enclosing.leave(before);
        }
        Ok(())
    }

    /// Reads what answers a post: a list, or one reply.
    fn replies(&mut self, list: Json<'a>, answers_review: Option<bool>) -> Result<()> {
        if !self.intake.reading.is_since(2) {
            return list.each().try_for_each(|_| self.skip(SkipReason::NotAPost));
        }
        let reply = list.object();
        match self.records.keys.has_text(&reply, false) && self.intake.reading.is_since(3) {
            true => self.record(&reply, true),
            false => self.list(list, answers_review),
        }
    }

    /// If the items answer a post, `answers_review` says whether that has a rating.
    pub fn list(&mut self, list: Json<'a>, answers_review: Option<bool>) -> Result<()> {
        self.is_in_list = true;
        for item in list.object().values().chain(list.items()) {
            self.move_to(item);
            let record = item.object();
            if item.is_array_of('{') {
                self.below(|page| page.list(item, answers_review))?;
            } else if item.0.starts_with("\"http") && !item.0.contains(' ') {
                // Mastodon's likes and bookmarks are lists of addresses.
                self.skip(SkipReason::NotAPost)?;
            } else if !item.is_object() {
                self.records.read_scalar(item, self.line, self.intake)?;
            } else if answers_review
                .is_some_and(|it| self.records.keys.is_from_business(&record, it))
            {
                self.skip(SkipReason::BusinessReply)?;
            } else {
                self.record(&record, true)?;
            }
        }
        Ok(())
    }

    fn move_to(&mut self, value: Json) {
        let offset = value.0.as_ptr().addr().wrapping_sub(self.source.as_ptr().addr());
        if let Some(passed) = self.source.as_bytes().get(self.counted..offset) {
            self.line += memchr::memchr_iter(b'\n', passed).count() as u64;
            self.counted = offset;
        }
    }

    fn skip(&mut self, reason: SkipReason) -> Result<()> {
        self.intake.skip(reason, self.line);
        Ok(())
    }

    /// A record of no known platform, without the `lists` that are read after it.
    fn row(&mut self, record: &Object<'a>, lists: &[List]) -> Result<()> {
        let Records { fields, keys, enclosing, .. } = &mut *self.records;
        let own = fields::flatten(record, lists, keys);
        fields.push(own.into_iter().chain(enclosing.fields()), self.line, self.intake)
    }

    /// `record` gives the post its other columns.
    pub fn post(&mut self, found: Found<'a>, record: &Object<'a>) -> Result<()> {
        let mut post = match found {
            Ok(post) => post,
            Err(reason) => return self.skip(reason),
        };
        let Records { fields, enclosing, is_archive, .. } = &mut *self.records;
        if *is_archive {
            post.platform = "Twitter archive";
        }
        fields.push_post(post, record, enclosing.fields(), self.line, self.intake)
    }
}
