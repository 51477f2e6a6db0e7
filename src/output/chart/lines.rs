//! A trend as lines with their intervals, over bars for the number of posts.

use super::sheet::{Anchor, LABEL_SIZE, Sheet, label_width, path, ticks};
use crate::base::view::{Estimate, Line, Lines, Period, Plotted, Point, Stretch, Trend, grouped};
use crate::output::graph::{Colour, Drawing, Palette, Rect, labels};

/// None is the blue of praise or the orange of blame, and each shows on light and on dark.
const COLOURS: [u32; 6] = [0x7c5cd6, 0x0f9b8e, 0xd1478c, 0xb8860b, 0x6f8098, 0x5a9e2f];
/// A point from fewer posts is a faint dot, and no line passes through it.
const FEWEST_POSTS: u32 = 10;
const ROW: f32 = 20.0;
const BARS_HEIGHT: f32 = 34.0;
const AXIS_HEIGHT: f32 = 38.0;
/// Around a chart that is a file of its own.
const MARGIN: f32 = 20.0;

pub fn line_colour(trend: &Trend, line: usize, palette: &Palette) -> Colour {
    match (trend.of, trend.plotted.polarity()) {
        (Lines::All, Some(_)) => [palette.positive, palette.negative][line % 2],
        _ => Colour(COLOURS[line % COLOURS.len()]),
    }
}

pub struct LineChart {
    pub drawing: Drawing,
    /// The lines and the bars. The periods share its width evenly.
    pub plot: Rect,
}

impl LineChart {
    /// `shaded` are stretches to set off, the first most strongly.
    pub fn new(trend: &Trend, size: [f32; 2], shaded: &[Stretch], palette: &Palette) -> Self {
        Self::on(Sheet::new(size, palette), trend, Rect { min: [0.0; 2], max: size }, shaded)
    }

    /// On white, with its title and what it is `about`.
    pub fn figure(trend: &Trend, about: &str) -> Drawing {
        let [width, height] = [960.0, 480.0];
        let mut sheet = Sheet::new([width, height], &Palette::LIGHT);
        sheet.text(&trend.title(), [MARGIN, MARGIN + 14.0], Anchor::Start, 17.0, sheet.palette.ink);
        let bands = if trend.plotted == Plotted::Posts { "" } else { " Bands are 95% intervals." };
        sheet.label(&format!("Of {about}.{bands}"), [MARGIN, MARGIN + 34.0], Anchor::Start);
        let frame = Rect { min: [MARGIN, MARGIN + 46.0], max: [width - MARGIN, height - MARGIN] };
        Self::on(sheet, trend, frame, &[]).drawing
    }

    fn on(mut sheet: Sheet<'_>, trend: &Trend, frame: Rect, shaded: &[Stretch]) -> Self {
        let top = legend(&mut sheet, trend, frame) + 12.0;
        let values = scale_of(trend);
        let name = |value: f32| match trend.plotted {
            Plotted::Rating => format!("{value:.1}"),
            plotted => plotted.figure(value),
        };
        let most_posts = trend.posts.iter().copied().max().unwrap_or(0);
        let names =
            values.iter().map(|&value| name(value)).chain([grouped(most_posts), "posts".into()]);
        let left = frame.min[0] + names.map(|it| label_width(&it)).fold(0.0, f32::max) + 8.0;
        let plot = Rect { min: [left, top], max: [frame.max[0], frame.max[1] - AXIS_HEIGHT] };
        let has_bars = trend.plotted != Plotted::Posts;
        let floor = plot.max[1] - if has_bars { BARS_HEIGHT + 16.0 } else { 0.0 };
        let range = [values[0], values[values.len() - 1]];
        let mut plotter = Plotter { sheet, trend, plot, floor, range };

        for (stretch, opacity) in shaded.iter().zip([0.11, 0.05]) {
            plotter.shade(stretch, opacity);
        }
        for &value in &values {
            let y = plotter.y(value).round() + 0.5;
            plotter.sheet.rule([[left, y], [plot.max[0], y]], 0.18);
            plotter.sheet.label(&name(value), [left - 8.0, y + 4.0], Anchor::End);
        }
        if has_bars {
            plotter.bars(most_posts);
        }
        plotter.dates();
        let lines = trend.lines.iter().enumerate().rev();
        let palette = plotter.sheet.palette;
        let lines = lines.map(|(place, line)| (line, line_colour(trend, place, palette)));
        lines.clone().for_each(|(line, colour)| plotter.band(line, colour));
        lines.for_each(|(line, colour)| plotter.line(line, colour));
        Self { drawing: plotter.sheet.drawing, plot }
    }
}

