//! The lexicons that the user brought: what they do, and where they disagree.

use sentiloom::view::Polarity;
use yew::prelude::*;

use crate::app::use_app;
use crate::format::{counted, grouped, signed};
use crate::widgets::{check, pager, use_window};

#[component]
pub fn Lexicons() -> Html {
    let app = use_app();
    let (window, turn) = use_window(app.revision, 10);
    let Some(report) = app.chosen_overview().map(|it| &it.lexicons) else { return Html::default() };
    let usage = app.chosen().lexicons;
    let set_replace = app.on(|app, on| app.configure(|it| it.lexicons.replace_built_in = on));
    let set_seeds = app.on(|app, on| app.configure(|it| it.lexicons.as_seeds = on));
    let disagreements = &report.disagreements;
    let value = |value: &Option<f32>| {
        html! { <td class={classes!("figure", value.map(|it| Polarity::of(it).name()))}>{ value.map(signed) }</td> }
    };
    html! {
        <section class="card" aria-labelledby="lexicons-title">
            <h2 id="lexicons-title">{ "Your lexicons" }</h2>
            <table class="data">
                <thead><tr>
                    <th>{ "File" }</th>
                    for name in ["Positive", "Negative", "Neither"] { <th class="figure">{ name }</th> }
                </tr></thead>
                <tbody>
                    for lexicon in &report.lexicons {
                        <tr>
                            <td>{ &lexicon.name }</td>
                            for count in [lexicon.positive, lexicon.negative, lexicon.neutral] {
                                <td class="figure">{ grouped(count) }</td>
                            }
                        </tr>
                    }
                </tbody>
            </table>
            { check("Replace the built-in lexicon, instead of adding to it", usage.replace_built_in, set_replace) }
            { check("Fix their entries as seeds, so that the posts cannot move them", usage.as_seeds, set_seeds) }
            if !disagreements.is_empty() {
                <details>
                    <summary>{ format!("They disagree on {}", counted(disagreements.len() as u32, "word")) }</summary>
                    <table class="data">
                        <thead><tr>
                            <th>{ "Word" }</th>
                            for lexicon in &report.lexicons { <th class="figure">{ &lexicon.name }</th> }
                        </tr></thead>
                        <tbody>
                            for row in &disagreements[window.within(disagreements.len())] {
                                <tr><td>{ &row.word }</td>{ for row.values.iter().map(value) }</tr>
                            }
                        </tbody>
                    </table>
                    { pager(window, disagreements.len() as u32, &turn) }
                </details>
            }
        </section>
    }
}
