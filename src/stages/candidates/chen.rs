//! Candidates as in Chen et al. 2012: every run of up to five words that holds an on-target root.

use std::ops::Range;

use super::{Candidates, Grams, NodeId, Use};
use crate::base::DocumentId;
use crate::base::ragged::{Block, Ragged, block_ranges};
use crate::language::syntax::Dependency;
use crate::language::{Flags, Token, head_of, negator_of};
use crate::reading::Tokens;
use crate::stages::prior::Prior;

const LONGEST: usize = 5;
/// A root this many words from the target, or fewer, is on target.
const WINDOW: usize = 4;

/// By document, the roots that are on target: near it, or in a dependency relation with it. Where
/// a post does not name its target, all are.
pub(crate) fn roots_on_target(tokens: &Tokens, prior: &Prior) -> Ragged<Use> {
    Ragged::build(tokens.len(), |document, on_target| {
        let post = tokens.of(document);
        let first = on_target.len();
        prior.find(post, &tokens.vocabulary, on_target);
        if !post.iter().any(|token| token.is(Flags::TARGET)) {
            return;
        }
        let mut parsed = None;
        let off_target = |root: &mut Use| {
            let range = root.range();
            !(is_near(post[..range.start].iter().rev(), tokens)
                || is_near(post[range.end..].iter(), tokens)
                || {
                    let sentence = crate::language::sentence_around(post, range.start);
                    post[sentence.clone()].iter().any(|token| token.is(Flags::TARGET)) && {
                        parsed.take_if(|(start, _)| *start != sentence.start);
                        let (start, sentence) = parsed
                            .get_or_insert_with(|| tokens.parsed_sentence(document, range.start));
                        range.clone().any(|at| is_related_to_target(sentence, at - *start))
                    }
                })
        };
        on_target.extract_if(first.., off_target).for_each(drop);
    })
}

fn is_near<'a>(outwards: impl Iterator<Item = &'a Token>, tokens: &Tokens) -> bool {
    outwards
        .filter(|token| !tokens.vocabulary[*token].role.is_punctuation())
        .take(WINDOW)
        .any(|token| token.is(Flags::TARGET))
}

/// Any relation counts. The paper's parser also gives a conjunct the subject of its head.
fn is_related_to_target(sentence: &[Token], word: usize) -> bool {
    let is_target = |at: usize| sentence[at].is(Flags::TARGET);
    let has_target_below = |head: usize| {
        (0..sentence.len()).any(|at| is_target(at) && head_of(sentence, at) == Some(head))
    };
    let head = head_of(sentence, word);
    has_target_below(word)
        || head.is_some_and(|head| {
            is_target(head)
                || sentence[word].dependency() == Dependency::Conjunct && has_target_below(head)
        })
}

/// Adds to each document's on-target `roots` the runs around them.
pub(crate) fn find(tokens: &Tokens, prior: &Prior, roots: &Ragged<Use>) -> Candidates {
    let mut grams = Grams::default();
    let removed: Vec<u32> =
        prior.removed.iter().filter_map(|words| grams.insert_all(words.iter().copied())).collect();
    let mut fill = |document: DocumentId, uses: &mut Vec<Use>| {
        let (post, roots) = (tokens.of(document), roots.row(document));
        uses.extend(roots);
        for run in runs_around(roots, post, tokens) {
            let gram = grams
                .insert_all(post[run.clone()].iter().map(|token| token.word))
                .filter(|gram| !removed.contains(gram));
            let negated = run.clone().any(|at| {
                negator_of(post, at).is_some_and(|negator| !run.contains(&negator))
                    && roots.iter().any(|root| root.range().contains(&at))
            });
            uses.extend(gram.map(|gram| {
                Use::new(NodeId(prior.roots.len() as u32 + gram), run).under_negation(negated)
            }));
        }
    };
    let blocks =
        block_ranges(tokens.len()).into_iter().map(|rows| Block::build(rows, &mut fill)).collect();
    let mut candidates =
        Candidates::new(prior.roots.clone(), grams.len(), Ragged::from_blocks(blocks), tokens);
    for node in 0..candidates.nodes.len() {
        candidates.nodes[node].prior = agreed_sign(&candidates, node);
    }
    candidates
}

/// The runs of words, inside a sentence, that hold one of `roots` and something more.
fn runs_around<'a>(
    roots: &'a [Use],
    post: &'a [Token],
    tokens: &'a Tokens,
) -> impl Iterator<Item = Range<usize>> + 'a {
    let is_word = move |token: &Token| {
        tokens.vocabulary[token].role.is_word()
            && !token.is(Flags::SILENT)
            && !tokens.is_name(token.word)
    };
    (0..if roots.is_empty() { 0 } else { post.len() }).flat_map(move |start| {
        let words = post[start..].iter().take(LONGEST).enumerate();
        let longest = words
            .take_while(|(at, token)| {
                is_word(token) && (*at == 0 || !token.is(Flags::STARTS_SENTENCE))
            })
            .count();
        (2..=longest).map(move |length| start..start + length).filter(|run| {
            super::inside(roots, run.clone()).iter().any(|root| root.length() < run.len())
        })
    })
}

/// 1 or −1 where a candidate's roots all have that sign, else 0: where `com-gelex` starts.
fn agreed_sign(candidates: &Candidates, node: usize) -> f32 {
    let values: Vec<f32> = match (candidates.roots.get(node), candidates.nodes[node].example) {
        (Some(root), _) => vec![root.sense.value],
        (None, example) => example
            .iter()
            .flat_map(|&example| candidates.roots_inside(example))
            .map(|root| candidates.roots[root.node.index()].sense.value)
            .collect(),
    };
    f32::from(values.iter().any(|&value| value > 0.0))
        - f32::from(values.iter().any(|&value| value < 0.0))
}
