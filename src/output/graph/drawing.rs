//! A picture as paths and text. The same list is written as SVG or painted on a canvas.

use std::fmt::Write;

use super::style::{Colour, EDGE_DASH, FONT_FAMILY, Palette};
use crate::base::view::{Kind, NodeRole, Origin, Polarity, Relation};

#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    pub size: [f32; 2],
    pub paper: Colour,
    pub shapes: Vec<Shape>,
    /// Drawn over the shapes, each with a rim of the paper's colour.
    pub texts: Vec<Text>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    /// SVG path data.
    pub path: String,
    pub paint: Paint,
    pub colour: Colour,
    pub opacity: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paint {
    Fill,
    Stroke { width: f32, dashed: bool },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub text: String,
    /// The left end of the baseline.
    pub at: [f32; 2],
    pub size: f32,
    /// The room that was kept for it.
    pub width: f32,
    pub colour: Colour,
    pub opacity: f32,
}

/// What a node's symbol shows.
#[derive(Clone, Copy)]
pub(super) struct Symbol {
    pub role: NodeRole,
    pub polarity: Polarity,
    pub kind: Kind,
    pub origin: Origin,
    pub radius: f32,
    pub opacity: f32,
}

impl Drawing {
    pub(crate) fn new(size: [f32; 2], palette: &Palette) -> Self {
        Self { size, paper: palette.paper, shapes: Vec::new(), texts: Vec::new() }
    }

    /// Expressions are solid and cues hollow; seeds have a ring, and corrections a square frame.
    pub(super) fn node(&mut self, [x, y]: [f32; 2], symbol: Symbol, palette: &Palette) {
        let Symbol { role, polarity, kind, origin, radius, opacity } = symbol;
        let mut add =
            |path, paint, colour| self.shapes.push(Shape { path, paint, colour, opacity });
        let stroke = |width| Paint::Stroke { width, dashed: false };
        let circle = |r: f32| {
            // Rounded apart, a diameter that is not twice the radius would make an oval.
            let r = (10.0 * r).round() / 10.0;
            let arc = format!("a{r:.1} {r:.1} 0 1 0");
            format!("M{:.1} {y:.1}{arc} {d:.1} 0{arc} -{d:.1} 0z", x - r, d = 2.0 * r)
        };
        let colour = palette.of(polarity);
        if role == NodeRole::Feature {
            let (top, r) = (y - radius - 1.0, radius + 1.0);
            let diamond = format!("M{x:.1} {top:.1}l{r:.1} {r:.1} -{r:.1} {r:.1} -{r:.1} -{r:.1}z");
            return add(diamond, Paint::Fill, palette.ink);
        }
        add(circle(radius + 1.0), Paint::Fill, palette.paper);
        match kind {
            Kind::Expression => add(circle(radius), Paint::Fill, colour),
            Kind::Cue => add(circle((radius - 0.75).max(0.1)), stroke(1.5), colour),
        }
        let arm = radius / 2.0;
        let mut sign = format!("M{:.1} {y:.1}h{radius:.1}", x - arm);
        if polarity == Polarity::Positive {
            sign += &format!("M{x:.1} {:.1}v{radius:.1}", y - arm);
        }
        let sign_colour = if kind == Kind::Cue { colour } else { palette.paper };
        add(sign, stroke(0.6 + 0.14 * radius), sign_colour);
        let out = radius + 2.5;
        match origin {
            Origin::Seed => add(circle(out), stroke(1.2), colour),
            Origin::Corrected => {
                let (left, top, side) = (x - out, y - out, 2.0 * out);
                let square = format!("M{left:.1} {top:.1}h{side:.1}v{side:.1}h-{side:.1}z");
                add(square, stroke(2.0), palette.ink);
            }
            _ => {}
        }
    }

    pub(super) fn edge(
        &mut self,
        [[x0, y0], [x1, y1]]: [[f32; 2]; 2],
        relation: Relation,
        width: f32,
        colour: Colour,
        opacity: f32,
    ) {
        let paint = Paint::Stroke { width, dashed: relation == Relation::Inconsistent };
        let path = format!("M{x0:.1} {y0:.1}L{x1:.1} {y1:.1}");
        self.shapes.push(Shape { path, paint, colour, opacity });
    }

    /// `title` names the picture for screen readers.
    pub fn svg(&self, title: &str) -> String {
        let ([width, height], paper) = (self.size, self.paper);
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width:.0}\" height=\"{height:.0}\" \
             viewBox=\"0 0 {width:.0} {height:.0}\" role=\"img\" font-family=\"{FONT_FAMILY}\">\n\
             <title>{}</title>\n<rect width=\"100%\" height=\"100%\" fill=\"{paper}\"/>\n",
            escape(title)
        );
        for Shape { path, paint, colour, opacity } in &self.shapes {
            let paint = match paint {
                Paint::Fill => format!("fill=\"{colour}\""),
                Paint::Stroke { width, dashed } => {
                    let [dash, gap] = EDGE_DASH;
                    let dashes = if *dashed { format!("{dash} {gap}") } else { "none".into() };
                    format!(
                        "fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width:.1}\" \
                         stroke-dasharray=\"{dashes}\""
                    )
                }
            };
            let _ = writeln!(svg, "<path d=\"{path}\" {paint} opacity=\"{opacity:.2}\"/>");
        }
        for Text { text, at: [x, y], size, colour, opacity, .. } in &self.texts {
            let _ = writeln!(
                svg,
                "<text x=\"{x:.1}\" y=\"{y:.1}\" font-size=\"{size:.1}\" fill=\"{colour}\" \
                 opacity=\"{opacity:.2}\" stroke=\"{paper}\" stroke-width=\"4\" \
                 stroke-linejoin=\"round\" paint-order=\"stroke\">{}</text>",
                escape(text)
            );
        }
        svg + "</svg>\n"
    }
}

/// XML has no way to write most control characters, so they are left out.
fn escape(text: &str) -> String {
    let allowed =
        |letter: &char| !letter.is_control() && !matches!(letter, '\u{fffe}' | '\u{ffff}');
    let text: String = text.chars().filter(allowed).collect();
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
