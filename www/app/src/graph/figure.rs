//! The entries that the user has chosen for a figure, or hidden from it.

use sentiloom::view::NetworkQuery;
use yew::prelude::*;

use super::Place;
use crate::state::Selection;
use crate::widgets::{Icon, icon};

type List = fn(&mut NetworkQuery) -> &mut Vec<String>;

pub const CHOSEN: List = |query| &mut query.chosen;
const HIDDEN: List = |query| &mut query.hidden;

/// `query` with an entry in one of the lists, or in neither.
pub fn moved(query: &NetworkQuery, form: &str, to: Option<List>) -> NetworkQuery {
    let mut query = query.clone();
    [CHOSEN, HIDDEN].into_iter().for_each(|list| list(&mut query).retain(|it| it != form));
    to.inspect(|list| list(&mut query).push(form.to_owned()));
    query.focus.take_if(|focus| query.hidden.contains(focus));
    query
}

/// For the entry that is selected.
pub fn buttons(Place { query, selection }: &Place, on_change: &Callback<Place>) -> Html {
    let Some(Selection::Entry(form)) = selection else { return Html::default() };
    let is_chosen = query.chosen.contains(form);
    let keep = Place {
        query: moved(query, form, (!is_chosen).then_some(CHOSEN)),
        selection: selection.clone(),
    };
    let hide = Place { query: moved(query, form, Some(HIDDEN)), selection: None };
    html! {
        <>
            <button class="button" aria-pressed={is_chosen.to_string()} onclick={on_change.reform(move |_| keep.clone())}>{ "Keep in the picture" }</button>
            <button class="button" onclick={on_change.reform(move |_| hide.clone())}>{ "Hide" }</button>
        </>
    }
}

pub fn lists(query: &NetworkQuery, on_query: &Callback<NetworkQuery>) -> Html {
    let list = |(title, forms): (&'static str, &Vec<String>)| {
        let chip = |form: &String| {
            let without = moved(query, form, None);
            html! {
                <button class="chip" title="Take it off this list" onclick={on_query.reform(move |_| without.clone())}>
                    <bdi>{ form }</bdi>{ icon(Icon::Close) }
                </button>
            }
        };
        (!forms.is_empty()).then(|| html! {
            <div class="chips" role="group" aria-label={title}><span class="muted">{ title }</span>{ for forms.iter().map(chip) }</div>
        })
    };
    [("Kept", &query.chosen), ("Hidden", &query.hidden)].into_iter().filter_map(list).collect()
}
