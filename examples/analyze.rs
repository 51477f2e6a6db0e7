//! Prints the most telling entries of a file's lexicon, and the verdicts on its first posts.
//!
//!     cargo run --release --example analyze -- tweets.csv [TARGET]

use std::error::Error;
use std::fs::File;

use sentiloom::ingest::Input;
use sentiloom::settings::{Target, Targets};
use sentiloom::{Settings, Study};

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let path = arguments.next().ok_or("give a file of posts, and a target if you like")?;
    let named = arguments.next().map(|name| Targets::Named(vec![Target::new(name)]));
    let settings = Settings { targets: named.unwrap_or_default(), ..Settings::default() };

    let mut study = Study::default();
    study.read([Input::seekable(&path, File::open(&path)?)], &settings.reading);
    let analysis = study.analyze(settings, &mut |_| ())?;

    for entry in analysis.lexicon.entries().iter().take(10) {
        println!("{:<9} {} ({} posts)", entry.polarity.name(), entry.expression, entry.posts);
    }
    for post in analysis.corpus().posts().take(5) {
        println!("{:<9} {}", analysis.verdict(post).label.name(), analysis.corpus().text(post));
    }
    Ok(())
}
