//! The picture of the networks, and share links.

use sentiloom::view::{Excerpt, NetworkQuery, Recipe, Scope};
use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct DrawNetwork {
    pub query: NetworkQuery,
    pub scope: Scope,
    /// A link's part of a result, to draw in place of the worker's own.
    pub excerpt: Option<Excerpt>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct MakeLink {
    /// The site's address.
    pub page: String,
    /// `None` makes a link to the result.
    pub recipe: Option<Recipe>,
    /// The posts whose verdicts a link to the result gives.
    pub scope: Scope,
    /// The opening view as JSON. A link holds only how its own view differs.
    pub usual_view: String,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct MadeLink {
    pub address: String,
    /// What a link to the result holds.
    pub excerpt: Option<Excerpt>,
}

#[derive(Serialize, Deserialize)]
pub struct OpenLink {
    pub fragment: String,
    pub usual_view: String,
}
