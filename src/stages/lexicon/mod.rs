//! Which candidates a reader sees, and in what order.

mod choice;
mod groups;
mod learned;
mod listing;
mod merit;
mod order;
pub(crate) mod traits;

pub(crate) use choice::{Chosen, choose};
pub(crate) use groups::Groups;
pub use learned::Lexicon;
pub(crate) use listing::{Listing, Solved};

/// To four places.
pub(crate) fn as_probability(strength: f32) -> f32 {
    ((1.0 + strength) * 5e3).round() / 1e4
}
