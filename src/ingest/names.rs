//! What tools and people call their columns. Each list holds keys, the likeliest first.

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

/// Names of which a table may have several, so that the wordiest column wins.
#[rustfmt::skip]
pub(super) const MAYBE_TEXT: &[&str] = &[
    "content", "body", "review", "reviewbody", "comment", "message", "post", "sentence",
    "document", "feedback", "response", "caption", "tweets", "reviews", "comments", "posts",
    "messages", "texts", "sentences", "본문", "내용", "리뷰", "댓글", "텍스트",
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

pub(super) const ID: &[&str] =
    &["idstr", "tweetid", "statusid", "id", "commentid", "reviewid", "postid", "textid", "docid"];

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
    "authordisplayname", "authorname", "user", "reviewer", "reviewername", "reviewsusername", "name",
    "authorid", "userid", "작성자",
];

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
    TEXT.contains(&key) || MAYBE_TEXT.contains(&key)
}

/// Whether a key may name what a shop or a host wrote back.
pub(super) fn is_reply(key: &str) -> bool {
    ["response", "reply", "answer", "답변", "답글"].iter().any(|part| key.contains(part))
}

pub(super) fn is_own_words(key: &str) -> bool {
    !is_reply(key) && (is_text(key) || key.contains("review") || key.contains("리뷰"))
}

pub(super) fn is_known(key: &str) -> bool {
    is_text(key) || [ID, TIME, AUTHOR, SOURCE, WORD, VALUE].iter().any(|list| list.contains(&key))
}
