//! Everything that the page shows is derived from one `State`.

use std::rc::Rc;

use sentiloom::Settings;
use sentiloom::view::{NetworkQuery, Progress, Summary};
use sentiloom_protocol::{EntryQuery, NamedBlob, Overview, PostQuery};
use serde::{Deserialize, Serialize};

pub use sentiloom_protocol::Selection;

use crate::corrections::Edits;
use crate::demos::Demo;
use crate::results::{Tab, Trials};
use crate::saved::Kept;
use crate::share::Visit;

#[derive(Clone, Default)]
pub struct State {
    /// With `settings`, all that it takes to repeat the work.
    pub files: Rc<Vec<NamedBlob>>,
    /// While there is a result, these are the settings that made it.
    pub settings: Rc<Settings>,
    /// Settings edited since the result was made.
    pub draft: Option<Rc<Settings>>,
    /// Set while `files` are a demo's and no others.
    pub demo: Option<&'static Demo>,
    /// What the worker read from `files`.
    pub overview: Option<Rc<Overview>>,
    /// Present while the worker holds an analysis.
    pub summary: Option<Rc<Summary>>,
    /// Rises whenever the worker's data changes, which makes `use_call` ask again.
    pub revision: u32,
    pub edits: Edits,
    pub trials: Rc<Trials>,
    pub view: View,
    pub activity: Option<Activity>,
    pub error: Option<String>,
    pub dark: bool,
    /// How this work is saved in the browser.
    pub kept: Option<Kept>,
    /// The link that the page was opened with.
    pub visit: Option<Visit>,
}

impl State {
    /// The settings that the next analysis will use.
    pub fn chosen(&self) -> &Settings {
        self.draft.as_ref().unwrap_or(&self.settings)
    }

    pub fn has_posts(&self) -> bool {
        self.overview.as_ref().is_some_and(|overview| overview.posts > 0)
    }

    pub fn drop_result(&mut self) {
        self.summary = None;
        self.edits.last = None;
        if let Some(draft) = self.draft.take() {
            self.settings = draft;
        }
    }

    /// A name for the work: its demo, or its first file.
    pub fn title(&self) -> String {
        match (self.demo, self.files.as_slice()) {
            (Some(demo), _) => demo.title.to_owned(),
            (None, []) => String::new(),
            (None, [file]) => file.name.clone(),
            (None, [first, others @ ..]) => format!("{} and {} more", first.name, others.len()),
        }
    }
}

/// Long work that the user waits for, and can cancel.
#[derive(Clone, Copy, PartialEq)]
pub enum Activity {
    /// Says what is going on, where nothing measures it.
    Waiting(&'static str),
    Reading(f32),
    FetchingKorean(f32),
    Analyzing(Progress),
}

/// Where the user is in the results: one step of the browser's history.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct View {
    pub tab: Tab,
    /// What the evidence panel explains.
    pub selection: Option<Selection>,
    pub entries: EntryQuery,
    pub posts: PostQuery,
    pub findings: crate::findings::Section,
    pub network: NetworkQuery,
}
