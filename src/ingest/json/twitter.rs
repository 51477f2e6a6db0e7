//! Tweets, as Twitter's interfaces and the tools that collect from them give them.
//!
//! A repost gets the whole text of its original. A quoted post is someone else's opinion, and is
//! left out.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::post::{Found, Post};
use super::value::{Json, Object};
use crate::base::view::SkipReason;

pub fn recognise<'a>(record: &Object<'a>, includes: &Includes<'a>) -> Option<Found<'a>> {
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
            Ok(v1(record))
        } else if has_text
            && has_any(&["referenced_tweets", "edit_history_tweet_ids", "note_tweet", "author_id"])
        {
            Ok(v2(record, includes))
        } else {
            return None;
        },
    )
}

pub fn v1<'a>(tweet: &Object<'a>) -> Post<'a> {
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
        let by_id = |key, value: fn(&Object<'a>) -> Json<'a>| {
            let objects = includes.get(key).items().into_iter().map(Json::object);
            objects.map(|object| (object.text("id"), value(&object))).collect()
        };
        Self { texts: by_id("tweets", v2_text), usernames: by_id("users", |u| u.get("username")) }
    }
}

fn v2_text<'a>(tweet: &Object<'a>) -> Json<'a> {
    tweet.get("note_tweet").get("text").or(tweet.get("text"))
}

fn v2<'a>(tweet: &Object<'a>, includes: &Includes<'a>) -> Post<'a> {
    let look_up = |map: &BTreeMap<_, Json<'a>>, id| map.get(&id).copied().unwrap_or(Json::NULL);
    let mut referenced = tweet.get("referenced_tweets").items().into_iter().map(Json::object);
    let original = referenced.find(|other| other.text("type") == "retweeted");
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
