//! The posts in scope with their verdicts, to search; and what is counted.

use sentiloom::view::{Among, Export, Scope};
use sentiloom_protocol::{PostOrder, PostQuery, Selection};
use yew::prelude::*;

use super::exports::download_button;
use crate::app::{App, use_app};
use crate::findings::CountedSection;
use crate::format::capitalised;
use crate::widgets::{PostList, removable, search, select};

fn set<T: 'static>(app: &App, change: impl Fn(&mut PostQuery, T) + 'static) -> Callback<T> {
    app.on(move |app, value| app.adjust(|view| change(&mut view.posts, value)))
}

#[component]
pub fn PostsTab() -> Html {
    let app = use_app();
    html! {
        <>
            <div class="toolbar" role="group" aria-label="Part">
                for (counting, title) in [(false, "The posts"), (true, "What is counted")] {
                    <button class="button" aria-pressed={(counting == app.view.counting).to_string()}
                        onclick={app.on(move |app, _| app.navigate(|view| view.counting = counting))}>{ title }</button>
                }
            </div>
            if app.view.counting { <CountedSection /> } else { { list(&app) } }
        </>
    }
}

fn list(app: &App) -> Html {
    let query = &app.view.posts;
    let mut kinds = vec![
        (Among::Judged, "Judged posts".to_owned()),
        (Among::Objective, "No opinion found".to_owned()),
        (Among::Unjudged(None), "Not judged".to_owned()),
        (Among::All, "All posts".to_owned()),
    ];
    if let Among::Unjudged(Some(reason)) = query.among {
        kinds.push((query.among, format!("Those that {}", reason.describe_many())));
    }
    let orders = [
        (PostOrder::Input, "As in the file".to_owned()),
        (PostOrder::MostPositive, "Most positive".to_owned()),
        (PostOrder::MostNegative, "Most negative".to_owned()),
    ];
    let filter = |name: Option<String>, clear: fn(&mut PostQuery)| {
        name.map(|name| removable(name, set(app, move |it, _| clear(it))))
    };
    let part = (!query.scope.is_whole()).then(|| capitalised(&query.scope.describe()));
    html! {
        <section class="card" aria-label="Posts">
            <div class="toolbar">
                { search("Search the posts", &query.search, set(app, |it, text| it.search = text)) }
                { select("List", kinds, &query.among, set(app, |it, among| it.among = among)) }
                { select("Order", orders, &query.order, set(app, |it, order| it.order = order)) }
                { download_button(app, Export::PostsCsv) }
            </div>
            <div class="chips">
                { filter(part.clone(), |it| it.scope = Scope::default()) }
                if part.is_some() { <button class="link" onclick={app.on_narrow(query.scope.clone())}>{ "Use on every tab" }</button> }
                { filter(query.about.as_ref().map(describe), |it| it.about = None) }
                { filter(query.changed.then(|| "Changed by the last correction".into()), |it| it.changed = false) }
            </div>
            <PostList query={query.clone()} page_size=40 is_main=true />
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
