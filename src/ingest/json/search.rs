//! Where in a record the texts are: its own, and the lists of posts at any depth below it.

use std::borrow::Cow;

use super::keys::Keys;
use super::rich;
use super::value::{Json, Object};
use crate::ingest::names::{self, has_any};
use crate::ingest::table;

/// How many brackets may stand between a record and the next text below it.
const FARTHEST: usize = 12;
/// A string of this many words is taken for a sentence, whatever its key.
const SENTENCE: usize = 4;

#[rustfmt::skip]
const STATUSES: &[&str] = &[
    "ok", "success", "successful", "successfully", "succeeded", "fine", "done", "found", "fetched",
    "retrieved", "loaded", "list", "complete", "completed", "200", "0",
];

/// An array of posts or of records that hold some, or an object that keeps them by their ids.
pub struct List<'a> {
    pub key: Cow<'a, str>,
    pub value: Json<'a>,
}

impl Keys {
    /// Whether a record has a text of its own. That of a page may be an interface's "OK".
    pub fn has_text(&self, record: &Object, may_be_page: bool) -> bool {
        let is_status = |key: &str, value: Json| {
            matches!(key, "message" | "msg" | "response" | "desc")
                && table::words(value.0) < 8
                && (value.0.len() <= 2 || has_any(&names::words(value.0), STATUSES))
                && !record.0.iter().any(|(key, _)| self.of(key).is_id_or_time)
        };
        record.0.iter().any(|(name, value)| {
            let key = self.of(name);
            match value.is_string() {
                true => {
                    key.is_text
                        && !(may_be_page && is_status(name, *value))
                        && !(key.is_list && is_count(*value))
                }
                false => key.is_one_text && rich::is_text(*value, self),
            }
        })
    }

