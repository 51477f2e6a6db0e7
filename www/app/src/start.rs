//! Works the first screen. It is plain HTML in index.html, so that it shows before this arrives.

use gloo::events::{EventListener, EventListenerOptions};
use sentiloom_protocol::NamedBlob;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlTextAreaElement};
use yew::prelude::*;

use crate::app::{App, use_app};
use crate::demos::DEMOS;
use crate::intake;
use crate::saved::SavedList;

thread_local! {
    /// Held here while another screen has taken its place in the document.
    static SCREEN: Element = part("start");
}

/// An element of index.html that is in the document.
pub fn part(id: &str) -> Element {
    gloo::utils::document().get_element_by_id(id).expect("index.html has it")
}

#[component]
pub fn Start() -> Html {
    let app = use_app();
    let screen = SCREEN.with(Element::clone);
    let saved = screen.query_selector("#saved").ok().flatten().expect("index.html has it");
    use_effect_with((), move |()| {
        if !screen.is_connected() {
            let _ = part("screen").after_with_node_1(&screen);
        }
        let listen = |name, handle: fn(&App, &Event)| {
            let (app, options) = (app.clone(), EventListenerOptions::enable_prevent_default());
            EventListener::new_with_options(&screen, name, options, move |event| {
                handle(&app, event)
            })
        };
        let listeners = [listen("change", pick), listen("submit", paste), listen("click", demo)];
        move || {
            drop(listeners);
            screen.remove();
        }
    });
    create_portal(html! { <SavedList /> }, saved)
}

fn pick(app: &App, event: &Event) {
    if event.target_unchecked_into::<Element>().tag_name() == "INPUT" {
        intake::take_picked(app, event);
    }
}

fn paste(app: &App, event: &Event) {
    event.prevent_default();
    let text = part("paste").unchecked_into::<HtmlTextAreaElement>().value();
    let blob = gloo::file::Blob::new(text.as_str()).into();
    app.add_files(vec![NamedBlob { name: "Pasted text".to_owned(), blob }]);
}

fn demo(app: &App, event: &Event) {
    let card = event.target_unchecked_into::<Element>().closest("[data-demo]").ok().flatten();
    let id = card.and_then(|card| card.get_attribute("data-demo"));
    if let Some(demo) = DEMOS.iter().find(|demo| Some(demo.id) == id.as_deref()) {
        app.spawn(async move |app| _ = app.open_demo(demo, demo.settings()).await);
    }
}
