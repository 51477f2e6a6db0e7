//! A linear classifier over hashed features, and the averaged perceptron that trains it.
//!
//! All of it is integer arithmetic, so every platform trains and reads the same model.

/// A hashed fact about a decision, such as "the next word is 'the'".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Feature(u32);

impl Feature {
    /// `template` tells kinds of fact apart; `values` are what was seen.
    #[inline(always)]
    pub fn new<const N: usize>(template: u32, values: [u32; N]) -> Self {
        let mut state = mix(SPREAD, template);
        for value in values {
            state = mix(state, value);
        }
        Self((state >> 32) as u32)
    }

    #[inline(always)]
    fn row(self, rows: usize) -> usize {
        ((u64::from(self.0) * rows as u64) >> 32) as usize
    }
}

/// An array of features, one for each bracketed list of values, with templates numbered on from
/// the first argument: `features![0; [tag], [tag, word]]`.
macro_rules! features {
    ($before:expr; $([$($value:expr),*]),+ $(,)?) => {{
        let mut template: u32 = $before;
        [$({
            template += 1;
            $crate::language::syntax::perceptron::Feature::new(template, [$($value as u32),*])
        }),+]
    }};
}
pub(crate) use features;

/// 2^64 over the golden ratio.
const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;

#[inline(always)]
fn mix(state: u64, value: u32) -> u64 {
    (state.rotate_left(26) ^ u64::from(value)).wrapping_mul(SPREAD)
}

/// A value for a feature that stands for `text`. Stored weights depend on it never changing.
pub fn hash(text: &str) -> u32 {
    (mix(text.bytes().fold(SPREAD, |state, byte| mix(state, byte.into())), 0) >> 32) as u32
}

/// Trained weights, read in place: rows of one signed byte for each class, and nothing else.
/// Features that hash to one row share it.
#[derive(Clone, Copy)]
pub struct Weights<'a, const CLASSES: usize>(&'a [[u8; CLASSES]]);

impl<'a, const CLASSES: usize> Weights<'a, CLASSES> {
    pub const fn new(bytes: &'a [u8]) -> Self {
        let (rows, rest) = bytes.as_chunks();
        assert!(!rows.is_empty() && rest.is_empty(), "weights are whole rows");
        Self(rows)
    }

    /// Adds each feature's weights to `scores`, which has room for 255 features in all.
    #[inline(always)]
    pub fn add<const N: usize>(
        &self,
        features: &[Feature; N],
        mut scores: [i16; CLASSES],
    ) -> [i16; CLASSES] {
        // All are fetched before any is added, so that the waits for memory overlap.
        let mut rows = [[0; CLASSES]; N];
        for (row, feature) in rows.iter_mut().zip(features) {
            *row = self.0[feature.row(self.0.len())];
        }
        for row in &rows {
            for class in 0..CLASSES {
                scores[class] += i16::from(row[class] as i8);
            }
        }
        scores
    }

    #[inline(always)]
    pub fn scores<const N: usize>(&self, features: &[Feature; N]) -> [i16; CLASSES] {
        self.add(features, [0; CLASSES])
    }
}

impl Weights<'_, 3> {
    /// As `scores`, but each row is added in one step: its weights, made positive, lie side by side
    /// in one number.
    #[inline(always)]
    pub fn three_scores<const N: usize>(&self, features: &[Feature; N]) -> [i16; 3] {
        let (mut outer, mut middle) = (0u32, 0u32);
        for feature in features {
            let [a, b, c] = self.0[feature.row(self.0.len())];
            let row = u32::from_le_bytes([a, b, c, 0]) ^ 0x80_8080;
            (outer, middle) = (outer + (row & 0xff_00ff), middle + (row & 0xff00));
        }
        [outer & 0xffff, middle >> 8, outer >> 16].map(|sum| (sum as i32 - 128 * N as i32) as i16)
    }
}

/// The allowed class with the highest score: the first of equals, or 0 if none is allowed.
#[inline(always)]
pub fn best<S: Copy + Into<i32>>(scores: &[S], allowed: impl Fn(usize) -> bool) -> usize {
    // A score and its class in one number are compared with no branch.
    let ranked = scores.iter().enumerate().map(|(class, &score)| match allowed(class) {
        true => score.into() * 256 + 255 - class as i32,
        false => i32::MIN + 255,
    });
    ranked.max().map_or(0, |best| 255 - (best & 255) as usize)
}

