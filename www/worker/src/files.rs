//! Reads the user's files, and writes exports.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::io::Read;

use sentiloom::Settings;
use sentiloom::export::{self, Run, settings_file};
use sentiloom::ingest::{self, Input, Loaded};
use sentiloom::view::{PostId, Receipt};
use sentiloom_protocol::{Event, FindSettings, Load, NamedBlob, Overview, WriteScoped};

use crate::session::{Answer, Session};
use crate::{blob, parquet, room};

const LARGEST_SETTINGS: f64 = 16e6;
const PREVIEW_POSTS: u32 = 5;
const SUGGESTED_TARGETS: usize = 12;

pub fn find_settings(_: &mut Session, call: FindSettings) -> Answer<Option<(usize, Settings)>> {
    for (index, NamedBlob { name, blob }) in call.0.into_iter().enumerate() {
        if !name.to_lowercase().ends_with(".json") || blob.size() > LARGEST_SETTINGS {
            continue;
        }
        let mut bytes = Vec::new();
        // A file that cannot be read gets a receipt when it is loaded.
        if blob::reader(blob, |_| ()).read_to_end(&mut bytes).is_ok()
            && settings_file::is_one(&bytes)
        {
            return Ok(Some((index, settings_file::read(&bytes)?)));
        }
    }
    Ok(None)
}

pub async fn load(session: &mut Session, call: Load) -> Answer<Overview> {
    session.give_up();
    read(session, &call);
    if parquet::fetch_if_missed().await? {
        read(session, &call);
    }
    Ok(overview(session.study.loaded(), &call.files))
}

fn read(session: &mut Session, Load { files, reading }: &Load) {
    let total: f64 = files.iter().map(|file| file.blob.size()).sum();
    let done = Cell::new(0.0);
    let percent = |bytes: f64| (100.0 * bytes / total).min(100.0) as u8;
    let on_read = |count: usize| {
        let before = done.replace(done.get() + count as f64);
        if percent(done.get()) > percent(before) {
            crate::post(&Event::Reading(f32::from(percent(done.get())) / 100.0));
        }
    };
    let inputs =
        files.iter().cloned().map(|it| Input::seekable(it.name, blob::reader(it.blob, on_read)));
    session.study.read(inputs.map(|it| it.with_parquet_reader(parquet::to_json_lines)), reading);
}

fn overview(loaded: &Loaded, files: &[NamedBlob]) -> Overview {
    let corpus = &loaded.corpus;
    let opens_file = |post: &PostId| {
        let earlier = post.0.checked_sub(PREVIEW_POSTS);
        earlier.is_none_or(|earlier| corpus.file(PostId(earlier)) != corpus.file(*post))
    };
    let shown = |post| (corpus.file(post).to_owned(), sentiloom::opening(corpus.text(post)));
    let preview = corpus.posts().filter(opens_file).map(shown);
    Overview {
        receipts: loaded.receipts.clone(),
        files_of_use: part_of_use(files, &loaded.receipts),
        too_large: room::lack_of(corpus),
        posts: corpus.len() as u32,
        preview: preview.collect(),
        columns: corpus.columns().iter().map(|column| column.name().to_owned()).collect(),
        answers: sentiloom::evaluate::find_answers(corpus),
        suggested_column: ingest::suggest_target_column(corpus).map(str::to_owned),
        suggested_targets: sentiloom::suggest_targets(corpus, SUGGESTED_TARGETS),
        lexicons: loaded.lexicon_report(),
        settings: loaded.settings.clone(),
    }
}

/// An archive or a folder may hold private messages and hours of video beside its posts.
fn part_of_use(files: &[NamedBlob], receipts: &[Receipt]) -> Vec<NamedBlob> {
    let mut by_file: BTreeMap<&str, Vec<&Receipt>> = BTreeMap::new();
    for receipt in receipts {
        by_file.entry(&receipt.file).or_default().push(receipt);
    }
    let part = |file: &NamedBlob| {
        // A project has the receipts of the files that it was made from.
        let Some(own) = by_file.get(file.name.as_str()) else { return Some(file.clone()) };
        if own.iter().find(|it| it.is_of_use())?.member.is_none() {
            return Some(file.clone());
        }
        let zip = blob::reader(file.blob.clone(), |_| ());
        let part = blob::write("", |out| Ok(ingest::copy_members_of_use(zip, own, out)?));
        Some(NamedBlob {
            name: file.name.clone(),
            blob: part.unwrap_or_else(|_| file.blob.clone()),
        })
    };
    files.iter().filter_map(part).collect()
}

pub fn export(session: &mut Session, call: WriteScoped) -> Answer<NamedBlob> {
    let (export, scope, mut run) = (call.0, session.fitted(&call.1)?, Run::of(session.result()?));
    run.scope = Some(&scope);
    let blob = blob::write(export.media_type(), |out| Ok(export::write(export, run, out)?))?;
    Ok(NamedBlob { name: export.info().file_name.to_owned(), blob })
}
