//! What sets one group apart from another.

use sentiloom::view::{Difference, Kind, Sentiment, Share, Side, Subset};
use sentiloom_protocol::SetApart;
use yew::prelude::*;

use super::shares::posts_of;
use super::{Compared, capitalised};
use crate::app::{App, use_app, use_call};
use crate::format::{counted, grouped};
use crate::state::Selection;
use crate::widgets::{or_none, select, sign};

#[component]
pub fn Contrasts(Compared { comparison }: &Compared) -> Html {
    let app = use_app();
    let names: Vec<String> = comparison.groups.iter().map(|group| group.name.clone()).collect();
    let (first, second) = (use_state(|| None::<String>), use_state(|| None::<String>));
    let group =
        (*first).clone().filter(|it| names.contains(it)).unwrap_or_else(|| names[0].clone());
    let others: Vec<String> = names.iter().filter(|&name| *name != group).cloned().collect();
    let against = (*second).clone().filter(|it| others.contains(it));
    let reply = use_call(SetApart { group: group.clone(), against: against.clone() });
    let contrast = reply.as_deref().and_then(Option::as_ref);
    html! {
        <section class="card" aria-label="What sets a group apart">
            <div class="heading wrapping inline">
                <h2>{ "What sets a group apart" }</h2>
                <div class="toolbar">
                    { select("Group", names.iter().map(|it| (it.clone(), it.clone())), &group, Callback::from(move |it| first.set(Some(it)))) }
                    { select("Against", or_none("The rest", &others, String::clone), &against, Callback::from(move |it| second.set(it))) }
                </div>
            </div>
            if let Some(contrast) = contrast {
                <ul>{ for Sentiment::ALL.iter().zip(&contrast.verdicts).map(|(&it, shares)| verdict(it, shares)) }</ul>
                <div class="columns">
                    { side(&app, &contrast.sides[0], &contrast.sides[1], true) }
                    { side(&app, &contrast.sides[1], &contrast.sides[0], against.is_some()) }
                </div>
                <p class="muted">{ "Ranked by log-likelihood, which allows for frequency. Copies of a post count once, and an entry only where it is neither negated nor inside a longer one." }</p>
            }
        </section>
    }
}

fn verdict(sentiment: Sentiment, [own, other]: &[Share; 2]) -> Html {
    let quoted =
        |share: &Share| format!("{} of {}", share.estimate.with_interval(), grouped(share.of));
    let stands = match own.difference {
        Some(Difference::Higher) => "higher",
        Some(Difference::Lower) => "lower",
        Some(Difference::Chance) | None => Difference::Chance.describe(),
    };
    html! {
        <li class="contrasted">
            <span class={classes!("badge", sentiment.name())}>{ capitalised(sentiment.name()) }</span>
            { format!(" {} against {}: ", quoted(own), quoted(other)) }<strong>{ stands }</strong>
        </li>
    }
}

fn side(app: &App, side: &Side, other: &Side, is_group: bool) -> Html {
    let rate = |posts: u32, of: u32| {
        format!("{} ({:.1}%)", grouped(posts), 100.0 * f64::from(posts) / f64::from(of.max(1)))
    };
    let heading = |side: &Side| html! { <th scope="col" class="figure"><bdi>{ &side.name }</bdi><div>{ format!("of {}", counted(side.posts, "post")) }</div></th> };
    html! {
        <div>
            <table class="data apart">
                <thead><tr><th scope="col">{ "More in " }<bdi>{ &side.name }</bdi></th>{ heading(side) }{ heading(other) }</tr></thead>
                <tbody>
                    for entry in &side.entries {
                        <tr>
                            <th scope="row">
                                <button class={classes!("chip", entry.polarity.name(), (entry.kind == Kind::Cue).then_some("cue"))} onclick={app.on_select(Selection::Entry(entry.normal_form.clone()))}>
                                    { sign(entry.polarity) }<bdi>{ &entry.expression }</bdi>
                                </button>
                                if !entry.beyond_chance { <span class="muted">{ " " }{ Difference::Chance.describe() }</span> }
                            </th>
                            <td class="figure">
                                if is_group {
                                    <button class="link" onclick={posts_of(app, Some(&side.name), Subset::Entry(entry.normal_form.clone()))}>
                                        { rate(entry.posts, side.posts) }
                                    </button>
                                } else { { rate(entry.posts, side.posts) } }
                            </td>
                            <td class="figure muted">{ rate(entry.other_posts, other.posts) }</td>
                        </tr>
                    }
                </tbody>
            </table>
        </div>
    }
}
