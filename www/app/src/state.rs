//! Everything that the page shows is derived from one `State`.

use std::cell::RefCell;
use std::rc::Rc;

use sentiloom::Settings;
use sentiloom::view::{Progress, Summary};
use sentiloom_protocol::{NamedBlob, Overview};

pub use sentiloom_protocol::Selection;

use crate::accuracy::Trials;
use crate::corrections::Edits;
use crate::demos::Demo;
use crate::place::View;
use crate::question::Question;
use crate::saved::{Kept, WorkId};
use crate::share::Visit;

#[derive(Clone, Default)]
pub struct State {
    pub work: WorkId,
    /// What the user has called the work.
    pub name: Option<String>,
    /// With `settings`, all that it takes to repeat the work.
    pub files: Rc<Vec<NamedBlob>>,
    /// While there is a result, these are the settings that made it.
    pub settings: Rc<Settings>,
    /// Files and settings changed since the result was made. It stays until they are analyzed.
    pub draft: Option<Inputs>,
    /// Set while `files` are a demo's and no others.
    pub demo: Option<&'static Demo>,
    /// What the worker read from `files`.
    pub overview: Option<Rc<Overview>>,
    /// Present while there is a result.
    pub summary: Option<Rc<Summary>>,
    /// A new worker is making the result again.
    pub is_restoring: bool,
    /// The Korean dictionary, once it has been needed.
    pub korean: Option<NamedBlob>,
    /// Rises whenever the worker's data changes, which makes `use_call` ask again.
    pub revision: u32,
    pub edits: Edits,
    pub trials: Rc<Trials>,
    pub view: View,
    pub activity: Option<Activity>,
    pub question: Option<Question>,
    pub error: Option<String>,
    /// What a step that went well has to say.
    pub note: Option<String>,
    pub dark: bool,
    /// Ask `is_research`.
    pub research: bool,
    /// How this work is saved in the browser.
    pub kept: Rc<RefCell<Option<Kept>>>,
    /// The link that the page was opened with.
    pub visit: Option<Visit>,
}

/// All that an analysis starts from.
#[derive(Clone, PartialEq)]
pub struct Inputs {
    pub files: Rc<Vec<NamedBlob>>,
    pub settings: Rc<Settings>,
    pub overview: Rc<Overview>,
}

impl State {
    /// Those of the result, if there is one.
    pub fn inputs(&self) -> Option<Inputs> {
        let (files, settings) = (self.files.clone(), self.settings.clone());
        Some(Inputs { files, settings, overview: self.overview.clone()? })
    }

    /// The settings that the next analysis will use.
    pub fn chosen(&self) -> &Settings {
        self.draft.as_ref().map_or(&self.settings, |draft| &draft.settings)
    }

    pub fn chosen_files(&self) -> &[NamedBlob] {
        self.draft.as_ref().map_or(&self.files, |draft| &draft.files)
    }

    pub fn chosen_overview(&self) -> Option<&Rc<Overview>> {
        self.draft.as_ref().map(|draft| &draft.overview).or(self.overview.as_ref())
    }

    /// Whether the chosen files hold any.
    pub fn has_posts(&self) -> bool {
        self.chosen_overview().is_some_and(|overview| overview.posts > 0)
    }

    /// Takes files that have just been read, for the next analysis.
    pub fn choose(&mut self, inputs: Inputs) {
        self.set_chosen(inputs);
        self.activity = None;
        self.revision += 1;
    }

    pub fn set_chosen(&mut self, inputs: Inputs) {
        if self.summary.is_none() {
            return self.adopt(inputs);
        }
        let is_changed = (&inputs.files, &inputs.settings) != (&self.files, &self.settings);
        self.draft = is_changed.then_some(inputs);
    }

    /// Changes the settings of the result in hand, and those edited for the next one.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        let draft = self.draft.as_mut().map(|draft| &mut draft.settings);
        std::iter::once(&mut self.settings).chain(draft).map(Rc::make_mut).for_each(change);
        self.revision += 1;
    }

    /// The chosen files and settings take the place of the result's.
    pub fn drop_result(&mut self) {
        (self.summary, self.edits.last) = (None, None);
        if let Some(draft) = self.draft.take() {
            self.adopt(draft);
        }
    }

    fn adopt(&mut self, Inputs { files, settings, overview }: Inputs) {
        if files != self.files {
            self.demo = None;
        }
        if self.overview.is_some() && settings.corrections != self.settings.corrections {
            self.edits.replace(self.settings.corrections.clone());
        }
        (self.files, self.settings, self.overview) = (files, settings, Some(overview));
    }

    /// What the user has called the work, or else its demo or its first file.
    pub fn title(&self) -> String {
        self.name.clone().unwrap_or_else(|| match (self.demo, self.files.as_slice()) {
            (Some(demo), _) => demo.title.to_owned(),
            (None, []) => String::new(),
            (None, [file]) => file.name.clone(),
            (None, [first, others @ ..]) => format!("{} and {} more", first.name, others.len()),
        })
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
