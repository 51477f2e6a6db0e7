//! Finds an entry, drawn or not.

use std::rc::Rc;

use sentiloom::view::{Entry, Excerpt};
use sentiloom_protocol::{EntryQuery, ListEntries, Window};
use yew::prelude::*;

use crate::app::use_app;
use crate::state::Selection;
use crate::widgets::{sign, value_of};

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
    let active = use_state(|| 0);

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

    let (set_text, set_active) = (text.setter(), active.setter());
    let on_input = Callback::from(move |text| {
        set_text.set(text);
        set_active.set(0);
    });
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
    let count = matches.map_or(0, Vec::len);
    let at = (*active).min(count.saturating_sub(1));
    let chosen = matches.and_then(|found| found.get(at)).map(|entry| entry.normal_form.clone());
    let onkeydown = {
        let on_input = on_input.clone();
        move |event: KeyboardEvent| {
            match event.key().as_str() {
                _ if count == 0 || event.is_composing() => return,
                "ArrowDown" => active.set((at + 1) % count),
                "ArrowUp" => active.set((at + count - 1) % count),
                "Escape" => on_input.emit(String::new()),
                _ => return,
            }
            event.prevent_default();
        }
    };
    let onsubmit = pick.reform(move |event: SubmitEvent| {
        event.prevent_default();
        chosen.clone()
    });
    let option = |(place, entry): (usize, &Entry)| {
        let form = entry.normal_form.clone();
        html! {
            <button type="button" role="option" id={format!("match-{place}")} tabindex="-1"
                aria-selected={(place == at).to_string()}
                class={classes!("chip", entry.polarity.name(), (place == at).then_some("selected"))}
                onclick={pick.reform(move |_| Some(form.clone()))}>
                { sign(entry.polarity) }<bdi>{ &entry.expression }</bdi>
            </button>
        }
    };
    html! {
        <form class="network-search" role="search" {onsubmit}>
            <label class="field grow">
                <span>{ "Find an entry" }</span>
                <input type="search" role="combobox" spellcheck="false" value={(*text).clone()} {onkeydown}
                    aria-expanded={(count > 0).to_string()} aria-controls={(count > 0).then_some("matches")}
                    aria-activedescendant={(count > 0).then(|| format!("match-{at}"))}
                    oninput={on_input.reform(|event: InputEvent| value_of(&event))} />
            </label>
            if let Some(found) = matches.filter(|_| count > 0) {
                <div class="card matches" id="matches" role="listbox" aria-label="Matches">
                    { for found.iter().enumerate().map(option) }
                </div>
            } else if matches.is_some() {
                <p class="card matches muted" role="status">{ "No entry holds these letters." }</p>
            }
        </form>
    }
}
