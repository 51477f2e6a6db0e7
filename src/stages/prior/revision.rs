//! How one prior differs from another, and which posts the two may read differently.

use rustc_hash::FxHashMap;

use super::Prior;
use crate::base::{DocumentId, parallel};
use crate::language::{Role, StemId, WordId, sentences};
use crate::reading::Tokens;
use crate::stages::candidates::NodeId;

/// What a post must have for a root to be found in it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Trigger<'a> {
    Word(WordId),
    Excess(WordId),
    Phrase { slots: &'a [Option<StemId>], joined: bool },
}

pub(crate) struct Revision {
    /// By old root: its new number, if it is as it was.
    kept: Vec<Option<NodeId>>,
    new_roots: usize,
    /// By document.
    is_touched: Vec<bool>,
}

impl Revision {
    pub fn between(old: &Prior, new: &Prior, tokens: &Tokens) -> Self {
        let vocabulary = &tokens.vocabulary;
        let mut unmatched: FxHashMap<_, _> = triggers(old).collect();
        let (mut kept, mut changed) = (vec![None; old.roots.len()], Vec::new());
        for (trigger, root) in triggers(new) {
            match unmatched.remove(&trigger) {
                Some(was) if old.roots[was.index()] == new.roots[root.index()] => {
                    kept[was.index()] = Some(root);
                }
                _ => changed.push(trigger),
            }
        }
        changed.extend(unmatched.into_keys());
        let reweighted = vocabulary.ids().filter(|&word| old.leaning(word) != new.leaning(word));
        changed.extend(reweighted.map(Trigger::Word));

        let stems = changed.into_iter().map(|trigger| match trigger {
            Trigger::Word(word) | Trigger::Excess(word) => vec![vocabulary.stem(word)],
            Trigger::Phrase { slots, .. } => slots.iter().flatten().copied().collect(),
        });
        let removed = old.removed.iter().chain(&new.removed);
        let removed = removed.filter(|it| old.removed.contains(it) != new.removed.contains(it));
        // To remove "3 hours" is to remove "4 hours" too.
        let removed = removed.map(|words| {
            let named = words.iter().filter(|&&word| vocabulary[word].role != Role::Number);
            named.map(|&word| vocabulary.stem(word)).collect()
        });
        let is_touched = with_any(stems.chain(removed), tokens);
        Self { kept, new_roots: new.roots.len(), is_touched }
    }

    pub fn touches(&self, document: DocumentId) -> bool {
        self.is_touched[document.index()]
    }

    /// `None` for a root that has changed, which only posts that are touched have.
    pub fn renumber(&self, node: NodeId) -> Option<NodeId> {
        match self.kept.get(node.index()) {
            Some(&kept) => kept,
            None => Some(NodeId((node.index() - self.kept.len() + self.new_roots) as u32)),
        }
    }
}

fn triggers(prior: &Prior) -> impl Iterator<Item = (Trigger<'_>, NodeId)> {
    let words = (0..).map(WordId).zip(&prior.root_of_word);
    let words = words.filter_map(|(word, root)| Some((Trigger::Word(word), (*root)?)));
    let excesses = prior.excesses.iter().map(|(&word, &root)| (Trigger::Excess(word), root));
    let phrases = prior.patterns.values().flatten();
    let phrases =
        phrases.map(|it| (Trigger::Phrase { slots: &it.slots, joined: it.joined }, it.root));
    words.chain(excesses).chain(phrases)
}

/// By document: whether a sentence may have all the stems of one of `sets`. Past 64 stems, some
/// share a bit, and a few more documents pass.
fn with_any(sets: impl Iterator<Item = Vec<StemId>>, tokens: &Tokens) -> Vec<bool> {
    let vocabulary = &tokens.vocabulary;
    let (mut of_stem, mut next) = (vec![0u64; vocabulary.stem_count()], 1u64);
    let mut bit = |stem: StemId| {
        let bit = &mut of_stem[stem.0 as usize];
        if *bit == 0 {
            (*bit, next) = (next, next.rotate_left(1));
        }
        *bit
    };
    let sets: Vec<u64> = sets.map(|set| set.into_iter().fold(0, |all, it| all | bit(it))).collect();
    let of_word: Vec<u64> =
        vocabulary.ids().map(|word| of_stem[vocabulary.stem(word).0 as usize]).collect();
    parallel::map_documents(tokens.len(), |document| {
        sentences(tokens.of(document)).any(|sentence| {
            let held = sentence.iter().fold(0, |all, it| all | of_word[it.word.index()]);
            sets.iter().any(|set| set & !held == 0)
        })
    })
}
