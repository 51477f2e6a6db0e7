//! The default method's verdicts.
//!
//! What can be named decides a verdict: the roots, the trained weights of other words, and the
//! strongest cues. The company that every other candidate keeps is fainter, and moves with who else
//! is in the file. So it only orders the posts that have the same verdict.

use super::ledger::Ledger;
use super::values::Values;
use super::{Judgement, Verdicts, mention, shown, thresholds};
use crate::base::DocumentId;
use crate::base::view::{Kind, Label, Mention};
use crate::language::{Flags, Role, Token, Tuning, Vocabulary, negator_of};
use crate::reading::Tokens;
use crate::stages::candidates::{Candidates, Use, inside};
use crate::stages::lexicon::{Groups, Listing};
use crate::stages::prior::{Prior, length_scale, reading};
use crate::stages::solve::Polarities;

/// A long post is seldom neutral, so past some thirty words its listed opinions are no longer scaled down.
const LEAST_SCALE: f32 = 0.5;
/// In a post with a smaller `length_scale`, the trained weights are averaged, not added up.
const SCALE_OF_A_LONG_POST: f32 = 0.6;
const BAD_THINGS: f32 = 0.7;
/// "Not bad" is faint praise.
const DENIED_BLAME: f32 = 0.5;
/// How far what a post says outright takes the place of cues and company.
const OUTRIGHT: f32 = 0.4;
/// How much a root's company counts, as a share of its worth.
const COMPANY_OF_A_ROOT: f32 = 4.5;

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

        let (roots, others) = self.candidates.uses_in(document);
        let vocabulary = &self.tokens.vocabulary;
        let scale = length_scale(post, vocabulary);
        let (stated, averaged) = (scale.max(LEAST_SCALE), (scale / SCALE_OF_A_LONG_POST).min(1.0));
        for (&root, share) in roots.iter().zip(shares(roots)) {
            let (listed, value) =
                (&self.candidates.roots[root.node.index()], values.value(root.node));
            let weight = match (value < 0.0 && !listed.is_corrected(), listed.sense.opinion) {
                _ if listed.is_learned => scale * averaged,
                // A long account names many bad things, whatever it thinks of its subject.
                (true, false) if !root.negated() => stated * libm::powf(averaged, BAD_THINGS),
                (true, true) if root.negated() => stated * DENIED_BLAME,
                _ => stated,
            };
            let worth = weight * share * root.worth(value, post);
            let support = values.company(root.node) * value.signum();
            match post[root.range().start].is(Flags::HEDGED) && worth > 0.0 {
                true => ledger.decide(root, worth),
                false => ledger.state(root, worth),
            }
            ledger.refine(root, worth * (COMPANY_OF_A_ROOT * support).clamp(-1.0, 1.0));
        }
        let inferred = stated / (1.0 + OUTRIGHT * ledger.sum().abs());
        let mut later = others;
        Prior::other_words(post, roots, |at, weight| {
            let leaning = self.prior.leaning(post[at].word);
            let Some(word) = (leaning != 0.0).then(|| word_at(&mut later, at)).flatten() else {
                return;
            };
            let weight = scale * averaged * weight;
            if vocabulary[&post[at]].role == Role::Negator {
                ledger
                    .state(word, weight * (leaning + tuning.denial * denied(post, at, vocabulary)));
            } else {
                let hedging = reading(leaning, false, post[at].is(Flags::HEDGED));
                ledger.decide(word, weight * leaning * hedging);
            }
        });
        let cues = shown.iter().filter(|it| !it.is_root() && inside(roots, it.range()).is_empty());
        for (cue, worth) in strongest(cues.copied(), |cue| values.value(cue.node), post) {
            let weight = if values.is_pinned(cue.node) {
                scale
            } else {
                tuning.cue_weight * inferred * scale / stated
            };
            ledger.state(cue, weight * worth);
        }
        for (&run, company) in others.iter().zip(values.companies(others)).filter(|it| it.1 != 0.0)
        {
            ledger.refine(run, tuning.company_weight * inferred * run.emphasis(post) * company);
        }

        let thresholds = thresholds::of(post, ledger.stated, tuning, vocabulary);
        let (label, sum, background) =
            ledger.close(thresholds, self.listing.lexicon.entries().len());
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

/// For each of `roots`, how much it counts: a word said k times counts √k times in all.
fn shares(roots: &[Use]) -> impl Iterator<Item = f32> {
    let key = |root: &Use| (root.node, root.negated());
    let mut sorted: Vec<_> = roots.iter().filter(|_| roots.len() > 1).map(key).collect();
    sorted.sort_unstable();
    roots.iter().map(move |root| {
        let rest = &sorted[sorted.partition_point(|&other| other < key(root))..];
        (rest.partition_point(|&other| other == key(root)).max(1) as f32).sqrt().recip()
    })
}

/// How many content words stand under the negator at `at`, and after it.
fn denied(post: &[Token], at: usize, vocabulary: &Vocabulary) -> f32 {
    let under = (at + 1..post.len()).take_while(|&word| negator_of(post, word) == Some(at));
    under.filter(|&word| vocabulary[&post[word]].role == Role::Content).count() as f32
}

/// The use that is just the word at `at`. Those that start before it leave `later`.
fn word_at(later: &mut &[Use], at: usize) -> Option<Use> {
    *later = &later[later.iter().take_while(|usage| usage.range().start < at).count()..];
    later.first().copied().filter(|first| first.range() == (at..at + 1))
}

/// The strongest cue of each sign, with its worth. A long post has more cues, but no more of a lean.
fn strongest(
    cues: impl Iterator<Item = Use>,
    value: impl Fn(Use) -> f32,
    post: &[Token],
) -> impl Iterator<Item = (Use, f32)> {
    let mut best: [Option<(Use, f32)>; 2] = [None; 2];
    for cue in cues {
        let worth = value(cue) * cue.emphasis(post);
        let side = &mut best[usize::from(worth < 0.0)];
        if side.is_none_or(|(_, most)| worth.abs() > most.abs()) {
            *side = Some((cue, worth));
        }
    }
    best.into_iter().flatten()
}
