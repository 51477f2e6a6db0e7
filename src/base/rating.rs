//! The rating that a post's author gave with it. Only questions about a result read it.

use serde::{Deserialize, Serialize};

use crate::base::corpus::Corpus;
use crate::base::view::{PostId, RatingScale};

/// Where the posts of one file have their ratings.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Rated {
    pub column: usize,
    pub scale: RatingScale,
}

/// One cell's rating.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Mark {
    pub value: f32,
    /// The best rating, where the cell says it: 5 in "4/5", and 1 for a yes or a no.
    pub out_of: Option<f32>,
    /// It could be nothing but a rating: "4 stars", "★★★★☆", "Not Recommended".
    pub is_evident: bool,
}

impl Mark {
    pub fn read(cell: &str) -> Option<Self> {
        let cell = cell.trim();
        let plain = |value| Self { value, out_of: None, is_evident: false };
        if let Some(value) = cell.parse().ok().filter(|value: &f32| value.is_finite()) {
            return Some(plain(value));
        }
        if cell.is_empty() || cell.len() > 48 {
            return None;
        }
        if cell.chars().all(|it| matches!(it, '★' | '⭐' | '☆' | '\u{FE0F}' | ' ')) {
            let value = cell.matches(['★', '⭐']).count() as f32;
            return Some(Self { is_evident: true, ..plain(value) });
        }
        let cell = cell.to_lowercase();
        let thumb = |value, is_evident| Some(Self { value, out_of: Some(1.0), is_evident });
        match cell.as_str() {
            "true" | "yes" | "y" => return thumb(1.0, false),
            "false" | "no" | "n" => return thumb(0.0, false),
            "recommended" | "thumbs up" | "👍" => return thumb(1.0, true),
            "not recommended" | "thumbs down" | "👎" => return thumb(0.0, true),
            _ => {}
        }
        let spelled = ["one", "two", "three", "four", "five"].iter().position(|it| *it == cell);
        spelled.map(|at| plain(at as f32 + 1.0)).or_else(|| Self::read_phrase(&cell))
    }

    /// "4,5", "4/5", "Rated 4 out of 5 stars", "4 - Good".
    fn read_phrase(cell: &str) -> Option<Self> {
        let (value, rest) = leading_number(cell.strip_prefix("rated ").unwrap_or(cell))?;
        let is_unit = |rest: &str| matches!(rest, "star" | "stars" | "bubbles" | "★" | "⭐" | "점");
        let best = ["/", "out of", "of"].iter().find_map(|mark| rest.strip_prefix(mark));
        if let Some((best, rest)) = best.and_then(leading_number) {
            let is_sound = value <= best && [4.0, 5.0, 7.0, 10.0, 20.0, 100.0].contains(&best);
            return (is_sound && (rest.is_empty() || is_unit(rest))).then_some(Self {
                value,
                out_of: Some(best),
                is_evident: true,
            });
        }
        let is_glossed = rest.starts_with(['-', '(', '=']) && !rest.contains(char::is_numeric);
        (rest.is_empty() || is_unit(rest) || is_glossed).then(|| Self {
            value,
            out_of: None,
            is_evident: is_unit(rest),
        })
    }
}

fn leading_number(text: &str) -> Option<(f32, &str)> {
    let text = text.trim_start();
    let end = text.find(|it: char| !it.is_ascii_digit() && it != '.' && it != ',');
    let (digits, rest) = text.split_at(end.unwrap_or(text.len()));
    let number = digits.replace(',', ".").parse().ok().filter(|it: &f32| it.is_finite())?;
    Some((number, rest.trim_start()))
}

/// The smallest usual scale that holds the marks, or else their own range.
pub(crate) fn scale_of(marks: impl Iterator<Item = Mark>) -> Option<RatingScale> {
    let (mut least, mut most, mut stated) = (f32::INFINITY, f32::NEG_INFINITY, None);
    for mark in marks {
        (least, most) = (least.min(mark.value), most.max(mark.value));
        stated = stated.or(mark.out_of);
    }
    let (lowest, highest) = match stated.filter(|&best| most <= best) {
        _ if least > most => return None,
        _ if least < 0.0 => (least.min(-most), most.max(-least)),
        Some(best) => (if least < 1.0 || best == 1.0 { 0.0 } else { 1.0 }, best),
        None if least == 0.0 && most <= 1.0 => (0.0, 1.0),
        None => {
            let highest = [5.0, 10.0, 100.0].into_iter().find(|&best| most <= best);
            (if least < 1.0 || most > 10.0 { 0.0 } else { 1.0 }, highest.unwrap_or(most))
        }
    };
    Some(RatingScale { lowest, highest })
}

impl Corpus {
    /// The stars or marks that a post's author gave, on `rating_scale`. Yes is 1 and no is 0.
    pub fn rating(&self, post: PostId) -> Option<f32> {
        let own = self.part(post)?.rated?;
        let value = Mark::read(self.columns[own.column].get(post))?.value;
        let (from, to) = (own.scale, self.rated().next()?.scale);
        let is_same = from.highest == to.highest;
        Some(if is_same { value } else { to.lowest + from.share(value) * (to.highest - to.lowest) })
    }

    /// That of the first file with ratings. Ratings on other scales are stretched to fit it.
    pub fn rating_scale(&self) -> Option<RatingScale> {
        let highest = self.rated().next()?.scale.highest;
        let alike = self.rated().filter(|it| it.scale.highest == highest);
        Some(RatingScale { lowest: alike.map(|it| it.scale.lowest).reduce(f32::min)?, highest })
    }

    /// The name of the first file's column of ratings, which is one of `columns`.
    pub fn rating_name(&self) -> Option<&str> {
        Some(self.columns[self.rated().next()?.column].name())
    }

    /// Adds a column `rating`.
    pub fn with_ratings(mut self, ratings: impl IntoIterator<Item = Option<f32>>) -> Self {
        let cell = |rating: Option<f32>| rating.map(|it| it.to_string()).unwrap_or_default();
        let cells: Vec<String> = ratings.into_iter().take(self.len()).map(cell).collect();
        let scale = scale_of(cells.iter().filter_map(|cell| Mark::read(cell)));
        let rated = scale.map(|scale| Rated { column: self.columns.len(), scale });
        self.all_parts().iter_mut().for_each(|part| part.rated = rated);
        self.with_column("rating", cells)
    }

    fn rated(&self) -> impl Iterator<Item = Rated> {
        self.parts.iter().filter_map(|part| part.rated)
    }
}
