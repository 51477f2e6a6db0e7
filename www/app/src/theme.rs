//! The light and dark themes. The system's is used until the user picks the other.

use gloo::utils::{document_element, window};
use yew::prelude::*;

use crate::app::use_app;
use crate::widgets::{Icon, icon_button};

const KEY: &str = "sentiloom-theme";

fn system_is_dark() -> bool {
    let query = window().match_media("(prefers-color-scheme: dark)");
    query.ok().flatten().is_some_and(|query| query.matches())
}

fn name(dark: bool) -> &'static str {
    if dark { "dark" } else { "light" }
}

fn apply(dark: bool) {
    let _ = document_element().set_attribute("data-theme", name(dark));
}

/// static/start.js has applied the theme that the page opens with.
pub fn starts_dark() -> bool {
    document_element().get_attribute("data-theme").as_deref() == Some(name(true))
}

#[component]
pub fn ThemeSwitch() -> Html {
    let app = use_app();
    let dark = !app.dark;
    let switch = app.on(move |app, _| {
        apply(dark);
        // Without storage the choice lasts for this visit.
        if let Ok(Some(storage)) = window().local_storage() {
            let is_system = dark == system_is_dark();
            let _ = if is_system {
                storage.remove_item(KEY)
            } else {
                storage.set_item(KEY, name(dark))
            };
        }
        app.update(|state| state.dark = dark);
    });
    let icon = if dark { Icon::Moon } else { Icon::Sun };
    icon_button(icon, format!("Use the {} theme", name(dark)), true, switch)
}
