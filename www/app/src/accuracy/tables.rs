//! Corrected shares and agreement, with a row for each target.

use sentiloom::view::{Agreement, Audit, Export, Sentiment};
use yew::prelude::*;

use crate::app::App;
use crate::findings::whisker;
use crate::format::{capitalised, counted, grouped};
use crate::results::download_button;

const COLUMNS: [Sentiment; 3] = [Sentiment::Negative, Sentiment::Neutral, Sentiment::Positive];

fn percent(share: f32) -> String {
    format!("{:.1}%", 100.0 * share)
}

fn row(target: Option<&String>, labels: u32, cells: Html) -> Html {
    html! {
        <tr class={target.is_none().then_some("total")}>
            <th scope="row"><bdi>{ target.map_or("All", String::as_str) }</bdi></th>
            <td class="figure">{ grouped(labels) }</td>
            { cells }
        </tr>
    }
}

fn table(label: &'static str, titles: impl IntoIterator<Item = String>, rows: Html) -> Html {
    html! {
        <div class="sideways" role="group" aria-label={format!("{label}, by target")} tabindex="0">
            <table class="data share-table">
                <thead><tr>
                    <th scope="col">{ "Target" }</th>
                    <th scope="col" class="figure">{ "Labels" }</th>
                    for title in titles { <th scope="col">{ title }</th> }
                </tr></thead>
                <tbody>{ rows }</tbody>
            </table>
        </div>
    }
}

pub fn corrected(app: &App, audit: &Audit) -> Html {
    let rows = audit.rows().map(|audit| {
        let cells = COLUMNS.into_iter().map(|sentiment| {
            let share = &audit.shares[sentiment as usize];
            html! {
                <td><div class={classes!("share-cell", sentiment.name())}>
                    <strong>{ share.corrected.percent() }</strong>
                    <span class="muted">{ format!("{} · was {}", share.corrected.interval(), percent(share.uncorrected)) }</span>
                    { whisker(&share.corrected) }
                </div></td>
            }
        });
        row(audit.target.as_ref(), audit.labelled, cells.collect())
    });
    let short = audit.targets_short_of_labels.join(", ");
    html! {
        <section class="card" aria-label="Corrected shares">
            <div class="heading wrapping">
                <h2>{ format!("Corrected shares of {}", counted(audit.posts, "post")) }</h2>
                { download_button(app, Export::Accuracy) }
            </div>
            { table("Corrected shares", COLUMNS.map(|it| capitalised(it.name())), rows.collect()) }
            <p class="muted">
                { "Under each share are its 95% interval, and what it was by our verdicts alone. " }
                if !short.is_empty() {
                    { format!("A target needs {} for a row, which these still lack: {short}.", counted(Audit::FEWEST_FOR_A_TARGET, "label")) }
                }
            </p>
        </section>
    }
}

/// `rows` starts with that of all posts. `more` goes below the table.
pub fn agreements(app: &App, title: &'static str, rows: &[Agreement], more: Option<Html>) -> Html {
    let Some(all) = rows.first() else { return Html::default() };
    let rows = rows.iter().map(|Agreement { target, posts, accuracy, confusion }| {
        let plain = |figure: Option<(String, String)>| {
            let (figure, about) = figure.unwrap_or(("–".to_owned(), String::new()));
            html! { <td><div class="share-cell">{ figure }<span class="muted">{ about }</span></div></td> }
        };
        let (commonest, baseline) = confusion.baseline();
        let cells = html! {
            <>
                <td><div class="share-cell neutral">
                    <strong>{ accuracy.percent() }</strong><span class="muted">{ accuracy.interval() }</span>{ whisker(accuracy) }
                </div></td>
                { plain(Some((percent(baseline), format!("always {}", commonest.name())))) }
                { plain(confusion.kappa().map(|kappa| (format!("{kappa:.2}"), String::new()))) }
                { plain(confusion.commonest_error().map(|(what, share)| (percent(share), what))) }
            </>
        };
        row(target.as_ref(), *posts, cells)
    });
    let titles = ["Verdicts that match", "Majority baseline", "Kappa", "Commonest error"];
    html! {
        <section class="card" aria-label={title}>
            <div class="heading wrapping">
                <h2>{ format!("{title}, {} of verdicts match", all.accuracy.percent()) }</h2>
                { download_button(app, Export::Accuracy) }
            </div>
            { table(title, titles.map(str::to_owned), rows.collect()) }
            { more }
            <p class="muted">{ "The baseline is how often one would be right by always giving the commonest label. \
                                Kappa is 1 for full agreement, and 0 for what chance would give." }</p>
        </section>
    }
}

/// People disagree too, which bounds how well any verdict can match.
pub fn coders(Agreement { posts, accuracy, confusion, .. }: &Agreement) -> Html {
    let kappa = confusion.kappa().map(|kappa| format!(", with a kappa of {kappa:.2}"));
    html! {
        <p>
            { "The second coder gave your label to " }<strong>{ accuracy.with_interval() }</strong>
            { format!(" of the {} that you both labelled{}.", counted(*posts, "post"), kappa.unwrap_or_default()) }
        </p>
    }
}
