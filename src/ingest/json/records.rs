//! Unwraps pages and lists, and hands each record on as a row.

use std::borrow::Cow;

use super::fields::Fields;
use super::platforms;
use super::post::Found;
use super::twitter::{self, Includes};
use super::value::{Json, Object};
use crate::base::view::{Content, SkipReason};
use crate::ingest::error::Result;
use crate::ingest::intake::Intake;
use crate::ingest::time::TimeReader;
use crate::ingest::{lexicon, names, table};

/// The keys under which a page lists its records.
#[rustfmt::skip]
pub const LISTS: &[&str] = &[
    "data", "items", "results", "statuses", "posts", "feed", "orderedItems", "children", "tweets",
    "comments", "reviews", "messages", "entries", "records", "rows",
];
/// What a stream of tweets sends besides tweets, and a page with no results.
#[rustfmt::skip]
const NOTICES: &[&str] = &[
    "delete", "limit", "scrub_geo", "status_withheld", "user_withheld", "disconnect", "warning",
    "errors", "meta",
];
/// An object with more members than this holds rows, whatever lists those have.
const MOST_ENVELOPE_PARTS: usize = 4;
const MOST_WRAPPERS: usize = 6;

#[derive(Default)]
pub struct Records {
    fields: Fields,
    /// The file is a script of a Twitter archive.
    pub is_archive: bool,
}

/// One outermost object while it is read.
struct Page<'a, 'i, 'r> {
    records: &'i mut Records,
    intake: &'i mut Intake<'r>,
    source: &'a str,
    /// How far into `source` the lines have been counted, and the line there.
    counted: usize,
    line: u64,
    includes: Includes<'a>,
    /// The file holds nothing else, so that it is no mere row.
    is_all: bool,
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
        let includes = Includes::default();
        let mut page = Page { records: self, intake, source, counted: 0, line, includes, is_all };
        if is_all && page.whole_table(object)? { Ok(()) } else { page.record(object, 0) }
    }

    /// A string in a list is a post.
    pub fn read_scalar(&mut self, value: Json, line: u64, intake: &mut Intake) -> Result<()> {
        if !value.is_string() {
            intake.skip(SkipReason::NotAPost, line);
            return Ok(());
        }
        self.fields.push([("text".into(), value.text())], line, intake)
    }

    pub fn finish(self, intake: &mut Intake) -> Result<()> {
        self.fields.finish(intake)
    }
}

impl<'a> Page<'a, '_, '_> {
    fn record(&mut self, record: &Object<'a>, depth: usize) -> Result<()> {
        let found =
            twitter::recognise(record, &self.includes).or_else(|| platforms::recognise(record));
        if let Some(found) = found {
            return self.post(found, record);
        }
        if record.values().any(|value| value.is_object() || value.is_array())
            && depth < MOST_WRAPPERS
            && self.unwrap(record, depth + 1)?
        {
            return Ok(());
        }
        self.records.fields.push_object(record, self.line, self.intake)
    }

