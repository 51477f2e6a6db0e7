//! Posts of Bluesky, Mastodon, Reddit and YouTube.

use std::borrow::Cow;

use super::post::{Found, Post};
use super::value::{Json, Object};
use crate::base::settings::Reading;
use crate::base::view::SkipReason;
use crate::ingest::html;
use crate::ingest::table::{is_plainly_removed, is_removed};

const BLUESKY_POST: &str = "app.bsky.feed.post";

pub fn recognise<'a>(record: &Object<'a>, reading: &Reading) -> Option<Found<'a>> {
    let has = |a, b| record.has(a) && record.has(b);
    Some(if has("did", "time_us") {
        jetstream(record)
    } else if record.get("uri").0.starts_with("\"at://") && !record.has("text") {
        let author = record.get("author").get("handle").text();
        bluesky(record.text("uri"), author, record.get("record").or(record.get("value")))
    } else if has("actor", "object") && record.has("type") {
        activity(record, reading)
    } else if has("inbox", "outbox") {
        Err(SkipReason::NotAPost)
    } else if record.get("account").is_object() && record.has("content") {
        status(record, reading)
    } else if has("subreddit", "body") || has("subreddit", "selftext") {
        reddit(record, reading)
    } else if has("kind", "data") && record.text("kind") == "more" {
        Err(SkipReason::NotAPost)
    } else if has("parent", "author_id") && has("text", "timestamp") {
        Ok(yt_dlp(record))
    } else {
        return None;
    })
}

fn jetstream<'a>(event: &Object<'a>) -> Found<'a> {
    let commit = event.get("commit").object();
    if commit.text("operation") != "create" || commit.text("collection") != BLUESKY_POST {
        return Err(SkipReason::NotAPost);
    }
    let uri = format!("at://{}/{BLUESKY_POST}/{}", event.text("did"), commit.text("rkey"));
    bluesky(uri.into(), event.text("did"), commit.get("record"))
}

fn bluesky<'a>(id: Cow<'a, str>, author: Cow<'a, str>, record: Json<'a>) -> Found<'a> {
    let record = record.object();
    if !record.has("text") {
        return Err(SkipReason::NotAPost);
    }
    Ok(Post {
        platform: "Bluesky",
        id,
        time: record.text("createdAt"),
        author,
        text: record.text("text"),
        language: record.get("langs").items().first().map(|first| first.text()).unwrap_or_default(),
        is_repost: false,
    })
}

/// An item of a feed that someone passed on, and the post in it.
pub fn bluesky_repost<'a>(item: &Object<'a>) -> Option<(Object<'a>, Found<'a>)> {
    let reason = Some(item.get("reason").object())
        .filter(|it| it.text("$type").ends_with("#reasonRepost"))?;
    let original = item.get("post").object();
    let found = bluesky(
        original.text("uri"),
        reason.get("by").get("handle").text(),
        original.get("record"),
    );
    let time = |post: &Post<'a>| {
        Some(reason.text("indexedAt")).filter(|it| !it.is_empty()).unwrap_or(post.time.clone())
    };
    Some((original, found.map(|post| Post { time: time(&post), is_repost: true, ..post })))
}

/// An item of an outbox, which also holds direct messages and posts for followers only.
fn activity<'a>(activity: &Object<'a>, reading: &Reading) -> Found<'a> {
    let note = activity.get("object").object();
    match &*activity.text("type") {
        "Create" => {}
        "Announce" => return Err(SkipReason::NoText),
        _ => return Err(SkipReason::NotAPost),
    }
    let audiences = [activity.get("to"), activity.get("cc"), note.get("to"), note.get("cc")];
    let mut readers = audiences.into_iter().flat_map(|list| list.items().into_iter().chain([list]));
    let public = ["https://www.w3.org/ns/activitystreams#Public", "as:Public", "Public"];
    if !readers.any(|reader| public.contains(&&*reader.text())) {
        return Err(SkipReason::Private);
    }
    let actor = activity.text("actor");
    let mut languages = note.get("contentMap").object().0.into_iter();
    Ok(Post {
        platform: "Mastodon outbox",
        id: note.get("id").or(activity.get("id")).text(),
        time: note.get("published").or(activity.get("published")).text(),
        author: actor.rsplit('/').next().unwrap_or_default().to_owned().into(),
        text: with_warning(note.text("summary"), note.get("content"), reading),
        language: languages.next().map(|(language, _)| language).unwrap_or_default(),
        is_repost: false,
    })
}

fn status<'a>(status: &Object<'a>, reading: &Reading) -> Found<'a> {
    if matches!(&*status.text("visibility"), "private" | "direct") {
        return Err(SkipReason::Private);
    }
    let original = status.get("reblog").object();
    let own = if original.has("content") { &original } else { status };
    Ok(Post {
        platform: "Mastodon",
        id: status.text("id"),
        time: status.text("created_at"),
        author: status.get("account").get("acct").text(),
        text: with_warning(own.text("spoiler_text"), own.get("content"), reading),
        language: original.get("language").or(status.get("language")).text(),
        is_repost: original.has("content"),
    })
}

fn with_warning(warning: Cow<str>, content: Json, reading: &Reading) -> Cow<'static, str> {
    let text = html::to_text(&content.text());
    if warning.trim().is_empty() || !reading.is_since(2) {
        text
    } else {
        format!("{warning}\n\n{text}")
    }
    .into()
}

/// A comment, or a submission with its title.
fn reddit<'a>(record: &Object<'a>, reading: &Reading) -> Found<'a> {
    let (title, body) =
        (record.text("title"), record.get("body").or(record.get("selftext")).text());
    let is_removed = if reading.is_since(2) { is_removed } else { is_plainly_removed };
    let text = match (title.is_empty() || is_removed(&title), body.is_empty() || is_removed(&body))
    {
        (true, true) if title.is_empty() && body.is_empty() => body,
        _ if !reading.is_since(2) && (is_removed(&title) || is_removed(&body)) => {
            return Err(SkipReason::Deleted);
        }
        (true, true) => return Err(SkipReason::Deleted),
        (true, false) => body,
        (false, true) => title,
        (false, false) => format!("{title}\n\n{body}").into(),
    };
    Ok(Post {
        platform: "Reddit",
        id: record.text("id"),
        time: record.text("created_utc"),
        author: Some(record.text("author")).filter(|name| !is_removed(name)).unwrap_or_default(),
        text,
        ..Post::default()
    })
}

fn yt_dlp<'a>(comment: &Object<'a>) -> Post<'a> {
    Post {
        platform: "YouTube comments",
        id: comment.text("id"),
        time: comment.text("timestamp"),
        author: comment.text("author"),
        text: comment.text("text"),
        ..Post::default()
    }
}

/// `snippet` is the comment's own.
pub fn youtube<'a>(comment: &Object<'a>, snippet: &Object<'a>) -> Post<'a> {
    Post {
        platform: "YouTube comments",
        id: comment.text("id"),
        time: snippet.text("publishedAt"),
        author: snippet.text("authorDisplayName"),
        text: match snippet.text("textOriginal") {
            text if text.is_empty() => html::to_text(&snippet.text("textDisplay")).into(),
            text => text,
        },
        ..Post::default()
    }
}
