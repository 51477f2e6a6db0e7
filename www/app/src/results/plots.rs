//! Verdicts by target and over time. Each bar leads to its posts.

use std::cmp::Reverse;

use sentiloom::view::{Tally, TargetSummary};
use sentiloom_protocol::{PostQuery, TimeSpan, Timeline};
use yew::prelude::*;

use crate::app::{App, use_app, use_call};
use crate::format::{counted, grouped, percent};
use crate::widgets::{pager, tally_bar, use_window};

#[component]
pub fn ByTarget() -> Html {
    let app = use_app();
    let (window, turn) = use_window((), 8);
    let order = use_memo(app.revision, |_| {
        let targets = app.summary.iter().flat_map(|summary| &summary.targets);
        // Rules may have left out all of a target's posts.
        let shown =
            targets.zip(0..).filter(|(it, _)| it.posts.judged() > 0 || it.posts.unjudged == 0);
        let mut order: Vec<_> =
            shown.map(|(it, index)| (Reverse(it.posts.judged()), index)).collect();
        order.sort_unstable();
        order
    });
    let Some(summary) = &app.summary else { return Html::default() };
    let row = |target: &TargetSummary| {
        let query = PostQuery { target: Some(target.name.clone()), ..PostQuery::default() };
        let tally = &target.posts;
        html! {
            <tr>
                <th scope="row"><button class="link" onclick={app.on_show_posts(query.clone())}><bdi>{ &target.name }</bdi></button></th>
                <td class="figure muted">{ grouped(tally.judged()) }</td>
                <td class="figure positive">{ percent(tally.positive, tally.judged()) }</td>
                <td class="plot">{ tally_bar(&app, tally, &query) }</td>
                <td class="figure negative">{ percent(tally.negative, tally.judged()) }</td>
            </tr>
        }
    };
    html! {
        <section class="card" aria-label="By target">
            <div class="heading"><h2>{ "By target" }</h2>{ pager(window, order.len() as u32, &turn) }</div>
            <table class="data plain">
                <thead><tr>
                    <th>{ "Target" }</th>
                    <th class="figure">{ "Posts" }</th>
                    <th class="figure">{ "Positive" }</th>
                    <th class="plot"><span class="unseen">{ "All verdicts" }</span></th>
                    <th class="figure">{ "Negative" }</th>
                </tr></thead>
                <tbody>
                    { for order[window.within(order.len())].iter().map(|&(_, index): &(_, usize)| row(&summary.targets[index])) }
                </tbody>
            </table>
        </section>
    }
}

#[component]
pub fn OverTime() -> Html {
    let app = use_app();
    let timeline = use_call(Timeline);
    let Some(timeline) = timeline else { return Html::default() };
    let [(first, _), .., (last, _)] = timeline.periods.as_slice() else { return Html::default() };
    let most = timeline.periods.iter().map(|(_, tally)| tally.judged()).max().unwrap_or(0);
    html! {
        <section class="card" aria-label="Over time">
            <div class="heading">
                <h2>{ "Over time" }</h2>
                <span class="muted">{ format!("Posts per {}, in UTC", timeline.step) }</span>
            </div>
            <div class="timeline">
                <span class="scale muted">{ grouped(most) }</span>
                { for timeline.periods.iter().map(|(period, tally)| column(&app, period, tally, most)) }
            </div>
            <div class="heading muted"><span>{ &first.name }</span><span>{ &last.name }</span></div>
        </section>
    }
}

fn column(app: &App, period: &TimeSpan, tally: &Tally, most: u32) -> Html {
    let judged = tally.judged();
    if judged == 0 {
        return html! { <span /> };
    }
    let label = format!(
        "{}: {}, {} positive, {} negative",
        period.name,
        counted(judged, "post"),
        percent(tally.positive, judged),
        percent(tally.negative, judged)
    );
    let query = PostQuery { period: Some(period.clone()), ..PostQuery::default() };
    html! {
        <button aria-label={label.clone()} title={label} onclick={app.on_show_posts(query)}>
            for label in crate::widgets::LABELS {
                <span class={label.name()} style={format!("height:calc(100%*{}/{most})", tally.count(label))} />
            }
        </button>
    }
}
