//! Everything that the page shows is derived from one `State`.

use std::rc::Rc;

use sentiloom::Settings;
use sentiloom::view::{PostId, Progress, Relation, Summary};
use sentiloom_protocol::{NamedBlob, Overview};
use serde::{Deserialize, Serialize};

use crate::results::Tab;

#[derive(Clone, Default)]
pub struct State {
    /// With `settings`, all that it takes to repeat the work.
    pub files: Rc<Vec<NamedBlob>>,
    pub settings: Rc<Settings>,
    /// What the worker read from `files`.
    pub overview: Option<Rc<Overview>>,
    /// Present while the worker holds an analysis.
    pub summary: Option<Rc<Summary>>,
    /// Rises whenever the worker's data changes, which makes `use_call` ask again.
    pub revision: u32,
    pub view: View,
    pub activity: Option<Activity>,
    pub error: Option<String>,
}

/// Long work that the user waits for, and can cancel.
#[derive(Clone, Copy, PartialEq)]
pub enum Activity {
    Reading(f32),
    Analyzing(Progress),
}

/// Where the user is in the results: one step of the browser's history.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct View {
    pub tab: Tab,
    pub selection: Option<Selection>,
}

/// What the evidence panel explains. Entries go by normal form, which outlasts a correction.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Selection {
    Entry(String),
    Edge { a: String, b: String, relation: Relation },
    Post(PostId),
}
