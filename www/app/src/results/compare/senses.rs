//! Words and phrases that mean something else on each side: a scatter, a list, and posts from both.

use std::rc::Rc;

use sentiloom::chart::Scatter;
use sentiloom::graph::Palette;
use sentiloom::view::{Difference, Scope, Sense, Senses};
use sentiloom_protocol::{CompareSenses, PostQuery, Selection, SetApart, WriteSenses};
use yew::prelude::*;

use crate::app::{App, use_app, use_call};
use crate::format::capitalised;
use crate::graph::image::{save_png, save_svg};
use crate::widgets::{PostList, check, picture, save_button, use_width};

const TITLE: &str = "Words and phrases that mean something else";
const LISTED: usize = 12;
/// How near a press must be to a dot, in pixels.
const REACH: f32 = 24.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub sides: SetApart,
}

#[component]
pub fn SensesCard(Props { sides }: &Props) -> Html {
    let app = use_app();
    let senses = use_call(CompareSenses(sides.clone())).filter(|it| !it.entries.is_empty());
    html! {
        <section class="card" aria-label={TITLE} hidden={senses.is_none()}>
            if let Some(senses) = senses { { content(&app, &senses, sides) } }
        </section>
    }
}

fn content(app: &App, senses: &Rc<Senses>, sides: &SetApart) -> Html {
    let sure = senses.entries.iter().filter(|sense| sense.beyond_chance).count();
    let own = senses.entries.iter().position(|it| Some(&it.normal_form) == app.view.sense.as_ref());
    let chosen = own.or((sure > 0).then_some(0));
    let choose = app.on({
        let senses = senses.clone();
        move |app, at: usize| {
            app.adjust(|view| view.sense = Some(senses.entries[at].normal_form.clone()))
        }
    });
    let row = |(at, sense): (usize, &Sense)| {
        html! {
            <tr class={(chosen == Some(at)).then_some("selected")}>
                <th scope="row">
                    <button class="link" aria-pressed={(chosen == Some(at)).to_string()} onclick={choose.reform(move |_| at)}>
                        <bdi>{ &sense.expression }</bdi>
                    </button>
                    if !sense.beyond_chance { <span class="muted" role="img" aria-label={Difference::Chance.describe()}>{ " ≈" }</span> }
                </th>
                for (place, side) in sense.positive.into_iter().enumerate() {
                    <td class={classes!("figure", if side.share < 0.5 { "negative" } else { "positive" })}>
                        { format!("{:.2} ", side.share) }
                        if sense.assumed == Some(place) { <span class="muted">{ "dictionary" }</span> } else {
                            <span class="muted optional">{ format!("{:.2}–{:.2}", side.low, side.high) }</span>
                        }
                    </td>
                }
            </tr>
        }
    };
    let sides = sides.clone();
    let listed = if app.view.chance { sure.max(LISTED) } else { sure };
    let saved = |write: fn(&sentiloom::graph::Drawing)| {
        let senses = senses.clone();
        Callback::from(move |_| {
            write(&Scatter::new(&senses, [720.0, 640.0], None, &Palette::LIGHT).drawing)
        })
    };
    html! {
        <>
            <h2>{ TITLE }</h2>
            <div class="columns">
                <Plot senses={senses.clone()} {chosen} on_choose={choose.clone()} />
                <div class="stack">
                    if let Some(at) = chosen { { in_words(app, senses, at) } }
                    <p class="muted">{ "Each dot is a word or phrase, placed by the probability that it is positive on each side, going by the opinions beside it. \
                        The further from the diagonal, the more its meaning differs. A hollow dot is one that a side hardly uses, so that \
                        the built-in dictionary stands in for that side. Choose a dot or a row to read its posts." }</p>
                    if sure == 0 { <p><strong>{ "None differs by more than chance would give." }</strong></p> }
                    if listed > 0 {
                        <div class="senses" tabindex="0" role="group" aria-label="Those that differ most">
                            <table class="data">
                                <thead><tr>
                                    <th scope="col">{ "Word or phrase" }</th>
                                    for name in &senses.names { <th scope="col" class="figure"><bdi>{ capitalised(name) }</bdi></th> }
                                </tr></thead>
                                <tbody>{ for senses.entries.iter().enumerate().take(listed).map(row) }</tbody>
                            </table>
                        </div>
                    }
                    <div class="heading wrapping">
                        { check("List those that could be chance", app.view.chance, app.on(|app, on| app.adjust(|view| view.chance = on))) }
                        <div class="toolbar">
                            { save_button("SVG", saved(|drawing| save_svg(drawing, "meanings", TITLE))) }
                            { save_button("PNG", saved(|drawing| save_png(drawing, "meanings"))) }
                            { save_button("CSV", app.on(move |app, _| app.download(WriteSenses(sides.clone())))) }
                        </div>
                    </div>
                </div>
            </div>
            if let Some(at) = chosen {
                <div class="columns">{ for [0, 1].map(|side| examples(&senses.entries[at], side, &senses.names[side], &senses.scopes[side])) }</div>
            }
        </>
    }
}

