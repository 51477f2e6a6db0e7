//! What every method starts from, and the steps that several share.

use super::Outcome;
use super::model::Model;
use crate::base::view::Progress;
use crate::base::{Corpus, Error, RelatedWords, Settings, WordList};
use crate::reading::Tokens;
use crate::reading::targets::Documents;
use crate::stages::candidates::Candidates;
use crate::stages::lexicon::{Chosen, Listing, Solved};
use crate::stages::prior::{Added, BuiltIn, Prior, slang};
use crate::stages::relations::{Networks, Relate};
use crate::stages::solve::Polarities;
use crate::stages::verdicts::vote;

/// A published method's networks grow with the square of the phrases around each pair of roots.
const MOST_PUBLISHED_LINKS: u32 = 40_000_000;

#[derive(Clone, Copy)]
pub(crate) struct Run<'a> {
    pub corpus: &'a Corpus,
    pub documents: &'a Documents,
    pub tokens: &'a Tokens,
    pub settings: &'a Settings,
    pub lexicons: &'a [WordList],
    pub related_words: Option<&'a RelatedWords>,
}

impl<'a> Run<'a> {
    pub(super) fn prior(self, built_in: BuiltIn) -> Prior {
        Prior::new(self.tokens, self.settings, self.lexicons, built_in)
    }

    /// The slang that the user's lists of related words lead to.
    pub(super) fn slang(self) -> Vec<Added> {
        self.related_words.map_or(Vec::new(), |related| {
            slang::propagate(related, &self.tokens.languages, self.lexicons, self.settings.lexicons)
        })
    }

    /// Refuses networks that would not fit in memory.
    pub(super) fn bounded_networks(
        self,
        candidates: &Candidates,
        relate: Relate,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<Networks, Error> {
        Networks::gather(self.tokens, candidates, relate, MOST_PUBLISHED_LINKS as usize, progress)
            .ok_or(Error::TooManyRelations(MOST_PUBLISHED_LINKS / 1_000_000))
    }

    pub(crate) fn solved(
        self,
        candidates: &'a Candidates,
        polarities: &'a Polarities,
    ) -> Solved<'a> {
        let Self { corpus, documents, tokens, .. } = self;
        Solved { corpus, documents, tokens, candidates, polarities }
    }

    /// Lists, as an expression, every candidate that passes Chen's thresholds τ and σ.
    pub(super) fn filter(self, candidates: &Candidates, polarities: &Polarities) -> Listing {
        let solved = self.solved(candidates, polarities);
        let passing = candidates.ids().filter(|&node| solved.passes_filters(node, self.settings));
        let mut chosen: Vec<_> = passing.map(Chosen::expression).collect();
        // Of candidates that are written alike only the first is listed, so a removal bares the next.
        let removed = self.settings.corrections.iter().filter(|it| it.polarity.is_none());
        loop {
            let listing = solved.list(&chosen);
            let bared: Vec<_> =
                removed.clone().filter_map(|it| listing.lexicon.find(&it.expression)).collect();
            if bared.is_empty() {
                return listing;
            }
            chosen.retain(|Chosen { node, .. }| {
                listing.entry_of[node.index()].is_none_or(|it| !bared.contains(&it))
            });
        }
    }

    /// Judges posts by a vote of those `candidates` that `model` lists.
    pub(super) fn vote_with(self, model: &Model, mut candidates: Candidates) -> Outcome {
        let (polarities, listing, _) = model.apply(&mut candidates, self.tokens);
        let verdicts = vote::verdicts(self.tokens, &candidates, &listing);
        Outcome::new(model.added.clone(), candidates, polarities, listing, verdicts)
    }
}
