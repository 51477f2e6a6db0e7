//! What the last correction changed.

use sentiloom::view::Polarity;
use sentiloom_protocol::{EntryChange, PostQuery, Selection};
use yew::prelude::*;

use super::Step;
use crate::app::{App, use_app};
use crate::format::counted;
use crate::widgets::{Icon, icon_button};

#[component]
pub fn ChangeReport() -> Html {
    let app = use_app();
    let dismiss = app.on(|app, _| app.update(|state| state.edits.last = None));
    let changed_posts = PostQuery { changed: true, ..PostQuery::default() };
    let can_undo = !app.edits.undo.is_empty() && app.edits.redo.is_empty();
    html! {
        <div class="toast" role="status" aria-label="What changed">
            if let Some((title, changes)) = app.edits.last.as_deref() {
                <div class="card slim">
                    <div class="heading">
                        <strong>{ title }</strong>
                        <span class="spacer" />
                        if can_undo {
                            <button class="button small" onclick={app.on(|app, _| app.step(Step::Undo))}>{ "Undo" }</button>
                        }
                        { icon_button(Icon::Close, "Dismiss", true, dismiss) }
                    </div>
                    <p>
                        { format!("{} and ", counted(changes.entries, "entry")) }
                        if changes.posts > 0 {
                            <button class="link" onclick={app.on_show_posts(changed_posts)}>{ counted(changes.posts, "verdict") }</button>
                        } else {
                            { "no verdict" }
                        }
                        { " changed." }
                    </p>
                    <div class="chips">{ for changes.examples.iter().map(|change| example(&app, change)) }</div>
                </div>
            }
        </div>
    }
}

fn example(app: &App, change: &EntryChange) -> Html {
    let what = match (change.before, change.after) {
        (_, None) => "gone".to_owned(),
        (None, Some(after)) => format!("new, {}", after.name()),
        (Some(_), Some(after)) => format!("now {}", after.name()),
    };
    html! {
        <button class={classes!("chip", change.after.map(Polarity::name))} disabled={change.after.is_none()}
            onclick={app.on_select(Selection::Entry(change.normal_form.clone()))}>
            <bdi>{ &change.expression }</bdi><span class="muted">{ what }</span>
        </button>
    }
}
