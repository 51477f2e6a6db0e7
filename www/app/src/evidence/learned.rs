//! What the posts taught of an entry: the slots that it stands in, and its polarity by target.

use sentiloom::settings::Correction;
use sentiloom::view::{Entry, GroupPolarity, Polarity, SharedSlot, SlotEvidence};
use sentiloom_protocol::Selection;
use yew::prelude::*;

use crate::app::App;
use crate::format::counted;
use crate::widgets::phrase;

/// Of more targets, those that differ most are shown.
const MOST_TARGETS: usize = 12;

pub fn slots(app: &App, SlotEvidence { peers, slots }: &SlotEvidence) -> Html {
    let slot = |SharedSlot { before, after, uses, post, peers }: &SharedSlot| {
        html! {
            <li>
                <span>
                    <bdi>{ format!("{before} ___ {after}").trim() }</bdi>
                    <span class="muted">{ ", as do " }<bdi>{ peers.join(", ") }</bdi></span>
                </span>
                <button class="link" title="The first of these posts" onclick={app.on_select(Selection::Post(*post))}>
                    { counted(*uses, "use") }
                </button>
            </li>
        }
    };
    html! {
        if !slots.is_empty() {
            <div class="part slots">
                <h3 class="eyebrow">{ "It stands where these stand" }</h3>
                <div class="chips">{ for peers.iter().map(|peer| phrase(app, peer)) }</div>
                <ul class="rows">{ for slots.iter().map(slot) }</ul>
            </div>
        }
    }
}

pub fn by_target(app: &App, entry: &Entry) -> Html {
    let mut rows: Vec<&GroupPolarity> = entry.groups.iter().collect();
    let distance = |row: &GroupPolarity| {
        f32::from(row.corrected) + (row.probability - entry.probability).abs()
    };
    rows.sort_by(|a, b| distance(b).total_cmp(&distance(a)));
    rows.truncate(MOST_TARGETS);
    rows.sort_by(|a, b| b.probability.total_cmp(&a.probability));
    html! {
        if !rows.is_empty() {
            <div class="part by-target">
                <h3 class="eyebrow">{ format!("By {}", app.settings.polarity_by.as_deref().unwrap_or("target")) }</h3>
                { for rows.iter().map(|row| of_target(app, entry, row)) }
                <p class="muted">
                    { "The bars are 95% intervals. Open a row to correct the entry there alone." }
                    if entry.groups.len() > rows.len() {
                        { format!(" These are the {MOST_TARGETS} of {} that differ most.", entry.groups.len()) }
                    }
                </p>
            </div>
        }
    }
}

fn of_target(app: &App, entry: &Entry, row: &GroupPolarity) -> Html {
    let rule = |polarity| {
        let correction = Correction::new(&entry.expression, polarity).for_target(&row.group);
        app.on(move |app, _| app.correct(correction.clone()))
    };
    let pressed = |polarity| (row.corrected && row.polarity == polarity).to_string();
    let reading = row.polarity.map_or("nothing", Polarity::name);
    html! {
        <details key={row.group.as_str()}>
            <summary class="probability">
                <bdi title={row.group.clone()}>{ &row.group }</bdi>
                <span class="track">
                    <i style={format!("left:{:.0}%;right:{:.0}%", row.low * 100.0, 100.0 - row.high * 100.0)} />
                    <span class={Polarity::of(row.probability - 0.5).name()} style={format!("left:{:.0}%", row.probability * 100.0)} />
                </span>
                <span class="figure">{ format!("{:.2}", row.probability) }</span>
            </summary>
            <p class="muted">
                if row.corrected {
                    { format!("You made it count as {reading} here.") }
                } else {
                    { format!("From {:.2} to {:.2}, in {}. It counts as {reading} here.", row.low, row.high, counted(row.uses, "use")) }
                }
            </p>
            <div class="toolbar" role="group" aria-label={format!("Correct this entry for {}", row.group)}>
                for polarity in [Polarity::Positive, Polarity::Negative] {
                    <button class="button small" onclick={rule(Some(polarity))} aria-pressed={pressed(Some(polarity))}>
                        { crate::format::capitalised(polarity.name()) }{ " here" }
                    </button>
                }
                <button class="button small" onclick={rule(None)} aria-pressed={pressed(None)}>{ "Ignore here" }</button>
            </div>
        </details>
    }
}
