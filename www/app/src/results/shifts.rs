//! Expressions that shift the polarity of their seed, and the constructions that shift any word.

use sentiloom::view::{Effect, Export, Polarity, Shifter};
use sentiloom_protocol::{ListShifted, ListShifters, ShiftedRow};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::exports::download_button;
use crate::app::{App, use_app, use_call};
use crate::format::{counted, grouped};
use crate::widgets::{check, marked_text, pager, phrase};

/// The Lexicon tab's filter.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shifts {
    #[default]
    Off,
    All,
    /// Only those that reverse a polar seed.
    Polar,
}

#[component]
pub fn ShiftedList() -> Html {
    let app = use_app();
    let (polar_seeds_only, (window, turn)) = (app.view.shifts == Shifts::Polar, app.window(20));
    let page = use_call(ListShifted { polar_seeds_only, window });
    let restrict = app.on(|app, on| {
        app.adjust(|view| view.shifts = if on { Shifts::Polar } else { Shifts::All })
    });
    html! {
        <section class="stack" aria-label="Shifted expressions">
            <p class="muted">{ "Phrases whose polarity differs from that of their seed word, other than by a plain negation. They are found in all posts, whatever the scope." }</p>
            { check("Only those that reverse a polar seed", polar_seeds_only, restrict) }
            if let Some(page) = page {
                <div class="list-head">
                    <span class="muted" role="status">{ counted(page.total, "expression") }</span>
                    { pager(window, page.total, &turn) }
                </div>
                if page.total == 0 {
                    <p class="muted">{ "A shift shows only in many posts: bring some tens of thousands." }</p>
                } else {
                    <table class="data shifted">
                        <thead><tr>
                            <th>{ "Phrase" }</th>
                            <th>{ "Seed" }</th>
                            <th class="figure">{ "Posts" }</th>
                            <th class="optional">{ "Examples" }</th>
                        </tr></thead>
                        <tbody>{ for page.rows.iter().map(|shifted| row(&app, shifted)) }</tbody>
                    </table>
                }
            }
        </section>
    }
}

fn row(app: &App, ShiftedRow { entry, seed, seed_polarity, examples }: &ShiftedRow) -> Html {
    html! {
        <tr>
            <td>
                { phrase(app, entry) }
                <div class="muted">{ "Normal form: " }<bdi>{ &entry.normal_form }</bdi></div>
                if !entry.variants.is_empty() {
                    <div class="muted">{ "Also: " }<bdi>{ entry.variants.join(", ") }</bdi></div>
                }
            </td>
            <td><bdi>{ seed }</bdi><div class="muted">{ seed_polarity.map_or("neutral", Polarity::name) }</div></td>
            <td class="figure">{ grouped(entry.posts) }</td>
            <td class="optional">{ for examples.iter().map(|post| marked_text(app, &post.pieces)) }</td>
        </tr>
    }
}

#[component]
pub fn ShifterList() -> Html {
    let app = use_app();
    let Some(shifters) = use_call(ListShifters).filter(|shifters| !shifters.is_empty()) else {
        return Html::default();
    };
    let row = |Shifter { pattern, effect, seeds }: &Shifter| {
        let origin = seeds.map_or("built in".to_owned(), |seeds| {
            format!("found with {}", counted(seeds, "seed"))
        });
        html! {
            <tr>
                <td><bdi>{ pattern }</bdi></td>
                <td>{ if *effect == Effect::Reverses { "reverses" } else { "intensifies" } }</td>
                <td class="muted">{ origin }</td>
            </tr>
        }
    };
    html! {
        <section class="card" aria-label="Shifters and intensifiers">
            <h2>{ "Shifters and intensifiers" }</h2>
            <p class="muted">{ "These act on any word, shown as _. A hyphen starts a particle or an ending." }</p>
            <div class="toolbar">{ download_button(&app, Export::Shifters) }</div>
            <table class="data">
                <thead><tr><th>{ "Pattern" }</th><th>{ "Effect" }</th><th>{ "Origin" }</th></tr></thead>
                <tbody>{ for shifters.iter().map(row) }</tbody>
            </table>
        </section>
    }
}
