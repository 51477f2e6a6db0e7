//! The Themes tab: what is praised and blamed, and what to fix first.

mod bars;
mod cards;
mod editor;
mod ranking;

use sentiloom::view::Theme;
use sentiloom_protocol::ListThemes;
use yew::prelude::*;

use crate::app::{App, use_app, use_call};
use crate::widgets::working;
use editor::ThemeEditor;

#[component]
pub fn ThemesTab() -> Html {
    let app = use_app();
    // The place of the theme being edited; one past the last stands for a new one.
    let editing = use_state(|| None::<usize>);
    let Some(table) = use_call(ListThemes(app.view.scope.clone())) else { return working() };
    let own = &app.settings.findings.themes;
    let found = || table.themes.iter().map(|it| it.theme.clone()).collect();
    let themes: Vec<Theme> = own.clone().unwrap_or_else(found);
    let count = themes.len();
    let edit = Callback::from({
        let editing = editing.setter();
        move |place| editing.set(place)
    });
    let on_edit = |theme: &Theme| {
        let place = themes.iter().position(|it| it == theme);
        edit.reform(move |_| place)
    };
    html! {
        <>
            <section class="card" aria-label="Themes">
                <div class="heading wrapping inline">
                    <h2>{ "What to fix first" }</h2>
                    <div class="toolbar">
                        <button class="button" disabled={count >= Theme::MOST} onclick={edit.reform(move |_| Some(count))}>{ "Add a theme" }</button>
                        if own.is_some() { <button class="button quiet" onclick={app.on(|app, _| discard_edits(app))}>{ "Discard edits" }</button> }
                    </div>
                </div>
                if table.themes.is_empty() {
                    <p class="muted">{ "There are no themes. A theme is found once several posts give an opinion of the same thing. You can add your own by their words." }</p>
                } else {
                    { ranking::table(&app, &table, on_edit) }
                }
            </section>
            <cards::Cards table={table.clone()} />
            if let Some(place) = *editing { <ThemeEditor themes={themes.clone()} {place} on_close={edit.reform(|()| None)} /> }
        </>
    }
}

fn discard_edits(app: &App) {
    app.spawn(async |app| {
        let text = "The themes that Sentiloom finds will take the place of yours.";
        if app.ask("Discard your edits to the themes?", text, &["Discard"]).await.is_some() {
            app.change_findings(|it| it.themes = None);
        }
    });
}
