//! Share links. Everything is in the fragment, which a browser sends to no server.
//! `docs/explorer.md` gives the format.

mod changes;
mod envelope;
mod excerpt;
mod rows;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::privacy::seal_conditions;
use crate::base::view::{Excerpt, PublicCorpus, Recipe, ShareLink};
use crate::base::{Corpus, Settings};

pub use super::privacy::Shareable;
pub use excerpt::network;

/// Browsers, mail and chat programs all pass on an address that is shorter than this.
pub const MOST_CHARACTERS: usize = 8000;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error(
        "This link is cut short or damaged, so it cannot be opened. Some mail and chat programs \
         cut long links: ask the sender for the whole link, or for the HTML report."
    )]
    Damaged,
    #[error(
        "This link was made by a newer Sentiloom. Update Sentiloom, or open the link on the \
         site where it was made."
    )]
    Newer,
    #[error("This is more than a link can hold. Share the HTML report or the project file.")]
    TooLong,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Stored {
    /// The corpus, and how the settings and the view differ from the usual ones.
    Recipe(PublicCorpus, Value, Value),
    Result(rows::Rows),
}

/// A link from `page`, the site's address, to a recipe. `usual_view` is the page's opening view.
/// The link holds no text or author of the `posts` that the recipe is for.
pub fn to_recipe(
    page: &str,
    recipe: &Recipe,
    usual_view: &str,
    posts: &Corpus,
) -> Result<String, LinkError> {
    let mut parts = [json(&recipe.settings), parse(&recipe.view)?];
    parts.iter_mut().for_each(|part| seal_conditions(part, posts));
    let [settings, view] = parts;
    let settings = changes::between(&json(&Settings::default()), settings);
    let view = changes::between(&parse(usual_view)?, view);
    address(page, &Stored::Recipe(recipe.corpus.clone(), settings, view))
}

/// A link to as much of a result as fits, and what it holds.
pub fn to_result(page: &str, result: &Shareable<'_>) -> Result<(String, Excerpt), LinkError> {
    let smaller = |&entries: &usize| (entries > 0).then_some(entries * 7 / 8);
    let mut links = std::iter::successors(Some(300), smaller).map(|entries| {
        let excerpt = result.excerpt(entries);
        Ok((address(page, &Stored::Result(rows::Rows::from(&excerpt)))?, excerpt))
    });
    links.find(Result::is_ok).unwrap_or(Err(LinkError::TooLong))
}

/// Reads a link's fragment, from its `#` on.
pub fn open(fragment: &str, usual_view: &str) -> Result<ShareLink, LinkError> {
    let stored = serde_json::from_slice(&envelope::open(fragment)?);
    match stored.map_err(|_| LinkError::Damaged)? {
        Stored::Recipe(corpus, settings, view) => {
            let settings = changes::apply(json(&Settings::default()), settings);
            // The checksum held, so these are settings that this version does not know.
            let settings = serde_json::from_value(settings).map_err(|_| LinkError::Newer)?;
            let view = changes::apply(parse(usual_view)?, view).to_string();
            Ok(ShareLink::Recipe(Box::new(Recipe { corpus, settings, view })))
        }
        Stored::Result(rows) => Ok(ShareLink::Result(Box::new(rows.try_into()?))),
    }
}

fn address(page: &str, stored: &Stored) -> Result<String, LinkError> {
    let json = serde_json::to_vec(stored).expect("a link is plain data");
    let address = format!("{page}{}", envelope::seal(&json)?);
    if address.len() < MOST_CHARACTERS { Ok(address) } else { Err(LinkError::TooLong) }
}

/// Goes by way of text, which keeps an `f32` as short as it was typed.
fn json(settings: &Settings) -> Value {
    let text = serde_json::to_string(settings);
    text.and_then(|text| serde_json::from_str(&text)).expect("settings are plain data")
}

fn parse(json: &str) -> Result<Value, LinkError> {
    serde_json::from_str(json).map_err(|_| LinkError::Damaged)
}