/// “Scary” leans to praise in one side, and to blame in the other.
fn in_words(app: &App, senses: &Senses, at: usize) -> Html {
    let sense = &senses.entries[at];
    let [first, second] = [0, 1].map(|side| {
        let way = match sense.positive[side].share {
            ..0.2 => "is blame",
            ..0.45 => "leans to blame",
            ..=0.55 => "goes both ways",
            ..=0.8 => "leans to praise",
            _ => "is praise",
        };
        match sense.assumed == Some(side) {
            true => format!("{way} in the built-in dictionary"),
            false => format!("{way} in {}", senses.names[side]),
        }
    });
    let doubt = if sense.beyond_chance { "" } else { " The difference could be chance." };
    html! {
        <p role="status">
            <strong>{ "“" }<bdi>{ &sense.expression }</bdi>{ "”" }</strong>{ format!(" {first}, and {second}.{doubt} ") }
            if sense.is_entry {
                <button class="link" onclick={app.on_select(Selection::Entry(sense.normal_form.clone()))}>{ "See its evidence, or pin it" }</button>
            }
        </p>
    }
}

fn examples(sense: &Sense, side: usize, name: &str, scope: &Scope) -> Html {
    let about = sense.is_entry.then(|| Selection::Entry(sense.normal_form.clone()));
    let search = if sense.is_entry { String::new() } else { sense.expression.clone() };
    let title = format!("“{}” in {name}", sense.expression);
    html! {
        <div role="group" aria-label={title.clone()}>
            <h3 class={classes!("badge", ["first", "second"][side])}><bdi>{ title }</bdi></h3>
            <PostList query={PostQuery { scope: scope.clone(), about, search, ..PostQuery::default() }} page_size=3 />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct PlotProps {
    senses: Rc<Senses>,
    chosen: Option<usize>,
    on_choose: Callback<usize>,
}

#[component]
fn Plot(PlotProps { senses, chosen, on_choose }: &PlotProps) -> Html {
    let app = use_app();
    let (node, width) = use_width();
    let hovered = use_state_eq(|| None::<usize>);
    let height = width.map_or(440.0, |width| (0.9 * width).clamp(320.0, 480.0));
    let content = width.map(|width| {
        let Scatter { drawing, spots } = Scatter::new(senses, [width, height], hovered.or(*chosen), app.palette());
        let nearest = Callback::from(move |event: MouseEvent| {
            let distance = |[x, y]: [f32; 2]| (x - event.offset_x() as f32).hypot(y - event.offset_y() as f32);
            let near = (0..spots.len()).filter(|&at| distance(spots[at]) < REACH);
            near.min_by(|&a, &b| distance(spots[a]).total_cmp(&distance(spots[b])))
        });
        let (enter, leave, under, choose) = (hovered.setter(), hovered.setter(), nearest.clone(), on_choose.clone());
        html! {
            <>
                { picture(&drawing, format!("The polarity of {} words and phrases on both sides", senses.entries.len())) }
                <div class="plot-area" style="inset:0" onmousemove={move |event| enter.set(under.emit(event))}
                    onmouseleave={move |_| leave.set(None)}
                    onclick={move |event| nearest.emit(event).into_iter().for_each(|at| choose.emit(at))} />
            </>
        }
    });
    html! { <div class="chart" ref={node} style={format!("height:{height}px")}>{ content }</div> }
}
