//! A word's place among the meanings of its language.

/// A vector of length 1.
#[derive(Clone, Copy)]
pub(crate) struct Meaning([f32; Self::SIZE]);

impl Meaning {
    pub const SIZE: usize = 48;

    pub fn new(vector: [f32; Self::SIZE]) -> Self {
        let length = Self(vector).likeness(&Self(vector)).sqrt().max(f32::EPSILON);
        Self(vector.map(|value| value / length))
    }

    /// A cosine: near 0 for words that have nothing in common, and over 0.7 for near synonyms.
    pub fn likeness(&self, other: &Self) -> f32 {
        self.0.iter().zip(&other.0).map(|(a, b)| a * b).sum()
    }

    /// That of a phrase of the two.
    pub fn with(self, other: Self) -> Self {
        Self::new(std::array::from_fn(|at| self.0[at] + other.0[at]))
    }
}
