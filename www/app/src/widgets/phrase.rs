//! A lexicon entry that leads to its evidence.

use sentiloom::view::{Entry, Kind, Polarity};
use yew::prelude::*;

use crate::app::App;
use crate::state::Selection;

pub fn is_selected(app: &App, normal_form: &str) -> bool {
    match &app.view.selection {
        Some(Selection::Entry(form)) => form == normal_form,
        Some(Selection::Edge { a, b, .. }) => a == normal_form || b == normal_form,
        _ => false,
    }
}

/// Shows a polarity without colour, and names it for a screen reader.
pub fn sign(polarity: Polarity) -> Html {
    let glyph = if polarity == Polarity::Positive { "+" } else { "−" };
    html! { <span class="sign" role="img" aria-label={polarity.name()}>{ glyph }</span> }
}

pub fn phrase(app: &App, entry: &Entry) -> Html {
    let class = classes!(
        "chip",
        entry.polarity.name(),
        (entry.kind == Kind::Cue).then_some("cue"),
        is_selected(app, &entry.normal_form).then_some("selected"),
    );
    html! {
        <button {class} onclick={app.on_select(Selection::Entry(entry.normal_form.clone()))}>
            { sign(entry.polarity) }<bdi>{ &entry.expression }</bdi>
        </button>
    }
}
