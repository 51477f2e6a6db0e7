//! Posts by verdict, as a bar whose parts lead to those posts.

use sentiloom::view::{Label, Tally};
use sentiloom_protocol::{Outcome, PostQuery};
use yew::prelude::*;

use crate::app::App;
use crate::format::{counted, percent};

/// In the order of every bar, so that place as well as colour tells them apart.
pub const LABELS: [Label; 4] = [Label::Positive, Label::Neutral, Label::Objective, Label::Negative];

pub fn outcome_name(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Judged(Label::Positive) => "Positive",
        Outcome::Judged(Label::Negative) => "Negative",
        Outcome::Judged(Label::Neutral) => "Neutral",
        Outcome::Judged(Label::Objective) => "Objective",
        Outcome::Unjudged => "Not judged",
    }
}

pub fn outcome_class(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Judged(label) => label.name(),
        Outcome::Unjudged => "objective",
    }
}

/// `query` finds the posts that `tally` counts. The parts are for the pointer: the caller gives
/// the keyboard a button that leads to the same list, where a verdict can be chosen.
pub fn tally_bar(app: &App, tally: &Tally, query: &PostQuery) -> Html {
    let describe = |label: Label| {
        let (count, name) = (tally.count(label), label.name());
        format!("{} {name} ({})", percent(count, tally.judged()), counted(count, "post"))
    };
    let part = |label: Label| {
        let query = PostQuery { outcome: Some(Outcome::Judged(label)), ..query.clone() };
        let style = format!("flex-grow:{}", tally.count(label));
        html! { <span class={label.name()} {style} title={describe(label)} onclick={app.on_show_posts(query)} /> }
    };
    html! {
        <div class="tally" role="img" aria-label={LABELS.map(describe).join(", ")}>
            { for LABELS.into_iter().filter(|&label| tally.count(label) > 0).map(part) }
        </div>
    }
}
