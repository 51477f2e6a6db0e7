//! The engine's reader of Parquet, as a module of its own.

#[path = "../../../src/ingest/parquet/mod.rs"]
mod reader;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = toJsonLines)]
pub fn to_json_lines(file: Vec<u8>, most: f64) -> Result<Vec<u8>, JsError> {
    Ok(reader::to_json_lines(file, most as u64)?)
}

fn main() {}
