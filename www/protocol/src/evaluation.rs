//! Measuring methods against the files' own labels.

use sentiloom::view::{Answers, LabelValue, Quality, Trial};
use serde::{Deserialize, Serialize};

/// A message in place of figures names the cause and the next step.
pub type Measured = Result<Quality, String>;

/// Scores the current analysis.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Evaluate(pub Answers);

#[derive(Serialize, Deserialize)]
pub struct Evaluated {
    pub values: Vec<LabelValue>,
    pub curve_sizes: Vec<u32>,
    pub measured: Measured,
}

/// Runs one method afresh, and leaves the current analysis as it is.
#[derive(Serialize, Deserialize)]
pub struct RunTrial(pub Answers, pub Trial);
