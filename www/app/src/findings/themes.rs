//! The table of themes by group.

use sentiloom::view::{Group, Polarity, Scope, Theme, ThemeProfile};
use yew::prelude::*;

use super::Compared;
use super::shares::{legend, share_cell, warnings};
use super::theme_editor::ThemeEditor;
use crate::app::use_app;
use crate::format::counted;
use crate::widgets::{pager, select, sign, use_window};

const GROUPS_SHOWN: u32 = 6;
const ENTRIES_SHOWN: usize = 3;

#[component]
pub fn Themes(Compared { comparison }: &Compared) -> Html {
    let app = use_app();
    let settings = &app.settings.findings;
    let among = settings.themes_among;
    let (window, turn) = use_window(settings.compare.clone(), GROUPS_SHOWN);
    // The place of the theme being edited; one past the last stands for a new one.
    let editing = use_state(|| None::<usize>);
    let edit = Callback::from({
        let editing = editing.setter();
        move |place| editing.set(place)
    });
    let themes: Vec<Theme> = comparison.themes.iter().map(|it| it.theme.clone()).collect();
    let count = themes.len();
    let groups = &comparison.groups[window.within(comparison.groups.len())];
    let named = groups.iter().map(|group| (group, Some(group.name.as_str())));
    let columns: Vec<(&Group, Option<&str>)> =
        std::iter::once((&comparison.all, None)).chain(named).collect();
    let choices = [
        (None, "All posts"),
        (Some(Polarity::Negative), "Negative posts"),
        (Some(Polarity::Positive), "Positive posts"),
    ];
    let choose = app.on(|app, among| app.change_findings(|it| it.themes_among = among));
    let discard = app.on(|app, _| {
        if gloo::utils::window().confirm_with_message("Discard your edits to the themes?")
            == Ok(true)
        {
            app.change_findings(|it| it.themes = None);
        }
    });
    let row = |(place, profile): (usize, &ThemeProfile)| {
        let part =
            Scope { verdict: among.map(Into::into), ..Scope::theme(&profile.theme.name, None) };
        html! {
            <tr>
                <th scope="row">
                    <button class="link theme-name" title={format!("Edit: {}", profile.theme.words.join(", "))}
                        onclick={edit.reform(move |_| Some(place))}><bdi>{ &profile.theme.name }</bdi></button>
                    { entries(profile, among) }
                </th>
                for &(group, _) in &columns {
                    { share_cell(&app, &group.themes[place], among.map_or("neutral", Polarity::name), group.scope.as_ref().map(|it| it.narrowed(&part))) }
                }
            </tr>
        }
    };
    html! {
        <section class="card" aria-label="Themes">
            <div class="heading wrapping inline">
                <h2>{ "Themes" }</h2>
                <div class="toolbar">
                    { select("Among", choices.map(|(among, name)| (among, name.to_owned())), &among, choose) }
                    <button class="button" disabled={count >= Theme::MOST} onclick={edit.reform(move |_| Some(count))}>{ "Add a theme" }</button>
                    if settings.themes.is_some() { <button class="button quiet" onclick={discard}>{ "Discard edits" }</button> }
                    { pager(window, comparison.groups.len() as u32, &turn) }
                </div>
            </div>
            if themes.is_empty() {
                <p class="muted">{ "There are no themes. Finding them takes about a thousand posts; add your own by their words." }</p>
            } else {
                <div class="sideways">
                    <table class="data share-table">
                        <thead><tr>
                            <th scope="col">{ "Theme (click to edit)" }</th>
                            for (group, _) in &columns {
                                <th scope="col">
                                    <bdi class="group-name">{ &group.name }</bdi>
                                    <div>{ format!("of {}", counted(group.themes[0].of, "post")) }</div>
                                    { warnings(group) }
                                </th>
                            }
                        </tr></thead>
                        <tbody>{ for comparison.themes.iter().enumerate().map(row) }</tbody>
                    </table>
                </div>
                { legend(!groups.is_empty()) }
            }
            if let Some(place) = *editing { <ThemeEditor {themes} {place} on_close={edit.reform(|()| None)} /> }
        </section>
    }
}

/// What its posts most say in praise and in blame.
fn entries(profile: &ThemeProfile, among: Option<Polarity>) -> Html {
    let sides = [(Polarity::Positive, &profile.praise), (Polarity::Negative, &profile.blame)];
    let shown = sides
        .into_iter()
        .filter(|(side, entries)| !entries.is_empty() && among.is_none_or(|it| it == *side));
    html! {
        for (side, entries) in shown {
            <div class={classes!("theme-entries", side.name())}>
                { sign(side) }{ " " }<bdi>{ entries[..entries.len().min(ENTRIES_SHOWN)].join(", ") }</bdi>
            </div>
        }
    }
}
