//! The frame around every screen.

use yew::prelude::*;

use crate::app::use_app;
use crate::offline::UpdateNotice;
use crate::progress::ProgressDialog;
use crate::question::QuestionDialog;
use crate::results::{ExportButton, Results, Tab};
use crate::saved::Keeper;
use crate::setup::{DraftNotice, Setup};
use crate::share::{Arrival, ShareButton, VisitScreen};
use crate::start::{self, Start};
use crate::theme::ThemeSwitch;
use crate::widgets::{Icon, icon, icon_button};
use crate::{double_click, intake, place};

#[component]
pub fn Shell() -> Html {
    let app = use_app();
    place::use_history();
    double_click::use_double_click_guard();
    let is_dragging = intake::use_drop();

    let has_files = app.overview.is_some();
    let shows_results = app.summary.is_some() && app.view.tab != Tab::Setup;
    let handle = app.clone();
    use_effect_with(has_files, move |&has_files| {
        // The engine arrives while the user picks a file.
        if !has_files {
            handle.engine();
        }
    });

    use_effect_with((), |()| {
        // static/start.js now raises what the user did before this ran.
        let _ = Event::new("sentiloom-ready").map(|it| gloo::utils::window().dispatch_event(&it));
    });

    let open_setup = app.on(|app, _| app.navigate(|view| view.tab = Tab::Setup));
    let screen = html! {
        <>
            if let Some(error) = app.error.as_ref().filter(|_| app.activity.is_none()) {
                <div class="notice error floating" role="alert">
                    <p>{ error }</p>
                    { icon_button(Icon::Close, "Dismiss", true, app.on(|app, _| app.update(|state| state.error = None))) }
                </div>
            }
            if let Some(note) = &app.note {
                <div class="notice banner" role="status">
                    <p>{ note }</p>
                    { icon_button(Icon::Close, "Dismiss", true, app.on(|app, _| app.update(|state| state.note = None))) }
                </div>
            }
            <UpdateNotice />
            <Keeper />
            if app.is_restoring {
                <p class="notice banner" role="status">{ "Bringing your result back. Its lists will follow in a moment." }</p>
            }
            if shows_results && app.draft.is_some() { <DraftNotice /> }
            if shows_results {
                <Results />
            } else if has_files {
                <Setup />
            } else if app.visit.is_some() {
                <VisitScreen />
            } else {
                <Start />
            }
        </>
    };
    html! {
        <>
            <header class="top">
                <span class="brand"><span class="logo" />{ "Sentiloom" }</span>
                if has_files {
                    <button class="button quiet" onclick={app.on(|app, _| app.start_over())}>
                        { icon(Icon::Plus) }<span class="wide">{ "New analysis" }</span>
                    </button>
                }
                <span class="spacer" />
                if shows_results {
                    <button class="button quiet" onclick={open_setup}>
                        { icon(Icon::Sliders) }<span class="wide">{ "Files and settings" }</span>
                    </button>
                    <ShareButton />
                    <ExportButton />
                }
                <ThemeSwitch />
            </header>
            { create_portal(screen, start::part("screen")) }
            <Arrival />
            if app.question.is_some() {
                <QuestionDialog />
            } else if app.activity.is_some() {
                <ProgressDialog />
            }
            if is_dragging {
                <div class="drop-veil">{ match has_files {
                    true => "Drop to add to this analysis",
                    false => "Drop to read",
                } }</div>
            }
        </>
    }
}
