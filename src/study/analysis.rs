//! Runs the pipeline, and answers questions about its result.

use std::sync::{Arc, OnceLock};

use crate::base::view::{Edge, EntryId, Label, PostId, Progress, Reason, Rule, Summary, Verdict};
use crate::base::{Corpus, DocumentId, Error, RelatedWords, Settings, WordList, parallel};
use crate::ingest::Loaded;
use crate::language::korean::KoreanDictionary;
use crate::methods::{Learned, Outcome, Run, anchored};
use crate::reading::Tokens;
use crate::reading::targets::Documents;
use crate::stages::lexicon::Lexicon;
use crate::study::exclusions::Exclusions;
use crate::study::posts::{Memo, Posts};
use crate::study::summary;
use crate::{Job, Model};

/// What a run needs besides posts and settings. The host fetches these; the engine never does.
#[derive(Clone, Debug, Default)]
pub struct Resources {
    pub lexicons: Vec<WordList>,
    pub related_words: Option<RelatedWords>,
    pub korean: KoreanDictionary,
}

/// The result of a run, with the posts that it is of.
pub struct Analysis {
    pub settings: Settings,
    pub summary: Summary,
    pub lexicon: Lexicon,
    /// Both networks, between the lexicon's entries, heaviest edge first.
    pub edges: Vec<Edge>,
    pub(crate) loaded: Arc<Loaded>,
    pub(crate) resources: Resources,
    pub(crate) documents: Documents,
    pub(crate) tokens: Tokens,
    pub(crate) learned: Learned,
    pub(crate) exclusions: Exclusions,
    pub(crate) memo: Memo,
    /// `None` unless the last step was a correction.
    pub(crate) before: Option<Before>,
    model: OnceLock<Model>,
}

/// What a correction replaced.
pub(crate) struct Before {
    pub lexicon: Lexicon,
    /// In the order of `Analysis::labels`.
    pub labels: Vec<Label>,
}

/// Learns a lexicon from `corpus` and judges each post. The result has a copy of the corpus, which
/// a [`Study`](crate::Study) does without.
pub fn analyze(
    corpus: &Corpus,
    settings: &Settings,
    resources: &Resources,
    progress: &mut dyn FnMut(Progress),
) -> Result<Analysis, Error> {
    Job::new(corpus, settings.clone(), resources.clone())?.finish(progress)
}

impl Analysis {
    /// With a `model`, nothing is learned. Words are read as in `earlier`, where it has them.
    pub(crate) fn run(
        mut job: Job,
        model: Option<&Model>,
        earlier: Option<&Tokens>,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<Self, Error> {
        let mut tokens = job.take_tokens(earlier, progress);
        let Job { loaded, settings, resources, documents, .. } = job;
        let corpus = &loaded.corpus;
        tokens.single_out(&settings.corrections, &documents, corpus);
        let memo = Memo::default();
        let posts = Posts { corpus, documents: &documents, tokens: &tokens, memo: &memo };
        let exclusions = Exclusions::new(posts, &settings.rules)?;
        tokens.learn_from(exclusions.kept_documents(&documents));
        let run = Run {
            corpus,
            documents: &documents,
            tokens: &tokens,
            settings: &settings,
            lexicons: &resources.lexicons,
            related_words: resources.related_words.as_ref(),
        };
        let Outcome { lexicon, edges, learned } = match model {
            Some(model) => run.apply(model),
            None => run.learn(progress)?,
        };
        let mut analysis = Self {
            settings,
            summary: Summary::default(),
            lexicon,
            edges,
            loaded,
            resources,
            documents,
            tokens,
            learned,
            exclusions,
            memo,
            before: None,
            model: OnceLock::new(),
        };
        analysis.summary = summary::of(&analysis, model.is_none());
        Ok(analysis)
    }

    pub fn corpus(&self) -> &Corpus {
        &self.loaded.corpus
    }

    /// What its files held.
    pub fn loaded(&self) -> &Loaded {
        &self.loaded
    }

    /// What it learned, in the form that judges new posts.
    pub fn model(&self) -> &Model {
        self.model.get_or_init(|| Model::of(self))
    }

    pub(crate) fn posts(&self) -> Posts<'_> {
        let Self { documents, tokens, memo, .. } = self;
        Posts { corpus: self.corpus(), documents, tokens, memo }
    }

    /// What a method would start from, with other settings.
    pub(crate) fn inputs<'a>(&'a self, settings: &'a Settings) -> Run<'a> {
        Run {
            corpus: self.corpus(),
            documents: &self.documents,
            tokens: &self.tokens,
            settings,
            lexicons: &self.resources.lexicons,
            related_words: self.resources.related_words.as_ref(),
        }
    }

