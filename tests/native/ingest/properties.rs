//! Seeded round trips, and seeded damage.

use super::formats::{Format, Random};
use super::*;

#[test]
fn every_format_gives_back_what_was_written() {
    #[rustfmt::skip]
    const PIECES: &[&str] = &[
        "\"", "\"\"", ",", ", ", ";", "|", "\n", "\n\n", "\\", "\\n", "'", "{", "]", "NaN", ",]", "<b>",
        "&amp;", "=1+1", "é", "영화", "🙂", " ", "text", "id,text", "#", "1",
    ];
    for seed in 0..12 {
        let mut random = Random(seed);
        // The first run is long enough to cross the readers' buffers.
        let mut posts = formats::posts(if seed == 0 { 4000 } else { 1 + random.below(12) }, seed);
        for post in &mut posts {
            let noise: String = (0..random.below(6)).map(|_| random.pick(PIECES)).collect();
            post.text = format!("{noise} {} {noise}", post.text).trim().to_owned();
        }
        for format in Format::ALL.into_iter().filter(|&format| format != Format::PlainText) {
            let loaded = read(format.write(&posts));
            assert_eq!(loaded.corpus.len(), posts.len(), "{format:?} {seed} {:?}", loaded.receipts);
            for (id, post) in loaded.corpus.posts().zip(&posts) {
                let corpus = &loaded.corpus;
                assert_eq!(corpus.text(id), post.text, "{format:?} {seed}");
                assert!(corpus.id(id).ends_with(&post.id), "{format:?} {seed}");
                assert_eq!(corpus.time(id), Some(post.time), "{format:?} {seed}");
                assert_eq!(corpus.author(id), Some(&*post.author), "{format:?} {seed}");
            }
        }
    }
}

#[test]
fn any_few_lines_of_prose_are_as_many_posts() {
    for seed in 0..300 {
        let posts = formats::posts(1 + seed as usize % 12, seed);
        let file = String::from_utf8(Format::PlainText.write(&posts)).unwrap();
        assert_eq!(texts(&read(&file)), file.lines().collect::<Vec<_>>());
    }
}

#[test]
fn a_damaged_file_gives_posts_or_a_message() {
    let mut random = Random(7);
    for format in Format::ALL {
        let sound = format.write(&formats::posts(4, 7));
        for _ in 0..60 {
            assert_posts_or_message(&damaged(&sound, &mut random));
        }
    }
}
