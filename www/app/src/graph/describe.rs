//! Nodes and edges in words, and as the selection that the rest of the page shares.

use sentiloom::graph::Part;
use sentiloom::view::{Network, NetworkSubject, Node, NodeRole, Origin, counted};

use crate::state::Selection;

pub fn part(network: &Network, part: Part) -> String {
    match part {
        Part::Node(at) => format!("{}: {}", network.nodes[at].expression, node(&network.nodes[at])),
        Part::Edge(at) => {
            let edge = &network.edges[at];
            let [a, b] = edge.ends().map(|end| &network.nodes[end].expression);
            if network.subject == NetworkSubject::Features {
                return format!(
                    "“{b}” is said of “{a}” in {}",
                    counted(edge.weight as u32, "post")
                );
            }
            format!("{a} and {b}: {}, weight {:.1}", edge.relation.name(), edge.weight)
        }
    }
}

pub fn node(node: &Node) -> String {
    let posts = counted(node.posts, "post");
    if node.role == NodeRole::Feature {
        return format!("a feature with an opinion in {posts}, mostly {}", node.polarity.name());
    }
    let origin = match node.origin {
        Origin::Prior => String::new(),
        origin => format!(", {}", origin.name()),
    };
    let (polarity, kind) = (node.polarity.name(), node.kind.name());
    format!("{polarity} {kind}{origin}, in {posts}")
}

pub fn selection(network: &Network, part: Part) -> Selection {
    let form = |node: usize| network.nodes[node].normal_form.clone();
    match part {
        Part::Node(node) => Selection::Entry(form(node)),
        Part::Edge(edge) if network.subject == NetworkSubject::Features => {
            Selection::Entry(form(network.edges[edge].b as usize))
        }
        Part::Edge(edge) => {
            let [a, b] = network.edges[edge].ends().map(form);
            Selection::Edge { a, b, relation: network.edges[edge].relation }
        }
    }
}

/// Whether a form is that of a feature of the picture, and of none of its entries.
pub fn is_feature(network: &Network, form: &str) -> bool {
    let mut named = network.nodes.iter().filter(|node| node.normal_form == form).peekable();
    named.peek().is_some() && named.all(|node| node.role == NodeRole::Feature)
}

/// Where a selection is in the network, if it is drawn.
pub fn find(network: &Network, selection: &Selection) -> Option<Part> {
    let node = |form: &str| {
        network.nodes.iter().position(|it| it.role != NodeRole::Feature && it.normal_form == form)
    };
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
