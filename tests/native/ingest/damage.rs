//! Input that cannot be read gets a message with the cause and the next step.

use super::formats::Format;
use super::*;

#[test]
fn each_cause_is_named() {
    let cases: [(&[u8], &str); 12] = [
        (b"", "is empty"),
        (b"\xEF\xBB\xBF \r\n", "is empty"),
        (b"id,text\n", "no rows of data"),
        (b"[]", "no rows of data"),
        (b"id,text\n1,\n2,\n", "no text: 2, first on line 2"),
        (b"id,stars,film\n1,5,Hugo\n2,3,Drive\n", "Choose the text column from: id, stars, film"),
        (b"\0\x01\x02\x03 some bytes", "binary"),
        (b"%PDF-1.7", "a PDF"),
        (b"<!DOCTYPE html><p>Not found", "a web page"),
        (b"PK\x03\x04 cut short", "damaged"),
        (b"word,polarity\ngood,positive\n", "a list of words, not posts"),
        (&formats::zip(&[("photo.png", b"")]), "holds no file of posts"),
    ];
    for (bytes, cause) in cases {
        let message = read(bytes).require_posts().expect_err(cause).to_string();
        assert!(message.starts_with("file: ") && message.contains(cause), "{message}");
    }
}

#[test]
fn a_download_cut_short_keeps_its_whole_rows() {
    let posts = formats::posts(400, 1);
    for format in [Format::Csv, Format::JsonLines] {
        let packed = formats::gzip(&format.write(&posts));
        let loaded = read(&packed[..packed.len() / 2]);
        assert!(problem(&loaded).contains("gzip file is damaged or cut short"));
        assert!(loaded.corpus.len() > 100);
        assert!(texts(&loaded).iter().zip(&posts).all(|(text, post)| *text == post.text));
    }
}
