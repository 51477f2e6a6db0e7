//! Posts by verdict, as a bar whose parts lead to those posts.

use sentiloom::view::{Scope, Sentiment, Tally};
use sentiloom_protocol::PostQuery;
use yew::prelude::*;

use crate::app::App;
use crate::format::{counted, percent};

/// In the order of every bar, so that place as well as colour tells them apart.
pub const VERDICTS: [Sentiment; 3] = [Sentiment::Positive, Sentiment::Neutral, Sentiment::Negative];

/// `query` finds the posts that `tally` counts. The parts are for the pointer: the caller gives
/// the keyboard a button that leads to the same list, where a verdict can be chosen.
pub fn tally_bar(app: &App, tally: &Tally, query: &PostQuery) -> Html {
    let describe = |verdict: Sentiment| {
        let (count, name) = (tally.of(verdict), verdict.name());
        format!("{} {name} ({})", percent(count, tally.judged()), counted(count, "post"))
    };
    let part = |verdict: Sentiment| {
        let query =
            PostQuery { scope: query.scope.narrowed(&Scope::judged(verdict)), ..query.clone() };
        let style = format!("flex-grow:{}", tally.of(verdict));
        html! { <span class={verdict.name()} {style} title={describe(verdict)} onclick={app.on_show_posts(query)} /> }
    };
    html! {
        <div class="tally" role="img" aria-label={VERDICTS.map(describe).join(", ")}>
            { for VERDICTS.into_iter().filter(|&verdict| tally.of(verdict) > 0).map(part) }
        </div>
    }
}

/// A figure that leads to the `posts` that it counts, which `part` narrows the scope to.
pub fn figure(app: &App, text: String, posts: u32, part: Scope) -> Html {
    html! {
        if posts == 0 { <span class="figure">{ text }</span> } else {
            <button class="figure to-posts" title={format!("Read {}", counted(posts, "post"))} onclick={app.on_show_scope(part)}>{ text }</button>
        }
    }
}
