//! What an analyst can quote: themes, comparisons with intervals, what is counted, and shares
//! corrected by a labelled sample.

mod audit;
mod comparison;
mod contrast;
mod crowds;
mod groups;
mod intervals;
mod sample;
mod themes;
mod warnings;

pub use crate::base::FindingsError;
pub use sample::read_labels;

use crate::base::Corpus;
use crate::base::view::{FindingsSettings, PostId, PostKind};
use crate::study::analysis::Analysis;
use crate::study::posts::{Posts, day_of};

/// Answers questions about an analysis, under its `settings.findings`.
#[derive(Clone, Copy)]
pub struct Findings<'a> {
    corpus: &'a Corpus,
    analysis: &'a Analysis,
}

impl Analysis {
    pub fn findings(&self) -> Findings<'_> {
        Findings { corpus: self.corpus(), analysis: self }
    }
}

impl<'a> Findings<'a> {
    /// Each post's kind, in input order; `None` where the post cannot be judged.
    pub fn kinds(self) -> Vec<Option<PostKind>> {
        let posts = self.posts();
        let kind =
            |post| posts.can_judge(post).then(|| posts.kinds()[posts.document(post).index()]);
        self.corpus.posts().map(kind).collect()
    }

    fn settings(self) -> &'a FindingsSettings {
        &self.analysis.settings.findings
    }

    fn posts(self) -> Posts<'a> {
        self.analysis.posts()
    }

    /// The posts that are judged and that no rule leaves out.
    fn counted(self) -> impl Iterator<Item = PostId> {
        self.corpus.posts().filter(move |&post| self.analysis.verdict(post).reason.is_none())
    }
}