    /// Returns the lexicon that it replaces.
    pub(super) fn learn_again(&mut self, settings: Settings) -> Result<Lexicon, Error> {
        if self.tokens.single_out(&settings.corrections, &self.documents, &self.loaded.corpus) {
            self.learned.workings = None;
        }
        let lexicon;
        Outcome { lexicon, edges: self.edges, learned: self.learned } =
            match self.learned.workings.take() {
                Some(workings) => {
                    // This way cannot fail, so the bulk of the old result makes room for the new.
                    self.learned.verdicts.mentions = Default::default();
                    let candidates = std::mem::take(&mut self.learned.candidates);
                    anchored::learn_again(self.inputs(&settings), workings, candidates)
                }
                None => self.inputs(&settings).learn(&mut |_| ())?,
            };
        let replaced = std::mem::replace(&mut self.lexicon, lexicon);
        (self.settings, self.before, self.model) = (settings, None, OnceLock::new());
        self.memo.forget_themes();
        self.summary = summary::of(self, true);
        Ok(replaced)
    }

    /// Replaces the rules on what is counted and learns again, as `correct` does.
    pub fn exclude(&mut self, rules: Vec<Rule>) -> Result<(), Error> {
        let mut other = (Exclusions::new(self.posts(), &rules)?, rules);
        let mut swap = |this: &mut Self| {
            std::mem::swap(&mut this.exclusions, &mut other.0);
            std::mem::swap(&mut this.settings.rules, &mut other.1);
            this.tokens.learn_from(this.exclusions.kept_documents(&this.documents));
            this.memo.forget_themes();
            this.learned.workings = None;
        };
        swap(self);
        self.learn_again(self.settings.clone()).map(drop).inspect_err(|_| swap(self))
    }

    /// A post's verdict on the first target that it names.
    pub fn verdict(&self, post: PostId) -> Verdict<'_> {
        self.unless_excluded(post, self.documents.of_post(post).first())
    }

    /// A post's verdicts, one for each target that it names, and always at least one.
    pub fn verdicts(&self, post: PostId) -> impl Iterator<Item = Verdict<'_>> {
        self.documents.of_post(post).map(move |document| self.unless_excluded(post, document))
    }

    /// Of every verdict on every post.
    pub(crate) fn labels(&self) -> impl Iterator<Item = (PostId, Label)> {
        self.corpus().posts().flat_map(|post| self.verdicts(post).map(move |it| (post, it.label)))
    }

    fn unless_excluded(&self, post: PostId, document: DocumentId) -> Verdict<'_> {
        let verdict = self.verdict_on(document);
        if verdict.reason.is_some() || !self.exclusions.excludes(post) {
            return verdict;
        }
        let (label, reason) = (Label::Objective, Some(Reason::Excluded));
        Verdict { label, score: 0.0, reason, mentions: &[], background: 0.0, ..verdict }
    }

    pub(crate) fn verdict_on(&self, document: DocumentId) -> Verdict<'_> {
        let judgement = self.learned.verdicts.judgements[document.index()];
        let (label, reason) = self.label_on(document);
        Verdict {
            label,
            score: judgement.score,
            reason,
            target: self.documents[document].target,
            mentions: self.learned.verdicts.mentions.row(document),
            background: judgement.background,
            thresholds: judgement.thresholds,
        }
    }

    /// The part of a verdict that a count needs, whatever the rules exclude.
    pub(crate) fn label_on(&self, document: DocumentId) -> (Label, Option<Reason>) {
        let unreadable =
            self.tokens.language_code(document).is_none().then_some(Reason::UnsupportedLanguage);
        let label = self.learned.verdicts.judgements[document.index()].label;
        (label, self.documents[document].reason.or(unreadable))
    }

    /// The posts that hold an entry, alone or inside a longer one, in input order.
    pub fn posts_with(&self, entry: EntryId) -> Vec<PostId> {
        self.posts_where(|document| self.holds(document, entry))
    }

    /// The posts that gave an edge its weight, with their copies, in input order.
    pub fn posts_behind(&self, edge: &Edge) -> Vec<PostId> {
        self.posts_where(|document| {
            let mut links = Vec::new();
            if let Some(relate) = self.learned.relate
                && self.tokens.is_learned(document)
                && self.holds(document, edge.a)
                && self.holds(document, edge.b)
            {
                relate(&self.tokens, &self.learned.candidates, document, &mut links);
            }
            links.iter().any(|link| {
                let ends = [link.a, link.b].map(|node| self.learned.entry_of[node.index()]);
                link.relation() == edge.relation
                    && ends.contains(&Some(edge.a))
                    && ends.contains(&Some(edge.b))
            })
        })
    }

    /// The first post of this post's cluster of copies and near-copies.
    pub fn cluster(&self, post: PostId) -> PostId {
        self.documents[self.tokens.cluster(self.documents.of_post(post).first())].post
    }

    /// The entries that a document holds, alone or inside a longer one.
    pub(crate) fn held_in(&self, document: DocumentId) -> impl Iterator<Item = EntryId> {
        let uses = self.learned.candidates.uses.row(document).iter();
        uses.filter_map(|usage| self.learned.entry_of[usage.node.index()])
    }

    fn holds(&self, document: DocumentId, entry: EntryId) -> bool {
        self.held_in(document).any(|held| held == entry)
    }

    fn posts_where(&self, test: impl Fn(DocumentId) -> bool + Sync + Send) -> Vec<PostId> {
        let passes = parallel::map_documents(self.documents.len(), test);
        self.documents
            .posts()
            .filter(|&post| !self.exclusions.excludes(post))
            .filter(|&post| passes[self.documents.of_post(post).indices()].contains(&true))
            .collect()
    }
}
