//! Share links: making one, and arriving by one.

mod arrival;
mod dialog;
mod download;
mod excerpt;

pub use arrival::{Arrival, Visit, VisitScreen};
pub use dialog::ShareButton;

/// The page's address without its query or fragment.
fn page_address() -> String {
    let address = gloo::utils::window().location().href().unwrap_or_default();
    address.split(['?', '#']).next().unwrap_or_default().to_owned()
}
