//! The interface of the pipeline. Its stages are not built yet.

use crate::lexicon::{Lexicon, RelatedWords, WordList};
use crate::settings::{Correction, Target};
use crate::view::{Edge, EntryId, PostId, Progress, SuggestedTarget, Summary, Verdict};
use crate::{Corpus, Error, Settings};

/// What a run needs besides posts and settings. The host fetches these; the engine never does.
#[derive(Clone, Debug, Default)]
pub struct Resources {
    pub lexicons: Vec<WordList>,
    pub related_words: Option<RelatedWords>,
}

/// The result of a run.
pub struct Analysis {
    pub settings: Settings,
    pub summary: Summary,
    pub lexicon: Lexicon,
    /// Both networks, between the lexicon's entries, heaviest edge first.
    pub edges: Vec<Edge>,
}

impl Analysis {
    /// A post's verdict on the first target that it names.
    pub fn verdict(&self, _post: PostId) -> Verdict<'_> {
        unimplemented!()
    }

    /// A post's verdicts, one for each target that it names, and always at least one.
    pub fn verdicts(&self, post: PostId) -> impl Iterator<Item = Verdict<'_>> {
        std::iter::once(self.verdict(post))
    }

    /// The posts that hold an entry, in input order.
    pub fn posts_with(&self, _entry: EntryId) -> Vec<PostId> {
        unimplemented!()
    }

    /// The posts that gave an edge its weight, in input order.
    pub fn posts_behind(&self, _edge: &Edge) -> Vec<PostId> {
        unimplemented!()
    }

    /// The first post of this post's cluster of copies and near-copies.
    pub fn cluster(&self, _post: PostId) -> PostId {
        unimplemented!()
    }

    /// Replaces the corrections and solves again. The result is that of `analyze` with them.
    pub fn correct(
        &mut self,
        _corpus: &Corpus,
        _corrections: Vec<Correction>,
    ) -> Result<(), Error> {
        unimplemented!()
    }
}

/// Learns a lexicon from `corpus` and judges each post.
pub fn analyze(
    _corpus: &Corpus,
    _settings: &Settings,
    _resources: &Resources,
    _progress: &mut dyn FnMut(Progress),
) -> Result<Analysis, Error> {
    Err(Error::NoPosts)
}

/// The names that most posts mention, commonest first.
pub fn suggest_targets(_corpus: &Corpus, _most: usize) -> Vec<SuggestedTarget> {
    Vec::new()
}

/// How many posts name each target.
pub fn count_mentions(_corpus: &Corpus, targets: &[Target]) -> Vec<u32> {
    vec![0; targets.len()]
}
