//! The first tab: what to know about the posts in scope, the answer first.

mod fixes;
mod targets;
mod words;

use sentiloom::view::{Among, Digest, Headline, Polarity, Scope, Sentiment, Summary, TrendQuery};
use sentiloom_protocol::{PlotTrend, PostQuery, Summarise};
use yew::prelude::*;

use super::Tab;
use super::sentence::TryBox;
use super::trends::{Chart, on_show_turn};
use crate::app::{App, use_app, use_call};
use crate::format::{capitalised, counted, grouped, percent};
use crate::scope::use_facets;
use crate::widgets::{VERDICTS, figure, tally_bar, working};

#[component]
pub fn SummaryTab() -> Html {
    let (app, facets) = (use_app(), use_facets());
    let digest = use_call(Summarise(app.view.scope.clone()));
    let (Some(summary), Some(digest)) = (&app.summary, digest) else { return working() };
    let has_course =
        facets.days.as_ref().is_some_and(|days| facets.has_times || days.from != days.to);
    html! {
        <>
            <div class="lead-cards">
                if !digest.headlines.is_empty() {
                    <section class="card" aria-label="In short">
                        <h2>{ "In short" }</h2>
                        <ul class="headlines">{ for digest.headlines.iter().map(|it| headline(&app, it)) }</ul>
                    </section>
                }
                { verdicts(&app, &digest) }
            </div>
            for notice in &summary.notices { <p class="notice">{ notice }</p> }
            <div class="pairs">
                { fixes::card(&app, &digest.themes) }
                if has_course && digest.all.posts.judged() > 0 { <Course /> }
                if !digest.targets.is_empty() { { targets::card(&app, &digest.targets) } }
            </div>
            <div class="columns">
                { words::card(&app, Polarity::Positive, &digest.praise) }
                { words::card(&app, Polarity::Negative, &digest.blame) }
            </div>
            <TryBox />
            <p class="muted">
                { method_note(&app, summary) }
                if let Some(demo) = app.demo { { " " }{ demo.credit } }
            </p>
        </>
    }
}

fn headline(app: &App, headline: &Headline) -> Html {
    let Headline { before, figure: text, after, scope, posts, turn, .. } = headline;
    let stance = scope.themes.last().and_then(|theme| theme.polarity).map(Into::into);
    let tone = match turn {
        Some(turn) => Some(if turn.is_worse() { Sentiment::Negative } else { Sentiment::Positive }),
        None => stance
            .filter(|_| *scope != app.view.scope && scope.verdict == app.view.scope.verdict)
            .or(scope.verdict),
    };
    html! {
        <li class={tone.map(Sentiment::name)}>
            { before }{ figure(app, text.clone(), *posts, scope.clone()) }{ after }
            if let Some(turn) = turn { { " " }<button class="link" onclick={on_show_turn(app, turn)}>{ "See what changed" }</button> }
        </li>
    }
}

fn verdicts(app: &App, Digest { all, unjudged, .. }: &Digest) -> Html {
    let tally = &all.posts;
    let among = |among| app.on_show_posts(PostQuery { among, ..PostQuery::default() });
    html! {
        <section class="card verdicts" aria-label="Verdicts">
            <div class="heading">
                <h2>{ "Verdicts" }</h2>
                if let Some(rating) = all.rating {
                    <span class="muted" title={format!("95% interval: {:.2}–{:.2}", rating.low, rating.high)}>
                        { "Mean rating " }<strong class="rating">{ format!("{:.2}", rating.share) }</strong>
                    </span>
                }
            </div>
            if tally.judged() == 0 {
                <p>{ "No judged post is in this scope. Clear one of its filters." }</p>
            } else {
                <div class="shares">
                    for verdict in VERDICTS {
                        <button class={classes!("share", verdict.name())} disabled={tally.of(verdict) == 0} onclick={app.on_show_scope(Scope::judged(verdict))}>
                            <strong>{ percent(tally.of(verdict), tally.judged()) }</strong>
                            <span>{ capitalised(verdict.name()) }</span>
                            <span class="muted">{ counted(tally.of(verdict), "post") }</span>
                        </button>
                    }
                </div>
                { tally_bar(app, tally, &PostQuery::default()) }
            }
            <p class="muted">
                if tally.objective > 0 {
                    { "Neutral includes " }
                    <button class="link" onclick={among(Among::Objective)}>{ counted(tally.objective, "post") }</button>
                    { " in which no opinion was found. " }
                }
                for &(reason, posts) in unjudged {
                    <button class="link" onclick={among(Among::Unjudged(Some(reason)))}>{ format!("{} not judged", grouped(posts)) }</button>
                    { if posts == 1 { format!(": it {}. ", reason.describe()) } else { format!(": they {}. ", reason.describe_many()) } }
                }
            </p>
        </section>
    }
}

#[component]
fn Course() -> Html {
    let app = use_app();
    let trend = use_call(PlotTrend(app.view.scope.clone(), TrendQuery::default()));
    let open = app.on(|app, ()| {
        app.navigate(|view| (view.tab, view.trend) = (Tab::Trends, TrendQuery::default()))
    });
    html! {
        <section class="card" aria-label="Over time" hidden={trend.as_ref().is_some_and(|it| it.periods.len() < 2)}>
            <div class="heading">
                <h2>{ trend.as_ref().map_or("Over time".to_owned(), |trend| trend.title()) }</h2>
                <button class="link" onclick={open.reform(|_| ())}>{ "Open Trends" }</button>
            </div>
            <div class="course">
                if let Some(trend) = trend.filter(|it| !it.periods.is_empty()) {
                    <Chart {trend} height=250.0 on_choose={open.reform(|_| ())} />
                }
            </div>
        </section>
    }
}

fn method_note(app: &App, summary: &Summary) -> String {
    let learned = counted(summary.learned_from, "distinct post");
    match summary.solver.as_ref() {
        None if app.is_research() => format!("Method: {}.", app.settings.method.name()),
        None => String::new(),
        Some(_) if !app.is_research() => format!("Learned from {learned}."),
        Some(solver) => format!(
            "Method: {}. Learned from {learned}, over {} and {}, in {}.",
            app.settings.method.name(),
            counted(solver.variables, "candidate"),
            counted(solver.edges, "edge"),
            counted(solver.iterations, "iteration"),
        ),
    }
}
