//! What an analyst can quote about the posts of a scope: a summary, themes, trends, comparisons
//! with intervals, what is counted, and shares corrected by a labelled sample.

mod audit;
mod company;
mod comparison;
mod contrast;
mod correction;
mod crowds;
mod digest;
mod facets;
mod fisher;
mod groups;
mod headlines;
mod intervals;
mod labels;
mod measures;
mod sample;
mod scope;
mod senses;
mod themes;
mod trend;
mod turns;
mod usage;
mod warnings;

pub use crate::base::FindingsError;
pub use labels::has_labels;
pub(crate) use scope::Counts;

use std::sync::LazyLock;

use crate::base::Corpus;
use crate::base::view::{FindingsSettings, PostId, PostKind, Scope};
use crate::study::analysis::Analysis;
use crate::study::posts::{Posts, day_of};

/// Answers questions about an analysis, under its `settings.findings`. They are about all its
/// posts, or those of [`Findings::within`].
#[derive(Clone, Copy)]
pub struct Findings<'a> {
    corpus: &'a Corpus,
    analysis: &'a Analysis,
    scope: &'a Scope,
    /// That of the scope, or of one around it.
    zone: &'a str,
}

impl Analysis {
    pub fn findings(&self) -> Findings<'_> {
        static WHOLE: LazyLock<Scope> = LazyLock::new(Scope::default);
        Findings { corpus: self.corpus(), analysis: self, scope: &WHOLE, zone: "UTC" }
    }
}

impl<'a> Findings<'a> {
    pub fn scope(self) -> &'a Scope {
        self.scope
    }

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

    /// The posts that are judged and that no rule leaves out, whatever the scope.
    fn counted(self) -> impl Iterator<Item = PostId> {
        self.corpus.posts().filter(move |&post| self.analysis.verdict(post).reason.is_none())
    }
}
