//! A word's place among the meanings of its language.

/// A vector of length 1.
#[derive(Clone, Copy)]
pub(crate) struct Meaning([f32; Self::SIZE]);

impl Meaning {
    pub const SIZE: usize = 48;
    /// The cosine that stands for no likeness, since short vectors cannot all be at right angles.
    const UNRELATED: f32 = 0.3;

    pub fn new(vector: [f32; Self::SIZE]) -> Self {
        let length = Self(vector).dot(&Self(vector)).sqrt().max(f32::EPSILON);
        Self(vector.map(|value| value / length))
    }

    /// 0 for words that have nothing in common, over a half for near synonyms, and at most 1.
    pub fn likeness(&self, other: &Self) -> f32 {
        ((self.dot(other) - Self::UNRELATED) / (1.0 - Self::UNRELATED)).max(0.0)
    }

    fn dot(&self, other: &Self) -> f32 {
        // Four sums side by side are quicker than one.
        let mut sums = [0.0; 4];
        for (own, other) in self.0.as_chunks::<4>().0.iter().zip(other.0.as_chunks::<4>().0) {
            sums = std::array::from_fn(|at| sums[at] + own[at] * other[at]);
        }
        sums.iter().sum()
    }

    /// That of a phrase of the two.
    pub fn with(self, other: Self) -> Self {
        Self::new(std::array::from_fn(|at| self.0[at] + other.0[at]))
    }
}
