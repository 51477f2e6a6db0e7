//! What tools and people call their columns. Each list holds keys, the likeliest first.

use crate::base::settings::Reading;

/// Letters and digits alone, in lower case: `Tweet ID` and `tweet_id` have one key.
pub(super) fn key(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// A name's words in lower case: `starRating`, `star_rating` and `Star rating` have the same.
pub(super) fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut follows_lower = false;
    for letter in name.chars() {
        if !letter.is_alphanumeric() || follows_lower && !letter.is_lowercase() {
            spaced.push(' ');
        }
        spaced.extend(letter.to_lowercase().filter(|it| it.is_alphanumeric()));
        follows_lower = letter.is_lowercase();
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

/// What programs and people write for a value that is not there.
pub(super) fn is_missing(cell: &str) -> bool {
    ["", "na", "n/a", "nan", "null", "none", "-"].iter().any(|it| cell.eq_ignore_ascii_case(it))
}

/// Names that leave no doubt.
#[rustfmt::skip]
pub(super) const TEXT: &[&str] = &[
    "textoriginal", "text", "fulltext", "rawcontent", "tweettext", "textdisplay", "tweet",
    "tweetcontent", "reviewtext", "commenttext", "posttext", "selftext", "reviewcontent",
    "reviewstext", "리뷰내용",
];

/// Words for a post, of which a table may have several, so that the wordiest column wins.
#[rustfmt::skip]
const MAYBE_TEXT: &[&str] = &[
    "content", "body", "review", "comment", "message", "post", "sentence", "document", "feedback",
    "response", "caption", "desc", "answer", "opinion", "verbatim", "remark", "msg", "tweets",
    "reviews", "comments", "posts", "messages", "texts", "sentences", "responses", "answers",
    "opinions", "remarks", "본문", "내용", "리뷰", "댓글", "텍스트",
];

/// What may stand before a word for a post without changing its sense: `customer_feedback`.
#[rustfmt::skip]
const QUALIFIERS: &[&str] = &[
    "customer", "user", "guest", "client", "patient", "student", "employee", "reviewer", "your",
    "open", "openended", "free", "additional", "survey", "raw", "full", "original", "plain",
];

/// Keys under which JSON wraps a record. `data.text` and `node.text` are both `text`.
#[rustfmt::skip]
const ENVELOPES: &[&str] = &[
    "data", "node", "attributes", "fields", "source", "record", "post", "item", "value",
    "properties", "payload", "doc", "result", "review", "comment", "usercomment", "tweet", "message",
    "snippet", "thread", "content",
];

/// Words that name the business, or whoever speaks for it.
#[rustfmt::skip]
pub(super) const BUSINESS: &[&str] = &[
    "owner", "developer", "dev", "business", "company", "seller", "merchant", "vendor", "host",
    "management", "manager", "employer", "agent", "brand", "store", "shop", "official", "admin",
    "사장님",
];

/// Words that mark a value as being of someone or something other than the post.
#[rustfmt::skip]
const OF_ANOTHER: &[&str] = &[
    "parent", "author", "user", "account", "profile", "bio", "biography", "signature", "music",
    "product", "quoted", "quote", "retweet", "retweeted", "replied", "joined",
];

/// Columns that, where filled, hold the whole of a repost or of a long post.
pub(super) const WHOLE_TEXT: &[&str] = &[
    "retweettext",
    "retweetedstatusextendedtweetfulltext",
    "retweetedstatusfulltext",
    "retweetedstatustext",
    "notetweettext",
    "extendedtweetfulltext",
    "fulltext",
];

#[rustfmt::skip]
pub(super) const ID: &[&str] =
    &["idstr", "tweetid", "statusid", "id", "commentid", "reviewid", "postid", "textid", "docid",
"responseid", "recommendationid", "messageid", "cid"];

/// A post's address, which ends in its id.
pub(super) const LINK: &[&str] = &["statusurl", "tweeturl", "permalink", "link", "url"];

#[rustfmt::skip]
pub(super) const TIME: &[&str] = &[
    "createdat", "createdutc", "tweetcreated", "datetime", "timestamp", "publishedat", "published",
    "created", "postedat", "reviewdate", "reviewsdate", "at", "date", "time", "날짜", "작성일",
];

#[rustfmt::skip]
pub(super) const AUTHOR: &[&str] = &[
    "author", "screenname", "username", "authorusername", "userscreenname", "fromuser", "handle",
    "authordisplayname", "authorname", "user", "reviewer", "reviewername", "reviewsusername",
    "authoruniqueid", "authorhandle", "userlogin", "usernickname", "userdisplayname", "ownerusername",
    "sender", "sendername", "from", "fromname", "nickname", "reviewernickname", "profilename", "by",
    "authorlogin", "authornickname", "useruniqueid", "reviewerdisplayname", "consumerdisplayname",
    "ownerdisplayname", "creatorname", "customername", "fromusername", "poster", "commenter",
    "name", "authorid", "userid", "authorsteamid", "reviewerid", "작성자",
];

pub(super) const LANGUAGE: &[&str] =
    &["lang", "language", "languagecode", "reviewlanguage", "reviewerlanguage", "tweetlanguage"];

pub(super) const SOURCE: &[&str] = &["subreddit", "videoid", "source"];

#[rustfmt::skip]
pub(super) const WORD: &[&str] = &[
    "expression", "word", "term", "token", "entry", "phrase", "lemma", "ngram", "words", "terms",
    "englishword", "keyword", "emoji", "단어",
];

#[rustfmt::skip]
pub(super) const VALUE: &[&str] = &[
    "score", "value", "valence", "sentimentscore", "polarityscore", "weight", "polarity",
    "sentiment", "label", "orientation", "rating", "극성",
];

/// Whether a key names a column of posts.
pub(super) fn is_text(key: &str) -> bool {
    let is_word = |key: &str| TEXT.contains(&key) || MAYBE_TEXT.contains(&key);
    let after = |list: &[&str]| list.iter().filter_map(|it| key.strip_prefix(it)).any(is_word);
    is_word(key)
        || after(QUALIFIERS)
        || after(MAYBE_TEXT)
        || matches!(key, "texttext" | "replytext")
}

/// As `is_text`, with only the names that the version of `reading` knew.
pub(super) fn is_text_for(key: &str, reading: &Reading) -> bool {
    let is_later = || {
        ["desc", "answer", "opinion", "verbatim", "remark", "msg", "responses"]
            .iter()
            .any(|it| key.starts_with(it))
    };
    let is_first =
        || TEXT.contains(&key) || key == "reviewbody" || MAYBE_TEXT.contains(&key) && !is_later();
    if reading.is_since(2) { is_text(key) } else { is_first() }
}

pub(super) fn is_envelope(name: &str) -> bool {
    ENVELOPES.contains(&&*key(name))
}

/// Column names without the one envelope, if any, that JSON has put before some of them.
pub(super) fn unwrapped(names: &[String]) -> Vec<&str> {
    let outer =
        |name: &'_ str| name.split_once('.').map(|it| key(it.0)).filter(|it| is_envelope(it));
    let mut envelopes = names.iter().filter_map(|name| outer(name));
    let has_one = envelopes.next().is_some_and(|first| envelopes.all(|other| other == first));
    let inner = names.iter().map(|name| {
        let mut name = name.as_str();
        while let Some((_, rest)) =
            name.split_once('.').filter(|_| has_one && outer(name).is_some())
        {
            name = rest;
        }
        name
    });
    inner.collect()
}

pub(super) fn has_any(words: &[String], list: &[&str]) -> bool {
    words.iter().any(|word| list.contains(&word.as_str()))
}

/// Whether a name is that of something of the author's, the business's or another post's.
pub(super) fn is_of_another(words: &[String]) -> bool {
    let key = words.concat();
    !is_text(&key) && (has_any(words, OF_ANOTHER) || has_any(words, BUSINESS) || is_reply(&key))
}

/// Whether a key may name what a shop or a host wrote back.
pub(super) fn is_reply(key: &str) -> bool {
    [
        "response",
        "reply",
        "replies",
        "answer",
        "antwort",
        "réponse",
        "respuesta",
        "resposta",
        "risposta",
        "답변",
        "답글",
    ]
    .iter()
    .any(|part| key.contains(part))
}

pub(super) fn is_own_words(key: &str) -> bool {
    let is_review =
        key.contains("review") || key.contains("리뷰") || matches!(key, "pros" | "cons");
    !is_reply(key) && (is_text(key) || is_review)
}

pub(super) fn is_known(key: &str) -> bool {
    is_text(key)
        || matches!(key, "pros" | "cons")
        || [ID, TIME, AUTHOR, SOURCE, WORD, VALUE].iter().any(|list| list.contains(&key))
}
