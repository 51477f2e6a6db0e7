//! Judges a sentence that the user types.

use super::excerpt;
use crate::base::settings::Targets;
use crate::base::view::{PostId, PostRow};
use crate::base::{Corpus, Error};
use crate::study::Study;

const TARGET: &str = "target";

impl Study {
    /// Judges `text` by the result, and learns nothing from it. With an empty `target`, the whole
    /// text counts.
    pub fn try_sentence(&self, text: &str, target: &str) -> Result<PostRow, Error> {
        let corpus = Corpus::from_texts([text]).with_column(TARGET, [target]);
        let tried = self.classify(corpus, &Targets::Column(TARGET.to_owned()), &mut |_| ())?;
        let (judged, post) = (tried.result()?, PostId(0));
        Ok(judged.row(post, &judged.verdict(post), &[], excerpt::LONG))
    }
}
