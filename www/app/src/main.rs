//! The page. It shows plain data and never links the engine, which runs in a worker.

mod actions;
mod app;
mod engine;
mod history;
mod results;
mod state;

use sentiloom_protocol::NamedBlob;
use yew::prelude::*;

#[component]
fn Shell() -> Html {
    let app = app::use_app();
    history::use_history();
    let onchange = app.on(|app, event: Event| {
        let input: web_sys::HtmlInputElement = event.target_unchecked_into();
        let file = input.files().and_then(|files| files.get(0));
        let files = file.map(|file| NamedBlob { name: file.name(), blob: file.into() });
        app.spawn(async |app| {
            app.load(files.into_iter().collect(), Default::default()).await;
            app.analyze().await;
        });
    });
    html! {
        <main>
            <input type="file" {onchange} />
            <p role="alert">{ app.error.clone() }</p>
            if app.summary.is_some() { <results::Results /> }
        </main>
    }
}

#[component]
fn Root() -> Html {
    html! { <app::Provider><Shell /></app::Provider> }
}

fn main() {
    yew::Renderer::<Root>::new().render();
}
