//! Verdicts by target. A target's name opens its own summary.

use sentiloom::view::{Scope, Sentiment, Standing};
use sentiloom_protocol::PostQuery;
use yew::prelude::*;

use crate::app::App;
use crate::format::{grouped, percent};
use crate::widgets::{figure, pager, tally_bar};

pub fn card(app: &App, targets: &[(String, Standing)]) -> Html {
    let (window, turn) = app.window(8);
    let has_ratings = targets.iter().any(|(_, standing)| standing.rating.is_some());
    let row = |(name, Standing { posts: tally, rating }): &(String, Standing)| {
        let scope = Scope::target(name);
        let share = |verdict: Sentiment| {
            let (posts, part) = (tally.of(verdict), scope.narrowed(&Scope::judged(verdict)));
            html! { <td class={classes!("figure", verdict.name())}>{ figure(app, percent(posts, tally.judged()), posts, part) }</td> }
        };
        html! {
            <tr>
                <th scope="row"><button class="link" onclick={app.on_narrow(scope.clone())}><bdi>{ scope.describe_targets() }</bdi></button></th>
                <td class="figure muted">{ figure(app, grouped(tally.judged()), tally.judged(), scope.clone()) }</td>
                if has_ratings { <td class="figure optional">{ rating.map(|it| format!("{:.2}", it.share)) }</td> }
                { share(Sentiment::Positive) }
                <td class="plot">{ tally_bar(app, tally, &PostQuery { scope: scope.clone(), ..PostQuery::default() }) }</td>
                { share(Sentiment::Negative) }
            </tr>
        }
    };
    html! {
        <section class="card" aria-label="By target">
            <div class="heading"><h2>{ "By target" }</h2>{ pager(window, targets.len() as u32, &turn) }</div>
            <table class="data plain">
                <thead><tr>
                    <th>{ "Target" }</th>
                    <th class="figure">{ "Posts" }</th>
                    if has_ratings { <th class="figure optional">{ "Rating" }</th> }
                    <th class="figure">{ "Positive" }</th>
                    <th class="plot"><span class="unseen">{ "All verdicts" }</span></th>
                    <th class="figure">{ "Negative" }</th>
                </tr></thead>
                <tbody>{ for targets[window.within(targets.len())].iter().map(row) }</tbody>
            </table>
        </section>
    }
}
