//! Keeps the address and the state alike, so that Back, Forward and reload all return to a place.

use gloo::events::EventListener;
use gloo::utils::{history, window};
use sentiloom::view::LINK_PREFIX;
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::{Address, View, scroll};
use crate::app::{App, use_app};
use crate::results::Tab;
use crate::state::State;

#[derive(Clone, Copy)]
pub(super) enum Step {
    New,
    Same,
}

impl State {
    /// `None` on the first screen.
    fn address(&self) -> Option<Address> {
        let setup = || View { tab: Tab::Setup, ..View::default() };
        let view = if self.summary.is_some() { self.view.clone() } else { setup() };
        self.overview.as_ref().map(|_| Address { work: self.work.to_string(), view })
    }
}

fn is_on_link() -> bool {
    window().location().hash().is_ok_and(|fragment| fragment.starts_with(LINK_PREFIX))
}

impl App {
    pub(super) fn write_address(&self, step: Step) {
        let (location, address) = (window().location(), self.now().address());
        let page = location.pathname().unwrap_or_default() + &location.search().unwrap_or_default();
        let url = page + &address.map(|address| address.fragment()).unwrap_or_default();
        // A browser that rations history steps costs the user only that step.
        let _ = match step {
            Step::New if !is_on_link() => {
                history().push_state_with_url(&JsValue::NULL, "", Some(&url))
            }
            _ => history().replace_state_with_url(
                &history().state().unwrap_or_default(),
                "",
                Some(&url),
            ),
        };
    }

    /// Puts the user's place back in the address, where a link had taken it.
    pub fn restore_address(&self) {
        self.write_address(Step::Same);
    }

    fn follow_address(&self) {
        let state = self.now();
        let is_saved = state.overview.is_none() || state.kept.borrow().is_some();
        match Address::current() {
            _ if is_on_link() => {}
            Some(Address { work, view }) if state.address().is_some_and(|own| own.work == work) => {
                self.update(|state| state.view = view);
                scroll::restore();
            }
            // Leaving work that the browser does not hold would lose it.
            _ if !is_saved => {}
            None if state.overview.is_none() => {}
            other => {
                self.start_over();
                if other.is_some() {
                    self.spawn(async |app| app.resume().await);
                }
            }
        }
    }
}

#[hook]
pub fn use_history() {
    let app = use_app();
    let handle = app.clone();
    use_effect_with((), |()| {
        let listener = EventListener::new(&window(), "popstate", move |_| handle.follow_address());
        || drop(listener)
    });

    let last_work = use_mut_ref(|| None::<String>);
    use_effect_with((app.address(), app.activity.is_some()), move |&(_, is_busy)| {
        // Work that is being opened passes through screens that are no places.
        if is_busy {
            return;
        }
        let state = app.now();
        let (wanted, shown) = (state.address(), Address::current());
        let left = last_work.replace(wanted.as_ref().map(|it| it.work.clone()));
        let is_setup = |address: &Address| address.view.tab == Tab::Setup;
        match (wanted, shown) {
            (None, Some(shown)) if Some(&shown.work) == left.as_ref() => {
                app.write_address(Step::New)
            }
            (None, _) => {}
            (Some(wanted), Some(shown)) if wanted.work == shown.work => {
                if state.summary.is_some() && wanted != shown {
                    let is_step = is_setup(&wanted) != is_setup(&shown);
                    app.write_address(if is_step { Step::New } else { Step::Same });
                }
            }
            (Some(_), _) => app.write_address(Step::New),
        }
    });
}
