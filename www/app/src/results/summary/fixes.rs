//! The few themes to fix first. The Themes tab has the rest.

use sentiloom::view::{Polarity, Scope, ThemeSummary, ThemeTable};
use yew::prelude::*;

use crate::app::App;
use crate::format::percent;
use crate::results::Tab;
use crate::widgets::figure;

const SHOWN: usize = 6;

/// Nothing, where no theme is blamed.
pub fn card(app: &App, table: &ThemeTable) -> Html {
    let blamed = table.themes.iter().filter(|it| it.stances.blame.count > 0);
    let themes: Vec<_> = blamed.take(SHOWN).collect();
    let weight = |it: &ThemeSummary| match table.has_costs() {
        true => it.cost.map_or(0.0, |cost| cost.overall.share),
        false => it.stances.blame.estimate.share,
    };
    let Some(most) = themes.first().map(|it| weight(it)) else { return Html::default() };
    let row = |it: &ThemeSummary| {
        let (name, blame) = (&it.theme.name, it.stances.blame);
        let share = (100.0 * weight(it) / most).clamp(0.0, 100.0);
        html! {
            <tr>
                <th scope="row"><button class="link" onclick={app.on_narrow(Scope::theme(name, None))}><bdi>{ name }</bdi></button></th>
                <td class="plot"><div class="weight negative" style={format!("width:{share:.0}%")} /></td>
                if table.has_costs() { <td class="figure">{ it.cost.map(|cost| format!("{:.2}", cost.overall.share)) }</td> }
                <td class="figure negative">
                    { figure(app, percent(blame.count, blame.of), blame.count, Scope::theme(name, Some(Polarity::Negative))) }
                </td>
            </tr>
        }
    };
    html! {
        <section class="card" aria-label="What to fix first">
            <div class="heading">
                <h2>{ "What to fix first" }</h2>
                <button class="link" onclick={app.on(|app, _| app.navigate(|view| view.tab = Tab::Themes))}>{ "Open Themes" }</button>
            </div>
            <table class="data plain">
                <thead><tr>
                    <th>{ "Theme" }</th><td class="plot" />
                    if table.has_costs() { <th class="figure">{ format!("Cost in {}", table.unit()) }</th> }
                    <th class="figure">{ "Blame it" }</th>
                </tr></thead>
                <tbody>{ for themes.into_iter().map(row) }</tbody>
            </table>
            if table.has_costs() {
                <p class="muted">{ "Cost is what a theme's blame takes off the mean rating: association, not cause." }</p>
            }
        </section>
    }
}
