//! The first tab: the verdicts, and the words behind them.

use sentiloom::view::{Entry, EntryId, Kind, Label, Origin, Polarity, Summary, Tally};
use sentiloom_protocol::{EntryOrder, EntryQuery, ListEntries, Outcome, PostQuery, Window};
use yew::prelude::*;

use super::plots::{ByTarget, OverTime};
use super::sentence::TryBox;
use crate::app::{App, use_app, use_call};
use crate::format::{counted, grouped, percent};
use crate::state::Selection;
use crate::widgets::{LABELS, is_selected, outcome_name, phrase, tally_bar};

const ROWS_SHOWN: u32 = 8;

#[component]
pub fn SummaryTab() -> Html {
    let app = use_app();
    let Some(summary) = &app.summary else { return Html::default() };
    html! {
        <>
            { verdicts(&app, &summary.posts) }
            for notice in &summary.notices { <p class="notice">{ notice }</p> }
            <div class="columns">
                <Telling polarity={Polarity::Positive} />
                <Telling polarity={Polarity::Negative} />
            </div>
            <div class="columns">
                if summary.targets.len() > 1 { <ByTarget /> }
                <OverTime />
            </div>
            <div class="columns">
                <Learned origin={Origin::Discovered} title="Discovered"
                    about="Entries that the prior lacked, learned from these posts." />
                <Learned origin={Origin::Flipped} title="Flipped"
                    about="Entries that mean the opposite here of what the prior expected." />
            </div>
            <TryBox />
            <p class="muted">
                { method_note(&app, summary) }
                if let Some(demo) = app.demo { { " " }{ demo.credit } }
            </p>
        </>
    }
}

fn verdicts(app: &App, tally: &Tally) -> Html {
    let show =
        |outcome| app.on_show_posts(PostQuery { outcome: Some(outcome), ..PostQuery::default() });
    html! {
        <section class="card verdicts" aria-label="Verdicts">
            <div class="shares">
                for label in LABELS {
                    <button class={classes!("share", label.name())} title={meaning(label)} onclick={show(Outcome::Judged(label))}>
                        <strong>{ percent(tally.count(label), tally.judged()) }</strong>
                        <span>{ outcome_name(Outcome::Judged(label)) }</span>
                        <span class="muted">{ counted(tally.count(label), "post") }</span>
                    </button>
                }
            </div>
            { tally_bar(app, tally, &PostQuery::default()) }
            if tally.unjudged > 0 {
                <p class="muted">
                    { format!("Shares are of {} judged. ", counted(tally.judged(), "post")) }
                    <button class="link" onclick={show(Outcome::Unjudged)}>
                        { format!("{} not judged", grouped(tally.unjudged)) }
                    </button>
                </p>
            }
        </section>
    }
}

fn meaning(label: Label) -> &'static str {
    match label {
        Label::Positive => "Posts that praise",
        Label::Negative => "Posts that blame",
        Label::Neutral => "Posts whose opinions are weak or cancel out",
        Label::Objective => "Posts in which no opinion was found",
    }
}

#[derive(PartialEq, Properties)]
struct TellingProps {
    polarity: Polarity,
}

#[component]
fn Telling(&TellingProps { polarity }: &TellingProps) -> Html {
    let app = use_app();
    let query = |kind| EntryQuery { kind, polarity: Some(polarity), ..EntryQuery::default() };
    let expressions =
        use_call(ListEntries(query(Some(Kind::Expression)), Window::first(ROWS_SHOWN)));
    let cues = use_call(ListEntries(query(Some(Kind::Cue)), Window::first(ROWS_SHOWN)));
    let phrases = EntryQuery { phrases: true, order: EntryOrder::Posts, ..query(None) };
    let phrases = use_call(ListEntries(phrases, Window::first(ROWS_SHOWN)));
    let (Some(expressions), Some(cues), Some(phrases)) = (expressions, cues, phrases) else {
        return Html::default();
    };

    let most = expressions.rows.iter().chain(&cues.rows).map(|it| it.1.posts).max().unwrap_or(0);
    let list = |title: &'static str, about: &'static str, entries: &[(EntryId, Entry)]| {
        html! {
            if !entries.is_empty() {
                <div>
                    <h3><span class="eyebrow">{ title }</span><span class="muted">{ " " }{ about }</span></h3>
                    <ol class="bars">{ for entries.iter().map(|(_, entry)| bar(&app, entry, most)) }</ol>
                </div>
            }
        }
    };
    let title = if polarity == Polarity::Positive { "Praise" } else { "Blame" };
    html! {
        <section class={classes!("card", "telling", polarity.name())} aria-label={title}>
            <div class="heading">
                <h2>{ title }</h2>
                <button class="link" onclick={app.on_show_entries(query(None))}>
                    { format!("All {} {}", grouped(expressions.total + cues.total), polarity.name()) }
                </button>
            </div>
            <div class="chips">
                if phrases.total > 0 { <h3 class="eyebrow">{ "Common phrases" }</h3> }
                { for phrases.rows.iter().map(|(_, entry)| phrase(&app, entry)) }
            </div>
            <div class="pair">
                { list("Expressions", "state it", &expressions.rows) }
                { list("Cues", "go with it", &cues.rows) }
            </div>
            if most == 0 { <p class="muted">{ "None found in these posts." }</p> }
        </section>
    }
}

fn bar(app: &App, entry: &Entry, most: u32) -> Html {
    let style = format!("--share:{}%", u64::from(entry.posts) * 100 / u64::from(most.max(1)));
    let class = classes!(is_selected(app, &entry.normal_form).then_some("selected"));
    html! {
        <li>
            <button {class} {style} title={format!("In {}", counted(entry.posts, "post"))}
                onclick={app.on_select(Selection::Entry(entry.normal_form.clone()))}>
                <bdi>{ &entry.expression }</bdi><span class="figure muted">{ grouped(entry.posts) }</span>
            </button>
        </li>
    }
}

#[derive(PartialEq, Properties)]
struct LearnedProps {
    origin: Origin,
    title: &'static str,
    about: &'static str,
}

#[component]
fn Learned(&LearnedProps { origin, title, about }: &LearnedProps) -> Html {
    let app = use_app();
    let query = EntryQuery { origin: Some(origin), ..EntryQuery::default() };
    let page = use_call(ListEntries(query.clone(), Window::first(24)));
    let Some(page) = page else { return Html::default() };
    html! {
        <section class="card" aria-label={title}>
            <div class="heading">
                <div><h2>{ title }</h2><p class="muted">{ about }</p></div>
                if page.total > 0 {
                    <button class="link" onclick={app.on_show_entries(query)}>
                        { format!("All {} {}", grouped(page.total), origin.name()) }
                    </button>
                }
            </div>
            <div class="chips">{ for page.rows.iter().map(|(_, entry)| phrase(&app, entry)) }</div>
            if page.total == 0 { <p class="muted">{ "None in these posts." }</p> }
        </section>
    }
}

fn method_note(app: &App, summary: &Summary) -> String {
    let method = app.settings.method.name();
    let Some(solver) = &summary.solver else { return format!("Method: {method}.") };
    format!(
        "Method: {method}. Learned from {}, over {} and {}, in {}.",
        counted(summary.learned_from, "distinct post"),
        counted(solver.variables, "candidate"),
        counted(solver.edges, "edge"),
        counted(solver.iterations, "iteration"),
    )
}
