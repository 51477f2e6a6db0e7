//! Solving again with the user's rulings.

use sentiloom::settings::Correction;
use sentiloom::view::{Changes, Ruling, Summary};
use serde::{Deserialize, Serialize};

/// Replaces all corrections.
#[derive(Serialize, Deserialize)]
pub struct Correct(pub Vec<Correction>);

/// Adds one, in place of any other of the same words.
#[derive(Serialize, Deserialize)]
pub struct RuleOn(pub Correction);

#[derive(Serialize, Deserialize)]
pub struct Corrected {
    pub ruling: Ruling,
    /// All that now hold.
    pub corrections: Vec<Correction>,
    pub summary: Summary,
    pub changes: Changes,
}
