//! The themes in the order in which to fix them.

use sentiloom::view::{Estimate, Polarity, Scope, Theme, ThemeSummary, ThemeTable};
use yew::prelude::*;

use super::bars;
use crate::app::App;
use crate::format::{counted, grouped};
use crate::widgets::figure;

const OPINIONS_SHOWN: usize = 3;
const TARGETS_RATED: usize = 8;

pub fn table(
    app: &App,
    table: &ThemeTable,
    on_edit: impl Fn(&Theme) -> Callback<MouseEvent>,
) -> Html {
    let full = bars::full_at(table.themes.iter().map(|it| &it.stances));
    let row = |(place, it): (usize, &ThemeSummary)| {
        let (name, posts) = (&it.theme.name, it.mentioned.count);
        // A theme that is ranked by what it costs shows what there is to fix.
        let is_costly = it.cost.is_some_and(|cost| cost.overall.low > 0.0);
        let is_praised = !is_costly && it.stances.praise.count > 2 * it.stances.blame.count;
        let side = if is_praised { Polarity::Positive } else { Polarity::Negative };
        let said = it.opinions.iter().filter(|said| said.polarity == side).take(OPINIONS_SHOWN);
        let said: Vec<&str> = said.map(|said| said.text.as_str()).collect();
        html! {
            <tr>
                <th scope="row">
                    <span class="rank muted">{ place + 1 }</span>
                    <button class="link theme-name" title={format!("Edit: {}", it.theme.words.join(", "))}
                        onclick={on_edit(&it.theme)}><bdi>{ name }</bdi></button>
                    <div class="said muted"><bdi>{ said.join(" · ") }</bdi></div>
                    for word in &it.unmet { <div class="said unmet">{ format!("No post holds “{word}”.") }</div> }
                </th>
                <td class="stances">{ bars::diverging(app, name, &it.stances, Some(&app.view.scope), full) }</td>
                if table.has_costs() { { measured("Cost", it.cost.map(|cost| cost.overall), 3) } }
                if table.rating.is_some() { { measured("Mean rating", it.rating, 2) } }
                <td class="figure" data-name="Posts">{ figure(app, grouped(posts), posts, Scope::theme(name, None)) }</td>
            </tr>
        }
    };
    html! {
        <>
            <p class="muted">{ table.ranking() }</p>
            <table class="data ranking">
                <thead><tr>
                    <th scope="col">{ "Theme (click to edit)" }</th>
                    <th scope="col">{ bars::heads() }</th>
                    if table.has_costs() { <th scope="col" class="figure">{ format!("Cost in {}", table.unit()) }</th> }
                    if table.rating.is_some() { <th scope="col" class="figure">{ "Mean rating" }</th> }
                    <th scope="col" class="figure">{ "Posts" }</th>
                </tr></thead>
                <tbody>{ for table.themes.iter().enumerate().map(row) }</tbody>
            </table>
            <p class="muted">
                { format!("Shares are of {}. Lines and ranges are 95% intervals. Click a bar to read its posts.", counted(table.posts, "post")) }
            </p>
            { ratings(table) }
        </>
    }
}

fn measured(name: &'static str, estimate: Option<Estimate>, decimals: usize) -> Html {
    html! {
        <td class="figure" data-name={name}>
            if let Some([share, low, high]) = estimate.map(|it| it.rounded(decimals)) {
                <strong>{ share }</strong>
                <div class="muted">{ format!("{low} to {high}") }</div>
            } else {
                <span class="muted">{ "Too few" }</span>
            }
        </td>
    }
}

fn ratings(table: &ThemeTable) -> Html {
    let Some(all) = table.rating else { return Html::default() };
    let targets = table.targets.iter().filter_map(|it| Some((it.name.as_str(), it.rating?)));
    html! {
        <p class="mean-ratings">
            for (name, mean) in std::iter::once(("Mean rating", all)).chain(targets.take(TARGETS_RATED)) {
                <span><bdi class="muted">{ name }</bdi>{ " " }{ mean.in_units(2) }</span>
            }
        </p>
    }
}
