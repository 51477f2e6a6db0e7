//! Verdicts as in Chen et al. 2012: each expression that is not inside another counts ±1.

use super::{Judgement, Verdicts, mention, shown};
use crate::base::view::{Label, Mention};
use crate::reading::Tokens;
use crate::stages::candidates::Candidates;
use crate::stages::lexicon::Listing;

pub(crate) fn verdicts(tokens: &Tokens, candidates: &Candidates, listing: &Listing) -> Verdicts {
    let kinds = listing.kinds();
    Verdicts::build(tokens.len(), |document, mentions| {
        let shown = shown(candidates.uses.row(document), &kinds);
        let first = mentions.len();
        let found = (0..shown.len())
            .filter_map(|index| mention(&shown, index, tokens.of(document), listing));
        mentions.extend(
            found.map(|mention| Mention { contribution: mention.polarity.sign(), ..mention }),
        );
        let score = mentions[first..].iter().fold(0.0, |sum, mention| sum + mention.contribution);
        let label = match score {
            _ if shown.is_empty() => Label::Objective,
            0.0 => Label::Neutral,
            ..0.0 => Label::Negative,
            _ => Label::Positive,
        };
        Judgement { label, score, background: 0.0, thresholds: None }
    })
}
