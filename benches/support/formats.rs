//! Seeded files of invented posts in each format, for benchmarks and tests.

use std::io::{Cursor, Write};

use ruzstd::encoding::{CompressionLevel, compress_to_vec};
use serde_json::{Value, json};

/// SplitMix64.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((mixed ^ (mixed >> 31)) % bound as u64) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}

pub struct Post {
    pub id: String,
    /// Seconds since 1970.
    pub time: i64,
    pub author: String,
    pub text: String,
}

#[rustfmt::skip]
const WORDS: &[&str] = &[
    "the", "a", "was", "is", "and", "but", "not", "so", "really", "film", "plot", "ending", "cast",
    "great", "dull", "lovely", "awful", "must", "see", "waste", "of", "time", "on", "hold", "again",
    "#HarbourLights", "@inv_cinema", "well,", "sadly,", "wow!", "tonight.", "didn't", "with", "my",
    "friends", "watched", "yesterday", "https://example.org/x", "café", "🙂",
];

/// Posts the length of tweets. One in twenty has quotes and a line break.
pub fn posts(count: usize, seed: u64) -> Vec<Post> {
    let mut random = Random(seed);
    let post = |index: usize| {
        let words: Vec<&str> = (0..8 + random.below(22)).map(|_| random.pick(WORDS)).collect();
        let ending = if random.below(20) == 0 { "\nso \"they\" say" } else { "" };
        Post {
            id: (1_500_000_000_000_000_001 + index as u64).to_string(),
            time: 1_646_000_000 + 7 * index as i64,
            author: format!("inv_{}", random.below(5000)),
            text: words.join(" ") + ending,
        }
    };
    (0..count).map(post).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Csv,
    Tsv,
    Utf16,
    PlainText,
    JsonLines,
    JsonArray,
    TwitterV1,
    TwitterV2,
    TwitterArchive,
    Snscrape,
    Zeeschuimer,
    Bluesky,
    Mastodon,
    Reddit,
    YouTube,
    Gzip,
    Zstd,
    Zip,
    Xlsx,
}

impl Format {
    #[rustfmt::skip]
    pub const ALL: [Self; 19] = [
        Self::Csv, Self::Tsv, Self::Utf16, Self::PlainText, Self::JsonLines, Self::JsonArray,
        Self::TwitterV1, Self::TwitterV2, Self::TwitterArchive, Self::Snscrape, Self::Zeeschuimer,
        Self::Bluesky, Self::Mastodon, Self::Reddit, Self::YouTube, Self::Gzip, Self::Zstd,
        Self::Zip, Self::Xlsx,
    ];

    pub fn write(self, posts: &[Post]) -> Vec<u8> {
        let records = posts.iter().map(|post| self.record(post));
        match self {
            Self::Csv => table(posts, ',').into(),
            Self::Tsv => table(posts, '\t').into(),
            Self::Utf16 => {
                let text = format!("\u{FEFF}{}", table(posts, '\t'));
                text.encode_utf16().flat_map(u16::to_le_bytes).collect()
            }
            Self::PlainText => lines(posts.iter().map(|post| post.text.replace('\n', " "))),
            Self::JsonArray => array("", records, ""),
            Self::TwitterArchive => array("window.YTD.tweets.part0 = ", records, ""),
            Self::Mastodon => array("{\"orderedItems\":", records, ",\"totalItems\":1}"),
            Self::YouTube => array("{\"items\":", records, "}"),
            Self::TwitterV2 => lines(posts.chunks(100).map(|page| {
                let data: Vec<Value> = page.iter().map(|post| self.record(post)).collect();
                let user = |post: &Post| json!({"id": post.id, "username": post.author});
                let users: Vec<Value> = page.iter().map(user).collect();
                json!({"data": data, "includes": {"users": users}})
            })),
            Self::Gzip => gzip(&Self::Csv.write(posts)),
            Self::Zstd => compress_to_vec(&*Self::Reddit.write(posts), CompressionLevel::Fastest),
            Self::Zip => zip(&[("posts.csv", &Self::Csv.write(posts))]),
            Self::Xlsx => workbook(posts),
            _ => lines(records),
        }
    }

