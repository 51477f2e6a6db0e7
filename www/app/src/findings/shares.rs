//! Shares in tables: each with its interval, and each leading to its posts.

use sentiloom::view::{Difference, Estimate, Group, Scope, Share};
use yew::prelude::*;

use crate::app::App;
use crate::format::{capitalised, counted, grouped};
use crate::widgets::figure;

/// `posts` is the scope of those that it counts, if they can be listed.
pub fn share_cell(app: &App, share: &Share, class: &'static str, posts: Option<Scope>) -> Html {
    if share.of == 0 {
        return html! { <td class="muted">{ "No posts" }</td> };
    }
    let stands = match share.difference {
        Some(Difference::Higher) => Some("higher"),
        Some(Difference::Lower) => Some("lower"),
        Some(Difference::Chance) | None => None,
    };
    let title = format!("{} of {}", grouped(share.count), counted(share.of, "post"));
    let onclick = posts.filter(|_| share.count > 0).map(|posts| app.on_show_scope(posts));
    html! {
        <td>
            <button class={classes!("share-cell", class, stands)} {title} disabled={onclick.is_none()} {onclick}>
                <strong>{ share.estimate.percent() }</strong>
                if let Some(difference) = share.difference {
                    <span class="difference" role="img" aria-label={difference.describe()}>{ difference.sign() }</span>
                }
                <span class="muted">{ format!("{} · {}", share.estimate.interval(), counted(share.count, "post")) }</span>
                { whisker(&share.estimate) }
            </button>
        </td>
    }
}

/// The share as a bar from 0 to 100%, and its interval as a line.
pub fn whisker(Estimate { share, low, high }: &Estimate) -> Html {
    let [share, low, high] = [share, low, high].map(|value| 100.0 * value);
    html! { <span class="whisker" style={format!("--share:{share:.1}%;--low:{low:.1}%;--high:{high:.1}%")} /> }
}

pub fn warnings(group: &Group) -> Html {
    html! {
        for warning in &group.warnings {
            <details class="warning">
                <summary>{ &warning.title }</summary>
                <p>{ &warning.detail }</p>
            </details>
        }
    }
}

/// A column of a table with a row for each group.
pub struct Measured {
    pub head: Html,
    pub class: &'static str,
    /// What narrows a group to the posts that it counts, if they can be listed.
    pub part: Option<Scope>,
}

pub fn group_table<'a>(
    app: &App,
    all: &'a Group,
    groups: impl Iterator<Item = &'a Group>,
    columns: &[Measured],
    shares: fn(&Group) -> &[Share],
) -> Html {
    let row = |group: &Group, is_total: bool| {
        let posts = shares(group)[0].of;
        let listed = group.scope.clone().filter(|_| posts == group.verdicts[0].of);
        html! {
            <tr class={is_total.then_some("total")}>
                <th scope="row"><bdi>{ &group.name }</bdi>{ warnings(group) }</th>
                <td class="figure">{ listed.map_or_else(|| grouped(posts).into(), |scope| figure(app, grouped(posts), posts, scope)) }</td>
                for (column, share) in columns.iter().zip(shares(group)) {
                    { share_cell(app, share, column.class, group.scope.as_ref().zip(column.part.as_ref()).map(|(scope, part)| scope.narrowed(part))) }
                }
            </tr>
        }
    };
    html! {
        <div class="sideways">
            <table class="data share-table">
                <thead><tr>
                    <th scope="col">{ capitalised(app.settings.findings.compare.name()) }</th>
                    <th scope="col" class="figure">{ "Posts" }</th>
                    for column in columns { <th scope="col">{ column.head.clone() }</th> }
                </tr></thead>
                <tbody>
                    { row(all, true) }
                    { for groups.map(|group| row(group, false)) }
                </tbody>
            </table>
        </div>
    }
}

pub fn legend(compares: bool) -> Html {
    let differences = if compares { format!(" {}.", Difference::legend()) } else { String::new() };
    html! { <p class="muted">{ "Under each share are its 95% interval and its posts; click it to read them." }{ differences }</p> }
}
