//! Finds an entry, drawn or not.

use std::rc::Rc;

use sentiloom::view::{Entry, Excerpt};
use sentiloom_protocol::{EntryQuery, ListEntries, Window};
use yew::prelude::*;

use crate::app::use_app;
use crate::state::Selection;
use crate::widgets::{search, sign};

const MOST_MATCHES: usize = 8;
/// Entries fetched, among which an exact match is put first.
const MOST_FETCHED: u32 = 200;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub excerpt: Option<Rc<Excerpt>>,
    pub on_found: Callback<Selection>,
}

#[component]
pub fn Search(props: &Props) -> Html {
    let app = use_app();
    let text = use_state(String::new);
    let matches = use_state(|| None::<Vec<Entry>>);

    let (setter, excerpt) = (matches.setter(), props.excerpt.clone());
    use_effect_with(text.trim().to_lowercase(), move |search| {
        let search = search.clone();
        app.spawn(async move |app| {
            let mut found: Vec<Entry> = match excerpt {
                _ if search.is_empty() => return setter.set(None),
                Some(excerpt) => {
                    let holds = |entry: &&Entry| entry.expression.to_lowercase().contains(&search);
                    excerpt.entries.iter().filter(holds).cloned().collect()
                }
                None => {
                    let query = EntryQuery { search: search.clone(), ..EntryQuery::default() };
                    let page = app.call(ListEntries(query, Window::first(MOST_FETCHED))).await;
                    page.into_iter().flat_map(|page| page.rows).map(|(_, entry)| entry).collect()
                }
            };
            if let Some(exact) = found.iter().position(|entry| entry.expression == search) {
                found[..=exact].rotate_right(1);
            }
            found.truncate(MOST_MATCHES);
            setter.set(Some(found));
        });
    });

    let setter = text.setter();
    let on_input = Callback::from(move |text| setter.set(text));
    let pick = Callback::from({
        let (on_input, on_found) = (on_input.clone(), props.on_found.clone());
        move |form: Option<String>| {
            if let Some(form) = form {
                on_input.emit(String::new());
                on_found.emit(Selection::Entry(form));
            }
        }
    });
    let matches = matches.as_ref().filter(|_| !text.trim().is_empty());
    let first = matches.and_then(|found| found.first()).map(|entry| entry.normal_form.clone());
    let onsubmit = pick.reform(move |event: SubmitEvent| {
        event.prevent_default();
        first.clone()
    });
    let button = |entry: &Entry| {
        let form = entry.normal_form.clone();
        html! {
            <button type="button" class={classes!("chip", entry.polarity.name())}
                onclick={pick.reform(move |_| Some(form.clone()))}>
                { sign(entry.polarity) }<bdi>{ &entry.expression }</bdi>
            </button>
        }
    };
    html! {
        <form class="network-search" role="search" {onsubmit}>
            { search("Find an entry", &text, on_input) }
            if let Some(found) = matches {
                <div class="card matches" role="status">
                    { for found.iter().map(button) }
                    if found.is_empty() { <span class="muted">{ "No entry holds these letters." }</span> }
                </div>
            }
        </form>
    }
}
