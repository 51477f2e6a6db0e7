//! Files in and out. They cross as handles: their bytes are never copied on the page's thread.

use sentiloom::settings::Reading;
use sentiloom::view::Receipt;
use serde::{Deserialize, Serialize};
use web_sys::Blob;

/// A file that the user brings or takes away.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NamedBlob {
    /// With its path, for a file of a dropped folder.
    pub name: String,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    pub blob: Blob,
}

/// Reads files in place of those read before.
#[derive(Clone, Serialize, Deserialize)]
pub struct Load {
    pub files: Vec<NamedBlob>,
    pub reading: Reading,
}

/// What the files held.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Overview {
    pub receipts: Vec<Receipt>,
    pub posts: u32,
}
