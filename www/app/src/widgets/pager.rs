//! Turns the pages of a long list.

use std::ops::Range;

use sentiloom_protocol::Window;
use yew::prelude::*;

use super::{Icon, icon_button};
use crate::format::grouped;

/// The rows to show, which go back to the first when `query` changes, and a way to move them.
#[hook]
pub fn use_window<Q: Clone + PartialEq + 'static>(query: Q, limit: u32) -> (Window, Callback<u32>) {
    let turned = use_state(|| None::<(Q, u32)>);
    let offset = turned.as_ref().filter(|(of, _)| *of == query).map_or(0, |&(_, offset)| offset);
    let turn = Callback::from(move |offset| turned.set(Some((query.clone(), offset))));
    (Window { offset, limit }, turn)
}

/// Nothing, for a list that fits on one page.
pub fn pager(window: Window, total: u32, turn: &Callback<u32>) -> Html {
    if total <= window.limit {
        return Html::default();
    }
    let Range { start, end } = window.within(total as usize);
    let (start, end) = (start as u32, end as u32);
    let back = turn.reform(move |_| start.saturating_sub(window.limit));
    html! {
        <div class="pager">
            <span class="muted" role="status">
                { format!("{}–{} of {}", grouped(start + 1), grouped(end), grouped(total)) }
            </span>
            { icon_button(Icon::Previous, "Previous page", start > 0, back) }
            { icon_button(Icon::Next, "Next page", end < total, turn.reform(move |_| end)) }
        </div>
    }
}

/// The pager again, under a list that is taller than the screen.
pub fn foot_pager(window: Window, total: u32, turn: &Callback<u32>) -> Html {
    let turn = turn.reform(|offset| {
        gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
        offset
    });
    html! { if window.limit > 10 { { pager(window, total, &turn) } } }
}
