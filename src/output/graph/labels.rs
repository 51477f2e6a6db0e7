//! How much room a label takes, and a grid that keeps labels apart.

use std::borrow::Cow;

use super::camera::Rect;

const MOST_CHARACTERS: usize = 32;
/// Pixels between a node and its label.
const GAP: f32 = 3.0;
/// The side of a cell of the grid, in pixels.
const CELL: f32 = 3.0;

pub fn shorten(text: &str) -> Cow<'_, str> {
    match text.char_indices().nth(MOST_CHARACTERS) {
        Some((end, _)) => format!("{}…", &text[..end]).into(),
        None => text.into(),
    }
}

/// A generous width in ems. Measuring would make the layout depend on the reader's fonts.
pub fn width(text: &str) -> f32 {
    let of = |letter: char| match letter {
        'i' | 'j' | 'l' | '\'' => 0.25,
        ' ' | 'f' | 't' | 'I' | '.' | ',' | '!' | ':' | ';' | '/' => 0.3,
        'r' | '-' | '(' | ')' => 0.35,
        'm' | 'w' => 0.84,
        'M' | 'W' | '@' | '%' => 1.0,
        'A'..='Z' | '&' => 0.75,
        '\u{200d}' | '\u{fe0f}' | '\u{300}'..='\u{36f}' => 0.0,
        ..='\u{10ff}' => 0.58,
        '\u{2190}'..='\u{2bff}' | '\u{1f000}'.. => 1.35,
        _ => 1.0,
    };
    text.chars().map(of).sum()
}

#[derive(Clone, Copy)]
pub enum Side {
    Right,
    Left,
    Below,
    Above,
}

impl Side {
    /// In order of preference. The layout leaves room on the first.
    pub const ALL: [Self; 4] = [Self::Right, Self::Left, Self::Below, Self::Above];

    pub fn label(self, node: [f32; 2], reach: f32, size: [f32; 2]) -> Rect {
        let half = size.map(|side| side / 2.0);
        let [dx, dy] = half.map(|half| reach + GAP + half);
        let offset = match self {
            Self::Right => [dx, 0.0],
            Self::Left => [-dx, 0.0],
            Self::Below => [0.0, dy],
            Self::Above => [0.0, -dy],
        };
        Rect::around(node, half).moved(offset)
    }
}

/// Which parts of the screen are taken.
pub struct Grid {
    cells: [usize; 2],
    taken: Vec<bool>,
}

impl Grid {
    pub fn new(screen: [f32; 2]) -> Self {
        let cells = screen.map(|side| (side / CELL) as usize + 1);
        Self { cells, taken: vec![false; cells[0] * cells[1]] }
    }

    pub fn is_free(&self, rect: Rect) -> bool {
        self.rows(rect).all(|row| !self.taken[row].contains(&true))
    }

    pub fn take(&mut self, rect: Rect) {
        self.rows(rect).for_each(|row| self.taken[row].fill(true));
    }

    fn rows(&self, rect: Rect) -> impl Iterator<Item = std::ops::Range<usize>> + use<> {
        let [columns, rows] = [0, 1].map(|axis| {
            let cell = |at: f32| (at as usize).min(self.cells[axis]);
            cell(rect.min[axis] / CELL)..cell((rect.max[axis] / CELL).ceil())
        });
        let width = self.cells[0];
        rows.map(move |row| row * width + columns.start..row * width + columns.end)
    }
}
