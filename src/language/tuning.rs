//! The default method's constants that depend on how good a language's prior is.

/// Each language has one, in its own folder.
#[derive(Debug)]
pub(crate) struct Tuning {
    /// The sum from which a post is positive.
    pub positive_from: f32,
    /// The sum, below 0, from which a post is negative.
    pub negative_from: f32,
    /// What the networks found counts this much, over the square root of the uses in the post.
    pub learned_weight: f32,
    /// What each of its links adds to λ, for a root.
    pub root_stiffness: f64,
    /// The same, for any other candidate that has a prior.
    pub phrase_stiffness: f64,
    /// Whether phrases that shift their seed are first found by the method of Lee et al.
    pub finds_shifted_phrases: bool,
}
