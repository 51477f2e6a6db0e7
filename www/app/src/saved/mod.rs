//! Keeps each piece of work in the browser as it changes, and brings it back.

mod keeper;
mod list;
mod rename;
mod store;

use std::fmt;

use sentiloom::Settings;
use web_sys::Storage;

pub use keeper::Keeper;
pub use list::SavedList;
pub use rename::RenameButton;

use crate::app::App;
use crate::demos::{DEMOS, Demo};
use crate::place::{Address, View};
use crate::state::Inputs;
use store::{StoreError, Work};

/// In this tab's session storage: the id of the work that a reload returns to.
const CURRENT: &str = "sentiloom-work";

/// The record that this tab last wrote or opened, and what it stands for.
#[derive(Clone)]
pub struct Kept {
    work: Work,
    inputs: Inputs,
}

/// Names a piece of work from its first file on, across reloads. The default is a new one.
#[derive(Clone, PartialEq, Eq)]
pub struct WorkId(String);

impl Default for WorkId {
    fn default() -> Self {
        Self(format!(
            "{:x}-{:x}",
            js_sys::Date::now() as u64,
            (js_sys::Math::random() * 1e15) as u64
        ))
    }
}

impl fmt::Display for WorkId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl WorkId {
    /// A key for another record of the same work.
    fn of_a_copy(&self) -> String {
        format!("{self}+{}", Self::default())
    }

    fn of_record(key: &str) -> Self {
        Self(key.split_once('+').map_or(key, |(work, _)| work).to_owned())
    }
}

/// Saved work on the same demo with the same settings, so that a second look leaves no second copy.
pub async fn twin(demo: &Demo, settings: &Settings) -> Option<Work> {
    store::list().await.ok()?.into_iter().find(|work| {
        let own = serde_wasm_bindgen::from_value(work.settings.clone()).ok();
        work.demo.as_deref() == Some(demo.id) && own.as_ref() == Some(settings)
    })
}

fn session() -> Option<Storage> {
    gloo::utils::window().session_storage().ok().flatten()
}

fn remember(id: Option<&str>) {
    if let Some(session) = session() {
        let _ = id.map_or_else(|| session.remove_item(CURRENT), |id| session.set_item(CURRENT, id));
    }
}

impl App {
    /// Returns to the work that the address names, or else to what this tab showed before a reload.
    pub async fn resume(&self) {
        let own = session().and_then(|session| session.get_item(CURRENT).ok()?);
        let (id, view) = match (Address::current(), own) {
            (Some(Address { work, view }), Some(id)) if WorkId::of_record(&id).0 == work => {
                (id, view)
            }
            (Some(Address { work, view }), _) => (work, view),
            (None, Some(id)) => (id, View::of_history()),
            (None, None) => return,
        };
        // Work that cannot be opened must not be tried again at every reload.
        if self.open_saved(&id, view).await.is_none() && self.now().kept.borrow().is_none() {
            remember(None);
            self.restore_address();
        }
    }

    async fn open_saved(&self, id: &str, view: View) -> Option<()> {
        let fail = |message| self.fail(message);
        let (work, files) = (store::read(id).await)
            .map_err(|error| match error {
                StoreError::Overtaken => fail("That work has been deleted, or is saved in another browser. To pass work on, use Share or a project file."),
                StoreError::Refused => fail(
                    "The browser would not read the saved work. Reload, or open your files again.",
                ),
            })
            .ok()?;
        let settings = serde_wasm_bindgen::from_value::<Settings>(work.settings.clone());
        let Some(settings) = settings.ok().filter(|_| work.version <= store::VERSION) else {
            fail("A newer Sentiloom saved this work. Reload the page to update it.");
            return None;
        };
        self.load(files, settings.stored_at(work.version)).await?;
        let analyzed = work.analyzed;
        self.continue_saved(work);
        self.update(|state| state.view = view);
        if analyzed { self.analyze().await } else { Some(()) }
    }

    /// Makes the files that have just been loaded those of a record, to which changes then go.
    pub fn continue_saved(&self, work: Work) {
        remember(Some(&work.id));
        self.update(|state| {
            state.work = WorkId::of_record(&work.id);
            state.demo = DEMOS.iter().find(|demo| Some(demo.id) == work.demo.as_deref());
            state.name = Some(work.title.clone()).filter(|title| *title != state.title());
            state.kept.replace(state.inputs().map(|inputs| Kept { work, inputs }));
        });
    }
}
