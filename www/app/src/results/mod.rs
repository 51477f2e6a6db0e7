//! The results screen and its tabs.

use serde::{Deserialize, Serialize};
use yew::prelude::*;

use crate::app::use_app;

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tab {
    #[default]
    Summary,
}

/// In the order shown.
const TABS: &[(Tab, &str, fn() -> Html)] =
    &[(Tab::Summary, "Summary", || html! { <p>{ "Summary" }</p> })];

#[component]
pub fn Results() -> Html {
    let app = use_app();
    html! {
        <>
            <nav>
                for &(tab, title, _) in TABS {
                    <button onclick={app.on(move |app, _| app.navigate(|view| view.tab = tab))}>{ title }</button>
                }
            </nav>
            { for TABS.iter().find(|(tab, ..)| *tab == app.view.tab).map(|(.., content)| content()) }
        </>
    }
}
