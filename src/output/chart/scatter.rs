//! Each entry's polarity on one side of a contrast against its polarity on the other.

use super::sheet::{Anchor, LABEL_SIZE, Sheet, label_width, path};
use crate::base::view::{Polarity, Sense, Senses};
use crate::output::graph::labels::{self, Grid, Side};
use crate::output::graph::{Drawing, Palette, Rect};

const MOST_LABELS: usize = 16;
/// Left of the plot, and under it.
const AXES: [f32; 2] = [34.0, 40.0];
/// Over the plot, for the name of the first side.
const HEAD: f32 = 26.0;

pub struct Scatter {
    pub drawing: Drawing,
    /// Where each of the senses' entries is.
    pub spots: Vec<[f32; 2]>,
}

impl Scatter {
    /// The first side runs up, and the second across. `chosen` is the place of an entry to ring.
    pub fn new(senses: &Senses, size: [f32; 2], chosen: Option<usize>, palette: &Palette) -> Self {
        let mut sheet = Sheet::new(size, palette);
        let plot = Rect { min: [AXES[0], HEAD], max: [size[0] - 10.0, size[1] - AXES[1]] };
        let ([width, height], [left, top], [right, bottom]) = (plot.size(), plot.min, plot.max);
        let at = |[up, across]: [f32; 2]| [left + across * width, bottom - up * height];
        let middle = plot.centre();
        sheet.block([middle[0], top], [right, middle[1]], palette.positive, 0.06);
        sheet.block([left, middle[1]], [middle[0], bottom], palette.negative, 0.06);
        for (value, name) in [(0.0, "0"), (0.25, ""), (0.5, "0.5"), (0.75, ""), (1.0, "1")] {
            let ([x, y], opacity) = (at([value; 2]), if value == 0.5 { 0.5 } else { 0.15 });
            sheet.rule([[left, y], [right, y]], opacity);
            sheet.rule([[x, top], [x, bottom]], opacity);
            sheet.label(name, [left - 8.0, y + 4.0], Anchor::End);
            sheet.label(name, [x, bottom + 16.0], Anchor::Middle);
        }
        sheet.rule([[left, bottom], [right, top]], 0.35);
        let [first, second] = senses.names.each_ref().map(|name| labels::shorten(name));
        sheet.text(
            &format!("↑ Positive in {first}"),
            [0.0, 13.0],
            Anchor::Start,
            13.0,
            palette.ink,
        );
        sheet.text(
            &format!("Positive in {second} →"),
            [right, size[1] - 5.0],
            Anchor::End,
            13.0,
            palette.ink,
        );

        let spots: Vec<_> =
            senses.entries.iter().map(|it| at(it.positive.map(|it| it.share))).collect();
        for (sense, &spot) in senses.entries.iter().zip(&spots).rev() {
            let colour = palette.of(Polarity::of(sense.gap()));
            let (colour, opacity) =
                if sense.beyond_chance { (colour, 0.95) } else { (palette.grey, 0.28) };
            if sense.beyond_chance {
                sheet.dot(spot, radius(sense) + 6.0, colour, 0.16);
            }
            sheet.dot(spot, radius(sense), colour, opacity);
            if sense.assumed.is_some() {
                sheet.dot(spot, 0.6 * radius(sense), palette.paper, 1.0);
            }
        }
        if let Some((sense, &[x, y])) =
            chosen.and_then(|at| senses.entries.get(at).zip(spots.get(at)))
        {
            let [low, high] =
                [sense.positive.map(|it| it.low), sense.positive.map(|it| it.high)].map(at);
            let cross = path([[low[0], y], [high[0], y]]) + &path([[x, low[1]], [x, high[1]]]);
            sheet.stroke(cross, 1.2, palette.ink, 0.7);
        }
        name_spots(&mut sheet, senses, &spots, chosen, plot);
        Self { drawing: sheet.drawing, spots }
    }
}

fn radius(sense: &Sense) -> f32 {
    let least = if sense.beyond_chance { 6.0 } else { 0.0 };
    (1.2 + 1.1 * ((sense.uses[0] + sense.uses[1]) as f32).sqrt().sqrt()).clamp(least, 8.0)
}

/// The chosen entry first, then those that differ most, each where there is room.
fn name_spots(
    sheet: &mut Sheet<'_>,
    senses: &Senses,
    spots: &[[f32; 2]],
    chosen: Option<usize>,
    plot: Rect,
) {
    let mut taken = Grid::new(sheet.drawing.size);
    for (sense, &spot) in senses.entries.iter().zip(spots).filter(|it| it.0.beyond_chance) {
        taken.take(Rect::around(spot, [radius(sense) - 2.0; 2]));
    }
    let others = (0..spots.len()).filter(|&at| Some(at) != chosen);
    for at in chosen.into_iter().chain(others).filter(|&at| at < spots.len()).take(MOST_LABELS) {
        let (sense, room) = (&senses.entries[at], plot.grown([10.0, 8.0]));
        let name = labels::shorten(&sense.expression);
        let places = Side::ALL.map(|side| {
            side.label(spots[at], radius(sense), [label_width(&name) + 4.0, LABEL_SIZE + 2.0])
        });
        let is_free =
            |place: &Rect| room.holds(place.min) && room.holds(place.max) && taken.is_free(*place);
        if let Some(place) = places.into_iter().find(is_free) {
            taken.take(place);
            let is_plain = !sense.beyond_chance && Some(at) != chosen;
            let colour = if is_plain { sheet.palette.grey } else { sheet.palette.ink };
            sheet.text(
                &name,
                [place.min[0], place.max[1] - 3.0],
                Anchor::Start,
                LABEL_SIZE,
                colour,
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::view::Estimate;

    #[test]
    fn an_entry_in_any_corner_has_its_label() {
        for corner in [[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]] {
            let sense = Sense {
                expression: "scary".into(),
                normal_form: "scary".into(),
                is_entry: true,
                uses: [200; 2],
                assumed: None,
                positive: corner.map(|share| Estimate { share, low: share, high: share }),
                beyond_chance: true,
            };
            let senses = Senses { entries: vec![sense], ..Senses::default() };
            let texts = Scatter::new(&senses, [400.0; 2], None, &Palette::LIGHT).drawing.texts;
            assert!(texts.iter().any(|it| it.text == "scary"), "{corner:?}");
        }
    }
}
