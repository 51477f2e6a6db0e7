//! Why an entry has its polarity, and what ties two entries.

use sentiloom::view::{Entry, Kind, Origin, Polarity, Relation};
use sentiloom_protocol::{EdgeEvidence, EntryEvidence, Neighbour, PostQuery, Selection};
use yew::prelude::*;

use super::learned::{by_target, slots};
use super::posts_about;
use crate::app::App;
use crate::corrections::ruling_buttons;
use crate::format::{counted, percent};
use crate::widgets::{phrase, tally_bar};

pub fn of_entry(app: &App, evidence: &EntryEvidence) -> Html {
    let EntryEvidence { entry, verdicts, .. } = evidence;
    let selection = Selection::Entry(entry.normal_form.clone());
    let query = PostQuery { about: Some(selection.clone()), ..PostQuery::default() };
    let share = |count| percent(count, verdicts.judged());
    html! {
        <>
            <div class="part">
                <h2 class={entry.polarity.name()}><bdi>{ &entry.expression }</bdi></h2>
                <p>{ story(entry) }</p>
                if !entry.variants.is_empty() {
                    <p class="muted">{ "Also written " }{ entry.variants[..entry.variants.len().min(8)].join(", ") }</p>
                }
                { ruling_buttons(app, entry) }
            </div>
            <div class="part">
                <h3 class="eyebrow">{ "Probability that it is positive" }</h3>
                { probability("Before", entry.prior) }
                { probability("Here", Some(entry.probability)) }
                <p class="muted">{ format!("Confidence {:.2}, from {}.", entry.confidence, counted(entry.posts, "distinct post")) }</p>
            </div>
            { by_target(app, entry) }
            { slots(app, &evidence.slots) }
            { posts_about(app, "In context", selection) }
            if evidence.edges > 0 {
                <div class="part">
                    <h3 class="eyebrow">{ "Strongest neighbours" }</h3>
                    <ul class="rows">{ for evidence.neighbours.iter().map(|it| neighbour(app, entry, it)) }</ul>
                    <p class="muted">{ format!(
                        "Over {}, a weight of {:.1} pulls it towards positive and {:.1} towards negative.",
                        counted(evidence.edges, "edge"), evidence.pull_positive, evidence.pull_negative,
                    ) }</p>
                </div>
            }
            if verdicts.judged() > 0 {
                <div class="part">
                    <h3 class="eyebrow">{ "Verdicts of its posts" }</h3>
                    { tally_bar(app, verdicts, &query) }
                    <p class="muted">{ format!("{} positive, {} negative", share(verdicts.positive), share(verdicts.negative)) }</p>
                </div>
            }
        </>
    }
}

/// A word of a tried sentence that the lexicon lacks.
pub fn of_word(app: &App, word: &Entry) -> Html {
    html! {
        <>
            <div class="part">
                <h2 class={word.polarity.name()}><bdi>{ &word.expression }</bdi></h2>
                <p>{ format!("It is {} in the dictionary. These posts taught nothing about it.", word.polarity.name()) }</p>
                { ruling_buttons(app, word) }
            </div>
            <div class="part">
                <h3 class="eyebrow">{ "Probability that it is positive" }</h3>
                { probability("Before", word.prior.or(Some(word.probability))) }
            </div>
        </>
    }
}

fn story(entry: &Entry) -> String {
    let kind = match entry.kind {
        Kind::Expression => "expression",
        Kind::Cue => "cue: it goes with an opinion, without stating one",
    };
    let origin = match entry.origin {
        Origin::Seed => "It is a seed, fixed whatever the target.",
        Origin::Prior => "The built-in dictionary has it, and these posts did not reverse it.",
        Origin::Discovered => "The built-in dictionary lacks it: it was discovered in these posts.",
        Origin::Flipped => "These posts use it the other way round from the built-in dictionary.",
        Origin::Corrected => "You pinned it.",
    };
    format!("A {} {kind}. {origin}", entry.polarity.name())
}

fn probability(label: &'static str, value: Option<f32>) -> Html {
    html! {
        <div class="probability">
            <span>{ label }</span>
            <span class="track">
                if let Some(value) = value {
                    <span class={Polarity::of(value - 0.5).name()} style={format!("left:{:.0}%", value * 100.0)} />
                }
            </span>
            <span class="figure">{ value.map_or("none".to_owned(), |value| format!("{value:.2}")) }</span>
        </div>
    }
}

fn edge(from: &Entry, to: &Neighbour) -> Selection {
    let (a, b) = (from.normal_form.clone(), to.entry.normal_form.clone());
    Selection::Edge { a, b, relation: to.relation }
}

fn neighbour(app: &App, from: &Entry, to: &Neighbour) -> Html {
    html! {
        <li>
            { phrase(app, &to.entry) }
            <button class="link" title="The posts behind this edge" onclick={app.on_select(edge(from, to))}>
                { format!("{} {:.1}", to.relation.name(), to.weight) }
            </button>
        </li>
    }
}

pub fn of_edge(app: &App, EdgeEvidence { from, to }: &EdgeEvidence) -> Html {
    let (title, meaning) = match to.relation {
        Relation::Consistent => {
            ("Consistent", "Posts use them side by side, which pulls them to one polarity.")
        }
        Relation::Inconsistent => (
            "Inconsistent",
            "Posts contrast them, or one negates the other, which pushes them apart.",
        ),
    };
    html! {
        <>
            <div class="part">
                <h2>{ title }</h2>
                <div class="chips">{ phrase(app, from) }{ phrase(app, &to.entry) }</div>
                <p>{ format!("{meaning} The edge weighs {:.1}.", to.weight) }</p>
            </div>
            { posts_about(app, "The posts behind it", edge(from, to)) }
        </>
    }
}
