//! A trend's chart, which tells the figures of the period under the pointer.

use std::rc::Rc;

use sentiloom::chart::{LineChart, line_colour};
use sentiloom::view::{Stretch, Trend};
use yew::prelude::*;

use crate::app::use_app;
use crate::widgets::{picture, use_width};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub trend: Rc<Trend>,
    pub height: f32,
    #[prop_or_default]
    pub shaded: Vec<Stretch>,
    /// The place of a period to mark.
    #[prop_or_default]
    pub chosen: Option<usize>,
    pub on_choose: Callback<usize>,
}

#[component]
pub fn Chart(Props { trend, height, shaded, chosen, on_choose }: &Props) -> Html {
    let app = use_app();
    let (node, width) = use_width();
    let hovered = use_state_eq(|| None::<usize>);
    let drawn = (trend.clone(), width, *height, shaded.clone(), app.palette());
    let chart = use_memo(drawn, |(trend, width, height, shaded, palette)| {
        let chart = LineChart::new(trend, [(*width)?, *height], shaded, palette);
        Some((picture(&chart.drawing, trend.title()), chart.plot))
    });
    let count = trend.periods.len();
    let content = (*chart).as_ref().map(|(picture, plot)| {
        let ([left, top], [across, down]) = (plot.min, plot.size());
        let period = move |event: &MouseEvent| {
            ((event.offset_x().max(0) as f32 / across * count as f32) as usize).min(count - 1)
        };
        let middle = |at: usize| 100.0 * (at as f32 + 0.5) / count as f32;
        let (enter, leave) = (hovered.setter(), hovered.setter());
        html! {
            <>
                { picture.clone() }
                <div class="plot-area" style={format!("left:{left}px;top:{top}px;width:{across}px;height:{down}px")}
                    onpointermove={move |event: PointerEvent| enter.set((event.pointer_type() == "mouse").then(|| period(&event)))}
                    onpointerleave={move |_| leave.set(None)}
                    onclick={on_choose.reform(move |event: MouseEvent| period(&event))}>
                    if let Some(at) = *chosen { <span class="cursor chosen" style={format!("left:{}%", middle(at))} /> }
                    if let Some(at) = hovered.filter(|&at| at < count) {
                        <span class={classes!("cursor", (2 * at >= count).then_some("late"))} style={format!("left:{}%", middle(at))}>
                            <span class="tip">
                                <strong>{ trend.periods[at].name() }</strong>
                                for (place, line) in trend.lines.iter().enumerate() {
                                    if let Some(value) = line.points[at].value {
                                        <bdi class="badge" style={format!("--fill:{}", line_colour(trend, place, app.palette()))}>{ &line.name }</bdi>
                                        <b>{ trend.plotted.figure(value.share) }</b>
                                        <span class="muted">{ trend.plotted.detail(&line.points[at]) }</span>
                                    }
                                }
                            </span>
                        </span>
                    }
                </div>
            </>
        }
    });
    html! { <div class="chart" ref={node} style={format!("height:{height}px")}>{ content }</div> }
}
