//! The Compare tab: how any two sets of posts differ, and then group by group.

mod contrast;
mod groups;
mod senses;

use sentiloom::view::{Facets, Scope, Sentiment};
use sentiloom_protocol::SetApart;
use yew::prelude::*;

pub use contrast::contrast;

use crate::app::{use_app, use_call};
use crate::scope::{Picker, use_facets};
use crate::widgets::working;

/// Until the user chooses: the largest target, the low ratings or the negative posts.
fn usual_side(scope: &Scope, facets: &Facets) -> Scope {
    let is_open = |name: &&String| scope.targets.is_empty() || scope.targets.contains(name);
    let largest = facets.targets.iter().map(|(name, _)| name).filter(is_open);
    match (largest.take(2).collect::<Vec<_>>().as_slice(), facets.ratings) {
        ([largest, _], _) => Scope::target(*largest),
        (_, Some(scale)) if scope.rating.is_none() => {
            let low = (scale.lowest + 0.4 * (scale.highest - scale.lowest)).floor();
            Scope { rating: Some([scale.lowest, low.max(scale.lowest)]), ..Scope::default() }
        }
        _ => Scope::judged(scope.verdict.unwrap_or(Sentiment::Negative)),
    }
}

#[component]
pub fn CompareTab() -> Html {
    let (app, facets) = (use_app(), use_facets());
    let sides = &app.view.sides;
    let [first, second] = sides.clone();
    let first = if first.is_whole() { usual_side(&app.view.scope, &facets) } else { first };
    let usual = first.describe();
    let second = Some(second).filter(|second| !second.is_whole());
    let asked = SetApart { scope: app.view.scope.clone(), first, second };
    let found = use_call(asked.clone());
    let side = |place: usize, label: &'static str, blank: &str| {
        let on_change = app.on(move |app, scope| app.navigate(|view| view.sides[place] = scope));
        html! {
            <div class={classes!("side", ["first", "second"][place])} role="group" aria-label={label}>
                <p><span class="badge">{ label }</span>if sides[place].is_whole() { <span class="muted">{ format!(" {blank}, until you choose") }</span> }</p>
                <Picker scope={sides[place].clone()} {on_change} />
            </div>
        }
    };
    html! {
        <>
            <section class="card" aria-label="Two sides">
                <div class="sides">{ side(0, "These posts", &usual) }{ side(1, "Against", "the rest") }</div>
                { found.map_or_else(working, |found| contrast(&app, &found, false)) }
            </section>
            <senses::SensesCard sides={asked} />
            <groups::Groups />
        </>
    }
}
