//! For each theme: what people say, in their own words, and how the targets differ.

use std::ops::Range;
use std::rc::Rc;

use sentiloom::view::Difference::{Higher, Lower};
use sentiloom::view::{Polarity, ThemeSummary, ThemeTable};
use yew::prelude::*;

use super::bars;
use crate::app::{App, use_app};
use crate::state::Selection;
use crate::widgets::{pager, sign, use_window};

const TARGETS_SHOWN: u32 = 6;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: Rc<ThemeTable>,
}

#[component]
pub fn Cards(Props { table }: &Props) -> Html {
    let app = use_app();
    let (window, turn) = use_window(app.view.scope.clone(), TARGETS_SHOWN);
    let shown = window.within(table.targets.len());
    html! {
        <>
            if !table.themes.is_empty() && !table.targets.is_empty() {
                <div class="heading wrapping">
                    <p class="muted">{ format!("A target is marked {} where its share is {}, and {} where it is {}.", Higher.sign(), Higher.describe(), Lower.sign(), Lower.describe()) }</p>
                    { pager(window, table.targets.len() as u32, &turn) }
                </div>
            }
            <div class="theme-cards">
                for (rank, theme) in (1..).zip(&table.themes) { { card(&app, table, rank, theme, shown.clone()) } }
            </div>
        </>
    }
}

fn card(app: &App, table: &ThemeTable, rank: u32, it: &ThemeSummary, shown: Range<usize>) -> Html {
    let name = &it.theme.name;
    let full = bars::full_at(it.targets[shown.clone()].iter());
    let targets = table.targets[shown.clone()].iter().zip(&it.targets[shown]);
    let opinions = [Polarity::Negative, Polarity::Positive]
        .map(|side| it.opinions.iter().filter(move |said| said.polarity == side));
    html! {
        <section class="card" aria-label={format!("Theme {rank}: {name}")}>
            <h3><span class="rank muted">{ rank }</span><bdi>{ name }</bdi></h3>
            if let Some(cost) = it.cost {
                <p class="muted">{ format!("A post that blames it gives {} {} fewer.", cost.each.in_units(2), table.unit()) }</p>
            }
            <div class="chips">
                for said in opinions.into_iter().flatten() {
                    <span class={classes!("chip", said.polarity.name())}>{ sign(said.polarity) }<bdi>{ &said.text }</bdi></span>
                }
            </div>
            for said in &it.quotations {
                <button class={classes!("quotation", said.polarity.name())} title="Show the whole post"
                    onclick={app.on_select(Selection::Post(said.post))}>
                    { sign(said.polarity) }<q dir="auto">{ &said.text }</q>
                </button>
            }
            if !table.targets.is_empty() {
                <table class="data by-target">
                    <thead><tr><th scope="col">{ "Target" }</th><th scope="col">{ bars::heads() }</th></tr></thead>
                    <tbody>
                        for (target, stances) in targets {
                            <tr>
                                <th scope="row"><bdi>{ &target.name }</bdi></th>
                                <td>{ bars::diverging(app, name, stances, target.scope.as_ref(), full) }</td>
                            </tr>
                        }
                    </tbody>
                </table>
            }
        </section>
    }
}
