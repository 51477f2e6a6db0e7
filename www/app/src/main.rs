//! The page. It shows plain data and never links the engine, which runs in a worker.

mod accuracy;
mod actions;
mod app;
mod corrections;
mod demos;
mod double_click;
mod engine;
mod evidence;
mod findings;
mod format;
mod graph;
mod intake;
mod korean;
mod offline;
mod place;
mod progress;
mod question;
mod research;
mod results;
mod saved;
mod scope;
mod setup;
mod share;
mod shell;
mod start;
mod state;
mod theme;
mod themes;
mod widgets;
mod workers;

use yew::prelude::*;

#[component]
fn Root() -> Html {
    html! { <app::Provider><shell::Shell /></app::Provider> }
}

fn main() {
    yew::Renderer::<Root>::with_root(start::part("app")).render();
}
