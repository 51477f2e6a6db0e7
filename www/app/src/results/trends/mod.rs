//! The Trends tab: what changed, and when.

mod changes;
mod chart;

use sentiloom::chart::{LineChart, line_colour};
use sentiloom::view::{Line, Lines, Period, Plotted, Scope, Trend, TrendQuery};
use sentiloom_protocol::{PlotTrend, WriteTrend};
use yew::prelude::*;

pub use changes::on_show_turn;
pub use chart::Chart;

use crate::app::{App, use_app, use_call};
use crate::format::{capitalised, counted, grouped};
use crate::graph::image::{save_png, save_svg};
use crate::scope::{use_facets, zone_select};
use crate::widgets::{Icon, figure, icon_button, save_button, select, working};

fn set<T: 'static>(app: &App, change: impl Fn(&mut TrendQuery, T) + 'static) -> Callback<T> {
    app.on(move |app, value| app.navigate(|view| change(&mut view.trend, value)))
}

#[component]
pub fn TrendsTab() -> Html {
    let (app, facets) = (use_app(), use_facets());
    let mut query = app.view.trend;
    if query.plotted == Plotted::Rating && facets.ratings.is_none() {
        query.plotted = Plotted::default();
    }
    let trend = use_call(PlotTrend(app.view.scope.clone(), query));
    let Some(trend) = trend else { return working() };
    let Some(last) = trend.periods.len().checked_sub(1) else {
        return html! { <p class="notice">{ "None of these posts has a date." }</p> };
    };
    let at =
        trend.periods.iter().position(|it| Some(it) == app.view.period.as_ref()).unwrap_or(last);
    let choose = app.on({
        let trend = trend.clone();
        move |app, at: usize| app.adjust(|view| view.period = trend.periods.get(at).cloned())
    });
    let periods = app.view.periods.clone().or_else(|| trend.latest());
    let shaded: Vec<_> = app.view.periods.iter().flatten().cloned().collect();
    html! {
        <>
            <section class="card" aria-label="Over time">
                <div class="heading wrapping inline">
                    <h2>{ trend.title() }</h2>
                    <div class="toolbar">
                        { controls(&app, &trend, facets.targets.len() > 1, !facets.themes.is_empty()) }
                        if facets.has_times { { zone_select(&app) } }
                    </div>
                </div>
                <Chart trend={trend.clone()} height=380.0 {shaded} chosen={Some(at)} on_choose={choose.clone()} />
                <div class="readout" role="group" aria-label="Figures of one period">
                    <div class="pager">
                        { icon_button(Icon::Previous, "Earlier period", at > 0, choose.reform(move |_| at - 1)) }
                        <strong role="status">{ trend.periods[at].name() }</strong>
                        { icon_button(Icon::Next, "Later period", at < last, choose.reform(move |_| at + 1)) }
                    </div>
                    <ul>{ for trend.lines.iter().enumerate().map(|line| reading(&app, &trend, line, at)) }</ul>
                </div>
                <div class="heading wrapping">{ notes(&app, &trend) }{ downloads(&app, &trend, query) }</div>
            </section>
            if let Some(periods) = periods { <changes::Changes {trend} {periods} /> }
        </>
    }
}

fn controls(app: &App, trend: &Trend, has_targets: bool, has_themes: bool) -> Html {
    let shown = Plotted::ALL.into_iter().filter_map(|plotted| {
        let name = match (plotted, trend.of) {
            (Plotted::Rating, _) => trend.scale.map(|_| "Mean rating")?,
            (Plotted::Posts, _) => "Number of posts",
            (_, Lines::All) => (plotted == trend.plotted
                || trend.plotted.polarity().is_none() && plotted == Plotted::Negative)
                .then_some("Verdicts")?,
            (Plotted::Negative, Lines::Target) => "Negative share",
            (Plotted::Positive, Lines::Target) => "Positive share",
            (Plotted::Negative, Lines::Theme) => "Blame",
            (Plotted::Positive, Lines::Theme) => "Praise",
        };
        Some((plotted, name.to_owned()))
    });
    let lines = [
        (Lines::All, "All together", true),
        (Lines::Target, "By target", has_targets),
        (Lines::Theme, "By theme", has_themes),
    ];
    let lines =
        lines.into_iter().filter(|it| it.2).map(|(lines, name, _)| (lines, name.to_owned()));
    let steps = Period::ALL.into_iter().filter(|&step| trend.zone.is_some() || step >= Period::Day);
    let steps = steps.map(|step| (step, capitalised(&step.describe())));
    let restep = app
        .on(|app, step| app.navigate(|view| (view.trend.step, view.periods) = (Some(step), None)));
    html! {
        <>
            { select("Show", shown, &trend.plotted, set(app, |it, plotted| it.plotted = plotted)) }
            if has_targets || has_themes { { select("Lines", lines, &trend.of, set(app, |it, lines| it.lines = Some(lines))) } }
            { select("Step", steps, &trend.step, restep) }
        </>
    }
}

fn reading(app: &App, trend: &Trend, (place, line): (usize, &Line), at: usize) -> Html {
    let point = line.points[at];
    let part = line.scope.narrowed(&Scope::during(&trend.periods[at]));
    html! {
        <li style={format!("--fill:{}", line_colour(trend, place, app.palette()))}>
            <bdi class="badge">{ &line.name }</bdi>
            if let Some(value) = point.value {
                { figure(app, trend.plotted.figure(value.share), point.posts, part) }
                <span class="muted">{ trend.plotted.detail(&point) }</span>
            } else {
                <span class="muted">{ "No posts" }</span>
            }
        </li>
    }
}

fn notes(app: &App, trend: &Trend) -> Html {
    html! {
        <p class="muted">
            if trend.plotted != Plotted::Posts { { "Bands are 95% intervals, and a faint dot has under 10 posts. " } }
            if trend.more_lines > 0 {
                { format!("The {} largest of {} are drawn. ", trend.lines.len(), grouped(trend.more_lines + trend.lines.len() as u32)) }
            }
            if trend.undated > 0 { { format!("With no date: {}. ", counted(trend.undated, "post")) } }
            if trend.outside > 0 {
                { format!("Outside these dates: {}. ", counted(trend.outside, "post")) }
                if !app.view.trend.all_dates {
                    <button class="link" onclick={set(app, |it, _| it.all_dates = true)}>{ "Show all dates" }</button>
                }
            }
        </p>
    }
}

fn downloads(app: &App, trend: &std::rc::Rc<Trend>, query: TrendQuery) -> Html {
    let save = |format: &'static str, write: fn(&App, &Trend, TrendQuery)| {
        let trend = trend.clone();
        save_button(format, app.on(move |app, _| write(app, &trend, query)))
    };
    fn drawn(app: &App, trend: &Trend) -> sentiloom::graph::Drawing {
        LineChart::figure(trend, &app.view.scope.describe())
    }
    html! {
        <div class="toolbar">
            { save("SVG", |app, trend, _| save_svg(&drawn(app, trend), "trend", &trend.title())) }
            { save("PNG", |app, trend, _| save_png(&drawn(app, trend), "trend")) }
            { save("CSV", |app, _, query| app.download(WriteTrend(app.view.scope.clone(), query))) }
        </div>
    }
}
