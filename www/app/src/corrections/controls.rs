//! The controls that make, list and undo corrections.

use gloo::events::{EventListener, EventListenerOptions};
use sentiloom::view::{Entry, Origin, Polarity};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use super::{Step, for_target};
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
    // Enter adds a phrase with the polarity of the one before.
    let usual = use_state(|| Polarity::Positive);
    let add = app.on({
        let (input, usual) = (input.clone(), usual.setter());
        move |app, polarity| {
            let Some(input) = input.cast::<HtmlInputElement>() else { return };
            match input.value().trim() {
                "" => _ = input.focus(),
                phrase => app.rule(phrase, Some(polarity)),
            }
            input.set_value("");
            usual.set(polarity);
        }
    });
    let usual = *usual;
    let onsubmit = add.reform(move |event: SubmitEvent| {
        event.prevent_default();
        usual
    });
    let corrections = &app.settings.corrections;
    html! {
        <section class="card slim" aria-label="Your corrections">
            <form class="toolbar inline" {onsubmit}>
                <label class="field grow">
                    <span>{ "Add a phrase" }</span>
                    <input type="text" ref={&input} placeholder="One that the lexicon missed" />
                </label>
                for polarity in POLARITIES {
                    <button type="button" class="button" onclick={add.reform(move |_| polarity)}>
                        { "Add as " }{ polarity.name() }
                        if polarity == usual { <kbd aria-hidden="true">{ "Enter" }</kbd> }
                    </button>
                }
            </form>
            <div class="chips">
                for correction in corrections {
                    <button class={classes!("chip", correction.polarity.map(Polarity::name))} title="Withdraw this correction"
                        onclick={let own = correction.clone(); app.on(move |app, _| app.step(Step::Withdraw(own.clone())))}>
                        { correction.polarity.map_or(html! { <span class="muted">{ "removed" }</span> }, sign) }
                        <bdi>{ &correction.expression }</bdi><bdi class="muted">{ for_target(correction) }</bdi>{ icon(Icon::Close) }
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
                { icon_button(Icon::Undo, "Undo the last correction", can_undo, app.on(|app, _| app.step(Step::Undo))) }
                { icon_button(Icon::Redo, "Redo the correction", can_redo, app.on(|app, _| app.step(Step::Redo))) }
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
        ("z" | "Z", false) => app.step(Step::Undo),
        ("z" | "Z", true) | ("y", false) => app.step(Step::Redo),
        _ => return,
    }
    event.prevent_default();
}
