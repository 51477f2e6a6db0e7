//! Quality against the size of the corpus, as in Figure 1 of Chen et al. 2012.

use sentiloom::settings::Method;
use sentiloom::view::{CURVE_TEST_POSTS, Measure, Quality, Trial};
use yew::prelude::*;

use super::{cell, scrolling, trials};
use crate::app::{App, use_app};
use crate::format::grouped;
use crate::widgets::select;

/// The plot's edges, in a drawing of 640 by 300.
const LEFT: f64 = 44.0;
const RIGHT: f64 = 612.0;
const TOP: f64 = 10.0;
const BOTTOM: f64 = 256.0;

#[derive(PartialEq, Properties)]
pub struct CurveProps {
    pub sizes: Vec<u32>,
    /// That of the analysis on show, which tells what can be measured.
    pub quality: Quality,
}

#[component]
pub fn Curve(CurveProps { sizes, quality }: &CurveProps) -> Html {
    let app = use_app();
    let chosen = use_state(|| 0);
    let measures = Measure::all_in(quality);
    let at = if *chosen < measures.len() { *chosen } else { 0 };
    let (Some(&measure), [_, _, ..]) = (measures.get(at), &sizes[..]) else {
        return Html::default();
    };
    let wanted: Vec<Trial> = Method::ALL.iter().flat_map(|&method| line(method, sizes)).collect();
    let titles = measures.iter().map(|measure| measure.title()).enumerate();
    html! {
        <section class="card trials" aria-label="By corpus size">
            <div class="heading">
                <h2>{ "By corpus size" }</h2>
                { trials::control(&app, "Draw the curve", &wanted) }
            </div>
            <p class="muted">
                { format!(
                    "Each method learns from more and more posts, and is measured each time on the same sample of at most {}.",
                    grouped(CURVE_TEST_POSTS as u32),
                ) }
            </p>
            if let Some(chart) = chart(&app, measure, sizes) {
                <div class="toolbar">{ select("Figure", titles, &at, Callback::from(move |at| chosen.set(at))) }</div>
                <div class="columns">
                    { scrolling("Chart by corpus size", chart) }
                    { scrolling("Figures by corpus size", table(&app, measure, sizes)) }
                </div>
            }
            { trials::failures(&app, &wanted) }
        </section>
    }
}

fn line(method: Method, sizes: &[u32]) -> impl Iterator<Item = Trial> {
    sizes.iter().map(move |&size| Trial { method, size: Some(size) })
}

/// `None` until there is a point to draw.
fn chart(app: &App, measure: Measure, sizes: &[u32]) -> Option<Html> {
    let points = |method| -> Vec<(u32, f64)> {
        let point = |trial: Trial| Some((trial.size?, (measure.of)(app.quality(trial)?)?));
        line(method, sizes).filter_map(point).collect()
    };
    let values = || Method::ALL.iter().flat_map(|&method| points(method)).map(|(_, value)| value);
    let lowest_tenth = ((values().reduce(f64::min)? * 10.0) as u32).min(9);
    let highest_tenth = ((values().reduce(f64::max)? * 10.0) as u32 + 1).min(10);

    let place = |size: u32| f64::from(size).ln() - f64::from(sizes[0]).ln();
    let x = |size| LEFT + (RIGHT - LEFT) * place(size) / place(sizes[sizes.len() - 1]);
    let y = |value: f64| {
        let height =
            (10.0 * value - f64::from(lowest_tenth)) / f64::from(highest_tenth - lowest_tenth);
        BOTTOM - (BOTTOM - TOP) * height
    };
    let unit = |number: f64| format!("{number:.1}");
    // A size too near the next to have room for its name goes without.
    let has_room = |pair: &&[u32]| x(pair[1]) - x(pair[0]) > 46.0;
    let named = sizes.windows(2).filter(has_room).map(|pair| pair[0]).chain(sizes.last().copied());
    Some(html! {
        <svg class="curve" viewBox="0 0 640 300" role="img" aria-label={format!("{}, by corpus size", measure.title())}>
            for value in (lowest_tenth..=highest_tenth).map(|tenth| f64::from(tenth) / 10.0) {
                <path class="grid" d={format!("M{LEFT} {:.1}H{RIGHT}", y(value))} />
                <text x={unit(LEFT - 10.0)} y={unit(y(value) + 4.0)} text-anchor="end">{ unit(value) }</text>
            }
            for size in named {
                <text x={unit(x(size))} y={unit(BOTTOM + 20.0)} text-anchor="middle">{ grouped(size) }</text>
            }
            <text x={unit(f64::midpoint(LEFT, RIGHT))} y="296" text-anchor="middle">{ "Posts learned from" }</text>
            for &method in Method::ALL.iter().rev() {
                <g class="series" data-method={method.name()}>
                    <polyline points={points(method).iter().map(|&(size, value)| format!("{:.1},{:.1} ", x(size), y(value))).collect::<String>()} />
                    for (size, value) in points(method) { <circle cx={unit(x(size))} cy={unit(y(value))} r="3" /> }
                </g>
            }
        </svg>
    })
}

/// Also the chart's legend.
fn table(app: &App, measure: Measure, sizes: &[u32]) -> Html {
    html! {
        <table class="data">
            <thead><tr>
                <th>{ "Method" }</th>
                for &size in sizes { <th class="figure">{ grouped(size) }</th> }
            </tr></thead>
            <tbody>
                for &method in Method::ALL {
                    <tr>
                        <th scope="row" class="key">
                            <svg class="series" data-method={method.name()} width="28" height="8" aria-hidden="true">
                                <polyline points="0,4 28,4" />
                            </svg>
                            { method.name() }
                        </th>
                        for trial in line(method, sizes) { <td class="figure">{ cell(measure, app.quality(trial)) }</td> }
                    </tr>
                }
            </tbody>
        </table>
    }
}
