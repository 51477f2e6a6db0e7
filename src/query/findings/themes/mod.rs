//! Themes: groups of features, what is said of each, and what its blame costs.

mod clusters;
mod company;
mod costs;
mod likeness;
mod names;
mod opinions;
mod quotations;
mod sayings;
mod situations;
mod table;
mod term;
mod terms;

use std::sync::Arc;

use super::{Findings, FindingsError};
use crate::base::view::Theme;
use crate::study::analysis::Analysis;
pub(super) use crate::study::tagging::Tagging;

fn discover(analysis: &Analysis) -> Vec<Theme> {
    let terms = terms::Terms::of(analysis);
    let theme = |members: Vec<usize>| {
        let members: Vec<_> = members.into_iter().map(|term| &terms.list[term]).collect();
        let words = members.iter().map(|term| term.written.clone()).collect();
        Theme { name: names::of(&members), words }
    };
    clusters::of(&terms).into_iter().map(theme).collect()
}

impl<'a> Findings<'a> {
    /// The user's own, or else those of the corpus, the most talked of and blamed first.
    pub fn themes(self) -> &'a [Theme] {
        let found = || self.analysis.memo.themes.get_or_init(|| discover(self.analysis));
        self.settings().themes.as_ref().unwrap_or_else(found)
    }

    pub(crate) fn tagging(self) -> Result<Arc<Tagging>, FindingsError> {
        let themes = self.themes();
        if themes.len() > Theme::MOST {
            return Err(FindingsError::TooManyThemes(themes.len()));
        }
        self.analysis.memo.tagging.get(themes.to_vec(), || Ok(Tagging::new(self.analysis, themes)))
    }
}
