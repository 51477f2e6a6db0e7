//! Keeps the second click of a double click from pressing whatever the first has put in its way.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

/// A control with its words, since a list that is drawn again gives its elements new meanings.
type Control = (Element, Option<String>, Option<String>);

fn control(click: &Event) -> Option<Control> {
    let target = click.target_dyn_into::<Element>()?;
    let control = target.closest("a, button, label, summary").ok()??;
    let (name, text) = (control.get_attribute("aria-label"), control.text_content());
    Some((control, name, text))
}

#[hook]
pub fn use_double_click_guard() {
    use_effect_with((), |()| {
        let mut first = None;
        let guard = move |click: &Event| {
            let pressed = control(click);
            if click.unchecked_ref::<MouseEvent>().detail() < 2 {
                first = pressed;
            } else if pressed.is_some() && pressed != first {
                click.prevent_default();
                click.stop_propagation();
            }
        };
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        let listener =
            EventListener::new_with_options(&gloo::utils::window(), "click", options, guard);
        || drop(listener)
    });
}
