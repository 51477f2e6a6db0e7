//! What changed: the turns that were found, and the contrast of two periods.

use std::rc::Rc;

use sentiloom::view::{Scope, Stretch, Trend, TrendQuery, Turn};
use sentiloom_protocol::{FindTurns, SetApart};
use yew::prelude::*;

use crate::app::{App, use_app, use_call};
use crate::format::percent;
use crate::results::Tab;
use crate::results::compare::contrast;
use crate::widgets::select;

/// Shows a turn's own chart, with its two periods compared.
pub fn on_show_turn<E>(app: &App, turn: &Turn) -> Callback<E> {
    let turn = turn.clone();
    app.on(move |app, _| {
        app.navigate(|view| {
            (view.tab, view.scope) = (Tab::Trends, turn.scope(&view.scope));
            (view.trend, view.periods) = (TrendQuery::default(), Some(turn.periods.clone()));
            view.chance = turn.theme.is_some() && !turn.is_theme_sure;
        });
    })
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub trend: Rc<Trend>,
    /// The later, and the earlier.
    pub periods: [Stretch; 2],
}

#[component]
pub fn Changes(Props { trend, periods }: &Props) -> Html {
    let app = use_app();
    let scope = app.view.scope.clone();
    let [first, second] = periods.each_ref().map(Scope::during);
    let found = use_call(SetApart { scope: scope.clone(), first, second: Some(second) });
    let turns = use_call(FindTurns(scope)).unwrap_or_default();
    let turn = |turn: &Turn| {
        let [now, before] = turn.negative.map(|share| percent(share.count, share.of));
        let (way, class) =
            if turn.is_worse() { ("Worse", "negative") } else { ("Better", "positive") };
        html! {
            <button class={classes!("turn", class)} aria-pressed={(turn.periods == *periods).to_string()} onclick={on_show_turn(&app, turn)}>
                if let Some(target) = &turn.target { <strong><bdi>{ target }</bdi></strong> }
                <span class="way">{ format!("{way} in {}", turn.periods[0].name()) }</span>
                <span class="muted">{ format!("{now} negative, from {before}") }</span>
            </button>
        }
    };
    html! {
        <section class="card" aria-label="What changed">
            <h2>{ "What changed" }</h2>
            if !turns.is_empty() { <div class="turns">{ for turns.iter().map(turn) }</div> }
            <div class="toolbar periods">
                { stretch(&app, trend, periods, 0, ["Later from", "Later to"]) }
                { stretch(&app, trend, periods, 1, ["Earlier from", "Earlier to"]) }
            </div>
            if let Some(found) = found { { contrast(&app, &found, true) } }
        </section>
    }
}

/// Chooses the first and the last period of one side.
fn stretch(
    app: &App,
    trend: &Trend,
    periods: &[Stretch; 2],
    side: usize,
    labels: [&'static str; 2],
) -> Html {
    let own = &periods[side];
    let end = |is_last: bool| {
        let bound = |it: &Stretch| if is_last { it.to.clone() } else { it.from.clone() };
        // A turn's periods may have been found with another step than the chart has.
        let odd = Some(Stretch { from: bound(own), to: bound(own) });
        let odd = odd.filter(|_| trend.periods.iter().all(|it| bound(it) != bound(own)));
        let options: Vec<Stretch> =
            odd.into_iter().chain(trend.periods.iter().rev().cloned()).collect();
        let current = options.iter().find(|it| bound(it) == bound(own)).cloned();
        let periods = periods.clone();
        let choose = app.on(move |app, period: Option<Stretch>| {
            let (Some(period), mut periods) = (period, periods.clone()) else { return };
            let own = &periods[side];
            let changed = if is_last { own.through(&period) } else { period.through(own) };
            periods[side] = if changed.holds(&period) { changed } else { period };
            app.navigate(|view| view.periods = Some(periods));
        });
        let options = options.into_iter().map(|it| (Some(it.clone()), it.name()));
        select(labels[usize::from(is_last)], options, &current, choose)
    };
    html! { <div class="toolbar">{ end(false) }{ end(true) }</div> }
}
