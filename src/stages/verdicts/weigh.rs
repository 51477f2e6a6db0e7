//! The default method's verdicts.
//!
//! What can be named decides a verdict: the roots, the trained weights of other words, and the
//! strongest cues. The company that every other candidate keeps is fainter, and moves with who else
//! is in the file. So it only bears out those weights, and orders the posts that have the same verdict.

use super::ledger::Ledger;
use super::values::Values;
use super::worth::Appraisal;
use super::{Judgement, Verdicts, mention, shown, thresholds};
use crate::base::DocumentId;
use crate::base::view::{Kind, Label, Mention};
use crate::language::Tuning;
use crate::reading::Tokens;
use crate::stages::candidates::Candidates;
use crate::stages::lexicon::{Groups, Listing};
use crate::stages::prior::Prior;
use crate::stages::solve::Polarities;

#[derive(Clone, Copy)]
pub(crate) struct Weighing<'a> {
    pub tokens: &'a Tokens,
    pub groups: &'a Groups,
    pub prior: &'a Prior,
    pub candidates: &'a Candidates,
    pub polarities: &'a Polarities,
    pub listing: &'a Listing,
}

impl Weighing<'_> {
    /// A word that is too weak for the lexicon may yet be needed to explain a verdict. Its mentions
    /// have a stand-in for an entry, until `Verdicts::name` gives them one.
    pub fn verdicts(self) -> Verdicts {
        let (values, kinds) = (Values::new(self), self.listing.kinds());
        let verdicts = Verdicts::build(self.tokens.len(), |document, mentions| {
            match self.tokens.language_code(document) {
                Some(code) => {
                    let tuning = self.tokens.languages[code].tuning();
                    self.judge(document, tuning, (&values, &kinds), mentions)
                }
                None => Judgement {
                    label: Label::Objective,
                    score: 0.0,
                    background: 0.0,
                    thresholds: None,
                },
            }
        });
        Verdicts { is_weighed: true, ..verdicts }
    }

    fn judge(
        self,
        document: DocumentId,
        tuning: &Tuning,
        (values, kinds): (&Values, &[Option<Kind>]),
        mentions: &mut Vec<Mention>,
    ) -> Judgement {
        let (post, values) = (self.tokens.of(document), values.in_group(self.groups.of(document)));
        let mut shown = shown(self.candidates.uses.row(document), kinds);
        shown.retain(|usage| values.polarity(usage.node).is_some());
        let as_read = |index: usize| {
            let mention = mention(&shown, index, post, self.listing)?;
            let pooled = self.listing.lexicon[mention.entry].polarity;
            let is_reversed = values.polarity(shown[index].node) != Some(pooled);
            let polarity = if is_reversed { mention.polarity.opposite() } else { mention.polarity };
            Some(Mention { polarity, ..mention })
        };
        let mut ledger = Ledger::new(post, mentions, (0..shown.len()).filter_map(as_read));

        let (Self { prior, candidates, .. }, vocabulary) = (self, &self.tokens.vocabulary);
        let appraisal = Appraisal { post, vocabulary, tuning, prior, candidates, values };
        appraisal.enter(candidates.uses_in(document), &shown, &mut ledger);

        let thresholds = thresholds::of(post, ledger.sides(tuning.bears_out), tuning, vocabulary);
        // A post that the user left out adds no word to the lexicon.
        let stand_ins = self.tokens.is_kept(document).then(|| self.listing.lexicon.entries().len());
        let (label, sum, background) = ledger.close(thresholds, stand_ins);
        let has_expression =
            shown.iter().any(|it| kinds[it.node.index()] == Some(Kind::Expression));
        let label = label.unwrap_or(if has_expression { Label::Neutral } else { Label::Objective });
        Judgement {
            label,
            score: sum / (1.0 + sum * sum).sqrt(),
            background,
            thresholds: Some(thresholds),
        }
    }
}
