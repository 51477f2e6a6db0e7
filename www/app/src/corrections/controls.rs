//! The controls that make, list and undo corrections.

use gloo::events::{EventListener, EventListenerOptions};
use sentiloom::view::{Entry, Origin, Polarity};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use crate::app::{App, use_app};
use crate::widgets::{Icon, icon, icon_button, sign};

const POLARITIES: [Polarity; 2] = [Polarity::Positive, Polarity::Negative];

pub fn ruling_buttons(app: &App, entry: &Entry) -> Html {
    let rule = |polarity| {
        let expression = entry.expression.clone();
        app.on(move |app, _| app.rule(&expression, polarity))
    };
    html! {
        <div class="toolbar" role="group" aria-label="Correct this entry">
            for polarity in POLARITIES {
                <button class="button small" onclick={rule(Some(polarity))}
                    aria-pressed={(entry.origin == Origin::Corrected && entry.polarity == polarity).to_string()}>
                    { "Pin " }{ polarity.name() }
                </button>
            }
            <button class="button small" onclick={rule(None)}>{ "Remove" }</button>
        </div>
    }
}

#[component]
pub fn YourCorrections() -> Html {
    let app = use_app();
    let input = use_node_ref();
    let add = |polarity| {
        let input = input.clone();
        app.on(move |app, _| {
            let Some(input) = input.cast::<HtmlInputElement>() else { return };
            match input.value().trim() {
                "" => _ = input.focus(),
                phrase => app.rule(phrase, Some(polarity)),
            }
            input.set_value("");
        })
    };
    let corrections = &app.settings.corrections;
    html! {
        <section class="card slim" aria-label="Your corrections">
            <div class="toolbar inline">
                <label class="field grow">
                    <span>{ "Add a phrase" }</span>
                    <input type="text" ref={&input} placeholder="One that the lexicon missed" />
                </label>
                for polarity in POLARITIES {
                    <button class="button" onclick={add(polarity)}>{ "Add as " }{ polarity.name() }</button>
                }
            </div>
            <div class="chips">
                for correction in corrections {
                    <button class={classes!("chip", correction.polarity.map(Polarity::name))} title="Withdraw this correction"
                        onclick={let text = correction.expression.clone(); app.on(move |app, _| app.withdraw(&text))}>
                        { correction.polarity.map_or(html! { <span class="muted">{ "removed" }</span> }, sign) }
                        <bdi>{ &correction.expression }</bdi>{ icon(Icon::Close) }
                    </button>
                }
            </div>
        </section>
    }
}

#[component]
pub fn UndoButtons() -> Html {
    let app = use_app();
    use_effect_with((), {
        let app = app.clone();
        |()| {
            let (window, options) =
                (gloo::utils::window(), EventListenerOptions::enable_prevent_default());
            let on_key = move |event: &Event| on_key(&app, event.unchecked_ref());
            let listener = EventListener::new_with_options(&window, "keydown", options, on_key);
            || drop(listener)
        }
    });
    let (can_undo, can_redo) = (!app.edits.undo.is_empty(), !app.edits.redo.is_empty());
    html! {
        if can_undo || can_redo {
            <div class="undo">
                { icon_button(Icon::Undo, "Undo the last correction", can_undo, app.on(|app, _| app.undo())) }
                { icon_button(Icon::Redo, "Redo the correction", can_redo, app.on(|app, _| app.redo())) }
            </div>
        }
    }
}

fn on_key(app: &App, event: &KeyboardEvent) {
    // A text box has its own undo.
    let target = event.target_dyn_into::<Element>();
    let is_typing = target.is_some_and(|it| matches!(it.tag_name().as_str(), "INPUT" | "TEXTAREA"));
    let is_covered =
        || matches!(gloo::utils::document().query_selector("dialog[open]"), Ok(Some(_)));
    if is_typing || !(event.ctrl_key() || event.meta_key()) || is_covered() {
        return;
    }
    match (event.key().as_str(), event.shift_key()) {
        ("z" | "Z", false) => app.undo(),
        ("z" | "Z", true) | ("y", false) => app.redo(),
        _ => return,
    }
    event.prevent_default();
}
