//! Takes files from a file input, and files or folders dropped anywhere on the page.

use gloo::events::{EventListener, EventListenerOptions};
use js_sys::{Array, Function, Promise};
use sentiloom_protocol::NamedBlob;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    DataTransfer, File, FileList, FilePropertyBag, FileSystemDirectoryEntry, FileSystemEntry,
    FileSystemFileEntry, HtmlInputElement, Response,
};
use yew::prelude::*;

use crate::app::{App, use_app};

const MOST_BYTES_COPIED: f64 = 256e6;

pub fn take_picked(app: &App, change: &Event) {
    let input: HtmlInputElement = change.target_unchecked_into();
    app.add_files(listed(input.files()));
    // Otherwise choosing the same file again would raise no event.
    input.set_value("");
}

fn listed(list: Option<FileList>) -> Vec<NamedBlob> {
    let named = |file: File| {
        let path = js_sys::Reflect::get(&file, &"webkitRelativePath".into()).ok();
        let path = path.and_then(|path| path.as_string()).filter(|path| !path.is_empty());
        NamedBlob { name: path.unwrap_or_else(|| file.name()), blob: file.into() }
    };
    let files = list.iter().flat_map(|list| (0..list.length()).filter_map(|index| list.get(index)));
    sorted(files.map(named).collect())
}

/// A chosen file can no longer be read once it is saved again or moved, so the page takes a copy,
/// unless there is too much, as in an archive with hours of video.
pub(super) async fn copied(mut files: Vec<NamedBlob>) -> Vec<NamedBlob> {
    if files.iter().map(|file| file.blob.size()).sum::<f64>() <= MOST_BYTES_COPIED {
        for file in &mut files {
            // Where this fails, the file's receipt will say why.
            *file = copy(file).await.unwrap_or_else(|_| file.clone());
        }
    }
    files
}

async fn copy(file: &NamedBlob) -> Result<NamedBlob, JsValue> {
    let stream = Response::new_with_opt_readable_stream(Some(&file.blob.stream()))?;
    let parts = Array::of1(&JsFuture::from(stream.blob()?).await?);
    let options = FilePropertyBag::new();
    file.blob.dyn_ref::<File>().inspect(|file| options.set_last_modified(file.last_modified()));
    let copy = File::new_with_blob_sequence_and_options(&parts, &file.name, &options)?;
    Ok(NamedBlob { name: file.name.clone(), blob: copy.into() })
}

/// Browsers list a folder in no fixed order, and the order of posts must be fixed.
fn sorted(mut files: Vec<NamedBlob>) -> Vec<NamedBlob> {
    files.sort_unstable_by(|a, b| a.name.cmp(&b.name));
    files
}

/// Says whether files are being dragged over the page.
#[hook]
pub fn use_drop() -> bool {
    let app = use_app();
    let is_over = use_state_eq(|| false);
    let setter = is_over.setter();
    use_effect_with((), move |()| {
        let listeners = ["dragover", "dragleave", "drop"].map(|name| {
            let (app, setter) = (app.clone(), setter.clone());
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&gloo::utils::window(), name, options, move |event| {
                let event: &DragEvent = event.unchecked_ref();
                let has_files = |data: &DataTransfer| data.types().includes(&"Files".into(), 0);
                let Some(data) = event.data_transfer().filter(has_files) else { return };
                event.prevent_default();
                setter.set(
                    name == "dragover" || (name != "drop" && event.related_target().is_some()),
                );
                if name == "drop" {
                    take(&app, event, &data);
                }
            })
        });
        || drop(listeners)
    });
    *is_over
}

fn take(app: &App, drop: &DragEvent, data: &DataTransfer) {
    let items = data.items();
    // A drop that static/start.js held back carries its entries with it.
    let held = js_sys::Reflect::get(drop, &"entries".into()).and_then(JsCast::dyn_into::<Array>);
    let entries: Vec<FileSystemEntry> = match held {
        Ok(held) => held.iter().map(JsCast::unchecked_into).collect(),
        Err(_) => (0..items.length())
            .filter_map(|it| items.get(it)?.webkit_get_as_entry().ok()?)
            .collect(),
    };
    if !entries.iter().any(FileSystemEntry::is_directory) {
        return app.add_files(listed(data.files()));
    }
    app.spawn(async |app| match walk(entries).await {
        Ok(files) if files.is_empty() => {
            app.fail("That folder is empty. Drop one with posts in it.")
        }
        Ok(files) => app.add_files(sorted(files)),
        Err(_) => {
            app.fail("The browser could not list that folder. Use “Choose a folder” instead.")
        }
    });
}

async fn walk(mut entries: Vec<FileSystemEntry>) -> Result<Vec<NamedBlob>, JsValue> {
    let mut files = Vec::new();
    while let Some(entry) = entries.pop() {
        if entry.is_file() {
            let name = entry.full_path().trim_start_matches('/').to_owned();
            let entry: FileSystemFileEntry = entry.unchecked_into();
            let file = promised(|done, fail| entry.file_with_callback_and_callback(done, fail));
            files.push(NamedBlob { name, blob: file.await?.unchecked_into() });
            continue;
        }
        // A folder comes in batches, and ends with an empty one.
        let reader = entry.unchecked_into::<FileSystemDirectoryEntry>().create_reader();
        loop {
            let batch = promised(|done, fail| {
                if let Err(error) = reader.read_entries_with_callback_and_callback(done, fail) {
                    let _ = fail.call1(&JsValue::NULL, &error);
                }
            });
            let batch: Array = batch.await?.unchecked_into();
            if batch.length() == 0 {
                break;
            }
            entries.extend(batch.iter().map(JsCast::unchecked_into));
        }
    }
    Ok(files)
}

fn promised(start: impl Fn(&Function, &Function)) -> JsFuture {
    Promise::new(&mut |done, fail| start(&done, &fail)).into()
}