/// Returns where it ends.
fn legend(sheet: &mut Sheet<'_>, trend: &Trend, frame: Rect) -> f32 {
    let [mut x, mut y] = frame.min;
    for (place, line) in trend.lines.iter().enumerate() {
        let name = labels::shorten(&line.name);
        // With room to spare, as a reader's font may be wider than the estimate.
        let width = 15.0 + 14.0 * labels::width(&name);
        if x > frame.min[0] && x + width > frame.max[0] {
            [x, y] = [frame.min[0], y + ROW];
        }
        sheet.dot([x + 5.0, y + 9.5], 4.5, line_colour(trend, place, sheet.palette), 1.0);
        sheet.text(&name, [x + 15.0, y + 14.0], Anchor::Start, 13.0, sheet.palette.ink);
        x += width + 12.0;
    }
    y + ROW
}

/// Shares and counts start at zero. Points from few posts do not stretch it.
fn scale_of(trend: &Trend) -> Vec<f32> {
    let points = trend.lines.iter().flat_map(|line| &line.points);
    let has_firm = points.clone().any(|point| firm(trend, point).is_some());
    let reaches = points.filter_map(|point| match firm(trend, point) {
        Some(value) => Some([value.low, value.high]),
        None => point.value.filter(|_| !has_firm).map(|value| [value.share; 2]),
    });
    let [low, high] = reaches.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]).unwrap_or_default();
    match trend.plotted {
        Plotted::Rating => ticks(low, high, 0.1),
        Plotted::Posts => ticks(0.0, high, 1.0),
        Plotted::Negative | Plotted::Positive => ticks(0.0, high, 0.01),
    }
}

fn firm(trend: &Trend, point: &Point) -> Option<Estimate> {
    point.value.filter(|_| point.of >= FEWEST_POSTS || trend.plotted == Plotted::Posts)
}

struct Plotter<'a> {
    sheet: Sheet<'a>,
    trend: &'a Trend,
    plot: Rect,
    /// Where the lowest of `range` lies.
    floor: f32,
    range: [f32; 2],
}

