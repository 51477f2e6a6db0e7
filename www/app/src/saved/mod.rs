//! Keeps each piece of work in the browser as it changes, and brings it back.

mod keeper;
mod list;
mod store;

use std::rc::Rc;

use sentiloom::Settings;
use sentiloom_protocol::NamedBlob;
use web_sys::Storage;

pub use keeper::{Keeper, is_kept_as_given};
pub use list::SavedList;

use crate::app::App;
use crate::demos::DEMOS;
use crate::state::View;
use store::{StoreError, Work};

/// In this tab's session storage: the id of the work that a reload returns to.
const CURRENT: &str = "sentiloom-work";

/// The record that this tab last wrote or opened, and what it stands for.
#[derive(Clone)]
pub struct Kept {
    work: Work,
    files: Rc<Vec<NamedBlob>>,
    settings: Rc<Settings>,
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
    /// Returns to what this tab showed before a reload, if anything.
    pub async fn resume(&self) {
        let Some(id) = session().and_then(|session| session.get_item(CURRENT).ok()?) else {
            return;
        };
        let step = gloo::utils::history().state().ok();
        let view = step.and_then(|step| serde_wasm_bindgen::from_value(step).ok());
        // Work that cannot be opened must not be tried again at every reload.
        if self.open_saved(&id, view.unwrap_or_default()).await.is_none()
            && self.now().kept.is_none()
        {
            remember(None);
        }
    }

    async fn open_saved(&self, id: &str, view: View) -> Option<()> {
        let fail = |message| self.fail(message);
        let (work, files) = (store::read(id).await)
            .map_err(|error| match error {
                StoreError::Overtaken => fail("That saved work has been deleted."),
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
        self.load(files, settings).await?;
        remember(Some(id));
        let analyzed = work.analyzed;
        self.update(|state| {
            state.demo = DEMOS.iter().find(|demo| Some(demo.id) == work.demo.as_deref());
            state.view = view;
            state.kept =
                Some(Kept { work, files: state.files.clone(), settings: state.settings.clone() });
        });
        if analyzed { self.analyze().await } else { Some(()) }
    }
}
