//! Files in and out. They cross as handles: their bytes are never copied on the page's thread.

use sentiloom::Settings;
use sentiloom::settings::{Reading, Target};
use sentiloom::view::{Answers, LexiconReport, Receipt, SuggestedTarget};
use serde::{Deserialize, Serialize};
use web_sys::Blob;

/// A file that the user brings or takes away.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NamedBlob {
    /// With its path, for a file of a dropped folder.
    pub name: String,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    pub blob: Blob,
}

/// Which of these files, if any, is a settings file or a run's report, and what it sets.
#[derive(Serialize, Deserialize)]
pub struct FindSettings(pub Vec<NamedBlob>);

/// Reads files in place of those read before.
#[derive(Clone, Serialize, Deserialize)]
pub struct Load {
    pub files: Vec<NamedBlob>,
    pub reading: Reading,
}

/// What the files held.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Overview {
    pub receipts: Vec<Receipt>,
    /// What is worth saving: the files that were of use, and of a zip only those members.
    pub files_of_use: Vec<NamedBlob>,
    /// Why a tab cannot analyze them, with the next step.
    pub too_large: Option<String>,
    pub posts: u32,
    /// The first few posts of each file: its name, and a text.
    pub preview: Vec<(String, String)>,
    /// Every column but the text and the id.
    pub columns: Vec<String>,
    /// The columns that look like labels.
    pub answers: Answers,
    pub suggested_column: Option<String>,
    pub suggested_targets: Vec<SuggestedTarget>,
    pub lexicons: LexiconReport,
    /// Those that a project file was saved with.
    pub settings: Option<Settings>,
}

/// Which of the files that were read have nearly all their posts again in those of these names.
#[derive(Serialize, Deserialize)]
pub struct FindSuperseded(pub Vec<String>);

/// How many posts name each target.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CountMentions(pub Vec<Target>);

/// So many of the commonest values of a column.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ColumnValues(pub String, pub u32);
