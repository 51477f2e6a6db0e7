//! The choice of network, the filters, and the focus.

use sentiloom::view::{Frame, Kind, Network, NetworkQuery, NetworkSubject, Relation, grouped};
use yew::prelude::*;

use super::{Place, describe};
use crate::state::Selection;
use crate::widgets::select;

/// A drop-down list for one field of the query.
fn choice<T>(
    label: &'static str,
    options: Vec<(T, String)>,
    field: fn(&mut NetworkQuery) -> &mut T,
    query: &NetworkQuery,
    on_query: &Callback<NetworkQuery>,
) -> Html {
    let variants = options.into_iter().map(|(value, name)| {
        let mut variant = query.clone();
        *field(&mut variant) = value;
        (variant, name)
    });
    select(label, variants.collect::<Vec<_>>(), query, on_query.clone())
}

pub fn toolbar(
    query: &NetworkQuery,
    frame: Frame,
    network: &Network,
    on_query: &Callback<NetworkQuery>,
    search: Html,
    has_posts: bool,
) -> Html {
    let subjects = [
        (NetworkSubject::Learned, "What was learned"),
        (NetworkSubject::Telling, "The most telling"),
        (NetworkSubject::Features, "Features and opinions"),
        (NetworkSubject::Chosen, "Only what I choose"),
    ];
    let subjects = subjects.into_iter().filter(|it| has_posts || it.0 != NetworkSubject::Features);
    let subjects = subjects.map(|(subject, name)| (subject, name.to_owned())).collect();
    let relations = vec![
        (None, "Both".to_owned()),
        (Some(Relation::Consistent), "Consistency".to_owned()),
        (Some(Relation::Inconsistent), "Inconsistency".to_owned()),
    ];
    let kinds = vec![
        (None, "All".to_owned()),
        (Some(Kind::Expression), "Expressions".to_owned()),
        (Some(Kind::Cue), "Cues".to_owned()),
    ];
    let mut sizes = vec![(None, format!("Top {}", frame.room(query.focus.is_some())))];
    for size in [150, 500, 2000, Network::MOST_NODES] {
        let holds_all = size >= network.total_entries;
        if holds_all && query.entries.is_none_or(|chosen| chosen <= size) {
            sizes.push((Some(size), "All".to_owned()));
            break;
        }
        sizes.push((Some(size), format!("Top {}", grouped(size))));
    }
    let floors = |steps: &[f32], name: fn(f32) -> String| {
        let steps = steps.iter().map(|&step| (step, format!("≥ {}", name(step))));
        [(0.0, "Any".to_owned())].into_iter().chain(steps).collect()
    };
    let weights = floors(&[1.0, 2.0, 3.0, 5.0, 10.0, 25.0, 100.0], |weight| format!("{weight:.0}"));
    let confidences = floors(&[0.25, 0.5, 0.75, 0.9], |share| format!("{:.0}%", 100.0 * share));
    let edges = vec![(false, "Strongest".to_owned()), (true, "All".to_owned())];
    html! {
        <div class="toolbar">
            { search }
            { choice("Show", subjects, |it| &mut it.subject, query, on_query) }
            if query.subject != NetworkSubject::Features {
                { choice("Network", relations, |it| &mut it.relation, query, on_query) }
                { choice("Entries", sizes, |it| &mut it.entries, query, on_query) }
                { choice("Edges", edges, |it| &mut it.all_edges, query, on_query) }
                { choice("Kind", kinds, |it| &mut it.kind, query, on_query) }
                { choice("Weight", weights, |it| &mut it.min_weight, query, on_query) }
                { choice("Confidence", confidences, |it| &mut it.min_confidence, query, on_query) }
            }
        </div>
    }
}

/// The way into a selection's neighbourhood, and the way back out.
pub fn focus(place: &Place, network: &Network, on_focus: &Callback<Option<Selection>>) -> Html {
    let focus = place.query.focus.as_ref();
    let offer = place.selection.clone().and_then(|selection| {
        let label = match (&selection, describe::find(network, &selection)) {
            (Selection::Entry(form) | Selection::Edge { a: form, .. }, _)
                if Some(form) == focus =>
            {
                return None;
            }
            (Selection::Entry(_), Some(_)) => "Show its neighbours",
            (Selection::Entry(_) | Selection::Edge { .. }, None) => "Show the hidden selection",
            _ => return None,
        };
        let onclick = on_focus.reform(move |_| Some(selection.clone()));
        Some(html! { <button class="button" {onclick}>{ label }</button> })
    });
    html! {
        <>
            { offer }
            if focus.is_some() {
                <button class="button" onclick={on_focus.reform(|_| None)}>{ "Back to the overview" }</button>
            }
        </>
    }
}
