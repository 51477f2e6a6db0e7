//! Nodes and edges in words, and as the selection that the rest of the page shares.

use sentiloom::graph::Part;
use sentiloom::view::{Network, Node, Origin, grouped};

use crate::state::Selection;

pub fn part(network: &Network, part: Part) -> String {
    match part {
        Part::Node(at) => format!("{}: {}", network.nodes[at].expression, node(&network.nodes[at])),
        Part::Edge(at) => {
            let edge = &network.edges[at];
            let [a, b] = edge.ends().map(|end| &network.nodes[end].expression);
            format!("{a} and {b}: {}, weight {:.1}", edge.relation.name(), edge.weight)
        }
    }
}

pub fn node(node: &Node) -> String {
    let origin = match node.origin {
        Origin::Prior => String::new(),
        origin => format!(", {}", origin.name()),
    };
    let (polarity, kind) = (node.polarity.name(), node.kind.name());
    let posts = if node.posts == 1 { "post" } else { "posts" };
    format!("{polarity} {kind}{origin}, in {} {posts}", grouped(node.posts))
}

pub fn selection(network: &Network, part: Part) -> Selection {
    let form = |node: usize| network.nodes[node].normal_form.clone();
    match part {
        Part::Node(node) => Selection::Entry(form(node)),
        Part::Edge(edge) => {
            let [a, b] = network.edges[edge].ends().map(form);
            Selection::Edge { a, b, relation: network.edges[edge].relation }
        }
    }
}

/// Where a selection is in the network, if it is drawn.
pub fn find(network: &Network, selection: &Selection) -> Option<Part> {
    let node = |form: &str| network.nodes.iter().position(|node| node.normal_form == form);
    match selection {
        Selection::Entry(form) => node(form).map(Part::Node),
        Selection::Edge { a, b, relation } => {
            let (a, b) = (node(a)?, node(b)?);
            let mut edges = network.edges.iter();
            edges
                .position(|e| e.relation == *relation && [[a, b], [b, a]].contains(&e.ends()))
                .map(Part::Edge)
        }
        _ => None,
    }
}
