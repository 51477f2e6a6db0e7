//! Solving again with the user's rulings.

use sentiloom::settings::Correction;
use sentiloom::view::{Changes, Summary};
use serde::{Deserialize, Serialize};

/// Replaces all corrections.
#[derive(Serialize, Deserialize)]
pub struct Correct(pub Vec<Correction>);

#[derive(Serialize, Deserialize)]
pub struct Corrected {
    pub summary: Summary,
    pub changes: Changes,
}
