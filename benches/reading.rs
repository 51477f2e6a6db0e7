//! How fast each format is read, at two sizes. Arguments pick formats by name.

#[path = "support/formats.rs"]
mod formats;

use std::time::Instant;

use formats::Format;
use sentiloom::ingest::{self, Input};
use sentiloom::settings::Reading;

const SIZES: [usize; 2] = [10_000, 100_000];

fn main() {
    let chosen: Vec<String> =
        std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let posts = formats::posts(SIZES[1], 1);
    println!("{:<16}{:>9}{:>9}{:>9}{:>9}", "format", "posts", "MB", "MB/s", "µs/post");
    for format in Format::ALL {
        let name = format!("{format:?}");
        if !chosen.is_empty() && !chosen.iter().any(|chosen| chosen.eq_ignore_ascii_case(&name)) {
            continue;
        }
        for size in SIZES {
            let bytes = format.write(&posts[..size]);
            let seconds = (0..3).map(|_| time(&bytes, size)).fold(f64::INFINITY, f64::min);
            let megabytes = bytes.len() as f64 / 1e6;
            let (rate, each) = (megabytes / seconds, seconds * 1e6 / size as f64);
            println!("{name:<16}{size:>9}{megabytes:>9.1}{rate:>9.0}{each:>9.2}");
        }
    }
}

fn time(bytes: &[u8], posts: usize) -> f64 {
    let start = Instant::now();
    let loaded = ingest::read([Input::bytes("posts", bytes)], &Reading::default());
    let seconds = start.elapsed().as_secs_f64();
    assert_eq!(loaded.corpus.len(), posts);
    seconds
}
