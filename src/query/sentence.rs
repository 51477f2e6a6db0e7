//! Judges a sentence that the user types.

use super::excerpt;
use crate::base::settings::Targets;
use crate::base::view::{Evidence, PostId, PostRow, Scope, Selection};
use crate::base::{Corpus, Error};
use crate::study::Study;

const TARGET: &str = "target";

impl Study {
    /// Judges `text` by the result, and learns nothing from it. With an empty `target`, the whole
    /// text counts.
    pub fn try_sentence(&self, text: &str, target: &str) -> Result<PostRow, Error> {
        let tried = self.tried(text, target)?;
        let (judged, post) = (tried.result()?, PostId(0));
        Ok(judged.row(post, &judged.verdict(post), &[], excerpt::LONG))
    }

    /// As [`Analysis::explain`](crate::Analysis::explain), and also for the words of a tried sentence.
    pub fn explain(&self, selection: &Selection, scope: &Scope) -> Result<Option<Evidence>, Error> {
        let word = || {
            let Selection::Entry(form) = selection else { return None };
            let tried = self.tried(form, "").ok()?;
            tried.result().ok()?.entry_in_form(form).cloned().map(Evidence::Word)
        };
        Ok(self.result()?.explain(selection, scope).or_else(word))
    }

    fn tried(&self, text: &str, target: &str) -> Result<Self, Error> {
        let corpus = Corpus::from_texts([text]).with_column(TARGET, [target]);
        self.classify(corpus, &Targets::Column(TARGET.to_owned()), &mut |_| ())
    }
}
