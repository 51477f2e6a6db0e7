//! What a key's name says of its value.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use crate::ingest::names::{self, has_any};

/// The keys under which a page lists its records, whatever those hold.
#[rustfmt::skip]
const LISTS: &[&str] = &[
    "data", "items", "results", "statuses", "feed", "ordereditems", "children", "entries", "entry",
    "records", "rows", "list", "edges", "nodes", "hits",
];
/// Words for what answers a post.
#[rustfmt::skip]
const REPLIES: &[&str] = &[
    "replies", "reply", "comments", "comment", "subcomments", "children", "child", "answers",
    "responses", "reviews", "thread", "posts", "messages", "tweets",
];
/// Their texts are labels, markup, messages for a programmer, or posts that are only referred to.
#[rustfmt::skip]
const ASIDES: &[&str] = &[
    "errors", "error", "warnings", "links", "link", "includes", "entities", "textentities",
    "hashtags", "urls", "tags", "annotations", "categories", "breadcrumbs", "filters", "facets",
    "embed", "embeds", "meta", "metadata", "status", "paging", "pagination", "extensions",
    "attachments", "matchingrules", "schema", "spans", "tokens", "aspects",
    "versions", "revisions", "edits", "history", "translations",
];
/// Words for what an interface says of a page, and for what a stream sends besides posts.
#[rustfmt::skip]
const PAGING: &[&str] = &[
    "cursor", "next", "previous", "prev", "after", "before", "page", "pages", "paging", "pagination",
    "offset", "limit", "total", "count", "num", "success", "status", "code", "kind", "etag", "type",
    "typename", "meta", "errors", "error", "dist", "modhash", "filter", "token", "context", "twarc",
    "includes", "delete", "scrub", "withheld", "disconnect", "warning", "rules", "schema",
];
/// Words that would give a column a part to play.
#[rustfmt::skip]
const ROLES: &[&str] = &[
    "date", "time", "timestamp", "created", "updated", "published", "rating", "stars", "score",
    "title", "summary", "subject", "headline", "description", "lang", "language", "pros", "cons",
];
const MOST_REMEMBERED: usize = 4096;

#[derive(Clone, Copy)]
pub struct Key {
    pub is_text: bool,
    /// It may name a single text that is cut into pieces, and not a list of posts.
    pub is_one_text: bool,
    pub is_list: bool,
    pub is_replies: bool,
    pub is_of_business: bool,
    pub is_aside: bool,
    pub is_paging: bool,
    pub is_envelope: bool,
    /// A column of this name would be taken for the post's own id, time, author, rating or text.
    pub has_role: bool,
    pub is_id_or_time: bool,
}

/// Records repeat their keys, so each is looked at once.
#[derive(Default)]
pub struct Keys(RefCell<FxHashMap<String, Key>>);

impl Keys {
    pub fn of(&self, name: &str) -> Key {
        let mut known = self.0.borrow_mut();
        known.get(name).copied().unwrap_or_else(|| {
            let key = Key::of(name);
            if known.len() < MOST_REMEMBERED {
                known.insert(name.to_owned(), key);
            }
            key
        })
    }
}

impl Key {
    fn of(name: &str) -> Self {
        let words = names::words(&name[..name.floor_char_boundary(200)]);
        let key = &*words.concat();
        let is_side = matches!(key, "pros" | "cons");
        let is_text = names::is_text(key) || is_side || key == "reply";
        let answers = names::is_reply(key) || has_any(&words, &["comment", "comments"]);
        let is_id_or_time =
            names::ID.contains(&key) || names::TIME.contains(&key) || key.contains("time");
        let is_referred_to = has_any(&words, &["referenced", "related", "quoted", "similar"])
            || key.contains("replyto");
        Self {
            is_text,
            is_one_text: is_text && !key.ends_with('s') || is_side,
            is_list: LISTS.contains(&key) || is_text && key.ends_with('s') && !is_side,
            is_replies: has_any(&words, REPLIES) && !is_referred_to,
            is_of_business: answers && has_any(&words, names::BUSINESS),
            is_aside: ASIDES.contains(&key) || is_referred_to,
            is_paging: has_any(&words, PAGING) && !has_any(&words, &["name", "product"]),
            is_envelope: names::is_envelope(name),
            has_role: is_text
                || is_id_or_time
                || names::AUTHOR.contains(&key)
                || has_any(&words, ROLES),
            is_id_or_time,
        }
    }
}
