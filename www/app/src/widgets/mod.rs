//! Small parts that many screens share.

mod controls;
mod dialog;
mod drawing;
mod icons;
mod menu;
mod pager;
mod phrase;
mod posts;
mod tally;

use gloo::file::ObjectUrl;
use gloo::timers::callback::Timeout;
use sentiloom_protocol::NamedBlob;
use wasm_bindgen::JsCast;
use web_sys::{HtmlAnchorElement, HtmlElement};
use yew::prelude::*;

pub use controls::*;
pub use dialog::Dialog;
pub use drawing::{picture, save_button, use_width};
pub use icons::{Icon, icon, icon_button};
pub use menu::{Menu, choice, removable};
pub use pager::{foot_pager, pager, use_window};
pub use phrase::*;
pub use posts::*;
pub use tally::*;

/// Stands in for what the worker has not answered yet.
pub fn working() -> Html {
    html! { <p class="muted" role="status">{ "Counting…" }</p> }
}

/// Hands a file to the browser as a download.
pub fn save(file: NamedBlob) {
    let url = ObjectUrl::from(gloo::file::Blob::from(file.blob));
    let link = gloo::utils::document().create_element("a").expect("`a` is a valid name");
    let link: HtmlAnchorElement = link.unchecked_into();
    link.set_href(&url);
    link.set_download(&file.name);
    link.click();
    // The browser may still be asking where to put it.
    Timeout::new(600_000, move || drop(url)).forget();
}

/// For a screen's heading. It takes the focus, since the control that led here is gone.
#[hook]
pub fn use_heading() -> NodeRef {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
        let heading = node.cast::<HtmlElement>();
        // Once the progress dialog, which holds the focus, has closed.
        Timeout::new(0, move || _ = heading.map(|heading| heading.focus())).forget();
    });
    node
}

/// Whether the control that had the focus has gone from the page.
pub fn is_focus_lost() -> bool {
    gloo::utils::document().active_element().is_none_or(|it| it.tag_name() == "BODY")
}