/// Learns `Weights` one decision at a time, and averages them over all decisions (Collins 2002).
#[cfg(any(test, feature = "train"))]
pub struct Trainer<const CLASSES: usize> {
    weights: Vec<[i32; CLASSES]>,
    /// Each change times the step at which it was made, from which the average follows.
    timed_changes: Vec<[i64; CLASSES]>,
    steps: i64,
    margin: i32,
}

#[cfg(any(test, feature = "train"))]
impl<const CLASSES: usize> Trainer<CLASSES> {
    /// A right class must win by more than `margin`; about the number of features suits.
    pub fn new(rows: usize, margin: i32) -> Self {
        Self {
            weights: vec![[0; CLASSES]; rows],
            timed_changes: vec![[0; CLASSES]; rows],
            steps: 0,
            margin,
        }
    }

    pub fn scores(&self, features: &[Feature]) -> [i32; CLASSES] {
        let mut scores = [0; CLASSES];
        for feature in features {
            let row = &self.weights[feature.row(self.weights.len())];
            for class in 0..CLASSES {
                scores[class] += row[class];
            }
        }
        scores
    }

    /// Learns from one decision, in which at least one allowed class is right. Returns the class
    /// that the weights preferred until now, and the right class that they preferred.
    pub fn learn(
        &mut self,
        features: &[Feature],
        allowed: impl Fn(usize) -> bool,
        right: impl Fn(usize) -> bool,
    ) -> (usize, usize) {
        self.tick();
        let scores = self.scores(features);
        let is_wrong = |class| allowed(class) && !right(class);
        let good = best(&scores, |class| allowed(class) && right(class));
        let bad = best(&scores, is_wrong);
        if is_wrong(bad) && scores[good] - scores[bad] <= self.margin {
            self.nudge(features, good, 1);
            self.nudge(features, bad, -1);
        }
        (best(&scores, allowed), good)
    }

    /// Counts a decision. With `nudge`, it serves a ranker, whose choices differ in their features.
    pub fn tick(&mut self) {
        self.steps += 1;
    }

    pub fn nudge(&mut self, features: &[Feature], class: usize, change: i32) {
        for feature in features {
            let row = feature.row(self.weights.len());
            self.weights[row][class] += change;
            self.timed_changes[row][class] += self.steps * i64::from(change);
        }
    }

    /// The bytes of the averaged `Weights`, scaled so that the largest just fits.
    pub fn finish(self) -> Vec<u8> {
        let sums = || {
            let pairs = self.weights.as_flattened().iter().zip(self.timed_changes.as_flattened());
            pairs.map(|(&weight, timed)| i64::from(weight) * (self.steps + 1) - timed)
        };
        let largest = sums().map(i64::abs).fold(1, i64::max);
        sums().map(|sum| (254 * sum + largest).div_euclid(2 * largest) as u8).collect()
    }
}

/// Seeded draws for training (SplitMix64).
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_add(SPREAD);
        let z = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        (((z >> 32) * limit as u64) >> 32) as usize
    }

    #[cfg(any(test, feature = "train"))]
    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stored_weights_give_what_was_learned() {
        let describe = |a: usize, b: usize| features![0; [], [a], [b], [a, b]];
        let mut trainer = Trainer::<3>::new(1024, 4);
        let mut random = Random(1);
        for _ in 0..2000 {
            let (a, b) = (random.below(4), random.below(4));
            trainer.learn(&describe(a, b), |_| true, |class| class == (a + b) % 3);
        }
        let bytes = trainer.finish();
        let weights = Weights::<3>::new(&bytes);
        for (a, b) in (0..16).map(|pair| (pair / 4, pair % 4)) {
            assert_eq!(best(&weights.scores(&describe(a, b)), |_| true), (a + b) % 3);
            assert_eq!(weights.three_scores(&describe(a, b)), weights.scores(&describe(a, b)));
        }
    }

    #[test]
    fn the_best_class_is_the_first_of_the_highest_allowed() {
        assert_eq!(best(&[9, 4, 7, 7], |class| class != 0), 2);
    }
}
