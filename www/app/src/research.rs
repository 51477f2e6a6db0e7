//! The switch for what only a study of the methods needs: the other methods, τ, σ and the solver's counts.

use gloo::utils::window;
use sentiloom::Settings;
use yew::prelude::*;

use crate::app::App;
use crate::state::State;
use crate::widgets::check;

const KEY: &str = "sentiloom-research";

pub fn starts_on() -> bool {
    window()
        .local_storage()
        .ok()
        .flatten()
        .is_some_and(|it| it.get_item(KEY).is_ok_and(|it| it.is_some()))
}

impl State {
    /// Work that uses any of these shows them, whatever the switch says.
    pub fn is_research(&self) -> bool {
        self.research || self.needs_research()
    }

    fn needs_research(&self) -> bool {
        let (own, usual) = (self.chosen(), Settings::default());
        (own.method, own.tau, own.sigma) != (usual.method, usual.tau, usual.sigma)
    }
}

pub fn switch(app: &App) -> Html {
    let turn = app.on(|app, research: bool| {
        // Without storage the choice lasts for this visit.
        if let Ok(Some(storage)) = window().local_storage() {
            let _ = if research { storage.set_item(KEY, "on") } else { storage.remove_item(KEY) };
        }
        app.update(|state| state.research = research);
        if !research && app.now().needs_research() {
            let Settings { method, tau, sigma, .. } = Settings::default();
            app.configure(|it| (it.method, it.tau, it.sigma) = (method, tau, sigma));
        }
    });
    check(
        "Research tools: other methods, thresholds and the solver's counts",
        app.is_research(),
        turn,
    )
}
