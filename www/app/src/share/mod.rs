//! Share links: making one, and arriving by one.

mod arrival;
mod dialog;
mod download;
mod excerpt;

use serde::Serialize;

pub use arrival::{Arrival, Visit, VisitScreen};
pub use dialog::ShareButton;

use crate::state::View;

fn view_to_json(view: &View) -> String {
    let value = view.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).ok();
    value
        .and_then(|value| js_sys::JSON::stringify(&value).ok())
        .map(String::from)
        .unwrap_or_default()
}

/// A view that this version does not know opens on the summary.
fn view_from_json(json: &str) -> View {
    let value = js_sys::JSON::parse(json).ok();
    value.and_then(|value| serde_wasm_bindgen::from_value(value).ok()).unwrap_or_default()
}

/// The page's address without its query or fragment.
fn page_address() -> String {
    let address = gloo::utils::window().location().href().unwrap_or_default();
    address.split(['?', '#']).next().unwrap_or_default().to_owned()
}
