//! Shares in tables: each with its interval, and each leading to its posts.

use sentiloom::view::{Difference, Estimate, Group, Grouping, Share, Slice, Subset};
use sentiloom_protocol::PostQuery;
use yew::prelude::*;

use super::capitalised;
use crate::app::App;
use crate::format::{counted, grouped};

/// `group` is a group's name, or `None` for all.
pub fn posts_of(app: &App, group: Option<&str>, of: Subset) -> Callback<MouseEvent> {
    let grouping = app.settings.findings.compare.clone();
    let targets = app.summary.iter().flat_map(|summary| &summary.targets);
    // So that a post on two targets shows its verdict on this one.
    let mut own =
        targets.filter(|it| grouping == Grouping::Target && Some(it.name.as_str()) == group);
    let target = own.next().map(|target| target.name.clone());
    let slice = Some(Slice { grouping, group: group.map(str::to_owned), of });
    app.on_show_posts(PostQuery { slice, target, ..PostQuery::default() })
}

pub fn share_cell(share: &Share, class: &'static str, onclick: Callback<MouseEvent>) -> Html {
    if share.of == 0 {
        return html! { <td class="muted">{ "No posts" }</td> };
    }
    let stands = match share.difference {
        Some(Difference::Higher) => Some("higher"),
        Some(Difference::Lower) => Some("lower"),
        Some(Difference::Chance) | None => None,
    };
    let title = format!("{} of {}", grouped(share.count), counted(share.of, "post"));
    html! {
        <td>
            <button class={classes!("share-cell", class, stands)} {title} {onclick}>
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
    pub subset: Subset,
}

pub fn group_table<'a>(
    app: &App,
    all: &'a Group,
    groups: impl Iterator<Item = &'a Group>,
    columns: &[Measured],
    shares: fn(&Group) -> &[Share],
) -> Html {
    let row = |group: &Group, name: Option<&str>| {
        html! {
            <tr class={name.is_none().then_some("total")}>
                <th scope="row"><bdi>{ &group.name }</bdi>{ warnings(group) }</th>
                <td class="figure">{ grouped(shares(group)[0].of) }</td>
                for (column, share) in columns.iter().zip(shares(group)) {
                    { share_cell(share, column.class, posts_of(app, name, column.subset.clone())) }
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
                    { row(all, None) }
                    { for groups.map(|group| row(group, Some(&group.name))) }
                </tbody>
            </table>
        </div>
    }
}

pub fn legend(compares: bool) -> Html {
    let differences = if compares { format!(" {}.", Difference::legend()) } else { String::new() };
    html! { <p class="muted">{ "Under each share are its 95% interval and its posts; click it to read them." }{ differences }</p> }
}
