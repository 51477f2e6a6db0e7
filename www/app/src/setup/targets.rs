//! Chooses what the posts are about.

use std::mem::discriminant;

use sentiloom::settings::{Target, Targets};
use sentiloom_protocol::{ColumnValues, CountMentions};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::app::{App, use_app, use_setup_call};
use crate::format::{counted, grouped};
use crate::widgets::{Icon, Text, icon, icon_button, select, split_list};

#[component]
pub fn TargetPicker() -> Html {
    let app = use_app();
    // Trying another option does not cost the names typed so far.
    let names = use_mut_ref(Vec::new);
    let Some(overview) = app.chosen_overview() else { return Html::default() };
    let current = &app.chosen().targets;
    if let Targets::Named(targets) = current {
        names.replace(targets.clone());
    }

    let option = |title: &'static str, about: &'static str, targets: Targets| {
        let checked = discriminant(&targets) == discriminant(current);
        let onchange = app.on(move |app, _| app.configure(|it| it.targets = targets.clone()));
        html! {
            <label class="option">
                <input type="radio" name="targets" {checked} {onchange} />
                <span><strong>{ title }</strong><span class="muted">{ " " }{ about }</span></span>
            </label>
        }
    };
    let column = overview.suggested_column.as_ref().or(overview.columns.first());
    html! {
        <section class="card" role="group" aria-labelledby="targets-title">
            <h2 id="targets-title">{ "What are the posts about?" }</h2>
            { option("The whole post", "Each post is about its own subject, as a review is.", Targets::WholePost) }
            if let Some(column) = column {
                { option("A column says", "Each post has its target in a column.", Targets::Column(column.clone())) }
            }
            if let Targets::Column(name) = current { <ColumnChoice name={name.clone()} /> }
            { option("Names I choose", "Only posts that name one of them are judged.", Targets::Named(names.borrow().clone())) }
            if let Targets::Named(targets) = current {
                <Names targets={targets.clone()} />
            }
            { suggestions(&app) }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct ColumnProps {
    name: String,
}

#[component]
fn ColumnChoice(props: &ColumnProps) -> Html {
    let app = use_app();
    let values = use_setup_call(ColumnValues(props.name.clone(), 8));
    let columns = app.chosen_overview().into_iter().flat_map(|overview| &overview.columns);
    let choose = app.on(|app, name| app.configure(|it| it.targets = Targets::Column(name)));
    html! {
        <div class="nested">
            { select("Target column", columns.map(|name| (name.clone(), name.clone())), &props.name, choose) }
            if let Some(page) = values {
                <p class="chips">
                    for row in &page.rows {
                        <span class="chip"><bdi>{ &row.value }</bdi><span class="muted">{ grouped(row.posts) }</span></span>
                    }
                    if page.total as usize > page.rows.len() {
                        <span class="muted">{ format!("{} in all", counted(page.total, "target")) }</span>
                    }
                </p>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct NamesProps {
    targets: Vec<Target>,
}

#[component]
fn Names(props: &NamesProps) -> Html {
    let app = use_app();
    let counts = use_setup_call(CountMentions(props.targets.clone()));
    let counts = counts.filter(|counts| counts.len() == props.targets.len());
    let input = use_node_ref();
    // Also when the box is left, so that a name typed just before Analyze counts.
    let add_typed = app.on({
        let input = input.clone();
        move |app, event: Event| {
            event.prevent_default();
            let Some(input) = input.cast::<HtmlInputElement>() else { return };
            add(app, input.value().trim());
            input.set_value("");
        }
    });

    let row = |(index, target): (usize, &Target)| {
        let set_aliases = app.on(move |app, text: String| {
            edit(app, |targets| targets[index].aliases = split_list(&text));
        });
        let remove = app.on(move |app, _| edit(app, |targets| drop(targets.remove(index))));
        let count = counts.as_ref().map(|counts| counts[index]);
        html! {
            <li>
                <div>
                    <strong><bdi>{ &target.name }</bdi></strong>
                    <p class={if count == Some(0) { "danger" } else { "muted" }}>{ match count {
                        None => "Counting…".to_owned(),
                        Some(0) => "In no post. Check the spelling.".to_owned(),
                        Some(count) => format!("In {}", counted(count, "post")),
                    } }</p>
                </div>
                <Text label={format!("Other names for {}", target.name)} value={target.aliases.join(", ")}
                    placeholder="Separated by commas" on_change={set_aliases} />
                { icon_button(Icon::Close, format!("Remove {}", target.name), true, remove) }
            </li>
        }
    };
    html! {
        <div class="nested">
            <form class="toolbar" onsubmit={add_typed.reform(Event::from)}>
                <label class="field grow">
                    <span>{ "Target name" }</span>
                    <input type="text" ref={input} placeholder="A brand, a film, a person" onchange={add_typed} />
                </label>
                <button class="button">{ "Add" }</button>
            </form>
            <ul class="named">{ for props.targets.iter().enumerate().map(row) }</ul>
        </div>
    }
}

fn suggestions(app: &App) -> Html {
    let is_chosen = |name: &str| matches!(&app.chosen().targets, Targets::Named(targets) if targets.iter().any(|it| it.name == name));
    let suggested =
        app.chosen_overview().into_iter().flat_map(|overview| &overview.suggested_targets);
    let suggested: Vec<_> = suggested.filter(|it| !is_chosen(&it.name)).collect();
    if suggested.is_empty() {
        return Html::default();
    }
    html! {
        <div class="nested chips" role="group" aria-label="Frequent names">
            for suggestion in suggested {
                <button class="chip" title={format!("Named in {}", counted(suggestion.posts, "post"))}
                    onclick={let name = suggestion.name.clone(); app.on(move |app, _| add(app, &name))}>
                    { icon(Icon::Plus) }<bdi>{ &suggestion.name }</bdi>
                    <span class="muted">{ grouped(suggestion.posts) }</span>
                </button>
            }
        </div>
    }
}

fn add(app: &App, name: &str) {
    edit(app, |targets| {
        if !name.is_empty() && !targets.iter().any(|target| target.name.eq_ignore_ascii_case(name))
        {
            targets.push(Target::new(name));
        }
    });
}

fn edit(app: &App, change: impl FnOnce(&mut Vec<Target>)) {
    app.configure(|settings| {
        let mut targets = match std::mem::take(&mut settings.targets) {
            Targets::Named(targets) => targets,
            _ => Vec::new(),
        };
        change(&mut targets);
        settings.targets = Targets::Named(targets);
    });
}
