//! Shifted expressions, and the dictionary that Korean needs.

use sentiloom::view::{LanguageCode, Shifter};
use serde::{Deserialize, Serialize};

use crate::{NamedBlob, Window};

/// Whether the loaded posts cannot be analyzed until `LoadKorean`, given the language that is set.
#[derive(Serialize, Deserialize)]
pub struct NeedsKorean(pub Option<LanguageCode>);

/// Hands over the packed dictionary.
#[derive(Serialize, Deserialize)]
pub struct LoadKorean(pub NamedBlob);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ListShifted {
    /// Leaves out the expressions whose seed is a neutral or a topic word.
    pub polar_seeds_only: bool,
    pub window: Window,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ListShifters;

pub type Shifters = Vec<Shifter>;
