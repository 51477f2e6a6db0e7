//! The screen between the files and their analysis.

mod advanced;
mod choices;
mod lexicons;
mod reading;
mod receipts;
mod targets;

use sentiloom::settings::Targets;
use sentiloom_protocol::Prepare;
use yew::prelude::*;

use crate::app::use_app;
use crate::format::counted;
use crate::results::Tab;
use crate::widgets::use_heading;

#[component]
pub fn Setup() -> Html {
    let app = use_app();
    let heading = use_heading();
    use_head_start();
    let Some(overview) = app.chosen_overview() else { return Html::default() };

    let has_posts = app.has_posts();
    let lacks_names = matches!(&app.chosen().targets, Targets::Named(names) if names.is_empty());
    let analyze = app.on(move |app, _| {
        if matches!(&app.now().chosen().targets, Targets::Named(names) if names.is_empty()) {
            return app.fail("No target is named yet. Add a name, or choose “The whole post”.");
        }
        app.spawn(async |app| {
            if app.may_leave_labels().await {
                app.analyze().await;
            }
        });
    });
    let back = app.on(|app, _| app.navigate(|view| view.tab = Tab::default()));
    html! {
        <div class="setup">
            <div class="heading page-head">
                <div>
                    <h1 ref={heading} tabindex="-1">
                        { match (has_posts, &overview.too_large) {
                            (false, _) => "No posts yet".to_owned(),
                            (true, None) => format!("{} ready", counted(overview.posts, "post")),
                            (true, Some(_)) => format!("{}, too many for a browser", counted(overview.posts, "post")),
                        } }
                    </h1>
                    if let Some(why) = &overview.too_large { <p class="notice error" role="alert">{ why }</p> }
                    <p class="muted" hidden={overview.too_large.is_some()}>{ match (has_posts, lacks_names) {
                        (false, _) => "Each file's receipt says what it held. Add a file of posts to go on.",
                        (true, true) => "Name at least one target.",
                        (true, false) => "Check that these are the right texts, then press Analyze.",
                    } }</p>
                </div>
                <div class="toolbar">
                    if app.draft.is_some() {
                        <button class="button large quiet" onclick={app.on(|app, _| app.discard_draft())}>{ "Discard changes" }</button>
                    }
                    if app.summary.is_some() {
                        <button class="button large" onclick={back}>{ "Back to results" }</button>
                    }
                    <button class="button primary large" disabled={!has_posts || overview.too_large.is_some()} onclick={analyze}>{ "Analyze" }</button>
                </div>
            </div>
            <div class="columns">
                <div class="stack">
                    <reading::Preview />
                    <receipts::Receipts />
                </div>
                <div class="stack">
                    if has_posts { <targets::TargetPicker /> }
                    if !overview.lexicons.lexicons.is_empty() { <lexicons::Lexicons /> }
                    if has_posts { <advanced::Advanced /> }
                    // Last, as it may draw nothing. Yew then panics if a component appears before it
                    // while the one after it goes.
                    <crate::findings::RulesInForce />
                </div>
            </div>
        </div>
    }
}

/// Has the worker start on the analysis, once for each choice: what the user cancels stays stopped.
#[hook]
fn use_head_start() {
    let (app, last) = (use_app(), use_mut_ref(|| None));
    // Not beside a result, where it would take a second worker and as much memory again.
    let is_first = app.summary.is_none() && app.has_posts() && app.activity.is_none();
    use_effect_with(app.inputs().filter(|_| is_first), move |inputs| {
        if let Some(inputs) = inputs
            && last.replace(Some(inputs.clone())).as_ref() != Some(inputs)
        {
            drop(app.engine().call(Prepare((*inputs.settings).clone())));
        }
    });
}

/// Stands over a result whose files or settings have been changed since.
#[component]
pub fn DraftNotice() -> Html {
    let app = use_app();
    html! {
        <div class="notice banner" role="status">
            <p>{ "Your changes to the files or settings are not in this result until you analyze again." }</p>
            <span class="spacer" />
            <button class="button" onclick={app.on(|app, _| app.navigate(|view| view.tab = Tab::Setup))}>{ "Review" }</button>
            <button class="button" onclick={app.on(|app, _| app.discard_draft())}>{ "Discard changes" }</button>
        </div>
    }
}
