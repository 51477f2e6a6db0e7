//! The panel that chooses dates, and the time zone that they are reckoned in.

use js_sys::{Array, Date, Function, Intl, Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use yew::prelude::*;

use super::picker::Props;
use super::use_facets;
use crate::app::{App, use_app};
use crate::widgets::{choice, select, value_of};

const DAY_MS: f64 = 86_400e3;
const LATEST: [(u32, &str); 4] = [
    (7, "The last 7 days"),
    (30, "The last 30 days"),
    (90, "The last 90 days"),
    (365, "The last 365 days"),
];

/// As a field of dates and times takes it: "2025-08-31T23:59".
fn written(milliseconds: f64) -> String {
    let text = JsValue::from(Date::new(&milliseconds.into()).to_json()).as_string();
    text.unwrap_or_default().chars().take(16).collect()
}

/// The first or the last minute of a year, a month or a day.
fn spelled_out(date: &str, is_end: bool) -> String {
    if date.len() > "2025-08-31".len() {
        return date.replace(' ', "T");
    }
    let time = Date::new(&date.into());
    match date.len() {
        _ if !is_end => {}
        4 => _ = time.set_utc_full_year(time.get_utc_full_year() + 1),
        7 => _ = time.set_utc_month(time.get_utc_month() + 1),
        _ => _ = time.set_time(time.get_time() + DAY_MS),
    }
    written(time.get_time() - f64::from(u8::from(is_end)))
}

#[component]
pub fn Dates(props: &Props) -> Html {
    let (app, facets, scope) = (use_app(), use_facets(), &props.scope);
    let Some(days) = &facets.days else { return Html::default() };
    let (kind, length) = if facets.has_times { ("datetime-local", 16) } else { ("date", 10) };
    let field = |label: &'static str, is_end: bool| {
        let (own, whole) = if is_end { (&scope.to, &days.to) } else { (&scope.from, &days.from) };
        let value: String =
            spelled_out(own.as_ref().unwrap_or(whole), is_end).chars().take(length).collect();
        // A year that is half typed is not a date yet.
        let onchange =
            props.set(move |it, date| *if is_end { &mut it.to } else { &mut it.from } = Some(date));
        let onchange = move |event: Event| {
            let date = value_of(&event).replace('T', " ");
            if date.len() == length && !date.starts_with('0') {
                onchange.emit(date);
            }
        };
        html! { <label class="field"><span>{ label }</span><input type={kind} {value} {onchange} /></label> }
    };
    let latest = LATEST.into_iter().filter_map(|(count, name)| {
        let start = written(Date::parse(&days.to) - f64::from(count - 1) * DAY_MS);
        let dates =
            (Some(start.get(..10)?.to_owned()).filter(|it| *it > days.from)?, days.to.clone());
        let dates = (Some(dates.0), Some(dates.1));
        let is_chosen = (&scope.from, &scope.to) == (&dates.0, &dates.1);
        Some(choice(
            name.to_owned(),
            is_chosen,
            props.set(move |it, _| (it.from, it.to) = dates.clone()),
        ))
    });
    html! {
        <>
            <div class="choices">{ for latest }</div>
            <div class="fields">{ field("From", false) }{ field("To", true) }</div>
            if props.is_bar && facets.has_times { { zone_select(&app) } }
            <p class="muted">{ format!("The posts span {}.", days.name()) }</p>
        </>
    }
}

/// UTC, the user's own, and then all that the browser knows.
pub fn zone_select(app: &App) -> Html {
    let own = Intl::DateTimeFormat::new(&Array::new(), &Object::new()).resolved_options();
    let own = Reflect::get(&own, &"timeZone".into()).ok().and_then(|zone| zone.as_string());
    let known = Reflect::get(&js_sys::global(), &"Intl".into())
        .and_then(|intl| Reflect::get(&intl, &"supportedValuesOf".into()))
        .and_then(|list| {
            list.unchecked_into::<Function>().call1(&JsValue::NULL, &"timeZone".into())
        });
    let known = known.iter().flat_map(Array::from).filter_map(|zone| zone.as_string());
    let current = &app.view.scope.zone;
    let mut zones: Vec<String> = own.into_iter().chain(known).filter(|it| it != "UTC").collect();
    zones.extend(current.clone().filter(|zone| !zones.contains(zone)));
    let options = zones.into_iter().map(|zone| (Some(zone.clone()), zone.replace('_', " ")));
    let choose =
        app.on(|app, zone| app.navigate(|view| (view.scope.zone, view.periods) = (zone, None)));
    select("Time zone", [(None, "UTC".to_owned())].into_iter().chain(options), current, choose)
}
