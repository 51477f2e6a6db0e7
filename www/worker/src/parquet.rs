//! Parquet is read by a module of its own, which only those who bring such a file download.

use std::cell::{Cell, RefCell};
use std::io;

use js_sys::{Error, Function, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::session::{Answer, Refusal};

#[wasm_bindgen]
extern "C" {
    /// In `static/engine.js`. It gives the module's `toJsonLines`.
    #[wasm_bindgen(js_name = fetchParquetReader, catch)]
    async fn fetch_reader() -> Result<JsValue, JsValue>;
}

thread_local! {
    static READER: RefCell<Option<Function>> = const { RefCell::new(None) };
    static WAS_MISSED: Cell<bool> = const { Cell::new(false) };
}

pub fn to_json_lines(file: Vec<u8>, most: u64) -> io::Result<Vec<u8>> {
    let Some(reader) = READER.with_borrow(Clone::clone) else {
        WAS_MISSED.set(true);
        return Err(io::ErrorKind::Unsupported.into());
    };
    let lines = reader.call2(&JsValue::NULL, &Uint8Array::from(&file[..]), &(most as f64).into());
    let cause =
        |error: JsValue| io::Error::other(String::from(error.unchecked_into::<Error>().message()));
    Ok(lines.map_err(cause)?.unchecked_into::<Uint8Array>().to_vec())
}

/// Whether a file needed the reader before it was here, so that the files are to be read again.
pub async fn fetch_if_missed() -> Answer<bool> {
    if !WAS_MISSED.take() {
        return Ok(false);
    }
    let reader = fetch_reader().await.map_err(|_| {
        Refusal("The reader of Parquet could not be fetched. Check your connection, reload and add the file again.".to_owned())
    })?;
    READER.set(Some(reader.unchecked_into()));
    Ok(true)
}
