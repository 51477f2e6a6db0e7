//! Every post with its verdict, to search and filter.

use sentiloom::view::{Export, Slice};
use sentiloom_protocol::{Outcome, PostOrder, PostQuery, Selection};
use yew::prelude::*;

use super::exports::download_button;
use crate::app::{App, use_app};
use crate::widgets::{Icon, LABELS, PostList, icon, or_none, outcome_name, search, select};

/// With more targets than this, the plot of targets is the way to choose one.
const MOST_TARGETS_LISTED: usize = 300;

/// A handler that changes the query without adding a step to the history.
fn set<T: 'static>(app: &App, change: impl Fn(&mut PostQuery, T) + 'static) -> Callback<T> {
    app.on(move |app, value| app.update(|state| change(&mut state.view.posts, value)))
}

#[component]
pub fn PostsTab() -> Html {
    let app = use_app();
    let query = &app.view.posts;
    let outcomes: Vec<_> =
        LABELS.map(Outcome::Judged).into_iter().chain([Outcome::Unjudged]).collect();
    let outcomes = or_none("Any", &outcomes, |&outcome| outcome_name(outcome).into());
    let targets = app.summary.as_ref().map_or(&[][..], |summary| &summary.targets);
    let lists_targets = (2..=MOST_TARGETS_LISTED).contains(&targets.len());
    let names: Vec<_> =
        targets.iter().take(MOST_TARGETS_LISTED).map(|it| it.name.clone()).collect();
    let orders = [
        (PostOrder::Input, "As in the file".to_owned()),
        (PostOrder::MostPositive, "Most positive".to_owned()),
        (PostOrder::MostNegative, "Most negative".to_owned()),
    ];

    let filter = |name: Option<String>, clear: fn(&mut PostQuery)| {
        html! {
            if let Some(name) = name {
                <button class="chip" title="Remove this filter" onclick={set(&app, move |it, _| clear(it))}>
                    <bdi>{ name }</bdi>{ icon(Icon::Close) }
                </button>
            }
        }
    };
    html! {
        <section class="card" aria-label="Posts">
            <div class="toolbar">
                { search("Search the posts", &query.search, set(&app, |it, text| it.search = text)) }
                { select("Verdict", outcomes, &query.outcome, set(&app, |it, outcome| it.outcome = outcome)) }
                if lists_targets {
                    { select("Target", or_none("Any", &names, String::clone), &query.target, set(&app, |it, name| it.target = name)) }
                }
                { select("Order", orders, &query.order, set(&app, |it, order| it.order = order)) }
                { download_button(&app, Export::PostsCsv) }
            </div>
            <div class="chips">
                { filter(query.target.clone().filter(|_| !lists_targets), |it| it.target = None) }
                { filter(query.period.as_ref().map(|it| format!("Period from {}", it.name)), |it| it.period = None) }
                { filter(query.about.as_ref().map(describe), |it| it.about = None) }
                { filter(query.slice.as_ref().map(Slice::describe), |it| it.slice = None) }
                { filter(query.changed.then(|| "Changed by the last correction".into()), |it| it.changed = false) }
            </div>
            <PostList query={query.clone()} page_size=40 />
        </section>
    }
}

fn describe(about: &Selection) -> String {
    match about {
        Selection::Entry(form) => format!("Holding “{form}”"),
        Selection::Edge { a, b, .. } => format!("Linking “{a}” and “{b}”"),
        Selection::Post(_) => "Copies of one post".to_owned(),
    }
}
