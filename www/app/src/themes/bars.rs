//! Blame to the left and praise to the right, each with its interval and leading to its posts.

use sentiloom::view::{Difference, Estimate, Polarity, Scope, Stances};
use yew::prelude::*;

use crate::app::App;
use crate::format::{counted, grouped};

/// The share at which a bar is full, so that the longest interval just fits.
pub fn full_at<'a>(all: impl Iterator<Item = &'a Stances>) -> f32 {
    all.flat_map(|it| [it.praise.estimate.high, it.blame.estimate.high]).fold(0.001, f32::max)
}

/// `among` is the scope that the shares are of, if its posts can be listed.
pub fn diverging(
    app: &App,
    theme: &str,
    stances: &Stances,
    among: Option<&Scope>,
    full: f32,
) -> Html {
    let half = |side: Polarity, verb: &str| {
        let it = stances.of(side);
        let Estimate { share, low, high } = it.estimate;
        let [share, low, high] = [share, low, high].map(|value| 100.0 * value / full);
        let (count, of) = (grouped(it.count), counted(it.of, "post"));
        let title = format!("{count} of {of} {verb} it: {}", it.estimate.with_interval());
        let posts =
            among.filter(|_| it.count > 0).map(|it| it.narrowed(&Scope::theme(theme, Some(side))));
        let stands_out = it.difference.filter(|&it| it != Difference::Chance);
        html! {
            <button class={classes!("half", side.name())} {title} disabled={posts.is_none()}
                onclick={posts.map(|posts| app.on_show_scope(posts))}>
                <span class="figure">
                    <span class="unseen">{ verb }{ " " }</span>
                    <strong>{ it.estimate.percent() }</strong>
                    if let Some(difference) = stands_out {
                        <span class="difference" role="img" aria-label={difference.describe()}>{ difference.sign() }</span>
                    }
                    <span class="muted">{ count }</span>
                </span>
                <span class="reach" style={format!("--share:{share:.1}%;--low:{low:.1}%;--high:{high:.1}%")} />
            </button>
        }
    };
    html! {
        <div class="diverging">{ half(Polarity::Negative, "blame") }{ half(Polarity::Positive, "praise") }</div>
    }
}

pub fn heads() -> Html {
    html! { <div class="diverging heads"><span>{ "Posts that blame" }</span><span>{ "Posts that praise" }</span></div> }
}
