//! A drawing as a file.

use sentiloom::graph::Drawing;
use sentiloom_protocol::NamedBlob;
use wasm_bindgen::prelude::*;
use web_sys::Blob;

use super::canvas::{self, Pen};
use crate::widgets::save;

/// Pixels for each CSS pixel: 300 to the inch across a printed page.
const PNG_DENSITY: f64 = 2.5;

/// `name` has no extension, and `title` is for screen readers.
pub fn save_svg(figure: &Drawing, name: &str, title: &str) {
    let svg = figure.svg(title);
    let blob = gloo::file::Blob::new_with_options(svg.as_str(), Some("image/svg+xml")).into();
    save(NamedBlob { name: format!("{name}.svg"), blob });
}

pub fn save_png(figure: &Drawing, name: &str) {
    let (name, canvas) = (format!("{name}.png"), canvas::create());
    if let Some(pen) = Pen::start(&canvas, figure.size, PNG_DENSITY) {
        pen.drawing(figure);
        let on_blob = Closure::once_into_js(|blob: Option<Blob>| {
            if let Some(blob) = blob {
                save(NamedBlob { name, blob });
            }
        });
        let _ = canvas.to_blob(on_blob.unchecked_ref());
    }
}
