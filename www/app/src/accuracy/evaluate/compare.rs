//! Every method side by side.

use sentiloom::settings::Method;
use sentiloom::view::{Measure, Quality, Trial};
use yew::prelude::*;

use super::{cell, scrolling, trials};
use crate::app::App;

/// `current` is the quality of the analysis on show.
pub fn card(app: &App, current: &Quality) -> Html {
    let trial = |method| Trial { method, size: None };
    let others = Method::ALL.iter().copied().filter(|&method| method != app.settings.method);
    let wanted: Vec<Trial> = others.map(trial).collect();
    let quality = |method| {
        if method == app.settings.method { Some(current) } else { app.quality(trial(method)) }
    };
    let measures = Measure::all_in(current);
    let is_best = |measure: Measure, method| {
        let figure = |method| quality(method).and_then(measure.of);
        let rivals = || Method::ALL.iter().filter_map(|&method| figure(method));
        rivals().count() > 1 && rivals().all(|rival| Some(rival) <= figure(method))
    };
    let table = html! {
        <table class="data methods">
            <thead>
                <tr>
                    <th rowspan="2">{ "Method" }</th>
                    for group in measures.chunk_by(|a, b| a.group == b.group) {
                        <th scope="colgroup" colspan={group.len().to_string()}>{ group[0].group }</th>
                    }
                </tr>
                <tr>
                    for measure in &measures { <th scope="col" class="figure">{ measure.name }</th> }
                </tr>
            </thead>
            <tbody>
                for &method in Method::ALL {
                    <tr class={classes!((method == app.settings.method).then_some("selected"))}>
                        <th scope="row">{ method.name() }<div class="muted optional">{ method.summary() }</div></th>
                        for &measure in &measures {
                            <td class={classes!("figure", is_best(measure, method).then_some("best"))}>
                                { cell(measure, quality(method)) }
                            </td>
                        }
                    </tr>
                }
            </tbody>
        </table>
    };
    html! {
        <section class="card trials" aria-label="Methods side by side">
            <div class="heading">
                <h2>{ "Methods side by side" }</h2>
                { trials::control(app, "Run the other methods", &wanted) }
            </div>
            { scrolling("Figures by method", table) }
            { trials::failures(app, &wanted) }
            <p class="muted">
                { "Each figure is at most 1, and higher is better. AUC is the chance that a positive post \
                   outscores a negative one. Shares is how far the classes’ shares overlap the true ones. \
                   Tables 3 and 5 are those of Chen et al. (2012)." }
            </p>
        </section>
    }
}
