//! The lexicon as a table to search and sort.

use sentiloom::view::{Entry, Export, Kind, Origin, Polarity};
use sentiloom_protocol::{EntryOrder, EntryQuery, ListEntries};
use yew::prelude::*;

use super::exports::download_button;
use super::shifts::{ShiftedList, ShifterList, Shifts};
use crate::app::{App, use_app, use_call};
use crate::corrections::YourCorrections;
use crate::format::{counted, grouped};
use crate::widgets::{foot_pager, is_selected, or_none, pager, phrase, search, select, working};

const ORIGINS: [Origin; 5] =
    [Origin::Discovered, Origin::Flipped, Origin::Prior, Origin::Seed, Origin::Corrected];

fn origin_name(origin: Origin) -> &'static str {
    match origin {
        Origin::Prior => "built-in dictionary",
        Origin::Corrected => "pinned by you",
        other => other.name(),
    }
}

fn set<T: 'static>(app: &App, change: impl Fn(&mut EntryQuery, T) + 'static) -> Callback<T> {
    app.on(move |app, value| app.adjust(|view| change(&mut view.entries, value)))
}

#[component]
pub fn LexiconTab() -> Html {
    let app = use_app();
    let query = &app.view.entries;
    let kinds = or_none("any", &[Kind::Expression, Kind::Cue], |it| it.name().into());
    let polarities =
        or_none("any", &[Polarity::Positive, Polarity::Negative], |it| it.name().into());
    let origins = or_none("any", &ORIGINS, |&it| origin_name(it).into());
    let origins = origins.into_iter().map(|(origin, name)| ((origin, false), name));
    let origins = origins.chain([((None, true), "shifted from its seed".to_owned())]);
    let is_shifted = app.view.shifts != Shifts::Off;
    let set_origin = app.on(|app, (origin, is_shifted)| {
        let shifts = if is_shifted { Shifts::All } else { Shifts::Off };
        app.adjust(|view| (view.entries.origin, view.shifts) = (origin, shifts));
    });
    let lengths = [(false, "any".to_owned()), (true, "phrases".to_owned())];
    html! {
        <>
            <YourCorrections />
            <section class="card" aria-label="Entries">
                <div class="toolbar">
                    if !is_shifted {
                        { search("Search the lexicon", &query.search, set(&app, |it, text| it.search = text)) }
                        { select("Kind", kinds, &query.kind, set(&app, |it, kind| it.kind = kind)) }
                        { select("Polarity", polarities, &query.polarity, set(&app, |it, sign| it.polarity = sign)) }
                        { select("Length", lengths, &query.phrases, set(&app, |it, phrases| it.phrases = phrases)) }
                    }
                    { select("Origin", origins, &(query.origin.filter(|_| !is_shifted), is_shifted), set_origin) }
                    { download_button(&app, if is_shifted { Export::Shifted } else { Export::LexiconCsv }) }
                </div>
                if is_shifted { <ShiftedList /> } else { <Entries /> }
            </section>
            if is_shifted { <ShifterList /> }
        </>
    }
}

#[component]
fn Entries() -> Html {
    let app = use_app();
    let (window, turn) = app.window(50);
    let query = EntryQuery { scope: app.view.scope.clone(), ..app.view.entries.clone() };
    let Some(page) = use_call(ListEntries(query, window)) else { return working() };
    let within = if app.view.scope.is_whole() { "" } else { " that these posts hold" };
    html! {
        <div>
            <div class="list-head">
                <span class="muted" role="status">{ counted(page.total, "entry") }{ within }</span>
                { pager(window, page.total, &turn) }
            </div>
            <table class="data lexicon">
                <thead><tr>
                    { header(&app, "#", "figure", EntryOrder::Telling) }
                    { header(&app, "Word or phrase", "", EntryOrder::Expression) }
                    <th class="optional">{ "Kind" }</th>
                    <th class="optional">{ "Origin" }</th>
                    { header(&app, "P(positive)", "figure", EntryOrder::Probability) }
                    { header(&app, "Posts", "figure", EntryOrder::Posts) }
                    { header(&app, "Confidence", "figure optional", EntryOrder::Confidence) }
                </tr></thead>
                <tbody>
                    { for page.rows.iter().map(|(id, entry)| row(&app, id.0 + 1, entry)) }
                </tbody>
            </table>
            { foot_pager(window, page.total, &turn) }
        </div>
    }
}

fn header(app: &App, title: &'static str, class: &'static str, order: EntryOrder) -> Html {
    let query = &app.view.entries;
    let rises = matches!(order, EntryOrder::Telling | EntryOrder::Expression) != query.reversed;
    let sort = (query.order == order).then_some(if rises { "ascending" } else { "descending" });
    let onclick =
        set(app, move |it, _| (it.reversed, it.order) = (it.order == order && !it.reversed, order));
    let label = (order == EntryOrder::Telling).then_some("Rank, the most telling first");
    html! {
        <th {class} aria-sort={sort}><button aria-label={label} title={label} {onclick}>{ title }</button></th>
    }
}

fn row(app: &App, rank: u32, entry: &Entry) -> Html {
    let variants: Vec<&str> = entry.variants.iter().take(3).map(String::as_str).collect();
    html! {
        <tr key={entry.normal_form.clone()} class={classes!(is_selected(app, &entry.normal_form).then_some("selected"))}>
            <td class="figure muted">{ grouped(rank) }</td>
            <td>{ phrase(app, entry) }<span class="muted optional variants">{ variants.join(", ") }</span></td>
            <td class="muted optional">{ entry.kind.name() }</td>
            <td class="muted optional">{ origin_name(entry.origin) }</td>
            <td class="figure">{ format!("{:.2}", entry.probability) }</td>
            <td class="figure">{ grouped(entry.posts) }</td>
            <td class="figure optional">
                <span class="meter" style={format!("--share:{:.0}%", entry.confidence * 100.0)} />
                { format!("{:.2}", entry.confidence) }
            </td>
        </tr>
    }
}
