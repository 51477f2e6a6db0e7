//! Invented files in the shapes that review sites, chats and scrapers give.

use sentiloom::view::Label::{self, Negative, Positive};
use sentiloom::view::SkipReason::*;
use sentiloom::{Corpus, Settings, Study};

use super::formats::Random;
use super::*;

const KETTLES: &[&str] = &[
    "The kettle is wonderful and boils fast",
    "Awful lid, it broke in a week",
    "I love the quiet whistle on this one",
];
/// 2024-01-31 18:30 UTC.
const INSTANT: i64 = 1_706_725_800;

fn scraped(name: &str) -> Loaded {
    read(fixture(&format!("scraped/{name}")))
}

type Case = (&'static str, &'static [&'static str], &'static [(SkipReason, u64)]);

#[rustfmt::skip]
const CASES: &[Case] = &[
    ("appstore-rss.json", KETTLES, &[]),
    ("bsky-feed-repost.json", &[KETTLES[0], KETTLES[1]], &[]),
    ("bsky-thread.json", KETTLES, &[]),
    ("caption-with-comments.json", &["Trying the new blender", "love it", "looks awful", "so good"], &[]),
    ("date-updated.csv", &["good game", "bad game", "nice game"], &[]),
    ("excel-mojibake.csv", &["It isn’t good", "This blender \u{FFFD}", "The delivery 😡", "I don’t love it"], &[]),
    ("facebook-messages.json",
        &["I don’t love this kettle", "This kettle is here now 😡", "The lid isn’t good at all"], &[]),
    ("mastodon-cw.json", &["This kettle is awful\n\nIt came on Monday."], &[]),
    ("nested-replies.json", &["love it", "no, it is awful", "so good"], &[]),
    ("play-api.json", KETTLES, &[(BusinessReply, 3)]),
    ("pros-cons.csv", &[
        "Great team and good pay\n\nThe car park is a bit too small at times",
        "Lovely people\n\nMeetings can be slow now and then",
        "Excellent benefits\n\nThe old laptops are annoying to work with",
    ], &[]),
    ("python-bytes.csv",
        &["It isn’t good", "This blender 😍", "The delivery 😡", "I don’t love it", "Meh.\nawful service"], &[]),
    ("qualtrics.xlsx", KETTLES, &[(Title, 1)]),
    ("reddit-praw.csv", &[
        "This kettle is awful",
        "Terrible lid\n\nIt came on Monday and I opened it",
        "Wonderful kettle\n\nIt came on Friday and I opened it",
    ], &[]),
    ("reddit-removed.jsonl", &["My kettle is awful", "Nice kettle"], &[(Deleted, 2)]),
    ("reddit-thread.json", &["Which kettle?\n\nMine is awful", KETTLES[0], KETTLES[1], KETTLES[2]], &[]),
    ("steam.json", KETTLES, &[]),
    ("telegram.json", &[KETTLES[0], "This lid is not good at all", "The kettle arrived #kettle"], &[(NoText, 1)]),
    ("tweets.js", &["This kettle is not good"], &[(EarlierVersion, 1)]),
    ("two-dates.csv", &["good app", "bad app", "nice app"], &[]),
    ("whatsapp-android.txt", &[
        "The kettle is wonderful",
        "Awful lid, it broke in a week\nand the handle is terrible too",
        "see you at nine",
    ], &[(NoText, 1)]),
    ("x-v2-post-names.json",
        &["The kettle looked wonderful at first, but it is awful and it broke", KETTLES[1]], &[]),
    ("youtube-takeout.csv", KETTLES, &[]),
    ("ytdlp.info.json", KETTLES, &[(NotAPost, 1)]),
    ("zeeschuimer-tiktok.ndjson", KETTLES, &[]),
];

#[test]
fn each_file_gives_its_texts_and_counts_the_rest() {
    let mut wrong = Vec::new();
    for (name, expected, skips) in CASES {
        let loaded = scraped(name);
        let receipt = &loaded.receipts[0];
        let found: Vec<_> = receipt.skipped.iter().map(|rows| (rows.reason, rows.rows)).collect();
        if texts(&loaded) != *expected || found != *skips || receipt.problem.is_some() {
            wrong.push(format!("{name}: {:?} {receipt:?}", texts(&loaded)));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn the_last_post_has_its_time_author_and_rating() {
    for (name, time, author, rating) in [
        ("appstore-rss.json", INSTANT + 7 * 3600, Some("a"), Some(3.0)),
        ("bsky-thread.json", INSTANT, Some("a.example"), None),
        ("caption-with-comments.json", 1_704_103_200, None, None),
        ("date-updated.csv", 1_692_403_200, None, None),
        ("facebook-messages.json", INSTANT, Some("A"), None),
        ("play-api.json", INSTANT, Some("A"), Some(3.0)),
        ("qualtrics.xlsx", INSTANT, None, None),
        ("reddit-thread.json", 1_700_000_000, Some("uc"), None),
        ("steam.json", INSTANT, Some("1"), None),
        ("telegram.json", INSTANT + 180, Some("B"), None),
        ("two-dates.csv", 1_724_025_600, None, None),
        ("whatsapp-android.txt", INSTANT + 120, Some("Joy"), None),
        ("youtube-takeout.csv", INSTANT, None, None),
        ("ytdlp.info.json", 1_700_000_000, Some("@viewer2"), None),
        ("zeeschuimer-tiktok.ndjson", INSTANT, Some("a"), None),
    ] {
        let corpus = scraped(name).corpus;
        let post = corpus.posts().last().unwrap();
        let found = (corpus.time(post), corpus.author(post), corpus.rating(post));
        assert_eq!(found, (Some(time), author, rating), "{name}");
    }
}

#[test]
fn reposts_platforms_and_enclosing_fields_are_told() {
    assert_eq!(column(&scraped("bsky-feed-repost.json"), "is_repost"), ["true", "false"]);
    assert_eq!(column(&scraped("x-v2-post-names.json"), "is_repost"), ["false", "true"]);
    assert_eq!(scraped("ytdlp.info.json").receipts[0].format, "YouTube comments");
    assert_eq!(column(&scraped("ytdlp.info.json"), "parent.title"), ["A kettle"; 3]);
    let videos = scraped("caption-with-comments.json");
    assert_eq!(column(&videos, "video_url"), ["https://example.com/v/1"; 4]);
    assert_eq!(ids(&scraped("play-api.json")), ["r0", "r1", "r2"]);
}

#[test]
fn what_was_misread_no_longer_reverses_a_verdict() {
    let cases: [(&str, u32, Label); 5] = [
        ("pros-cons.csv", 0, Positive),
        ("telegram.json", 1, Negative),
        ("facebook-messages.json", 0, Negative),
        ("python-bytes.csv", 3, Negative),
        ("mastodon-cw.json", 0, Negative),
    ];
    for (name, post, label) in cases {
        let mut study = Study::from(scraped(name));
        study.analyze(Settings::default(), &mut |_| ()).unwrap();
        let score = study.result().unwrap().verdict(PostId(post)).score;
        assert!(score * if label == Positive { 1.0 } else { -1.0 } > 0.2, "{name}: {score}");
    }
}

#[test]
fn a_chat_reads_alike_from_any_phone() {
    let iphone = "[1/31/24, 6:29:00\u{202F}PM] Kettles: \u{200E}Messages and calls are end-to-end encrypted.\r\n\
        [1/31/24, 6:30:00\u{202F}PM] Joy Lee: note: it leaks \u{200E}<This message was edited>\r\n\
        \u{200E}[1/31/24, 6:31:00\u{202F}PM] Al: \u{200E}image omitted\r\n";
    let android = "31.01.24, 18:29 - Al changed the subject to \"Tea: yes\"\n\
        31.01.24, 18:30 - Joy Lee: note: it leaks\n31.01.24, 18:31 - Al: This message was deleted\n";
    let spanish = "31/1/2024, 6:29 p. m. - Al joined\n31/1/2024, 6:30 p. m. - Joy Lee: note: it leaks\n\
        31/1/2024, 6:31 p. m. - Al: <Multimedia omitido>";
    for chat in [iphone, android, spanish] {
        let loaded = read(chat);
        assert_eq!(texts(&loaded), ["note: it leaks"], "{chat}");
        assert_eq!(each(&loaded, Corpus::author), [Some("Joy Lee")], "{chat}");
        assert_eq!(each(&loaded, Corpus::time), [Some(INSTANT)], "{chat}");
        assert_eq!(loaded.receipts[0].rows, 3, "{chat}");
    }
}

#[test]
fn a_damaged_file_gives_posts_or_a_message() {
    let mut random = Random(11);
    let others = ["workbook.xls", "workbook.ods", "table.parquet", "table-zstd.parquet"]
        .map(|name| format!("posts/{name}"));
    for name in CASES.iter().map(|(name, ..)| format!("scraped/{name}")).chain(others) {
        let sound = fixture(&name);
        for _ in 0..40 {
            assert_posts_or_message(&damaged(&sound, &mut random));
        }
    }
}
