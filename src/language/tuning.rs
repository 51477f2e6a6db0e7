//! The default method's constants that depend on how good a language's prior is.

/// Each language has one, in its own folder.
#[derive(Debug)]
pub(crate) struct Tuning {
    /// The sum from which a plain post is positive.
    pub positive_from: f32,
    /// The sum, below 0, from which it is negative.
    pub negative_from: f32,
    /// What multiplies `positive_from` in a post that names its target or addresses someone. Mild
    /// praise there is often courtesy, or about something else.
    pub courtesy: f32,
    /// What multiplies a threshold that only faint words point to. Plain facts have those too.
    pub on_faint_words: f32,
    /// The company that a post needs on that side for the factor to fall to 1.
    pub bears_out: f32,
    /// What it counts to deny a plain word: "can't access", "no luggage".
    pub denial: f32,
    /// What the strongest cue of a post counts, as a share of its strength above the floor.
    pub cue_weight: f32,
    /// What the company of any other word or phrase counts.
    pub company_weight: f32,
    /// Whether the slots may reverse a listed word. That is safe only if its commonness is known.
    pub flips_words: bool,
    /// Whether phrases that shift their seed are first found by the method of Lee et al.
    pub finds_shifted_phrases: bool,
}