impl Plotter<'_> {
    fn step(&self) -> f32 {
        self.plot.size()[0] / self.trend.periods.len().max(1) as f32
    }

    /// The middle of a period.
    fn x(&self, period: usize) -> f32 {
        self.plot.min[0] + (period as f32 + 0.5) * self.step()
    }

    fn y(&self, value: f32) -> f32 {
        let [low, high] = self.range;
        self.floor - (value - low) / (high - low) * (self.floor - self.plot.min[1])
    }

    fn shade(&mut self, stretch: &Stretch, opacity: f32) {
        let mut within = self.trend.periods.iter().enumerate().filter(|(_, it)| stretch.holds(it));
        let Some((first, _)) = within.next() else { return };
        let (last, half) = (within.next_back().map_or(first, |it| it.0), self.step() / 2.0);
        let corners =
            [[self.x(first) - half, self.plot.min[1]], [self.x(last) + half, self.plot.max[1]]];
        self.sheet.block(corners[0], corners[1], self.sheet.palette.grey, opacity);
    }

    fn bars(&mut self, most: u32) {
        let (bottom, half) = (self.plot.max[1], (0.36 * self.step()).min(20.0));
        for (period, &posts) in self.trend.posts.iter().enumerate().filter(|it| *it.1 > 0) {
            let (x, height) = (self.x(period), (BARS_HEIGHT * posts as f32 / most as f32).max(1.0));
            self.sheet.block(
                [x - half, bottom - height],
                [x + half, bottom],
                self.sheet.palette.grey,
                0.3,
            );
        }
        let right = self.plot.min[0] - 8.0;
        self.sheet.label(&grouped(most), [right, bottom - BARS_HEIGHT + 9.0], Anchor::End);
        self.sheet.label("posts", [right, bottom - BARS_HEIGHT + 23.0], Anchor::End);
    }

    /// As many as have room, and under them each new year or day.
    fn dates(&mut self) {
        let Rect { min: [left, _], max: [right, bottom] } = self.plot;
        self.sheet.rule([[left, bottom + 0.5], [right, bottom + 0.5]], 0.6);
        let names: Vec<[String; 2]> = self.trend.periods.iter().map(Stretch::tick).collect();
        let widest = names.iter().map(|[name, _]| label_width(name)).fold(0.0, f32::max);
        let needed = ((widest + 14.0) / self.step()).ceil() as usize;
        let round: &[usize] = match self.trend.step {
            Period::Quarter | Period::SixHours => &[1, 2, 4, 8],
            _ => &[1, 2, 3, 4, 6, 12, 24],
        };
        let every = round.iter().copied().find(|&it| it >= needed).unwrap_or(needed);
        let (mut last_context, mut free_from) = ("", f32::MIN);
        for (period, [name, context]) in names.iter().enumerate().step_by(every) {
            let (x, half) = (self.x(period), label_width(context) / 2.0);
            self.sheet.rule([[x, bottom], [x, bottom + 4.0]], 0.6);
            self.sheet.label(name, [x, bottom + 18.0], Anchor::Middle);
            if context != last_context && x.min(right - half) - half >= free_from {
                self.sheet.text(
                    context,
                    [x, bottom + 33.0],
                    Anchor::Middle,
                    LABEL_SIZE,
                    self.sheet.palette.ink,
                );
                (last_context, free_from) = (context, x.max(half) + half + 6.0);
            }
        }
    }

    /// Each unbroken run of firm points, with their places across.
    fn runs(&self, line: &Line) -> Vec<Vec<(f32, Estimate)>> {
        let points = line.points.iter().enumerate();
        let points: Vec<_> =
            points.map(|(at, it)| Some((self.x(at), firm(self.trend, it)?))).collect();
        let runs = points.split(Option::is_none).filter(|run| !run.is_empty());
        runs.map(|run| run.iter().flatten().copied().collect()).collect()
    }

    fn band(&mut self, line: &Line, colour: Colour) {
        let opacity = if self.trend.lines.len() > 3 { 0.07 } else { 0.13 };
        for mut run in self.runs(line).into_iter().filter(|_| self.trend.plotted != Plotted::Posts)
        {
            if let [(x, value)] = run[..] {
                run = vec![(x - 4.0, value), (x + 4.0, value)];
            }
            let upper = run.iter().map(|&(x, value)| [x, self.y(value.high)]);
            let lower = run.iter().rev().map(|&(x, value)| [x, self.y(value.low)]);
            self.sheet.fill(path(upper.chain(lower)) + "z", colour, opacity);
        }
    }

    fn line(&mut self, line: &Line, colour: Colour) {
        for run in self.runs(line) {
            let points: Vec<_> = run.iter().map(|&(x, value)| [x, self.y(value.share)]).collect();
            self.sheet.stroke(path(points.iter().copied()), 2.0, colour, 1.0);
            if points.len() == 1 || self.step() >= 14.0 {
                points.into_iter().for_each(|point| self.sheet.dot(point, 3.0, colour, 1.0));
            }
        }
        for (period, point) in line.points.iter().enumerate() {
            let value =
                point.value.filter(|_| firm(self.trend, point).is_none()).map(|it| it.share);
            if let Some(value) = value.filter(|it| (self.range[0]..=self.range[1]).contains(it)) {
                self.sheet.dot([self.x(period), self.y(value)], 2.5, colour, 0.35);
            }
        }
    }
}