    /// Reads what a record wraps; false if it is a row itself.
    fn unwrap(&mut self, record: &Object<'a>, depth: usize) -> Result<bool> {
        // The `message` of a whole file that lists posts is an interface's "OK".
        let is_status = |(key, value): (&str, Json)| key == "message" && table::words(value.0) < 8;
        let has_text = has_text(record)
            && (!texts(record).all(is_status) || self.lists_anywhere(record, depth).is_empty());
        let mut lists = LISTS.iter().map(|&key| (key, record.get(key)));
        let list = lists.find(|&(key, list)| match has_text {
            // An interface's answer may have a `message` beside its `data`.
            true => {
                matches!(key, "data" | "results") && list.is_array_of('{') && !record.has("text")
            }
            false => list.is_array(),
        });
        let inner = ["tweet", "data", "post"]
            .into_iter()
            .map(|key| record.get(key))
            .find(|v| v.is_object());
        let snippet = record.get("snippet").object();
        if record.has("includes") {
            self.includes = Includes::of(&record.get("includes").object());
        }

        if let Some((key, list)) = list {
            // Mastodon's likes and bookmarks are lists of addresses.
            self.lists(record, list, key != "orderedItems", depth)?;
        } else if has_text {
            return Ok(false);
        } else if record.has("noteTweet") {
            self.long_post(&record.get("noteTweet").object())?;
        } else if snippet.has("topLevelComment") {
            self.record(&snippet.get("topLevelComment").object(), depth)?;
            self.list(record.get("replies").get("comments"), false, depth)?;
        } else if snippet.has("textOriginal") || snippet.has("textDisplay") {
            self.post(Ok(platforms::youtube(record, &snippet)), &snippet)?;
        } else if let Some(inner) = inner.map(Json::object).filter(|inner| wraps(record, inner)) {
            self.record(&inner, depth)?;
        } else if record.0.iter().all(|(key, _)| NOTICES.contains(&&**key) || key.starts_with("__"))
        {
            self.intake.skip(SkipReason::NotAPost, self.line);
        } else if let Some(list) = self.bulk(record) {
            self.lists(record, list, false, depth)?;
        } else if let found @ [_, ..] = &self.lists_anywhere(record, depth)[..] {
            found.iter().try_for_each(|&list| self.list(list, false, depth))?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// A list of objects under an unfamiliar key that makes up nearly all of a record.
    fn bulk(&self, record: &Object<'a>) -> Option<Json<'a>> {
        let size: usize = record.values().map(|value| value.0.len()).sum();
        record.values().find(|value| value.is_array_of('{') && value.0.len() * 10 >= size * 9)
    }

    /// Only a file of one object is searched so: in a row, a list is one of its values.
    fn lists_anywhere(&self, record: &Object<'a>, depth: usize) -> Vec<Json<'a>> {
        if self.is_all && depth == 1 { lists_within(record).collect() } else { Vec::new() }
    }

    /// Reads `main` and the lists of texts like it in `record`, such as `comments` beside `posts`.
    fn lists(
        &mut self,
        record: &Object<'a>,
        main: Json<'a>,
        strings_are_posts: bool,
        depth: usize,
    ) -> Result<()> {
        let keys = |list: Json<'a>| {
            first_record(list).map(|it| it.0.into_iter().map(|(key, _)| key).collect::<Vec<_>>())
        };
        for (key, list) in &record.0 {
            if std::ptr::eq(list.0, main.0) {
                self.list(main, strings_are_posts, depth)?;
            // An interface's `errors` have a `message` each.
            } else if lists_texts(*list) && !NOTICES.contains(&&**key) {
                if LISTS.contains(&&**key) || keys(*list) == keys(main) {
                    self.intake.note(format!("The list \"{key:.64}\" was read as posts too."));
                    self.list(*list, false, depth)?;
                } else {
                    self.intake.note(format!(
                        "The list \"{key:.64}\" is of another shape, and was not read."
                    ));
                }
            }
        }
        Ok(())
    }

    fn list(&mut self, list: Json<'a>, strings_are_posts: bool, depth: usize) -> Result<()> {
        list.items().into_iter().try_for_each(|item| {
            self.move_to(item);
            match item {
                _ if item.is_object() => self.record(&item.object(), depth),
                _ if strings_are_posts => self.records.read_scalar(item, self.line, self.intake),
                _ => self.records.read_scalar(Json::NULL, self.line, self.intake),
            }
        })
    }

    fn move_to(&mut self, value: Json) {
        let offset = value.0.as_ptr().addr().wrapping_sub(self.source.as_ptr().addr());
        if let Some(passed) = self.source.as_bytes().get(self.counted..offset) {
            self.line += memchr::memchr_iter(b'\n', passed).count() as u64;
            self.counted = offset;
        }
    }

    /// `record` gives the post its other columns.
    fn post(&mut self, found: Found<'a>, record: &Object<'a>) -> Result<()> {
        match found {
            Ok(mut post) => {
                if self.records.is_archive {
                    post.platform = "Twitter archive";
                }
                self.records.fields.push_post(post, record, self.line, self.intake)
            }
            Err(reason) => {
                self.intake.skip(reason, self.line);
                Ok(())
            }
        }
    }

    fn long_post(&mut self, note: &Object) -> Result<()> {
        let text = note.get("core").get("text").text().into_owned();
        let Some(time) = TimeReader::new(None).read(&note.text("createdAt")) else {
            self.intake.skip(SkipReason::Malformed, self.line);
            return Ok(());
        };
        let intake = &mut *self.intake;
        intake.receipt.format = "Twitter archive, whole texts of long posts".to_owned();
        intake.receipt.content = Content::Posts;
        let size = text.len();
        intake.long_posts.add(time, text, intake.loaded.receipts.len(), self.line);
        intake.keep(size)
    }

    /// The ways in which pandas writes a table as one object, and maps of words and polarities.
    fn whole_table(&mut self, object: &Object<'a>) -> Result<bool> {
        let is_score = |value: Json| {
            table::number(&value.text()).is_some() || lexicon::polarity(&value.text()).is_some()
        };
        let is_named = |key: &str| names::is_text(key) || names::WORD.contains(&key);
        let names_a_column = object.0.iter().any(|(key, values)| {
            let first = values.object().values().chain(values.items()).next();
            is_named(&names::key(key)) && first.is_some_and(Json::is_string)
        });
        let is_nested = |value: Json| value.is_object() || value.is_array();
        // Rows are keyed by their number, or by an id.
        let is_row = |(key, value): &&(Cow<str>, Json)| {
            table::number(key).is_some() || has_text(&value.object())
        };
        let holds_rows = || {
            object.values().all(Json::is_object)
                && object.0.iter().filter(is_row).count() * 2 > object.0.len()
                && (object.0.len() > MOST_ENVELOPE_PARTS || lists_within(object).next().is_none())
        };
        let lists_words = |(key, words): &(Cow<str>, Json)| {
            lexicon::polarity(key).is_some() && (words.is_array_of('"') || words.is_array_of(']'))
        };
        let (fields, intake) = (&mut self.records.fields, &mut *self.intake);

        if object.get("columns").is_array_of('"') && object.get("data").is_array_of('[') {
            let names = object.get("columns").items();
            for row in object.get("data").items() {
                let cells =
                    names.iter().zip(row.items()).map(|(name, cell)| (name.text(), cell.text()));
                fields.push(cells, self.line, intake)?;
            }
        } else if names_a_column && object.values().all(is_nested) && is_rectangular(object) {
            let columns: Vec<(_, Vec<Json>)> =
                object.0.iter().map(|(name, values)| (name, cells(*values))).collect();
            for row in 0..columns[0].1.len() {
                let cells =
                    columns.iter().map(|(name, cells)| ((*name).clone(), cells[row].text()));
                fields.push(cells, self.line, intake)?;
            }
        } else if holds_rows() {
            for row in object.values() {
                self.move_to(row);
                self.record(&row.object(), 1)?;
            }
        } else if !object.0.is_empty() && object.0.iter().all(lists_words) {
            for (polarity, words) in &object.0 {
                for word in words.items() {
                    let cells =
                        [("word".into(), word.text()), ("polarity".into(), polarity.clone())];
                    fields.push(cells, self.line, intake)?;
                }
            }
        } else if !object.0.is_empty() && object.values().all(is_score) {
            for (word, score) in &object.0 {
                let cells = [("word".into(), word.clone()), ("score".into(), score.text())];
                fields.push(cells, self.line, intake)?;
            }
        } else {
            return Ok(false);
        }
        Ok(true)
    }
}

fn has_text(record: &Object) -> bool {
    texts(record).next().is_some()
}

fn texts<'o, 'a>(record: &'o Object<'a>) -> impl Iterator<Item = (&'o str, Json<'a>)> {
    let members = record.0.iter().map(|(key, value)| (&**key, *value));
    members.filter(|(key, value)| value.is_string() && names::is_text(&names::key(key)))
}

/// Whether `list` starts as an array of records with a text. Only its first record need be whole.
pub fn lists_texts(list: Json) -> bool {
    first_record(list).is_some_and(|record| has_text(&record))
}

/// The lists of texts under any key, in `record` or one object deeper.
fn lists_within<'a>(record: &Object<'a>) -> impl Iterator<Item = Json<'a>> {
    let with_inner =
        |value: Json<'a>| [value].into_iter().chain(value.object().0.into_iter().map(|it| it.1));
    record.values().flat_map(with_inner).filter(|&value| lists_texts(value))
}

fn first_record(list: Json<'_>) -> Option<Object<'_>> {
    let items = list.0.strip_prefix('[').filter(|_| list.is_array_of('{'))?;
    Some(super::parse(items).ok()?.0)
}

/// Whether `outer` is an envelope, and not a row that has `inner` as one of its values.
fn wraps(outer: &Object, inner: &Object) -> bool {
    let marks = ["includes", "matching_rules", "__twarc", "source_platform", "kind"];
    outer.0.len() == 1 || marks.iter().any(|mark| outer.has(mark)) || inner.has("record")
}

/// Whether every value is a column of the same rows.
fn is_rectangular(object: &Object) -> bool {
    let is_numbered =
        |value: Json| value.object().0.iter().all(|(key, _)| table::number(key).is_some());
    let mut lengths = object.values().map(|value| cells(value).len());
    let first = lengths.next();
    lengths.all(|length| Some(length) == first) && object.values().all(is_numbered)
}

fn cells(column: Json) -> Vec<Json> {
    column.object().values().chain(column.items()).collect()
}