    fn record(self, post: &Post) -> Value {
        let Post { id, author, text, .. } = post;
        let (time, user) = (spell(post, "%FT%TZ"), json!({"screen_name": author}));
        let tweet = || {
            let time = spell(post, "%a %b %d %T +0000 %Y");
            json!({"id_str": id, "created_at": time, "full_text": text, "user": user})
        };
        match self {
            Self::TwitterV1 => tweet(),
            Self::TwitterArchive => json!({"tweet": tweet()}),
            Self::TwitterV2 => json!({"id": id, "created_at": time, "author_id": id, "text": text}),
            Self::Snscrape => {
                json!({"id": id, "date": time, "rawContent": text, "user": {"username": author}})
            }
            Self::Zeeschuimer => {
                let core = json!({"user_results": {"result": {"core": user}}});
                let data = json!({"rest_id": id, "core": core, "legacy": tweet()});
                json!({"source_platform": "twitter.com", "data": data})
            }
            Self::Bluesky => json!({"did": author, "time_us": 1, "commit": {
                "operation": "create", "collection": "app.bsky.feed.post", "rkey": id,
                "record": {"createdAt": time, "text": text},
            }}),
            Self::Mastodon => {
                let html =
                    format!("<p>{}</p>", html_escape::encode_text(text).replace('\n', "<br>"));
                let note = json!({"id": id, "published": time, "content": html});
                json!({"type": "Create", "actor": author, "to": ["as:Public"], "object": note})
            }
            Self::Reddit => json!({
                "id": id, "created_utc": post.time, "author": author, "subreddit": "films",
                "body": text,
            }),
            Self::YouTube => json!({"snippet": {"topLevelComment": {"id": id, "snippet": {
                "publishedAt": time, "authorDisplayName": author, "textOriginal": text,
            }}}}),
            _ => json!({"id": id, "created_at": time, "author": author, "text": text}),
        }
    }
}

fn spell(post: &Post, format: &str) -> String {
    jiff::Timestamp::from_second(post.time).expect("a time in range").strftime(format).to_string()
}

fn rows(posts: &[Post]) -> impl Iterator<Item = [String; 4]> {
    let row = |post: &Post| {
        [&post.id, &spell(post, "%F %T"), &post.author, &post.text].map(String::clone)
    };
    [["id", "created_at", "author", "text"].map(String::from)]
        .into_iter()
        .chain(posts.iter().map(row))
}

fn table(posts: &[Post], separator: char) -> String {
    let quoted = |cell: String| match cell.contains([separator, '"', '\n']) {
        true => format!("\"{}\"", cell.replace('"', "\"\"")),
        false => cell,
    };
    rows(posts).map(|row| row.map(quoted).join(&separator.to_string()) + "\r\n").collect()
}

fn lines(records: impl Iterator<Item = impl ToString>) -> Vec<u8> {
    records.map(|record| record.to_string() + "\n").collect::<String>().into()
}

fn array(before: &str, records: impl Iterator<Item = Value>, after: &str) -> Vec<u8> {
    let records: Vec<String> = records.map(|record| record.to_string()).collect();
    format!("{before}[{}]{after}", records.join(",")).into()
}

fn workbook(posts: &[Post]) -> Vec<u8> {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook.add_worksheet().write_row_matrix(0, 0, rows(posts)).expect("rows that fit a sheet");
    workbook.save_to_buffer().expect("a write to memory")
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
    gzip.write_all(bytes).and_then(|()| gzip.finish()).expect("a write to memory")
}

pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).expect("a new name");
        zip.write_all(bytes).expect("a write to memory");
    }
    zip.finish().expect("a write to memory").into_inner()
}
