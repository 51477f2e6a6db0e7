//! Past a limit, reading stops at once. An endless stream shows that it does.

use std::io::{self, Read};

use sentiloom::ingest::Limits;

use super::formats::{Format, gzip};
use super::*;

const MIB: u64 = 1 << 20;
const SMALL: Limits =
    Limits { file: 4 * MIB, unpacked: 2 * MIB, record: MIB, held: MIB, kept: 3 * MIB };

/// Repeats a pattern for ever, and fails the test if too much of it is asked for.
struct Endless {
    pattern: Vec<u8>,
    given: usize,
}

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        assert!(self.given < 5 << 20, "the reader did not stop");
        let count = (&self.pattern[self.given % self.pattern.len()..]).read(buffer)?;
        self.given += count;
        Ok(count)
    }
}

fn refusal(start: &[u8], pattern: &[u8], limits: Limits) -> String {
    let stream = start.chain(Endless { pattern: pattern.repeat(64), given: 0 });
    let loaded = ingest::read_within([Input::stream("-", stream)], &Reading::default(), limits);
    problem(&checked(loaded)).to_owned()
}

#[test]
fn each_limit_stops_an_endless_stream() {
    let no_text = format!("{},\n", "7".repeat(1000));
    let cases: [(&[u8], &[u8], &str); 9] = [
        (b"id,text\n", no_text.as_bytes(), "larger than 4 MiB"),
        (&gzip(b"id,text\n"), &gzip(no_text.as_bytes()), "unpacks to more than 2 MiB"),
        (b"", b"word ", "line 1 is longer than 1 MiB"),
        (b"{\"text\":\"a\"}\n{\"text\":\"", b"word ", "line 2 is longer than 1 MiB"),
        (b"PK\x03\x04", b"zip", "more than 1 MiB of memory to open"),
        (b"", b"a fine film\n", "more than 3 MiB of memory"),
        (b"", b"[", "nested over 128"),
        (b"", b"{\"a\":\n", "nested over 128"),
        (b"id,text", &[b",a".repeat(3000), b"\n".to_vec()].concat(), "more than 2048 columns"),
    ];
    for (start, pattern, cause) in cases {
        let message = refusal(start, pattern, SMALL);
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_bomb_is_refused_under_the_default_limits() {
    let padding = gzip(&[&b" ".repeat(MIB as usize)[..], b"\n"].concat());
    let message = refusal(&gzip(b"a fine film\n"), &padding, Limits::NATIVE);
    assert!(message.contains("over 500 times its size"), "{message}");
    let layered = (0..6).fold(b"a fine film".to_vec(), |bytes, _| gzip(&bytes));
    assert!(problem(&read(layered)).contains("packed more than 4 times"));
}

#[test]
fn a_zstd_window_fills_no_further_than_the_limit() {
    // A frame with a window of 2 GiB, then blocks that each repeat a byte 128 Ki times.
    let message = refusal(b"\x28\xB5\x2F\xFD\x00\xA8", b"\x02\x00\x10a", SMALL);
    assert!(message.contains("memory to open"), "{message}");
}

#[test]
fn a_file_too_large_is_marked_for_the_command_line() {
    let workbook = Format::Xlsx.write(&formats::posts(5000, 1));
    for bytes in [workbook, vec![b'a'; 5 << 20]] {
        let loaded =
            ingest::read_within([Input::bytes("file", &bytes)], &Reading::default(), SMALL);
        assert!(loaded.corpus.is_empty() && loaded.receipts[0].problem.as_ref().unwrap().too_large);
    }
}

#[test]
fn long_posts_and_copies_are_all_kept() {
    let post = "🙂".repeat(4000);
    assert_eq!(texts(&read(format!("{post}\n").repeat(500))), vec![post.as_str(); 500]);
}

#[test]
fn the_rows_after_a_line_that_is_too_long_are_read() {
    let long = "word ".repeat(300_000);
    for (head, row, end) in [
        ("id,text\n", "7,@", "\n"),
        ("id,text\r\n1,a first post\r\n", "7,\"@\"", "\r\n"),
        ("", "@", "\n"),
        ("", r#"{"id": 7, "text": "@"}"#, "\n"),
    ] {
        let good = (0..500).map(|it| row.replace('@', &format!("the flight {it} was fine")) + end);
        let file = format!("{head}{}{end}{}", row.replace('@', &long), good.collect::<String>());
        let input = Input::bytes("posts", file.as_bytes());
        let loaded = ingest::read_within([input], &Default::default(), SMALL);
        let receipt = &loaded.receipts[0];
        assert_eq!(loaded.corpus.len(), 500 + head.matches("post").count(), "{receipt:?}");
        assert!(receipt.problem.is_none() && receipt.skipped[0].rows == 1, "{receipt:?}");
        assert!(receipt.notes.iter().any(|note| note.contains("longer than 1 MiB")));
    }
}
