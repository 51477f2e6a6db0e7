//! The picture as a table, for those who cannot see it or would rather read.

use std::rc::Rc;

use sentiloom::graph::Part;
use sentiloom::view::{Network, Relation};
use yew::prelude::*;

use super::describe;
use crate::state::Selection;
use crate::widgets::{pager, sign, use_window};

const ROWS: u32 = 25;
const MOST_NEIGHBOURS: usize = 12;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub network: Rc<Network>,
    pub on_select: Callback<Option<Selection>>,
}

#[component]
pub fn Outline(Props { network, on_select }: &Props) -> Html {
    let is_open = use_state(|| false);
    let (window, turn) = use_window(network.nodes.len(), ROWS);

    let chip = |node: usize, part: Part| {
        let (node, selection) = (&network.nodes[node], describe::selection(network, part));
        html! {
            <button class={classes!("chip", node.polarity.name())}
                onclick={on_select.reform(move |_| Some(selection.clone()))}>
                { sign(node.polarity) }<bdi>{ &node.expression }</bdi>
            </button>
        }
    };
    let neighbours = |node: usize, relation: Relation| {
        let mut edges =
            network.neighbours(node).filter(|&(edge, _)| network.edges[edge].relation == relation);
        let chips: Html = (edges.by_ref().take(MOST_NEIGHBOURS))
            .map(|(edge, other)| chip(other, Part::Edge(edge)))
            .collect();
        let more = edges.count();
        html! { <td>{ chips }if more > 0 { { format!(" and {more} more") } }</td> }
    };
    let row = |node: usize| {
        html! {
            <tr>
                <th scope="row">{ chip(node, Part::Node(node)) }</th>
                <td class="muted">{ describe::node(&network.nodes[node]) }</td>
                { neighbours(node, Relation::Consistent) }
                { neighbours(node, Relation::Inconsistent) }
            </tr>
        }
    };
    let setter = is_open.setter();
    let was_open = *is_open;
    html! {
        <div class="network-outline">
            <button class="button quiet" aria-expanded={was_open.to_string()} onclick={move |_| setter.set(!was_open)}>
                { if was_open { "Hide the table" } else { "Show as a table" } }
            </button>
            if was_open {
                { pager(window, network.nodes.len() as u32, &turn) }
                <table class="data" aria-label="The entries and edges in the picture">
                    <thead>
                        <tr>
                            for title in ["Entry", "What it is", "Consistent with", "Inconsistent with"] {
                                <th scope="col">{ title }</th>
                            }
                        </tr>
                    </thead>
                    <tbody>{ for window.within(network.nodes.len()).map(row) }</tbody>
                </table>
            }
        </div>
    }
}
