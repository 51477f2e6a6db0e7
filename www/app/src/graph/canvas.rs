//! Paints a `Drawing` on a 2D canvas.

use js_sys::Array;
use sentiloom::graph::{Colour, Drawing, EDGE_DASH, FONT_FAMILY, Paint, Shape, Text};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, Path2d};

pub fn create() -> HtmlCanvasElement {
    gloo::utils::document().create_element("canvas").expect("it is a valid name").unchecked_into()
}

/// Gives a canvas `density` pixels for each CSS pixel.
pub fn resize(canvas: &HtmlCanvasElement, size: [f32; 2], density: f64) {
    let [width, height] = size.map(|side| (f64::from(side) * density).round() as u32);
    if [canvas.width(), canvas.height()] != [width, height] {
        canvas.set_width(width);
        canvas.set_height(height);
    }
}

pub struct Pen(CanvasRenderingContext2d);

impl Pen {
    /// Clears the canvas.
    pub fn start(canvas: &HtmlCanvasElement, size: [f32; 2], density: f64) -> Option<Self> {
        resize(canvas, size, density);
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        context.set_transform(density, 0.0, 0.0, density, 0.0, 0.0).ok()?;
        context.clear_rect(0.0, 0.0, f64::from(size[0]) + 1.0, f64::from(size[1]) + 1.0);
        context.set_line_join("round");
        Some(Self(context))
    }

    pub fn drawing(&self, drawing: &Drawing) {
        self.0.set_global_alpha(1.0);
        self.0.set_fill_style_str(&drawing.paper.to_string());
        self.0.fill_rect(0.0, 0.0, drawing.size[0].into(), drawing.size[1].into());
        drawing.shapes.iter().for_each(|shape| self.shape(shape));
        self.texts(&drawing.texts, drawing.paper);
    }

    fn shape(&self, shape: &Shape) {
        let Ok(path) = Path2d::new_with_path_string(&shape.path) else { return };
        self.0.set_global_alpha(shape.opacity.into());
        match shape.paint {
            Paint::Fill => {
                self.0.set_fill_style_str(&shape.colour.to_string());
                self.0.fill_with_path_2d(&path);
            }
            Paint::Stroke { width, dashed } => {
                self.line(shape.colour, width, dashed);
                self.0.stroke_with_path(&path);
            }
        }
    }

    pub fn texts(&self, texts: &[Text], paper: Colour) {
        self.line(paper, 4.0, false);
        let mut style = None;
        for Text { text, at, size, width, colour, opacity } in texts {
            // Setting a font is slow, and whole and half pixels let neighbours share one.
            let size = (size * 2.0).floor() / 2.0;
            if style.replace((size, *colour)) != Some((size, *colour)) {
                self.0.set_font(&format!("{size}px {FONT_FAMILY}"));
                self.0.set_fill_style_str(&colour.to_string());
            }
            self.0.set_global_alpha((*opacity).into());
            // A font that is wider than the estimate is squeezed into the room kept for it.
            let [x, y, width] = [at[0], at[1], *width].map(f64::from);
            let _ = self.0.stroke_text_with_max_width(text, x, y, width);
            let _ = self.0.fill_text_with_max_width(text, x, y, width);
        }
    }

    /// Marks the selection, or the keyboard's place.
    pub fn halo(&self, [x, y]: [f32; 2], radius: f32, colour: Colour) {
        self.0.set_global_alpha(0.3);
        self.line(colour, 5.0, false);
        self.0.begin_path();
        let _ = self.0.arc(x.into(), y.into(), f64::from(radius) + 2.0, 0.0, std::f64::consts::TAU);
        self.0.stroke();
    }

    fn line(&self, colour: Colour, width: f32, dashed: bool) {
        let [dash, gap] = EDGE_DASH;
        let dashes = if dashed { Array::of2(&dash.into(), &gap.into()) } else { Array::new() };
        let _ = self.0.set_line_dash(&dashes);
        self.0.set_stroke_style_str(&colour.to_string());
        self.0.set_line_width(width.into());
    }
}
