//! Posts with their expressions marked.

use sentiloom::view::{Kind, Label, Sentiment};
use sentiloom_protocol::{ListPosts, Piece, PostQuery, PostRow};
use yew::prelude::*;

use super::{foot_pager, is_selected, pager, sign, use_window};
use crate::app::{App, use_app, use_call};
use crate::format::{capitalised, counted, signed};
use crate::state::Selection;

#[derive(PartialEq, Properties)]
pub struct PostListProps {
    /// Within the scope in hand.
    pub query: PostQuery,
    pub page_size: u32,
    /// It is the tab's own list, so its page is a part of the user's place.
    #[prop_or_default]
    pub is_main: bool,
}

#[component]
pub fn PostList(props: &PostListProps) -> Html {
    let app = use_app();
    let query =
        PostQuery { scope: app.view.scope.narrowed(&props.query.scope), ..props.query.clone() };
    let own = use_window(query.clone(), props.page_size);
    let (window, turn) = if props.is_main { app.window(props.page_size) } else { own };
    let page = use_call(ListPosts(query, window));
    let Some(page) = page else { return Html::default() };
    html! {
        <div class="post-list">
            <div class="list-head">
                <span class="muted" role="status">{ counted(page.total, "post") }</span>
                { pager(window, page.total, &turn) }
            </div>
            <ul class="posts">{ for page.rows.iter().map(|row| post_item(&app, row)) }</ul>
            { foot_pager(window, page.total, &turn) }
        </div>
    }
}

pub fn post_item(app: &App, row: &PostRow) -> Html {
    let selection = Selection::Post(row.post);
    let selected = (app.view.selection.as_ref() == Some(&selection)).then_some("selected");
    let about = [&row.target, &row.author, &row.time].into_iter().flatten();
    html! {
        <li class={classes!("post", selected)}>
            { marked_text(app, &row.pieces) }
            if !row.features.is_empty() {
                <div class="chips features" role="group" aria-label="Features">
                    for (feature, polarity) in &row.features {
                        <span class={classes!("chip", polarity.name())}>{ sign(*polarity) }<bdi>{ feature }</bdi></span>
                    }
                </div>
            }
            <div class="about muted">
                <button class="why" title="Why this verdict?" onclick={app.on_select(selection)}>
                    { verdict_badge(row) }
                </button>
                if let Some(rating) = row.rating { <span class="rated" title="Its rating"><span aria-hidden="true">{ "★ " }</span><span class="unseen">{ "Rated " }</span>{ rating }</span> }
                for part in about { <bdi>{ part }</bdi> }
            </div>
        </li>
    }
}

pub fn verdict_badge(row: &PostRow) -> Html {
    let verdict = Sentiment::of(row.label).name();
    html! {
        if row.reason.is_some() { <span class="badge objective">{ "Not judged" }</span> } else {
            <span class={classes!("badge", verdict)}>
                { capitalised(verdict) }
                <span class="figure">{ " " }{ if row.label == Label::Objective { "no opinion found".into() } else { signed(row.score) } }</span>
            </span>
        }
    }
}

pub fn marked_text(app: &App, pieces: &[Piece]) -> Html {
    html! { <p class="text" dir="auto">{ for pieces.iter().map(|piece| marked(app, piece)) }</p> }
}

pub fn marked(app: &App, piece: &Piece) -> Html {
    let Some(mark) = &piece.mark else { return html! { { &piece.text } } };
    let class = classes!(
        "mark",
        mark.polarity.name(),
        (mark.kind == Kind::Cue).then_some("cue"),
        is_selected(app, &mark.normal_form).then_some("selected"),
    );
    let title = format!("{} {}", mark.polarity.name(), mark.kind.name());
    let onclick = app.on_select(Selection::Entry(mark.normal_form.clone()));
    html! { <button {class} {title} {onclick}>{ &piece.text }</button> }
}
