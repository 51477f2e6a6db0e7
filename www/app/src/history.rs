//! Makes each change of view a step that the Back button undoes.

use gloo::events::EventListener;
use sentiloom_protocol::{EntryQuery, PostQuery};
use wasm_bindgen::JsCast;
use web_sys::PopStateEvent;
use yew::prelude::*;

use crate::app::{App, use_app};
use crate::results::Tab;
use crate::state::{Selection, View};

impl App {
    pub fn navigate(&self, change: impl FnOnce(&mut View)) {
        let before = self.now().view.clone();
        let mut view = before.clone();
        change(&mut view);
        if view == before {
            return;
        }
        // The address stays as it is, since a view may name the user's words. A browser that
        // rations history steps costs the user only that step.
        let step = |view| serde_wasm_bindgen::to_value(view).expect("a view is plain data");
        let _ = gloo::utils::history().replace_state(&step(&before), "");
        let _ = gloo::utils::history().push_state(&step(&view), "");
        if view.tab != before.tab {
            gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
            self.update(|state| state.error = None);
        }
        self.update(|state| state.view = view);
    }

    pub fn select(&self, selection: Option<Selection>) {
        self.navigate(|view| view.selection = selection);
    }

    pub fn on_select<E>(&self, selection: Selection) -> Callback<E> {
        self.on(move |app, _| app.select(Some(selection.clone())))
    }

    pub fn on_show_posts<E>(&self, query: PostQuery) -> Callback<E> {
        self.on(move |app, _| {
            app.navigate(|view| {
                (view.tab, view.posts, view.selection) = (Tab::Posts, query.clone(), None);
            });
        })
    }

    pub fn on_show_entries<E>(&self, query: EntryQuery) -> Callback<E> {
        self.on(move |app, _| {
            app.navigate(|view| (view.tab, view.entries) = (Tab::Lexicon, query.clone()));
        })
    }
}

#[hook]
pub fn use_history() {
    let app = use_app();
    use_effect_with((), |()| {
        let listener = EventListener::new(&gloo::utils::window(), "popstate", move |event| {
            let step = event.unchecked_ref::<PopStateEvent>().state();
            if let Ok(view) = serde_wasm_bindgen::from_value(step) {
                app.update(|state| state.view = view);
            }
        });
        || drop(listener)
    });
}
