//! What a share link holds.

use serde::{Deserialize, Serialize};

use super::{Edge, Entry, Summary};
use crate::base::Settings;

/// A link's fragment starts with this.
pub const LINK_PREFIX: &str = "#link=";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ShareLink {
    /// The reader's browser repeats the analysis.
    Recipe(Box<Recipe>),
    /// The reader sees a part of the result, and no posts.
    Result(Box<Excerpt>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recipe {
    pub corpus: PublicCorpus,
    pub settings: Settings,
    /// Where the sender was in the results, as JSON that only the page understands.
    pub view: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PublicCorpus {
    /// The id of one of the site's demos.
    Demo(String),
    Url(String),
}

/// The top of a result, free of posts, handles and ids.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Excerpt {
    /// Its counts are those of the whole result.
    pub summary: Summary,
    /// The most telling first.
    pub entries: Vec<Entry>,
    /// Between `entries`, heaviest first.
    pub edges: Vec<Edge>,
    /// The sizes of the whole consistency and inconsistency networks.
    pub total_edges: [u32; 2],
    pub total_targets: u32,
}

impl Excerpt {
    pub fn total_entries(&self) -> u32 {
        self.summary.expressions.saturating_add(self.summary.cues)
    }

    /// Completes "It leaves out …".
    pub fn left_out(&self) -> String {
        let all_edges = self.total_edges[0].saturating_add(self.total_edges[1]);
        let parts = [
            (self.total_entries(), self.entries.len(), "entries"),
            (all_edges, self.edges.len(), "edges"),
            (self.total_targets, self.summary.targets.len(), "targets"),
        ];
        let mut words = String::from("every post, handle and post id");
        for (all, held, what) in parts {
            if all as usize > held {
                let [rest, all] = [all - held as u32, all].map(super::grouped);
                words += &format!("; {rest} of the {all} {what}");
            }
        }
        words
    }
}
