//! One invented fixture for each format. All hold the same two posts.

use sentiloom::Corpus;
use sentiloom::view::SkipReason::*;

use super::*;

const TEXTS: [&str; 2] =
    ["lovely start but a dreadful film", "The café in \"Harbour Lights\" is a joy 🙂"];

#[test]
fn each_format_gives_whole_texts_exact_ids_times_and_authors() {
    let cases: &[(&str, &[(SkipReason, u64)])] = &[
        ("bluesky-feed.json", &[]),
        ("bluesky-jetstream.jsonl", &[(NotAPost, 2)]),
        ("bluesky-search.json", &[]),
        ("mastodon-outbox.json", &[(NoText, 1), (Private, 1)]),
        ("mastodon-statuses.json", &[(Private, 1)]),
        ("records.jsonl", &[]),
        ("reddit.ndjson", &[(Deleted, 2)]),
        ("reddit.zst", &[(Deleted, 2)]),
        ("rtweet.csv", &[]),
        ("sentiment140.csv", &[]),
        ("snscrape.json", &[]),
        ("table.csv", &[]),
        ("table.parquet", &[]),
        ("table-zstd.parquet", &[]),
        ("table.tsv", &[]),
        ("tags.csv", &[]),
        ("twarc.csv", &[]),
        ("twint.csv", &[]),
        ("twitter-archive-2013.js", &[]),
        ("twitter-v1-search.json", &[]),
        ("twitter-v1.jsonl", &[(NotAPost, 2)]),
        ("twitter-v2-flat.jsonl", &[]),
        ("twitter-v2-pages.jsonl", &[(Malformed, 1)]),
        ("workbook.ods", &[]),
        ("workbook.xls", &[]),
        ("workbook.xlsx", &[]),
        ("youtube.csv", &[]),
        ("youtube.json", &[]),
        ("zeeschuimer.ndjson", &[(Promoted, 1)]),
    ];
    for (name, skips) in cases {
        let loaded = read(fixture(&format!("posts/{name}")));
        let receipt = &loaded.receipts[0];
        assert_eq!(receipt.problem, None, "{name}");
        assert_eq!(texts(&loaded), TEXTS, "{name}");
        let ends: Vec<_> = ids(&loaded).iter().map(|id| id.rsplit('/').next().unwrap()).collect();
        assert_eq!(ends, ["1500000000000000001", "1500000000000000002"], "{name}");
        assert_eq!(each(&loaded, Corpus::time), [1646388000, 1648233000].map(Some), "{name}");
        assert_eq!(each(&loaded, Corpus::author), ["inv_ana", "inv_bo"].map(Some), "{name}");
        let found: Vec<_> = receipt.skipped.iter().map(|rows| (rows.reason, rows.rows)).collect();
        assert_eq!(found, *skips, "{name}");
    }
}

#[test]
fn plain_text_is_a_post_a_line() {
    let loaded = read(fixture("posts/lines.txt"));
    assert_eq!((texts(&loaded), ids(&loaded)), (TEXTS.to_vec(), vec!["1", "2"]));
}

#[test]
fn a_subreddit_or_a_video_is_the_source_but_twitters_app_is_not() {
    let source = |bytes: Vec<u8>| read(bytes).corpus.source(PostId(0)).map(str::to_owned);
    assert_eq!(source(fixture("posts/reddit.ndjson")).as_deref(), Some("films"));
    assert_eq!(source(fixture("posts/youtube.json")).as_deref(), Some("v1"));
    assert_eq!(source("text,source\nfine film,Twitter for iPhone".into()), None);
}

const ARCHIVE: [&str; 4] = ["direct-messages.js", "note-tweet.js", "tweets.js", "tweets-part1.js"];

#[test]
fn an_archive_gives_every_part_whole_and_nothing_private() {
    let files = ARCHIVE.map(|name| (name, fixture(&format!("posts/{name}"))));
    let mut files: Vec<(&str, &[u8])> = files.iter().map(|(name, b)| (*name, &b[..])).collect();
    let expected = [TEXTS[0], &format!("@inv_cy {}", TEXTS[1]), "a must see"];
    let folder = read_all(&files, &Reading::default());
    assert_eq!(texts(&folder), expected);
    assert!(folder.receipts.iter().all(|receipt| receipt.problem.is_none()));

    files.push(("contacts.csv", b"name,text\nana,a private word between us"));
    files.reverse();
    let zip = formats::zip(&files);
    assert_eq!(texts(&read(&zip)), expected);
    let piped = ingest::read([Input::stream("-", &zip[..])], &Reading::default());
    assert_eq!(texts(&piped), expected);
    assert_eq!(piped.receipts[0].sha256, read(&zip).receipts[0].sha256);
}

#[test]
fn an_archives_other_files_say_what_to_choose() {
    for name in &ARCHIVE[..2] {
        let loaded = read(fixture(&format!("posts/{name}")));
        assert!(loaded.require_posts().unwrap_err().to_string().contains("tweets.js"));
    }
}

#[test]
fn a_sheet_is_chosen_by_name_or_number() {
    let workbook = fixture("posts/workbook.xlsx");
    let with = |sheet: &str| {
        read_with(&workbook, &Reading { sheet: Some(sheet.into()), ..Reading::default() })
    };
    assert_eq!(read(&workbook).receipts[0].sheet.as_deref(), Some("Archive"));
    assert_eq!(texts(&with("april")), ["a must see", "a dull plot"]);
    assert_eq!(ids(&with("3")), ["1.5E18 row 1", "1.5E18 row 2"]);
    assert!(problem(&with("May")).contains("Read me, Archive, April"));
}

#[test]
fn parquet_keeps_the_types_of_its_columns() {
    let loaded = read(fixture("posts/table.parquet"));
    assert_eq!(loaded.receipts[0].format, "Parquet");
    assert_eq!(column(&loaded, "created_at")[0], "2022-03-04T10:00:00Z");
    assert_eq!(column(&loaded, "day"), ["2022-03-04", "2022-03-25"]);
    assert_eq!(column(&loaded, "tags"), ["[\"film\"]", ""]);
    assert_eq!(each(&loaded, Corpus::rating), [Some(2.0), Some(5.0)]);
}
