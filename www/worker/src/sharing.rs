//! Lays out the networks, and makes and reads share links.

use sentiloom::link::{self, Shareable};
use sentiloom::view::{Network, ShareLink};
use sentiloom_protocol::{DrawNetwork, MadeLink, MakeLink, OpenLink};

use crate::session::{Answer, Session};

pub fn draw(
    session: &mut Session,
    DrawNetwork { query, scope, excerpt }: DrawNetwork,
) -> Answer<Network> {
    if let Some(excerpt) = excerpt {
        return Ok(link::network(&excerpt, &query));
    }
    Ok(session.result()?.network(&session.fitted(&scope)?, &query)?)
}

/// The inner error belongs in the Share dialog, beside the other ways to share.
pub fn make_link(session: &mut Session, call: MakeLink) -> Answer<Result<MadeLink, String>> {
    let made = match &call.recipe {
        Some(recipe) => {
            link::to_recipe(&call.page, recipe, &call.usual_view, session.result()?.corpus())
                .map(|address| MadeLink { address, excerpt: None })
        }
        None => {
            let result = Shareable::within(session.result()?, &session.fitted(&call.scope)?)?;
            link::to_result(&call.page, &result)
                .map(|(address, excerpt)| MadeLink { address, excerpt: Some(excerpt) })
        }
    };
    Ok(made.map_err(|error| error.to_string()))
}

pub fn open_link(
    _: &mut Session,
    OpenLink { fragment, usual_view }: OpenLink,
) -> Answer<ShareLink> {
    Ok(link::open(&fragment, &usual_view)?)
}
