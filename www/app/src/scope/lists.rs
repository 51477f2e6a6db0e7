//! The panels that choose targets, and values of a column.

use sentiloom::view::Condition;
use sentiloom_protocol::ColumnValues;
use yew::prelude::*;

use super::picker::Props;
use super::use_facets;
use crate::app::{use_app, use_call};
use crate::format::grouped;
use crate::widgets::{search, select};

const ROWS_SHOWN: usize = 60;
/// With more than this, there is a box to find one.
const FEW: usize = 8;
const MOST_VALUES: u32 = 2000;

#[component]
pub fn Targets(props: &Props) -> Html {
    let facets = use_facets();
    let on_change = props.set(|scope, targets| scope.targets = targets);
    html! {
        <Checklist label="Find a target" all={facets.targets.clone()} chosen={props.scope.targets.clone()} {on_change} />
    }
}

#[component]
pub fn Columns(props: &Props) -> Html {
    let app = use_app();
    let values_of = |condition: &Condition| match condition {
        Condition::Column { name, values } => Some((name.clone(), values.clone())),
        _ => None,
    };
    let in_scope: Vec<_> = props.scope.meeting.iter().filter_map(values_of).collect();
    let first = in_scope.last().map(|(name, _)| name).or(app.columns().first());
    let column = use_state(|| first.cloned().unwrap_or_default());
    let page = use_call(ColumnValues((*column).clone(), MOST_VALUES));
    let rows = page.iter().flat_map(|page| &page.rows);
    let all: Vec<_> = rows.map(|row| (row.value.clone(), row.posts)).collect();
    let chosen = in_scope.into_iter().find(|(name, _)| *name == *column).unwrap_or_default().1;
    let name = (*column).clone();
    let on_change = props.set(move |scope, values: Vec<String>| {
        scope.meeting.retain(|it| values_of(it).is_none_or(|(own, _)| own != name));
        scope
            .meeting
            .extend((!values.is_empty()).then(|| Condition::Column { name: name.clone(), values }));
    });
    let (names, setter) =
        (app.columns().iter().map(|it| (it.clone(), it.clone())), column.setter());
    html! {
        <>
            { select("Column to go by", names, &*column, Callback::from(move |name| setter.set(name))) }
            <Checklist label="Find a value" {all} {chosen} {on_change} />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct ChecklistProps {
    label: &'static str,
    /// Each with its posts.
    all: Vec<(String, u32)>,
    chosen: Vec<String>,
    on_change: Callback<Vec<String>>,
}

#[component]
fn Checklist(ChecklistProps { label, all, chosen, on_change }: &ChecklistProps) -> Html {
    let typed = use_state(String::new);
    let wanted = typed.trim().to_lowercase();
    let found: Vec<_> =
        all.iter().filter(|(name, _)| name.to_lowercase().contains(&wanted)).collect();
    let shown =
        found.iter().enumerate().filter(|(at, it)| *at < ROWS_SHOWN || chosen.contains(&it.0));
    let shown: Vec<_> = shown.map(|(_, row)| *row).collect();
    let row = |(name, posts): &(String, u32)| {
        let checked = chosen.contains(name);
        let others = chosen.iter().filter(|&other| other != name);
        let toggled: Vec<String> = others.chain((!checked).then_some(name)).cloned().collect();
        html! {
            <label class="check choice" key={name.clone()}>
                <input type="checkbox" {checked} onchange={on_change.reform(move |_| toggled.clone())} />
                <bdi>{ name }</bdi><span class="muted figure" aria-hidden="true">{ grouped(*posts) }</span>
            </label>
        }
    };
    let (more, setter) = ((found.len() - shown.len()) as u32, typed.setter());
    html! {
        <>
            if all.len() > FEW || !typed.is_empty() { { search(label, &typed, Callback::from(move |text| setter.set(text))) } }
            <div class="choices">{ for shown.into_iter().map(row) }</div>
            if more > 0 { <p class="muted">{ format!("Type to find any of {} more.", grouped(more)) }</p> }
            if found.is_empty() && !wanted.is_empty() { <p class="muted">{ "None holds that." }</p> }
        </>
    }
}
