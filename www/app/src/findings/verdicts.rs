//! The shares of the verdicts in each group.

use sentiloom::view::{Group, Sentiment, Subset};
use yew::prelude::*;

use super::shares::{Measured, group_table, legend};
use super::{Compared, capitalised};
use crate::app::use_app;
use crate::widgets::{pager, select, use_window};

#[component]
pub fn Verdicts(Compared { comparison }: &Compared) -> Html {
    let app = use_app();
    // The place, among a group's verdicts, of the share to sort by.
    let order = use_state(|| None::<usize>);
    let (window, turn) = use_window((*order, app.settings.findings.compare.clone()), 10);
    let mut groups: Vec<&Group> = comparison.groups.iter().collect();
    if let Some(place) = *order {
        groups.sort_by(|a, b| {
            b.verdicts[place].estimate.share.total_cmp(&a.verdicts[place].estimate.share)
        });
    }
    let columns = Sentiment::ALL.map(|it| Measured {
        head: capitalised(it.name()).into(),
        class: it.name(),
        subset: Subset::Verdict(it),
    });
    let orders =
        (0..).zip(Sentiment::ALL).map(|(place, it)| (Some(place), format!("Most {}", it.name())));
    let orders = std::iter::once((None, "As listed".to_owned())).chain(orders);
    let reorder = Callback::from({
        let order = order.setter();
        move |place| order.set(place)
    });
    let shown = groups[window.within(groups.len())].iter().copied();
    let judged = app.summary.as_ref().map_or(0, |summary| summary.posts.judged());
    let counts_some_twice = comparison.all.verdicts[0].of > judged;
    html! {
        <section class="card" aria-label="Verdicts">
            <div class="heading wrapping inline">
                <h2>{ "Verdicts" }</h2>
                <div class="toolbar">
                    if groups.len() > 2 { { select("Order", orders, &*order, reorder) } }
                    { pager(window, groups.len() as u32, &turn) }
                </div>
            </div>
            { group_table(&app, &comparison.all, shown, &columns, |group| &group.verdicts) }
            { legend(!groups.is_empty()) }
            if counts_some_twice {
                <p class="muted">{ "A post that names several targets counts once for each." }</p>
            }
        </section>
    }
}
