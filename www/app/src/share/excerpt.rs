//! The screen of a link to a result.

use std::rc::Rc;

use sentiloom::view::{Entry, Excerpt, Kind, Polarity, Tally};
use yew::prelude::*;

use crate::app::use_app;
use crate::format::{counted, grouped, percent};
use crate::graph::{Networks, Place};
use crate::state::Selection;
use crate::widgets::{VERDICTS, sign, use_heading};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub excerpt: Rc<Excerpt>,
}

#[component]
pub fn ExcerptScreen(Props { excerpt }: &Props) -> Html {
    let app = use_app();
    let heading = use_heading();
    let place = use_state(Place::default);
    let setter = place.setter();
    let on_change = Callback::from(move |place| setter.set(place));

    let chip = |entry: &Entry| {
        let selection = Some(Selection::Entry(entry.normal_form.clone()));
        let selected = (selection == place.selection).then_some("selected");
        let next = Place { selection, query: place.query.clone() };
        let onclick = on_change.reform(move |_| {
            let picture = gloo::utils::document().query_selector(".network");
            picture.ok().flatten().iter().for_each(|picture| picture.scroll_into_view());
            next.clone()
        });
        let about = format!("{}, in {}", entry.origin.name(), counted(entry.posts, "post"));
        html! {
            <button class={classes!("chip", entry.polarity.name(), entry.kind.name(), selected)} title={about} {onclick}>
                { sign(entry.polarity) }<bdi>{ &entry.expression }</bdi>
            </button>
        }
    };
    let list = |(kind, title): (Kind, &'static str)| {
        let side = |polarity: Polarity| {
            let entries =
                excerpt.entries.iter().filter(|it| (it.kind, it.polarity) == (kind, polarity));
            html! { <div>{ for entries.map(chip) }</div> }
        };
        excerpt.entries.iter().any(|entry| entry.kind == kind).then(|| html! {
            <section class="card">
                <h2>{ title }</h2>
                <div class="sides">{ side(Polarity::Negative) }{ side(Polarity::Positive) }</div>
            </section>
        })
    };
    let lists = [
        (Kind::Expression, "Expressions, most telling first"),
        (Kind::Cue, "Cues, which only go with an opinion"),
    ];
    let summary = &excerpt.summary;
    html! {
        <div class="stack excerpt">
            <div class="heading">
                <h1 ref={heading} tabindex="-1">{ "A shared result" }</h1>
                <button class="button" onclick={app.on(|app, _| app.leave_link())}>{ "Analyze your own posts" }</button>
            </div>
            <p class="muted">{ format!("All of this comes from the link, as its sender made it. It leaves out {}.", excerpt.left_out()) }</p>
            for notice in &summary.notices { <p class="notice">{ notice }</p> }
            <section class="card">
                <h2>{ "Verdicts" }</h2>
                <div class="scroll" tabindex="0">
                    <table class="data">
                        <thead>
                            <tr>
                                for title in ["Target", "Posts", "Shares", "Positive", "Neutral", "Negative"] {
                                    <th scope="col">{ title }</th>
                                }
                            </tr>
                        </thead>
                        <tbody>
                            { verdicts("All judged posts", &summary.posts) }
                            { for summary.targets.iter().map(|target| verdicts(&target.name, &target.posts)) }
                        </tbody>
                    </table>
                </div>
                if summary.posts.unjudged > 0 {
                    <p class="muted">{ format!("Not judged, and not in these shares: {}.", counted(summary.posts.unjudged, "post")) }</p>
                }
            </section>
            <Networks excerpt={excerpt.clone()} place={(*place).clone()} on_change={on_change.clone()} />
            { for lists.into_iter().filter_map(list) }
        </div>
    }
}

fn verdicts(name: &str, tally: &Tally) -> Html {
    html! {
        <tr>
            <th scope="row"><bdi>{ name }</bdi></th>
            <td>{ grouped(tally.judged()) }</td>
            <td>
                <div class="tally">
                    for label in VERDICTS.into_iter().filter(|&label| tally.of(label) > 0) {
                        <span class={label.name()} style={format!("flex-grow:{}", tally.of(label))} />
                    }
                </div>
            </td>
            for label in VERDICTS { <td>{ percent(tally.of(label), tally.judged()) }</td> }
        </tr>
    }
}
