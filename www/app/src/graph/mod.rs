//! The networks: their controls, their picture, and the same in words.

mod canvas;
mod controls;
mod describe;
mod figure;
mod gl;
pub mod image;
mod input;
mod outline;
mod search;
mod stage;
mod view;

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use sentiloom::view::{Excerpt, Frame, NetworkQuery, NetworkSubject, Relation};
use sentiloom_protocol::{DrawNetwork, PostQuery};
use yew::prelude::*;

use crate::app::{use_app, use_call};
use crate::state::Selection;

/// Windows narrower than this, in CSS pixels, get the upright layout.
const NARROW: f64 = 640.0;

#[component]
pub fn NetworksTab() -> Html {
    let app = use_app();
    let on_change = app.on(|app, place: Place| {
        app.navigate(|view| (view.network, view.selection) = (place.query, place.selection));
    });
    let place = Place { query: app.view.network.clone(), selection: app.view.selection.clone() };
    html! { <Networks {place} {on_change} /> }
}

/// What is shown, and what is selected in it.
#[derive(Clone, Default, PartialEq)]
pub struct Place {
    pub query: NetworkQuery,
    pub selection: Option<Selection>,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// A link's part of a result, to show in place of this tab's own.
    #[prop_or_default]
    pub excerpt: Option<Rc<Excerpt>>,
    pub place: Place,
    pub on_change: Callback<Place>,
}

#[component]
pub fn Networks(Props { excerpt, place, on_change }: &Props) -> Html {
    let frame = use_frame();
    let query = NetworkQuery { frame, ..place.query.clone() };
    let app = use_app();
    let scope = app.view.scope.clone();
    let network = use_call(DrawNetwork { query, scope, excerpt: excerpt.as_deref().cloned() });
    let Some(network) = network else {
        return html! { <p class="card muted network-wait" role="status">{ "Laying out the networks…" }</p> };
    };

    let change = |change: fn(&mut Place, Option<Selection>)| {
        let place = place.clone();
        on_change.reform(move |selection| {
            let mut place = place.clone();
            change(&mut place, selection);
            place
        })
    };
    let on_select = app.on({
        let (network, select) =
            (network.clone(), change(|place, selection| place.selection = selection));
        move |app, selection: Option<Selection>| match &selection {
            Some(Selection::Entry(form)) if describe::is_feature(&network, form) => {
                app.on_show_posts(PostQuery { search: form.clone(), ..PostQuery::default() })
                    .emit(());
            }
            _ => select.emit(selection),
        }
    });
    let on_focus = change(|place, selection| {
        place.query.focus = match &selection {
            Some(Selection::Entry(form) | Selection::Edge { a: form, .. }) => Some(form.clone()),
            _ => None,
        };
        place.selection = selection;
    });
    let on_query = on_change.reform({
        let selection = place.selection.clone();
        move |query| Place { query, selection: selection.clone() }
    });
    let on_found = Callback::from({
        let (network, on_select, on_focus) = (network.clone(), on_select.clone(), on_focus.clone());
        let (query, on_query) = (place.query.clone(), on_query.clone());
        move |found: Selection| match (describe::find(&network, &found), &found) {
            (Some(_), _) => on_select.emit(Some(found)),
            (None, Selection::Entry(form)) if query.subject == NetworkSubject::Chosen => {
                on_query.emit(figure::moved(&query, form, Some(figure::CHOSEN)));
            }
            (None, _) => on_focus.emit(Some(found)),
        }
    });
    let search = html! { <search::Search excerpt={excerpt.clone()} {on_found} /> };
    html! {
        <section class="card network" aria-label="Networks">
            { controls::toolbar(&place.query, frame, &network, &on_query, search, excerpt.is_none()) }
            <view::NetworkView network={network.clone()} selection={place.selection.clone()}
                {frame} on_select={on_select.clone()} on_focus={on_focus.clone()}>
                { controls::focus(place, &network, &on_focus) }
                { figure::buttons(place, on_change) }
            </view::NetworkView>
            { figure::lists(&place.query, &on_query) }
            if (place.query.subject, network.subject) == (NetworkSubject::Learned, NetworkSubject::Telling)
                && place.query.focus.is_none() && place.query.relation != Some(Relation::Inconsistent) {
                <p class="muted">{ "Too little was learned along these edges to draw, so these are the most telling entries." }</p>
            }
            <outline::Outline {network} {on_select} />
        </section>
    }
}

#[hook]
fn use_frame() -> Frame {
    let measure = || match window().inner_width().ok().and_then(|width| width.as_f64()) {
        Some(..NARROW) => Frame::Tall,
        _ => Frame::Wide,
    };
    let frame = use_state_eq(measure);
    let setter = frame.setter();
    use_effect_with((), move |()| {
        let listener = EventListener::new(&window(), "resize", move |_| setter.set(measure()));
        || drop(listener)
    });
    *frame
}
