//! Solving again with the user's rulings.

use sentiloom::settings::Correction;
use sentiloom::view::{Polarity, Summary};
use serde::{Deserialize, Serialize};

/// Replaces all corrections.
#[derive(Serialize, Deserialize)]
pub struct Correct(pub Vec<Correction>);

#[derive(Serialize, Deserialize)]
pub struct Corrected {
    pub summary: Summary,
    pub changes: Changes,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Changes {
    /// How many posts have another verdict.
    pub posts: u32,
    /// How many entries came, went or changed polarity.
    pub entries: u32,
    /// Those of them that most posts hold.
    pub examples: Vec<EntryChange>,
}

/// `None` is absence from the lexicon.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct EntryChange {
    pub expression: String,
    pub normal_form: String,
    pub posts: u32,
    pub before: Option<Polarity>,
    pub after: Option<Polarity>,
}
