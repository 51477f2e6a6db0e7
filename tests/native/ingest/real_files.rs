//! Third-party samples.

use super::*;

#[test]
#[ignore = "needs ../shared"]
fn each_sample_gives_its_posts() {
    for (path, posts) in [
        ("bluesky/jetstream.jsonl", 1),
        ("bluesky/searchposts-shape.json", 15),
        ("kaggle-airline-tweets.csv", 14_640),
        ("mastodon/outbox.json", 20),
        ("mastodon/statuses.json", 8),
        ("plain-text/movie-snippets.tsv", 100),
        ("plain-text/movie-snippets.txt", 100),
        ("reddit-pushshift/RC_2005-12.head.ndjson", 46),
        ("reddit-pushshift/RC_2005-12.zst", 955),
        ("rtweet/write_as_csv.csv", 100),
        ("sentiment140/testdata.manual.2009.06.14.csv", 498),
        ("snscrape/tweets.json", 25),
        ("tags/archive.csv", 10),
        ("twarc-csv/tweets.csv", 40),
        ("twint/custom-4-columns.csv", 30),
        ("twint/default-36-columns.csv", 30),
        ("twitter-archive-2013/2011_03.js", 29),
        ("twitter-archive-2013/tweets.csv", 40),
        ("twitter-archive/repacked-archive.zip", 20),
        ("twitter-v1/rest-extended-array.json", 3),
        ("twitter-v1/stream-and-rest.jsonl", 10),
        ("twitter-v2-twarc2/flattened.jsonl", 15),
        ("twitter-v2-twarc2/paged.jsonl", 100),
        ("twitter-v2-twarc2/stream-broken-last-line.jsonl", 7),
        ("youtube/commentThreads.json", 20),
        ("youtube/non-utf8-headerless.csv", 25),
        ("zeeschuimer/x-2026.ndjson", 9),
        ("zeeschuimer/x-note-tweet.ndjson", 5),
    ] {
        let loaded = read(crate::shared::data(&format!("formats/{path}")));
        assert_eq!(loaded.corpus.len(), posts, "{path}");
        // These three hold no whole text for their cut posts.
        if !["kaggle", "tags", "twitter-archive-2013/tweets"].iter().any(|p| path.starts_with(p)) {
            assert!(texts(&loaded).iter().all(|text| !text.ends_with('…')), "{path}");
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn each_lexicon_gives_its_rows() {
    for (name, rows) in [
        ("AFINN-en-165.txt", 3382),
        // Chen et al. count 1,915 positive and 2,291 negative entries.
        ("HIV-4.csv", 1915 + 2291),
        ("inqtabs.txt", 1915 + 2291),
        ("NRC-emotion-lexicon-wordlevel-alphabetized-v0.92.txt", 5636),
        ("SentiWordNet_3.0.0.txt", 4053),
        ("SentiWord_Dict.txt", 14_855),
        ("SentiWord_info.json", 14_854),
        ("negative-words.txt", 4783),
        ("positive-words.txt", 2006),
        ("subjclueslen1-HLTEMNLP05.tff", 8222),
        ("vader_lexicon.txt", 7520),
    ] {
        let loaded = read(crate::shared::data(&format!("lexicons/{name}")));
        assert_eq!((loaded.lexicons.len(), loaded.receipts[0].read), (1, rows), "{name}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_airline_is_suggested_as_the_target() {
    let loaded = read(crate::shared::data("formats/kaggle-airline-tweets.csv"));
    assert_eq!(ingest::suggest_target_column(&loaded.corpus), Some("airline"));
}

#[test]
#[ignore = "needs ../shared"]
fn the_bank_reviews_get_their_own_date_and_stars() {
    let loaded = read(crate::shared::data("formats/bank-app-reviews.csv"));
    let columns = &loaded.receipts[0].columns;
    let chosen = [&columns.text, &columns.time, &columns.rating].map(Option::as_deref);
    assert_eq!(chosen, ["review_text", "review_date", "rating"].map(Some));
    assert!(columns.more_texts.is_empty());
    assert_eq!(ingest::suggest_target_column(&loaded.corpus), Some("bank_name"));
}
