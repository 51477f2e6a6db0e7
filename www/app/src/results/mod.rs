//! The results screen and its tabs.

mod evaluate;
mod exports;
mod lexicon;
mod plots;
mod posts;
mod sentence;
mod shifts;
mod summary;

use serde::{Deserialize, Serialize};
use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlElement};
use yew::prelude::*;

pub use evaluate::Trials;
pub use exports::ExportButton;

use crate::app::{App, use_app};
use crate::corrections::{ChangeReport, UndoButtons};
use crate::evidence::EvidencePanel;
use crate::format::counted;
use crate::widgets::{is_focus_lost, use_heading};

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tab {
    #[default]
    Summary,
    Lexicon,
    Networks,
    Shifts,
    Posts,
    Findings,
    Evaluate,
    /// The files and settings, which take the whole page.
    Setup,
}

type Content = fn() -> Html;

/// In the order shown.
const TABS: &[(Tab, &str, Content)] = &[
    (Tab::Summary, "Summary", || html! { <summary::SummaryTab /> }),
    (Tab::Findings, "Findings", || html! { <crate::findings::FindingsTab /> }),
    (Tab::Lexicon, "Lexicon", || html! { <lexicon::LexiconTab /> }),
    (Tab::Networks, "Networks", || html! { <crate::graph::NetworksTab /> }),
    (Tab::Shifts, "Shifts", || html! { <shifts::ShiftsTab /> }),
    (Tab::Posts, "Posts", || html! { <posts::PostsTab /> }),
    (Tab::Evaluate, "Evaluate", || html! { <evaluate::EvaluateTab /> }),
];

/// Evaluate is there only for files with labels. It is last, so the others keep their places.
fn tabs(app: &App) -> &'static [(Tab, &'static str, Content)] {
    let has_answers = app.overview.as_ref().is_some_and(|it| it.answers != Default::default());
    &TABS[..TABS.len() - usize::from(!has_answers)]
}

#[component]
pub fn Results() -> Html {
    let app = use_app();
    let heading = use_heading();
    let panel = use_node_ref();
    use_effect_with((app.view.tab, panel.clone()), |(_, panel)| {
        // The control that led to this tab may have gone with the last.
        if is_focus_lost() {
            let options = FocusOptions::new();
            options.set_prevent_scroll(true);
            panel.cast::<HtmlElement>().map(|panel| panel.focus_with_options(&options));
        }
    });
    let (Some(summary), Some(overview)) = (&app.summary, &app.overview) else {
        return Html::default();
    };
    let current = tabs(&app).iter().position(|&(tab, ..)| tab == app.view.tab).unwrap_or(0);
    let (_, title, content) = TABS[current];
    let counts =
        [(overview.posts, "post"), (summary.expressions, "expression"), (summary.cues, "cue")];
    html! {
        <div class={classes!("results", app.view.selection.is_some().then_some("with-evidence"))}>
            <div class="results-head">
                <div class="title">
                    <h1 ref={heading} tabindex="-1"><bdi>{ app.title() }</bdi></h1>
                    <crate::saved::RenameButton />
                    <span class="muted">{ counts.map(|(count, noun)| counted(count, noun)).join(" · ") }</span>
                </div>
                { tab_list(&app, current) }
                <UndoButtons />
            </div>
            <div class="stack tab-panel" id="tab-panel" ref={panel} role="tabpanel" tabindex="-1" aria-label={title}>
                { content() }
            </div>
            if let Some(selection) = app.view.selection.clone() { <EvidencePanel {selection} /> }
            <ChangeReport />
        </div>
    }
}

fn tab_list(app: &App, current: usize) -> Html {
    let count = tabs(app).len();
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
        app.navigate(|view| view.tab = TABS[next].0);
        if let Some(button) = gloo::utils::document().get_element_by_id(&format!("tab-{next}")) {
            let _ = button.unchecked_ref::<HtmlElement>().focus();
        }
    });
    html! {
        <div class="tabs" role="tablist" aria-label="Results" {onkeydown}>
            for (index, &(tab, title, _)) in tabs(app).iter().enumerate() {
                <button role="tab" id={format!("tab-{index}")} aria-controls="tab-panel"
                    aria-selected={(index == current).to_string()} tabindex={if index == current { "0" } else { "-1" }}
                    onclick={app.on(move |app, _| app.navigate(|view| view.tab = tab))}>
                    { title }
                </button>
            }
        </div>
    }
}
