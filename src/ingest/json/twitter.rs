//! Tweets, as Twitter's interfaces and the tools that collect from them give them.
//!
//! A repost gets the whole text of its original. A quoted post is someone else's opinion, and is
//! left out.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::post::{Found, Post};
use super::value::{Json, Object};
use crate::base::settings::Reading;
use crate::base::view::SkipReason;

/// X now says "post" where Twitter said "tweet".
#[rustfmt::skip]
const V2_KEYS: &[&str] = &[
    "referenced_tweets", "edit_history_tweet_ids", "note_tweet", "referenced_posts",
    "edit_history_post_ids", "note_post",
];

pub fn recognise<'a>(
    record: &Object<'a>,
    includes: &Includes<'a>,
    reading: &Reading,
) -> Option<Found<'a>> {
    let has_any = |keys: &[&str]| keys.iter().any(|key| record.has(key));
    let has_text = has_any(&["text", "full_text"]);
    Some(
        if record.has("legacy") && record.has("rest_id")
            || record.has("__typename") && record.has("tweet")
        {
            graphql(record)
        } else if has_any(&["rawContent", "renderedContent"])
            || record.text("_type").ends_with("twitter.Tweet")
        {
            Ok(snscrape(record))
        } else if has_text && has_any(&["id_str", "retweeted_status", "extended_tweet"]) {
            let edits = record.get("edit_info").object();
            let edits = edits.get("initial").or(edits.get("edit").get("editControlInitial"));
            if_last(v1(record), edits.get("editTweetIds"), reading)
        } else if has_text && (has_any(V2_KEYS) || has_v2_author(record)) {
            let versions =
                record.get("edit_history_tweet_ids").or(record.get("edit_history_post_ids"));
            let mut post = v2(record, includes);
            if !reading.is_since(2) && has_any(&["note_post", "referenced_posts"]) {
                post.text = record.text("text");
            }
            if_last(post, versions, reading)
        } else {
            return None;
        },
    )
}

/// Reviews and comments have an `author_id` too, but seldom a string of digits and no name.
fn has_v2_author(record: &Object) -> bool {
    let id = record.get("author_id");
    id.is_string()
        && id.text().bytes().all(|byte| byte.is_ascii_digit())
        && !["author", "title"].iter().any(|key| record.get(key).is_string())
}

/// Each edit of a post has an id of its own.
fn if_last<'a>(post: Post<'a>, versions: Json, reading: &Reading) -> Found<'a> {
    // Nearly every post has one version.
    let versions =
        if versions.0.contains(',') && reading.is_since(2) { versions.items() } else { Vec::new() };
    match versions.split_last() {
        Some((last, earlier))
            if last.text() != post.id && earlier.iter().any(|it| it.text() == post.id) =>
        {
            Err(SkipReason::EarlierVersion)
        }
        _ => Ok(post),
    }
}

fn v1<'a>(tweet: &Object<'a>) -> Post<'a> {
    let whole = |tweet: &Object<'a>| {
        let extended = tweet.get("extended_tweet").get("full_text");
        extended.or(tweet.get("full_text")).or(tweet.get("text"))
    };
    let original = tweet.get("retweeted_status");
    Post {
        platform: "Twitter API v1.1",
        id: tweet.get("id_str").or(tweet.get("id")).text(),
        time: tweet.text("created_at"),
        author: tweet.get("user").get("screen_name").text(),
        text: whole(&original.object()).or(whole(tweet)).text(),
        language: tweet.text("lang"),
        is_repost: original.is_object(),
    }
}

/// The posts and users that a page of API v2 refers to, by id. They are not posts of the corpus.
#[derive(Default)]
pub struct Includes<'a> {
    texts: BTreeMap<Cow<'a, str>, Json<'a>>,
    usernames: BTreeMap<Cow<'a, str>, Json<'a>>,
}

impl<'a> Includes<'a> {
    pub fn of(includes: &Object<'a>) -> Self {
        let by_id = |list: Json<'a>, value: fn(&Object<'a>) -> Json<'a>| {
            let objects = list.items().into_iter().map(Json::object);
            objects.map(|object| (object.text("id"), value(&object))).collect()
        };
        Self {
            texts: by_id(includes.get("tweets").or(includes.get("posts")), v2_text),
            usernames: by_id(includes.get("users"), |u| u.get("username")),
        }
    }
}

fn v2_text<'a>(tweet: &Object<'a>) -> Json<'a> {
    tweet.get("note_tweet").or(tweet.get("note_post")).get("text").or(tweet.get("text"))
}

fn v2<'a>(tweet: &Object<'a>, includes: &Includes<'a>) -> Post<'a> {
    let look_up = |map: &BTreeMap<_, Json<'a>>, id| map.get(&id).copied().unwrap_or(Json::NULL);
    let referenced = tweet.get("referenced_tweets").or(tweet.get("referenced_posts"));
    let mut referenced = referenced.items().into_iter().map(Json::object);
    let original =
        referenced.find(|other| matches!(&*other.text("type"), "retweeted" | "reposted"));
    let original_text = (original.as_ref())
        .map_or(Json::NULL, |other| v2_text(other).or(look_up(&includes.texts, other.text("id"))));
    let author = tweet.get("author").get("username");
    Post {
        platform: "Twitter API v2",
        id: tweet.text("id"),
        time: tweet.text("created_at"),
        author: author.or(look_up(&includes.usernames, tweet.text("author_id"))).text(),
        text: original_text.or(v2_text(tweet)).text(),
        language: tweet.text("lang"),
        is_repost: original.is_some(),
    }
}

fn snscrape<'a>(tweet: &Object<'a>) -> Post<'a> {
    let content = |tweet: &Object<'a>| tweet.get("rawContent").or(tweet.get("content"));
    let original = tweet.get("retweetedTweet");
    Post {
        platform: "snscrape",
        id: tweet.text("id"),
        time: tweet.text("date"),
        author: tweet.get("user").get("username").text(),
        text: content(&original.object()).or(content(tweet)).text(),
        language: tweet.text("lang"),
        is_repost: original.is_object(),
    }
}

/// The objects of X's own web app, which Zeeschuimer captures.
fn graphql<'a>(record: &Object<'a>) -> Found<'a> {
    if record.text("promoted") == "true" {
        return Err(SkipReason::Promoted);
    }
    // A post with limits on who may see or answer it is wrapped once more.
    let inner = record.get("tweet").object();
    let tweet = if inner.has("legacy") { &inner } else { record };
    let whole = |tweet: &Object<'a>, legacy: &Object<'a>| {
        let note = tweet.get("note_tweet").get("note_tweet_results").get("result");
        note.get("text").or(legacy.get("full_text"))
    };
    let legacy = tweet.get("legacy").object();
    let original = legacy.get("retweeted_status_result").get("result");
    let original = original.get("tweet").or(original).object();
    let user = tweet.get("core").get("user_results").get("result").object();
    let name = |part| user.get(part).get("screen_name");
    Ok(Post {
        platform: "X, from Zeeschuimer",
        id: tweet.text("rest_id"),
        time: legacy.text("created_at"),
        author: name("core").or(name("legacy")).text(),
        text: whole(&original, &original.get("legacy").object()).or(whole(tweet, &legacy)).text(),
        language: legacy.text("lang"),
        is_repost: original.has("legacy"),
    })
}
