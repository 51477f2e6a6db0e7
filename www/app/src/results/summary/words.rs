//! The words and phrases of praise, or of blame.

use sentiloom::view::{Entry, Polarity, Scope, Wording};
use sentiloom_protocol::EntryQuery;
use yew::prelude::*;

use crate::app::App;
use crate::format::grouped;
use crate::state::Selection;
use crate::widgets::{figure, is_selected, phrase};

/// Nothing, where there are none.
pub fn card(app: &App, polarity: Polarity, Wording { telling, learned }: &Wording) -> Html {
    let title = if polarity == Polarity::Positive { "Praise" } else { "Blame" };
    let most = telling.first().map_or(1, |&(_, posts)| posts);
    let all = EntryQuery { polarity: Some(polarity), ..EntryQuery::default() };
    html! {
        if !telling.is_empty() || !learned.is_empty() {
            <section class={classes!("card", "telling", polarity.name())} aria-label={title}>
                <div class="heading">
                    <h2>{ title }</h2>
                    <button class="link" onclick={app.on_show_entries(all)}>{ format!("All {} words and phrases", polarity.name()) }</button>
                </div>
                <ol class="bars">{ for telling.iter().map(|(entry, posts)| bar(app, entry, *posts, most)) }</ol>
                if !learned.is_empty() {
                    <h3><span class="eyebrow">{ "Learned from these posts" }</span><span class="muted">{ " beyond the built-in dictionary" }</span></h3>
                    <div class="chips">{ for learned.iter().map(|(entry, _)| phrase(app, entry)) }</div>
                }
            </section>
        }
    }
}

fn bar(app: &App, entry: &Entry, posts: u32, most: u32) -> Html {
    let style = format!("--share:{}%", u64::from(posts) * 100 / u64::from(most));
    html! {
        <li {style} class={classes!(is_selected(app, &entry.normal_form).then_some("selected"))}>
            <button onclick={app.on_select(Selection::Entry(entry.normal_form.clone()))}><bdi>{ &entry.expression }</bdi></button>
            { figure(app, grouped(posts), posts, Scope::entry(&entry.normal_form)) }
        </li>
    }
}
