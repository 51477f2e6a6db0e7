//! The picture of the networks: which part to show, where each node goes, and how it looks.
//!
//! Choosing and laying out need the engine. The rest is geometry that the page, its image
//! exports and the HTML report share.

mod camera;
mod drawing;
pub(super) mod labels;
mod legend;
mod scene;
mod style;

#[cfg(feature = "engine")]
mod choose;
#[cfg(feature = "engine")]
mod features;
#[cfg(feature = "engine")]
mod forces;
#[cfg(feature = "engine")]
mod learned;
#[cfg(feature = "engine")]
mod prune;
#[cfg(feature = "engine")]
mod scoped;
#[cfg(feature = "engine")]
mod spacing;
#[cfg(all(test, feature = "engine"))]
pub(crate) mod tests;
#[cfg(feature = "engine")]
mod untangle;

pub use camera::{Camera, Rect};
#[cfg(feature = "engine")]
pub(crate) use choose::choose;
pub use drawing::{Drawing, Paint, Shape, Text};
pub use legend::{Key, caption};
pub use scene::{Part, Scene};
pub use style::{Colour, EDGE_DASH, FADED, FONT_FAMILY, Palette};

#[cfg(feature = "engine")]
use crate::base::view::{Edge, Entry, Network, NetworkQuery};

/// The part of the networks that `query` asks for, laid out. `edges` come heaviest first.
#[cfg(feature = "engine")]
pub fn network(entries: &[Entry], edges: &[Edge], query: &NetworkQuery) -> Network {
    lay_out(query, |query| choose(entries, edges, query))
}

#[cfg(feature = "engine")]
fn lay_out(query: &NetworkQuery, choose: impl Fn(&NetworkQuery) -> Network) -> Network {
    let mut network = choose(query);
    // Long phrases and large nodes leave room for fewer, unless a number was asked for.
    let mut room = network.nodes.len() as u32;
    while query.entries.is_none() && room > 2 && !spacing::fits(&network, query.frame) {
        room -= 2;
        network = choose(&NetworkQuery { entries: Some(room), ..query.clone() });
    }
    let focused =
        network.nodes.first().is_some_and(|node| query.focus.as_ref() == Some(&node.normal_form));
    let places = forces::settle(&network, focused);
    spacing::spread(&mut network, &places, query.frame);
    network
}
