//! What was read from each file, and what was not.

use sentiloom::view::{Content, Receipt, Skipped};
use yew::prelude::*;

use super::choices;
use crate::app::{App, use_app};
use crate::format::{counted, grouped};
use crate::intake::take_picked;
use crate::widgets::{Icon, icon_button, pager, use_window};

const LINES_SHOWN: usize = 8;

#[component]
pub fn Receipts() -> Html {
    let app = use_app();
    let (window, turn) = use_window(app.revision, 6);
    let Some(overview) = app.chosen_overview() else { return Html::default() };
    // A folder's pictures come after its problems and its posts.
    let rank = |it: &Receipt| {
        if it.problem.is_some() { 0 } else { 1 + u8::from(it.content == Content::Nothing) }
    };
    let receipts: Vec<&Receipt> = (0..3)
        .flat_map(|place| overview.receipts.iter().filter(move |it| rank(it) == place))
        .collect();
    html! {
        <section class="card" aria-labelledby="files-title">
            <div class="heading">
                <h2 id="files-title">{ "Files" }</h2>
                <label class="button">
                    { "Add posts or a lexicon" }
                    <input class="unseen" type="file" multiple=true onchange={app.on(|app, change| take_picked(app, &change))} />
                </label>
            </div>
            <ul class="receipts">
                { for receipts[window.within(receipts.len())].iter().map(|it| receipt(&app, it)) }
            </ul>
            { pager(window, receipts.len() as u32, &turn) }
        </section>
    }
}

fn receipt(app: &App, receipt: &Receipt) -> Html {
    let read = match receipt.content {
        Content::Posts => format!(
            "{} read of {}",
            counted(receipt.read as u32, "post"),
            counted(receipt.rows as u32, "row")
        ),
        Content::Lexicon => format!("a lexicon: {} read", counted(receipt.read as u32, "row")),
        Content::RelatedWords => {
            format!("related words: {} read", counted(receipt.read as u32, "row"))
        }
        Content::Nothing => "nothing read".to_owned(),
    };
    let facts = [receipt.format.clone(), receipt.encoding.clone(), read].into_iter();
    let facts: Vec<String> =
        facts.chain(receipt.columns.describe()).filter(|fact| !fact.is_empty()).collect();

    let name = receipt.file.clone();
    let remove = app.on(move |app, _| {
        let mut others = app.now().chosen_files().to_vec();
        others.retain(|file| file.name != name);
        let state = app.now();
        let receipts = state.chosen_overview().into_iter().flat_map(|overview| &overview.receipts);
        let reading =
            choices::by_file(&state.chosen().reading, receipts.filter(|it| it.file != name));
        app.change_files(others, reading);
    });
    html! {
        <li>
            <div class="heading">
                <div>
                    <strong><bdi>{ receipt.name() }</bdi></strong>
                    <p class="muted">{ facts.join(" · ") }</p>
                </div>
                if app.chosen_files().iter().any(|file| file.name == receipt.file) {
                    { icon_button(Icon::Close, format!("Remove {}", receipt.file), true, remove) }
                }
            </div>
            for skipped in &receipt.skipped { <p class="muted">{ describe(skipped) }</p> }
            for note in &receipt.notes { <p class="muted">{ note }</p> }
            if let Some(problem) = &receipt.problem {
                <div class="notice error" role="alert">
                    <p>{ &problem.message }</p>
                    if problem.too_large {
                        <p>{ "The command line has room for more: " }<code>{ "sentiloom analyze FILE --out results" }</code></p>
                    }
                </div>
            }
        </li>
    }
}

fn describe(skipped: &Skipped) -> String {
    let lines: Vec<String> =
        skipped.lines.iter().take(LINES_SHOWN).map(|&it| grouped(it as u32)).collect();
    let more = if skipped.rows > lines.len() as u64 { "; …" } else { "" };
    let place = match lines.len() {
        0 => String::new(),
        1 => format!(" (line {}{more})", lines[0]),
        _ => format!(" (lines {}{more})", lines.join("; ")),
    };
    format!("{} skipped: {}{place}", counted(skipped.rows as u32, "row"), skipped.reason.describe())
}
