//! The view as a file: what the camera sees, on white, with its legend.

use sentiloom::graph::{Drawing, Palette};
use sentiloom_protocol::NamedBlob;
use wasm_bindgen::prelude::*;
use web_sys::Blob;

use super::canvas::{self, Pen};
use super::stage::Stage;
use crate::widgets::save;

/// Pixels for each CSS pixel: 300 to the inch across a printed page.
const PNG_DENSITY: f64 = 2.5;

fn figure(stage: &Stage) -> Drawing {
    stage.scene.figure(&stage.camera, &Palette::LIGHT)
}

pub fn save_svg(stage: &Stage) {
    let svg = figure(stage).svg("Sentiment expressions and their networks");
    let blob = gloo::file::Blob::new_with_options(svg.as_str(), Some("image/svg+xml")).into();
    save(NamedBlob { name: "networks.svg".into(), blob });
}

pub fn save_png(stage: &Stage) {
    let (figure, canvas) = (figure(stage), canvas::create());
    if let Some(pen) = Pen::start(&canvas, figure.size, PNG_DENSITY) {
        pen.drawing(&figure);
        let on_blob = Closure::once_into_js(|blob: Option<Blob>| {
            blob.into_iter().for_each(|blob| save(NamedBlob { name: "networks.png".into(), blob }));
        });
        let _ = canvas.to_blob(on_blob.unchecked_ref());
    }
}
