//! Line icons on a grid of 24.

use yew::prelude::*;

#[derive(Clone, Copy)]
pub enum Icon {
    Close,
    Down,
    Download,
    Fit,
    Link,
    Minus,
    Moon,
    Next,
    Pencil,
    Plus,
    Previous,
    Redo,
    Sliders,
    Sun,
    Undo,
}

pub fn icon(icon: Icon) -> Html {
    let d = match icon {
        Icon::Close => "M6 6l12 12M18 6L6 18",
        Icon::Down => "M7 10l5 5 5-5",
        Icon::Download => "M12 4v11M7 10l5 5 5-5M5 20h14",
        Icon::Fit => "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
        Icon::Link => {
            "M9 15l6-6M11 6.5l1.5-1.5a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5L11.5 19A4.6 4.6 0 0 1 5 12.5L6.5 11"
        }
        Icon::Minus => "M5 12h14",
        Icon::Moon => "M10 4a8.5 8.5 0 1 0 10 10A7.5 7.5 0 0 1 10 4z",
        Icon::Next => "M9 6l6 6-6 6",
        Icon::Pencil => "M5 19l1-4L16 5l3 3L9 18zM14 7l3 3",
        Icon::Plus => "M12 5v14M5 12h14",
        Icon::Previous => "M15 6l-6 6 6 6",
        Icon::Redo => "M15 5l4 4-4 4M19 9h-9a5 5 0 0 0 0 10h4",
        Icon::Sliders => "M4 8h16M4 16h16M9 5v6M15 13v6",
        Icon::Sun => {
            "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1 1M18 18l1 1M5 19l1-1M18 6l1-1"
        }
        Icon::Undo => "M9 5L5 9l4 4M5 9h9a5 5 0 0 1 0 10h-4",
    };
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path {d} /></svg> }
}

/// One that is not `enabled` keeps the keyboard's focus, which `disabled` would drop.
pub fn icon_button(
    picture: Icon,
    label: impl Into<AttrValue>,
    enabled: bool,
    onclick: Callback<MouseEvent>,
) -> Html {
    let label = label.into();
    html! {
        <button type="button" class="button quiet square" aria-label={&label} title={label}
            aria-disabled={(!enabled).then_some("true")} onclick={enabled.then_some(onclick)}>
            { icon(picture) }
        </button>
    }
}
