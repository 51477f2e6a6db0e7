//! Lists of words that a user brings.

use serde::{Deserialize, Serialize};

/// A lexicon read from a file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WordList {
    /// The file's name.
    pub name: String,
    /// Each word or phrase once, with a value from −1 to 1. A root word with no polarity has 0.
    pub entries: Vec<(String, f32)>,
}

/// Each word with its relatives, closest first, as a slang dictionary lists them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RelatedWords {
    pub lists: Vec<(String, Vec<String>)>,
}
