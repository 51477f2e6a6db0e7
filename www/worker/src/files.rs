//! Reads the user's files.

use std::cell::Cell;

use sentiloom::ingest::{self, Input};
use sentiloom_protocol::{Event, Load, Overview};

use crate::blob;
use crate::session::{Answer, Session};

pub fn load(session: &mut Session, Load { files, reading }: Load) -> Answer<Overview> {
    session.analysis = None;
    session.corpus = Default::default();

    let total: f64 = files.iter().map(|file| file.blob.size()).sum();
    let done = Cell::new(0.0);
    let on_read = |count: usize| {
        done.set(done.get() + count as f64);
        crate::post(&Event::Reading((done.get() / total).min(1.0) as f32));
    };
    let inputs =
        files.into_iter().map(|file| Input::seekable(file.name, blob::reader(file.blob, on_read)));
    let loaded = ingest::read(inputs, &reading);

    let overview =
        Overview { receipts: loaded.receipts.clone(), posts: loaded.corpus.len() as u32 };
    session.corpus = loaded.corpus;
    session.receipts = loaded.receipts;
    session.resources.lexicons = loaded.lexicons;
    session.resources.related_words = loaded.related_words;
    Ok(overview)
}
