//! What each part of one post is worth to its sum.

use super::ledger::Ledger;
use super::values::ValuesInGroup;
use crate::language::{Flags, Role, Token, Tuning, Vocabulary, negator_of};
use crate::stages::candidates::{Candidates, Use, inside};
use crate::stages::prior::{Prior, length_scale, reading};

/// A long post is seldom neutral, so past some thirty words its listed opinions are no longer scaled down.
const LEAST_SCALE: f32 = 0.5;
/// In a post with a smaller `length_scale`, the trained weights are averaged, not added up.
const SCALE_OF_A_LONG_POST: f32 = 0.6;
/// A long account names many bad things whatever it thinks of its subject, so they are averaged too,
/// to this power.
const BAD_THINGS: f32 = 0.7;
/// "Not bad" is faint praise.
const DENIED_BLAME: f32 = 0.5;
/// What it is worth to deny a trouble that no list has.
const NO_TROUBLE: f32 = 0.25;
/// A word with this trained weight says something by itself.
const TELLING: f32 = 0.2;
/// How far what a post says outright takes the place of cues and company.
const OUTRIGHT: f32 = 0.4;
/// How much a root's company counts, as a share of its worth.
const COMPANY_OF_A_ROOT: f32 = 4.5;

/// One post, with all that gives its words a value.
#[derive(Clone, Copy)]
pub(super) struct Appraisal<'a> {
    pub post: &'a [Token],
    pub vocabulary: &'a Vocabulary,
    pub tuning: &'a Tuning,
    pub prior: &'a Prior,
    pub candidates: &'a Candidates,
    pub values: ValuesInGroup<'a>,
}

/// What a post's length multiplies a worth by.
#[derive(Clone, Copy)]
struct Scales {
    plain: f32,
    /// For what the lists know.
    listed: f32,
    /// What further turns a sum into a mean; 1 in a short post.
    averaging: f32,
}

impl Appraisal<'_> {
    /// Enters a post's uses of `roots` and `others`, of which a reader sees those that are `shown`.
    pub fn enter(self, (roots, others): (&[Use], &[Use]), shown: &[Use], ledger: &mut Ledger<'_>) {
        let Self { post, tuning, values, .. } = self;
        let plain = length_scale(post, self.vocabulary);
        let averaging = (plain / SCALE_OF_A_LONG_POST).min(1.0);
        let scales = Scales { plain, listed: plain.max(LEAST_SCALE), averaging };
        self.enter_roots(roots, scales, ledger);
        let inferred = 1.0 / (1.0 + OUTRIGHT * ledger.sum().abs());
        self.enter_faint_words((roots, others), plain * averaging, ledger);

        let cues = shown.iter().filter(|it| !it.is_root() && inside(roots, it.range()).is_empty());
        for (cue, worth) in strongest(cues.copied(), |cue| values.value(cue.node), post) {
            let weight = if values.is_pinned(cue.node) {
                1.0
            } else {
                tuning.cue_weight * inferred * averaging
            };
            ledger.state(cue, plain * weight * worth);
        }
        let per_company = tuning.company_weight * scales.listed * inferred;
        for (&run, company) in others.iter().zip(values.companies(others)).filter(|it| it.1 != 0.0)
        {
            ledger.refine(run, per_company * run.emphasis(post) * company);
        }
    }

    fn enter_roots(self, roots: &[Use], scales: Scales, ledger: &mut Ledger<'_>) {
        for (&usage, share) in roots.iter().zip(shares(roots)) {
            let root = &self.candidates.roots[usage.node.index()];
            let value = self.values.value(usage.node);
            let scale = match (root.sense.opinion, usage.negated()) {
                _ if root.is_learned => scales.plain * scales.averaging,
                _ if value >= 0.0 || root.is_corrected() => scales.listed,
                (false, false) => scales.listed * libm::powf(scales.averaging, BAD_THINGS),
                (true, true) if !self.post[usage.range().start].is(Flags::POLAR) => {
                    scales.listed * DENIED_BLAME
                }
                _ => scales.listed,
            };
            let worth = scale * share * usage.worth(value, self.post);
            let is_a_wish = worth > 0.0 && self.post[usage.range().start].is(Flags::HEDGED);
            if is_a_wish {
                ledger.decide(usage, worth);
            } else if root.sense.opinion {
                ledger.opine(usage, worth, value);
            } else {
                ledger.state(usage, worth);
            }
            let support = self.values.company(usage.node) * value.signum();
            ledger.refine(usage, worth * (COMPANY_OF_A_ROOT * support).clamp(-1.0, 1.0));
        }
    }

    fn enter_faint_words(
        self,
        (roots, mut others): (&[Use], &[Use]),
        scale: f32,
        ledger: &mut Ledger<'_>,
    ) {
        let Self { post, vocabulary, tuning, .. } = self;
        Prior::other_words(post, roots, |at, weight| {
            let leaning = self.prior.leaning(post[at].word);
            let Some(word) = (leaning != 0.0).then(|| word_at(&mut others, at)).flatten() else {
                return;
            };
            if vocabulary[&post[at]].role == Role::Negator {
                let denied = denied(post, at, vocabulary);
                // To be without a trouble is faint praise, and to deny anything else faint blame.
                let is_spared = |it: &Token| it.is(Flags::POLAR) && vocabulary[it].is_a_trouble();
                let worth = match denied.clone().any(is_spared) {
                    true => NO_TROUBLE,
                    false => leaning + tuning.denial * denied.count() as f32,
                };
                ledger.state(word, scale * weight * worth);
            } else {
                let hedging = reading(leaning, false, post[at].is(Flags::HEDGED));
                let enter = if leaning.abs() >= TELLING { Ledger::state } else { Ledger::decide };
                enter(ledger, word, scale * weight * leaning * hedging);
            }
        });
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

/// The content words that stand under the negator at `at`, and after it.
fn denied<'a>(
    post: &'a [Token],
    at: usize,
    vocabulary: &'a Vocabulary,
) -> impl Iterator<Item = &'a Token> + Clone {
    let under = (at + 1..post.len()).take_while(move |&word| negator_of(post, word) == Some(at));
    under.map(|word| &post[word]).filter(|&word| vocabulary[word].role == Role::Content)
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
