//! The verdicts against the labels that the user's file has.

mod answers;
mod compare;
mod curve;
mod trials;

use sentiloom::view::{Label, Measure, PostQuality, Quality};
use sentiloom_protocol::Evaluate;
use yew::prelude::*;

pub use trials::Trials;

use super::tables;
use crate::app::{use_app, use_call};
use crate::format::{grouped, percent};
use crate::research;

#[component]
pub fn FileLabels() -> Html {
    let app = use_app();
    let Some(evaluated) = use_call(Evaluate(app.answers(), app.view.scope.clone())) else {
        return html! { <p class="muted" role="status">{ "Reading the labels…" }</p> };
    };
    let results = match &evaluated.measured {
        Err(message) => html! { <p class="notice" role="alert">{ message }</p> },
        Ok(quality) => html! {
            <>
                { tables::agreements(&app, "Against the file’s labels", &evaluated.agreements, None) }
                if let Some(posts) = &quality.posts {
                    <div class="columns">{ by_class(posts) }{ confusion(posts) }</div>
                }
                if app.is_research() && app.view.scope.is_whole() {
                    { compare::card(&app, quality) }
                    <curve::Curve sizes={evaluated.curve_sizes.clone()} quality={quality.clone()} />
                } else if app.is_research() {
                    <p class="muted">{ "Other methods are compared on all posts. Clear the scope to see them." }</p>
                }
            </>
        },
    };
    html! { <>{ answers::card(&app, &evaluated) }{ results }<div>{ research::switch(&app) }</div></> }
}

fn figure(value: f64) -> String {
    format!("{value:.3}")
}

fn cell(measure: Measure, quality: Option<&Quality>) -> String {
    quality.and_then(measure.of).map_or("–".to_owned(), figure)
}

/// A wide table or chart scrolls by itself, also from the keyboard.
fn scrolling(label: &'static str, content: Html) -> Html {
    html! { <div class="scrolling" role="group" aria-label={label} tabindex="0">{ content }</div> }
}

fn by_class(posts: &PostQuality) -> Html {
    let table = html! {
        <table class="data">
            <thead><tr>
                <th>{ "Class" }</th>
                for name in ["Precision", "Recall", "F", "True share", "Found share"] {
                    <th class="figure">{ name }</th>
                }
            </tr></thead>
            <tbody>
                for class in posts.classes {
                    <tr>
                        <th scope="row"><span class={classes!("badge", class.label.name())}>{ class.label.name() }</span></th>
                        for score in [class.scores.precision, class.scores.recall, class.scores.f] {
                            <td class="figure">{ figure(score) }</td>
                        }
                        for count in [class.labelled, class.found] {
                            <td class="figure">{ percent(count, posts.scored) }</td>
                        }
                    </tr>
                }
            </tbody>
        </table>
    };
    html! {
        <section class="card" aria-label="By class">
            <h2>{ "By class" }</h2>
            { scrolling("Scores by class", table) }
            <p class="muted">{ "Objective counts as neutral here." }</p>
        </section>
    }
}

fn confusion(posts: &PostQuality) -> Html {
    let rows = Label::ALL.into_iter().zip(posts.confusion).filter(|(_, counts)| *counts != [0; 4]);
    let row = |(label, counts): (Label, [u32; 4])| {
        let all: u32 = counts.iter().sum();
        html! {
            <tr>
                <th scope="row">{ format!("Labelled {}", label.name()) }</th>
                for count in counts {
                    <td class="figure" style={format!("--share:{:.2}", f64::from(count) / f64::from(all))}>
                        { grouped(count) }
                    </td>
                }
            </tr>
        }
    };
    let table = html! {
        <table class="data confusion">
            <thead><tr>
                <th>{ "Verdict" }</th>
                for label in Label::ALL { <th class="figure">{ label.name() }</th> }
            </tr></thead>
            <tbody>{ for rows.map(row) }</tbody>
        </table>
    };
    html! {
        <section class="card" aria-label="Confusion matrix">
            <h2>{ "Confusion matrix" }</h2>
            { scrolling("Posts by label and verdict", table) }
        </section>
    }
}
