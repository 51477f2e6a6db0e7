//! How far down the page each step of the history was. The browser would restore that before the
//! worker has filled the page.

use std::cell::Cell;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document_element, history, window};
use yew::prelude::*;

const PAUSE_MS: u32 = 60;
const MOST_TRIES: u32 = 80;

thread_local! {
    /// The next try to reach a remembered place. Dropping it gives up.
    static RESTORING: Cell<Option<Timeout>> = const { Cell::new(None) };
}

/// Not on the way to a remembered place, which it would overwrite.
pub(super) fn remember() {
    let restoring = RESTORING.take();
    if restoring.is_none() {
        let _ = history().replace_state(&window().scroll_y().unwrap_or_default().into(), "");
    }
    RESTORING.set(restoring);
}

pub(super) fn to_top() {
    RESTORING.take();
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

pub(super) fn restore() {
    approach(history().state().ok().and_then(|step| step.as_f64()).unwrap_or(0.0), MOST_TRIES);
}

fn approach(top: f64, tries: u32) {
    RESTORING.set(Some(Timeout::new(PAUSE_MS, move || {
        window().scroll_to_with_x_and_y(0.0, top);
        let page = document_element();
        match f64::from(page.scroll_height() - page.client_height()) + 1.0 < top && tries > 0 {
            true => approach(top, tries - 1),
            false => _ = RESTORING.take(),
        }
    })));
}

/// For the results, which take their place when they first appear.
#[hook]
pub fn use_scroll() {
    use_effect_with((), |()| {
        let _ = js_sys::Reflect::set(&history(), &"scrollRestoration".into(), &"manual".into());
        if history().state().is_ok_and(|step| step.as_f64().is_some_and(|top| top > 0.0)) {
            restore();
        }
        let pause = Cell::new(None);
        let on_scroll = EventListener::new(&window(), "scroll", move |_| {
            pause.set(Some(Timeout::new(3 * PAUSE_MS, remember)));
        });
        // The user's own scrolling comes first.
        let on_hand = ["wheel", "pointerdown", "keydown"]
            .map(|name| EventListener::new(&window(), name, |_| _ = RESTORING.take()));
        || drop((on_scroll, on_hand))
    });
}
