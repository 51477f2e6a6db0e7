//! What every chart is drawn with: lines, dots, labels, and scales with round ticks.

use crate::output::graph::{Colour, Drawing, Paint, Palette, Shape, Text, labels};

pub const LABEL_SIZE: f32 = 12.0;

#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

pub struct Sheet<'a> {
    pub drawing: Drawing,
    pub palette: &'a Palette,
}

impl<'a> Sheet<'a> {
    pub fn new(size: [f32; 2], palette: &'a Palette) -> Self {
        Self { drawing: Drawing::new(size, palette), palette }
    }

    pub fn fill(&mut self, path: String, colour: Colour, opacity: f32) {
        self.drawing.shapes.push(Shape { path, paint: Paint::Fill, colour, opacity });
    }

    pub fn stroke(&mut self, path: String, width: f32, colour: Colour, opacity: f32) {
        let paint = Paint::Stroke { width, dashed: false };
        self.drawing.shapes.push(Shape { path, paint, colour, opacity });
    }

    /// A faint line of the grid.
    pub fn rule(&mut self, ends: [[f32; 2]; 2], opacity: f32) {
        self.stroke(path(ends), 1.0, self.palette.grey, opacity);
    }

    pub fn block(
        &mut self,
        [left, top]: [f32; 2],
        [right, bottom]: [f32; 2],
        colour: Colour,
        opacity: f32,
    ) {
        let corners = [[left, top], [right, top], [right, bottom], [left, bottom]];
        self.fill(path(corners) + "z", colour, opacity);
    }

    pub fn dot(&mut self, [x, y]: [f32; 2], radius: f32, colour: Colour, opacity: f32) {
        let radius = (10.0 * radius).round() / 10.0;
        let (arc, across) = (format!("a{radius:.1} {radius:.1} 0 1 0"), 2.0 * radius);
        let path = format!("M{:.1} {y:.1}{arc} {across:.1} 0{arc} -{across:.1} 0z", x - radius);
        self.fill(path, colour, opacity);
    }

    /// `y` is the baseline. The text is kept on the sheet.
    pub fn text(
        &mut self,
        text: &str,
        [x, y]: [f32; 2],
        anchor: Anchor,
        size: f32,
        colour: Colour,
    ) {
        let width = size * labels::width(text);
        let left = match anchor {
            Anchor::Start => x,
            Anchor::Middle => x - width / 2.0,
            Anchor::End => x - width,
        };
        let at = [left.min(self.drawing.size[0] - width).max(0.0), y];
        self.drawing.texts.push(Text {
            text: text.to_owned(),
            at,
            size,
            width,
            colour,
            opacity: 1.0,
        });
    }

    pub fn label(&mut self, text: &str, at: [f32; 2], anchor: Anchor) {
        self.text(text, at, anchor, LABEL_SIZE, self.palette.grey);
    }
}

pub fn label_width(text: &str) -> f32 {
    LABEL_SIZE * labels::width(text)
}

pub fn path(points: impl IntoIterator<Item = [f32; 2]>) -> String {
    let steps = points.into_iter().enumerate();
    steps.map(|(at, [x, y])| format!("{}{x:.1} {y:.1}", if at == 0 { 'M' } else { 'L' })).collect()
}

/// Evenly spaced round values that reach from `low` to `high`, `least` apart or more.
pub fn ticks(low: f32, high: f32, least: f32) -> Vec<f32> {
    const MOST_STEPS: f32 = 5.0;
    let powers = std::iter::successors(Some(least), |power| Some(power * 10.0));
    let mut steps = powers.take(12).flat_map(|power| [power, 2.0 * power, 5.0 * power]);
    let step = steps.find(|step| (high - low) / step <= MOST_STEPS + 1e-3).unwrap_or(high - low);
    // A bound that is a whole number of steps must not gain one by rounding.
    let (first, last) = ((low / step + 1e-3).floor() as i32, (high / step - 1e-3).ceil() as i32);
    (first..=last.max(first + 1)).map(|count| count as f32 * step).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_are_round_and_cover_their_range() {
        let named =
            |ticks: Vec<f32>| ticks.iter().map(|it| format!("{it:.1} ")).collect::<String>();
        assert_eq!(named(ticks(0.0, 1.0, 0.01)), "0.0 0.2 0.4 0.6 0.8 1.0 ");
        assert_eq!(named(ticks(3.1, 4.6, 0.1)), "3.0 3.5 4.0 4.5 5.0 ");
        assert_eq!(named(ticks(0.0, 0.0, 1.0)), "0.0 1.0 ");
        assert_eq!(ticks(0.0, 182.0, 1.0), [0.0, 50.0, 100.0, 150.0, 200.0]);
    }
}
