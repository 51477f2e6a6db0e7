//! Measuring the verdicts against a labelled sample, and against the files' own labels.

use sentiloom::view::{
    Agreement, Answers, Audit, LabelCounts, LabelValue, Quality, SampledPost, Scope, Trial,
};
use serde::{Deserialize, Serialize};

use crate::NamedBlob;

/// A message in place of figures names the cause and the next step.
pub type Measured = Result<Quality, String>;

/// Scores the current analysis.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Evaluate(pub Answers, pub Scope);

#[derive(Serialize, Deserialize)]
pub struct Evaluated {
    pub values: Vec<LabelValue>,
    pub curve_sizes: Vec<u32>,
    pub measured: Measured,
    /// On all posts, then by target.
    pub agreements: Vec<Agreement>,
}

/// Runs one method afresh, and leaves the current analysis as it is.
#[derive(Serialize, Deserialize)]
pub struct RunTrial(pub Answers, pub Trial);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct DrawSample(pub Scope);

/// The posts to label, and what their labels say so far.
#[derive(Serialize, Deserialize)]
pub struct Sample {
    pub posts: Vec<SampledPost>,
    pub counts: LabelCounts,
    pub audit: Option<Audit>,
    pub coders: Option<Agreement>,
}

/// The labels in a table of the sample.
#[derive(Serialize, Deserialize)]
pub struct ReadLabels(pub NamedBlob);
