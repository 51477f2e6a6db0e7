//! The results screen and its tabs.

mod compare;
mod exports;
mod lexicon;
mod posts;
mod sentence;
mod shifts;
mod summary;
mod trends;

use std::rc::Rc;

use sentiloom::view::Facets;
use sentiloom_protocol::ListFacets;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlElement};
use yew::prelude::*;

pub use exports::{ExportButton, download_button, use_scope_choice};
pub use shifts::Shifts;

use crate::app::{App, use_app, use_call};
use crate::corrections::{ChangeReport, UndoButtons};
use crate::evidence::EvidencePanel;
use crate::place::use_scroll;
use crate::scope::ScopeBar;
use crate::widgets::{is_focus_lost, use_heading, working};

/// The aliases are the tabs of version 1, whose views these now hold.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tab {
    #[default]
    Summary,
    Themes,
    Trends,
    #[serde(alias = "findings")]
    Compare,
    #[serde(alias = "shifts")]
    Lexicon,
    Networks,
    Posts,
    #[serde(alias = "evaluate")]
    Accuracy,
    /// The files and settings, which take the whole page.
    Setup,
}

type Described = (Tab, &'static str, fn() -> Html);

/// In the order shown.
const TABS: &[Described] = &[
    (Tab::Summary, "Summary", || html! { <summary::SummaryTab /> }),
    (Tab::Themes, "Themes", || html! { <crate::themes::ThemesTab /> }),
    (Tab::Trends, "Trends", || html! { <trends::TrendsTab /> }),
    (Tab::Compare, "Compare", || html! { <compare::CompareTab /> }),
    (Tab::Lexicon, "Lexicon", || html! { <lexicon::LexiconTab /> }),
    (Tab::Networks, "Networks", || html! { <crate::graph::NetworksTab /> }),
    (Tab::Posts, "Posts", || html! { <posts::PostsTab /> }),
    (Tab::Accuracy, "Accuracy", || html! { <crate::accuracy::AccuracyTab /> }),
];

#[component]
pub fn Results() -> Html {
    let app = use_app();
    let heading = use_heading();
    use_scroll();
    let facets = use_call(ListFacets(app.view.scope.zone.clone()));
    let panel = use_node_ref();
    use_effect_with((app.view.tab, panel.clone()), |(_, panel)| {
        // The control that led to this tab may have gone with the last.
        if is_focus_lost() {
            let options = FocusOptions::new();
            options.set_prevent_scroll(true);
            panel.cast::<HtmlElement>().map(|panel| panel.focus_with_options(&options));
        }
    });
    let has_dates = facets.as_ref().map_or_else(|| app.has_dates(), |facets| facets.days.is_some());
    let tabs: Vec<_> = TABS.iter().copied().filter(|it| has_dates || it.0 != Tab::Trends).collect();
    let current = tabs.iter().position(|&(tab, ..)| tab == app.view.tab).unwrap_or(0);
    let (_, title, content) = tabs[current];
    html! {
        <ContextProvider<Rc<Facets>> context={facets.clone().unwrap_or_default()}>
            <div class={classes!("results", app.view.selection.is_some().then_some("with-evidence"))}>
                <div class="results-head">
                    <div class="title"><h1 ref={heading} tabindex="-1"><bdi>{ app.title() }</bdi></h1><crate::saved::RenameButton /></div>
                    { tab_list(&app, tabs, current) }
                    <UndoButtons />
                    <ScopeBar />
                </div>
                <div class="stack tab-panel" id="tab-panel" ref={panel} role="tabpanel" tabindex="-1" aria-label={title}>
                    { if facets.is_some() { content() } else { working() } }
                </div>
                if let Some(selection) = app.view.selection.clone() { <EvidencePanel {selection} /> }
                <ChangeReport />
            </div>
        </ContextProvider<Rc<Facets>>>
    }
}

fn tab_list(app: &App, tabs: Vec<Described>, current: usize) -> Html {
    let (count, listed) = (tabs.len(), tabs.clone());
    let onkeydown = app.on(move |app, event: KeyboardEvent| {
        let next = match event.key().as_str() {
            _ if event.alt_key() || event.meta_key() => return,
            "ArrowRight" => (current + 1) % count,
            "ArrowLeft" => (current + count - 1) % count,
            "Home" => 0,
            "End" => count - 1,
            _ => return,
        };
        event.prevent_default();
        app.navigate(|view| view.tab = tabs[next].0);
        if let Some(button) = gloo::utils::document().get_element_by_id(&format!("tab-{next}")) {
            let _ = button.unchecked_ref::<HtmlElement>().focus();
        }
    });
    html! {
        <div class="tabs" role="tablist" aria-label="Results" {onkeydown}>
            for (index, &(tab, title, _)) in listed.iter().enumerate() {
                <button role="tab" id={format!("tab-{index}")} aria-controls="tab-panel"
                    aria-selected={(index == current).to_string()} tabindex={if index == current { "0" } else { "-1" }}
                    onclick={app.on(move |app, _| app.navigate(|view| view.tab = tab))}>
                    { title }
                </button>
            }
        </div>
    }
}
