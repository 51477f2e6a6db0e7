//! Steps 2 to 4 of Lee et al.: every expression in the corpus, by seed and normal form.

use super::chains::{Chain, Normaliser};
use super::neighbours;
use super::tree::FEWEST_MEMBERS;
use crate::base::ragged::block_ranges;
use crate::base::view::Polarity;
use crate::base::{DocumentId, DocumentIds, parallel};
use crate::language::{Flags, Token};
use crate::methods::Run;
use crate::stages::candidates::Use;
use crate::stages::prior::Prior;

/// One expression where it stands. There are millions of these.
#[derive(Clone, Copy, Debug)]
pub(super) struct Found {
    key: u64,
    pub document: DocumentId,
    seed: u32,
    pub shortest: Chain,
    pub whole: Chain,
    /// `None` for a neutral seed.
    pub of_seed: Option<Polarity>,
    /// What its neighbours suggest.
    pub estimate: Polarity,
}

impl Found {
    pub fn key(&self) -> u64 {
        self.key
    }

    pub fn seed(&self) -> usize {
        self.seed as usize
    }
}

/// The polarity of a root that states an opinion, before any negation.
pub(super) fn opinion(root: Use, prior: &Prior) -> Option<Polarity> {
    let sense = prior.roots[root.node.index()].sense;
    (sense.opinion && sense.value != 0.0).then(|| Polarity::of(sense.value))
}

/// Every expression that has a neighbour to take a polarity from, sorted into clusters.
pub(super) struct Clusters(Vec<Found>);

impl Clusters {
    /// `is_neutral` says, by word, which others to expand besides the polar seeds, and
    /// `counts` which documents to read.
    pub fn gather(
        normaliser: &Normaliser<'_>,
        prior: &Prior,
        is_neutral: &[bool],
        counts: impl Fn(DocumentId) -> bool + Sync,
    ) -> Self {
        let tokens = normaliser.tokens;
        let in_block = |documents: DocumentIds| {
            let (mut found, mut roots) = (Vec::new(), Vec::new());
            for document in
                documents.filter(|&document| tokens.is_learned(document) && counts(document))
            {
                roots.clear();
                prior.find(tokens.of(document), &tokens.vocabulary, &mut roots);
                gather_post(normaliser, document, &roots, prior, is_neutral, &mut found);
            }
            found
        };
        let mut all = Vec::new();
        parallel::map_in_waves(block_ranges(tokens.len()), in_block, |found, _| all.extend(found));
        parallel::sort_by_key(&mut all, |found| (found.key, found.document, found.seed));
        Self(all)
    }

    /// The share of expressions whose neighbours are positive.
    pub fn positive_share(&self) -> f32 {
        self.0.iter().filter(|found| found.estimate == Polarity::Positive).count() as f32
            / self.0.len().max(1) as f32
    }

    /// Those large enough to judge, less any whose members all have one source.
    pub fn general(&self, run: Run<'_>) -> Vec<&[Found]> {
        let source = |found: &Found| run.corpus.source(run.documents[found.document].post);
        let filters = super::has_sources(run.corpus);
        let is_general = |cluster: &&[Found]| {
            let first = source(&cluster[0]);
            !filters || first.is_none() || cluster.iter().any(|other| source(other) != first)
        };
        self.0
            .chunk_by(|a, b| a.key == b.key)
            .filter(|cluster| cluster.len() >= FEWEST_MEMBERS)
            .filter(is_general)
            .collect()
    }
}

fn gather_post(
    normaliser: &Normaliser<'_>,
    document: DocumentId,
    roots: &[Use],
    prior: &Prior,
    is_neutral: &[bool],
    found: &mut Vec<Found>,
) {
    let post = normaliser.tokens.of(document);
    let read = |&root: &Use| {
        let sign = opinion(root, prior)?.sign();
        Some((root.range().start, Polarity::of(if root.negated() { -sign } else { sign })))
    };
    let clauses =
        neighbours::score(post, roots.iter().filter_map(read), &normaliser.tokens.vocabulary);
    if clauses.len() < 2 {
        return;
    }
    let estimates = neighbours::estimate(&clauses);
    let estimate = |seed: usize| estimates[clauses.partition_point(|clause| clause.end <= seed)];
    let root_at = |at: usize| {
        roots
            .get(roots.partition_point(|root| root.range().end <= at))
            .filter(|root| root.range().contains(&at))
    };
    let is_seed = |&(at, token): &(usize, &Token)| match root_at(at) {
        // What the user ruled on is not for the corpus to shift.
        Some(&root) if opinion(root, prior).is_some() => {
            root.length() == 1 && !prior.roots[root.node.index()].is_corrected()
        }
        _ => is_neutral[token.word.index()] && !token.is(Flags::SILENT),
    };
    let seeds = post
        .iter()
        .enumerate()
        .filter(is_seed)
        .map(|(at, _)| at)
        .filter(|&at| estimate(at).is_some());
    normaliser.for_each(document, seeds, |seed, expressions| {
        let Some(estimate) = estimate(seed) else { return };
        let of_seed = root_at(seed).and_then(|&root| opinion(root, prior));
        let free = expressions.iter().filter(|expression| !expression.whole.is_negated(post, seed));
        found.extend(free.map(|&super::chains::Expression { key, shortest, whole }| Found {
            key,
            document,
            seed: seed as u32,
            shortest,
            whole,
            of_seed,
            estimate,
        }));
    });
}
