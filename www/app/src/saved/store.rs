//! Saved work in IndexedDB. `docs/explorer.md` gives the format.

use idb::{Database, DatabaseEvent, Factory, ObjectStore, Transaction, TransactionMode};
use js_sys::Array;
use sentiloom_protocol::NamedBlob;
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

const DATABASE: &str = "sentiloom";
/// Small records, rewritten at each change.
const WORK: &str = "work";
/// The files of each work, written only when they change.
const FILES: &str = "files";
pub const VERSION: u32 = 3;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Work {
    pub version: u32,
    pub id: String,
    /// Rises with each write, which shows a tab that another has written since.
    pub revision: u32,
    pub title: String,
    pub posts: u32,
    /// Milliseconds since 1970.
    pub saved_at: f64,
    pub analyzed: bool,
    pub demo: Option<String>,
    /// Read only when the work is opened, so that a later version's work is still listed.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    pub settings: JsValue,
}

#[derive(Serialize, Deserialize)]
struct StoredFile {
    name: String,
    /// A `Blob`, or an `ArrayBuffer`.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    blob: JsValue,
}

#[derive(Debug, PartialEq, Eq)]
pub enum StoreError {
    /// Storage is full, or turned off.
    Refused,
    /// Another tab has changed or deleted this work.
    Overtaken,
}

impl From<idb::Error> for StoreError {
    fn from(_: idb::Error) -> Self {
        Self::Refused
    }
}

impl From<JsValue> for StoreError {
    fn from(_: JsValue) -> Self {
        Self::Refused
    }
}

impl From<serde_wasm_bindgen::Error> for StoreError {
    fn from(_: serde_wasm_bindgen::Error) -> Self {
        Self::Refused
    }
}

/// The newest first.
pub async fn list() -> Result<Vec<Work>, StoreError> {
    let records = Step::begin().await?.work.get_all(None, None)?.await?;
    let read = records.into_iter().filter_map(|record| serde_wasm_bindgen::from_value(record).ok());
    let mut all: Vec<Work> = read.collect();
    all.sort_unstable_by(|a, b| b.saved_at.total_cmp(&a.saved_at));
    Ok(all)
}

pub async fn read(id: &str) -> Result<(Work, Vec<NamedBlob>), StoreError> {
    let step = Step::begin().await?;
    let work = step.work(id).await?.ok_or(StoreError::Overtaken)?;
    let files = step.files.get(JsValue::from(id))?.await?.ok_or(StoreError::Overtaken)?;
    let files: Vec<StoredFile> = serde_wasm_bindgen::from_value(files)?;
    let files = files.into_iter().map(|StoredFile { name, blob }| {
        let of_bytes = |bytes| Blob::new_with_buffer_source_sequence(&Array::of1(&bytes));
        Ok(NamedBlob { name, blob: blob.dyn_into().or_else(of_bytes)? })
    });
    Ok((work, files.collect::<Result<_, StoreError>>()?))
}

/// Writes `work` only if it follows the stored revision. Revision 0 follows nothing.
pub async fn write(work: &Work, files: Option<&Vec<NamedBlob>>) -> Result<(), StoreError> {
    let written = put(work, files.map(serde_wasm_bindgen::to_value).transpose()?).await;
    let Some(files) = files.filter(|_| written == Err(StoreError::Refused)) else { return written };
    // A private window of Safari stores no blob, but does store bytes.
    let mut stored = Vec::new();
    for NamedBlob { name, blob } in files {
        stored.push(StoredFile {
            name: name.clone(),
            blob: JsFuture::from(blob.array_buffer()).await?,
        });
    }
    put(work, Some(serde_wasm_bindgen::to_value(&stored)?)).await
}

async fn put(work: &Work, files: Option<JsValue>) -> Result<(), StoreError> {
    let step = Step::begin().await?;
    if step.work(&work.id).await?.map(|stored| stored.revision) != work.revision.checked_sub(1) {
        return Err(StoreError::Overtaken);
    }
    let key = JsValue::from(&work.id);
    if let Some(files) = files {
        step.files.put(&files, Some(&key))?.await?;
    }
    step.work.put(&serde_wasm_bindgen::to_value(work)?, Some(&key))?.await?;
    step.end().await
}

pub async fn delete(id: &str) -> Result<(), StoreError> {
    let step = Step::begin().await?;
    step.files.delete(JsValue::from(id))?.await?;
    step.work.delete(JsValue::from(id))?.await?;
    step.end().await
}

/// One transaction over both stores.
struct Step {
    transaction: Transaction,
    work: ObjectStore,
    files: ObjectStore,
}

impl Step {
    async fn begin() -> Result<Self, StoreError> {
        let database = open().await?;
        let transaction = database.transaction(&[WORK, FILES], TransactionMode::ReadWrite)?;
        // It closes once the transaction is over, so that no idle tab blocks a later upgrade.
        database.close();
        let (work, files) = (transaction.object_store(WORK)?, transaction.object_store(FILES)?);
        Ok(Self { transaction, work, files })
    }

    async fn work(&self, id: &str) -> Result<Option<Work>, StoreError> {
        let record = self.work.get(JsValue::from(id))?.await?;
        Ok(record.map(serde_wasm_bindgen::from_value).transpose()?)
    }

    /// A full disk shows only here.
    async fn end(self) -> Result<(), StoreError> {
        if self.transaction.await?.is_committed() { Ok(()) } else { Err(StoreError::Refused) }
    }
}

async fn open() -> Result<Database, idb::Error> {
    let mut request = Factory::new()?.open(DATABASE, Some(1))?;
    request.on_upgrade_needed(|event| {
        if let Ok(database) = event.database() {
            for name in [WORK, FILES] {
                let _ = database.create_object_store(name, Default::default());
            }
        }
    });
    request.await
}
