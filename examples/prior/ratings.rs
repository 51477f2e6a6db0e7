//! A model's ratings of the whole English vocabulary. They teach the weights, and do not ship.

use std::collections::BTreeMap;

use anyhow::Result;
use sentiloom::training;

/// The training posts are mostly chat, where a rating tells less than in reviews. So a word's weight
/// is this share of what was fitted, and so much for each grade.
const FITTED: f32 = 0.85;
const PER_GRADE: f32 = 0.04;
/// The lean of a word that is rated as even is mostly one of topic: "tickets", "tomorrow".
const FITTED_IF_EVEN: f32 = 0.45;
/// What a word's being a sure cause of praise or blame adds to its weight.
const AS_A_CAUSE: f32 = 0.12;
/// The value in the lists that goes with each whole grade.
const VALUES: [f32; 5] = [0.0, 0.15, 0.35, 0.65, 0.95];
/// A rating's share in the value of a listed word, and the bounds of what it multiplies that by.
const SECOND_OPINION: f32 = 0.4;
const FACTORS: [f32; 2] = [0.3, 3.0];

#[derive(Clone, Copy, Default)]
struct Rating {
    /// From −4 to 4.
    grade: f32,
    /// It says something good or bad, and does not just go with it.
    says: bool,
    /// From 0 to 1: how surely it is praise, blame or a cause of one.
    cause: f32,
    /// From −1 to 1: which of those.
    side: f32,
}

impl Rating {
    fn value(self) -> f32 {
        let [below, above] =
            [f32::floor, f32::ceil].map(|it| VALUES[it(self.grade.abs()) as usize]);
        (below + (above - below) * self.grade.abs().fract()).copysign(self.grade)
    }
}

/// Each word, with the two fields that stand before the tab on its line.
fn rows(table: &'static str) -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    table.lines().filter(|line| !line.starts_with('#')).flat_map(|line| {
        let mut fields = line.split([' ', '\t']);
        let [first, second] = [fields.next(), fields.next()].map(Option::unwrap_or_default);
        fields.map(move |word| (word, first, second))
    })
}

pub struct Ratings(BTreeMap<&'static str, Rating>);

impl Ratings {
    pub fn read() -> Result<Self> {
        let mut ratings = BTreeMap::<_, Rating>::new();
        for (word, grade, kind) in rows(include_str!("ratings.tsv")) {
            let rating = ratings.entry(word).or_default();
            (rating.grade, rating.says) = (grade.parse()?, kind == "says");
        }
        for (word, cause, side) in rows(include_str!("causes.tsv")) {
            let rating = ratings.entry(word).or_default();
            (rating.cause, rating.side) = (cause.parse()?, side.parse()?);
        }
        Ok(Self(ratings))
    }

    fn of(&self, word: &str) -> Rating {
        self.0.get(word).copied().unwrap_or_default()
    }

    /// Gives each vector four more numbers: its grade, in the place for its kind and sign.
    pub fn extend(&self, vectors: &mut BTreeMap<String, Vec<f32>>) {
        for (word, vector) in vectors {
            let Rating { grade, says, .. } = self.of(word);
            let mut places = [0.0; 4];
            places[2 * usize::from(says) + usize::from(grade < 0.0)] = grade;
            vector.extend(places);
        }
    }

    pub fn leaning(&self, word: &str, fitted: f32) -> f32 {
        let is_even = self.0.get(word).is_some_and(|rating| rating.grade == 0.0);
        let Rating { grade, side, .. } = self.of(word);
        fitted * if is_even { FITTED_IF_EVEN } else { FITTED }
            + PER_GRADE * grade
            + AS_A_CAUSE * side
    }

    /// Halfway between what a word's vector says, and its rating as a cause.
    pub fn subjectivity(&self, word: &str, fitted: f32) -> f32 {
        (fitted + self.of(word).cause) / 2.0
    }

    /// Each listed word, with what takes its value part of the way to its rating.
    pub fn regradings(&self) -> impl Iterator<Item = (&'static str, f32)> {
        self.0.iter().filter_map(|(&word, rating)| {
            let listed = training::listed_value(word).filter(|&value| value != 0.0)?;
            let factor = 1.0 + SECOND_OPINION * (rating.value() / listed - 1.0);
            Some((word, factor.clamp(FACTORS[0], FACTORS[1])))
        })
    }
}