    /// The lists of posts in a record. Below a post, only its replies are posts.
    pub fn lists<'a>(&self, record: &Object<'a>, has_text: bool, is_item: bool) -> Vec<List<'a>> {
        let mut lists = Vec::new();
        let is_named = |name: &str, list: Json| {
            let key = self.of(name);
            let is_phrase = |item: Json| item.is_string() && item.0.contains(' ');
            match list.is_array_of('"') {
                true if matches!(name, "children" | "orderedItems") || key.is_one_text => false,
                true => {
                    (key.is_list || key.is_replies)
                        && (!has_text && !is_item || list.each().any(is_phrase))
                }
                false => {
                    !(key.is_one_text && rich::is_text(list, self)) && self.holds_text(list, 0)
                }
            }
        };
        self.collect(record, has_text, 0, &is_named, &mut lists);
        if !lists.is_empty() {
            return lists;
        }
        // No key says where the texts are, so their length must.
        let is_row = has_text || has_sentence(record) && is_item || self.wraps_text(record);
        let size: usize = record.values().map(|value| value.0.len()).sum();
        let is_likely = |name: &str, list: Json| {
            let (key, is_bulk) = (self.of(name), list.0.len() * 10 >= size * 9);
            let has_sentences = || holds_sentence(list, 0);
            match is_row {
                true => key.is_replies && has_sentences(),
                false => key.is_list || is_bulk || !is_item && has_sentences(),
            }
        };
        let is_of_records = |name: &str, list: Json| {
            (!list.is_array() || list.is_array_of('{') || name == "orderedItems")
                && is_likely(name, list)
        };
        self.collect(record, has_text, 0, &is_of_records, &mut lists);
        lists
    }

    /// Those of a post that is known to be one, whose replies are records like itself.
    pub fn lists_of_replies<'a>(&self, post: &Object<'a>) -> Vec<List<'a>> {
        let mut lists = Vec::new();
        if post.0.iter().any(|(name, value)| value.is_nested() && self.of(name).is_replies) {
            self.collect(post, true, 0, &|_, list| self.holds_text(list, 0), &mut lists);
        }
        lists
    }

    fn collect<'a>(
        &self,
        record: &Object<'a>,
        only_replies: bool,
        depth: usize,
        is_wanted: &dyn Fn(&str, Json) -> bool,
        lists: &mut Vec<List<'a>>,
    ) {
        for (name, value) in record.0.iter().filter(|(_, value)| value.is_nested()) {
            let key = self.of(name);
            let is_reply = || {
                key.is_replies
                    || !key.is_text
                        && value.each().next().is_some_and(|it| self.is_like(record, it))
            };
            if key.is_aside || key.is_of_business || only_replies && !is_reply() {
                continue;
            }
            let inner = value.object();
            if value.is_array() || self.is_keyed(&inner, key.is_list || key.is_replies) {
                lists.extend(
                    is_wanted(name, *value).then(|| List { key: name.clone(), value: *value }),
                );
            } else if depth < FARTHEST {
                self.collect(&inner, self.has_text(&inner, true), depth + 1, is_wanted, lists);
            }
        }
    }

    /// Adds each reply that stands in a post by itself. Under a review, that is the business's.
    pub fn add_lone_replies<'a>(&self, post: &Object<'a>, lists: &mut Vec<List<'a>>) {
        for (name, value) in post.0.iter().filter(|(name, it)| it.is_object() && name == "reply") {
            if self.is_like(post, *value)
                && !is_review(post)
                && !self.is_from_business(&value.object(), true)
            {
                let span = value.0.as_bytes().as_ptr_range();
                lists.retain(|list| !span.contains(&list.value.0.as_ptr()));
                let at = lists.partition_point(|list| list.value.0.as_ptr() < span.start);
                lists.insert(at, List { key: name.clone(), value: *value });
            }
        }
    }

    /// Whether a value is a record like `post`: one with its text's key, and one more of its keys.
    fn is_like(&self, post: &Object, other: Json) -> bool {
        let other = other.object();
        let shared = other
            .0
            .iter()
            .filter(|(key, _)| key != "type" && post.has(key))
            .map(|(key, _)| self.of(key));
        shared.clone().any(|key| key.is_text) && shared.clone().any(|key| !key.is_text)
    }

    /// Whether a record's sentence stands under an unfamiliar key that its replies use for theirs.
    pub fn is_answered_in_kind(&self, record: &Object, list: Json) -> bool {
        let reply = list.each().next().map(Json::object).unwrap_or_default();
        record.0.iter().any(|(key, value)| {
            let other = reply.get(key);
            other.is_string() && other.0 != value.0 && is_sentence(*value) && !self.of(key).has_role
        })
    }

    /// Whether an object keeps records by their ids.
    fn is_keyed(&self, object: &Object, is_named_as_list: bool) -> bool {
        let is_record = |(key, value): &(Cow<str>, Json)| {
            value.is_object()
                && (key.contains(|it: char| it.is_ascii_digit())
                    || is_named_as_list && self.has_text(&value.object(), false))
        };
        !object.0.is_empty() && object.0.iter().all(is_record)
    }

    /// Whether one of a record's objects has a text, which makes the record a row.
    fn wraps_text(&self, record: &Object) -> bool {
        let mut inner =
            record.0.iter().filter(|(key, value)| value.is_object() && !self.of(key).is_aside);
        inner.any(|(_, value)| self.has_text(&value.object(), true))
    }

    /// Whether some record in a value has a text. An array need not be whole.
    pub fn holds_text(&self, value: Json, depth: usize) -> bool {
        if depth > FARTHEST {
            return false;
        }
        if value.is_array() {
            return value
                .each()
                .take_while(|it| !it.is_string())
                .any(|it| self.holds_text(it, depth + 1));
        }
        let record = value.object();
        let is_below = |(name, value): &(Cow<str>, Json)| {
            let key = self.of(name);
            value.is_nested()
                && !key.is_aside
                && (key.is_text && value.is_array_of('"') || self.holds_text(*value, depth + 1))
        };
        self.has_text(&record, false) || record.0.iter().any(is_below)
    }

    /// Whether a reply says that it is the business's: `"is_owner": true`, `"role": "seller"`.
    pub fn is_from_business(&self, reply: &Object, answers_review: bool) -> bool {
        reply.0.iter().any(|(name, value)| {
            let names_it =
                |text: &str| text.len() < 60 && has_any(&names::words(text), names::BUSINESS);
            match &**name {
                _ if value.0 == "true" => names_it(name),
                "role" | "type" | "author_type" | "authorType" | "author_role" | "user_type" => {
                    names_it(value.0)
                }
                "author" | "from" | "name" | "user" | "by" => answers_review && names_it(value.0),
                _ => false,
            }
        })
    }
}

pub fn is_review(record: &Object) -> bool {
    record.0.iter().any(|(key, _)| ["rating", "Rating", "stars"].iter().any(|it| key.contains(it)))
}

fn is_count(value: Json) -> bool {
    value.0.len() < 12
        && value.0.trim_start_matches('"').starts_with(|it: char| it.is_ascii_digit())
}

pub fn is_sentence(value: Json) -> bool {
    value.is_string() && table::words(&value.0[..value.0.floor_char_boundary(200)]) >= SENTENCE
}

fn has_sentence(record: &Object) -> bool {
    record.values().any(is_sentence)
}

/// Whether one of a list's first records has a sentence.
pub fn holds_sentence(value: Json, depth: usize) -> bool {
    let mut inner = value.each().take(20).chain(value.object().0.into_iter().map(|(_, it)| it));
    is_sentence(value) || depth < 5 && inner.any(|it| holds_sentence(it, depth + 1))
}
