//! Roots that a run finds for itself, in slots, by slang propagation, by `prop` or by expanding seeds.

use serde::{Deserialize, Serialize};

use super::roots::{LONGEST_PHRASE, Pattern, bit_of};
use super::{Prior, Root, reading};
use crate::language::{Role, Sense, WordId};
use crate::reading::Tokens;
use crate::stages::candidates::NodeId;

/// A saved model keeps these, since it cannot find them again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Added {
    pub normal_form: String,
    pub value: f32,
    /// As in `Sense`.
    pub opinion: bool,
    /// As in `Root`.
    #[serde(default)]
    pub is_shifted: bool,
    /// As in `Root`. Such a word takes the place of a listed one.
    #[serde(default)]
    pub is_learned: bool,
}

impl Added {
    pub fn new(normal_form: impl Into<String>, value: f32, opinion: bool) -> Self {
        Self {
            normal_form: normal_form.into(),
            value,
            opinion,
            is_shifted: false,
            is_learned: false,
        }
    }

    pub fn learned(normal_form: &str, value: f32) -> Self {
        Self { is_learned: true, ..Self::new(normal_form, value, true) }
    }
}

impl Prior {
    pub fn root_of(&self, word: WordId) -> Option<&Root> {
        Some(&self.roots[self.root_of_word[word.index()]?.index()])
    }

    /// Leaves only the seeds and what the user pinned.
    pub fn keep_fixed(&mut self) {
        let is_fixed = |root: NodeId| self.roots[root.index()].fixed.is_some();
        self.root_of_word.iter_mut().for_each(|root| *root = root.filter(|&root| is_fixed(root)));
        self.patterns.values_mut().for_each(|list| list.retain(|pattern| is_fixed(pattern.root)));
    }

    /// Whether a word is no root yet, and could become one.
    pub fn is_open(&self, word: WordId, tokens: &Tokens) -> bool {
        self.root_of(word).is_none() && !tokens.is_name(word) && self.may_learn(word, tokens)
    }

    fn may_learn(&self, word: WordId, tokens: &Tokens) -> bool {
        tokens.vocabulary[word].role == Role::Content
            && self.root_of(word).is_none_or(|root| root.fixed.is_none())
            && !self.removed.iter().any(|removed| *removed == [word])
    }

    /// An entry's normal form as a root that says what its words do; `None` if it is one already.
    pub fn as_root(&self, form: &str, tokens: &Tokens) -> Option<Added> {
        let code = tokens.read_entry(form, Sense::opinion(0.0))?.0;
        let words = form.split(' ').filter_map(|form| tokens.vocabulary.find(code, form));
        let (mut value, mut negated) = (0.0, false);
        for word in words {
            let listed = self.root_of(word).map_or(0.0, |root| root.sense.value);
            value += listed * reading(listed, negated, false);
            negated |= tokens.vocabulary[word].role == Role::Negator;
        }
        let is_root = self.roots.iter().any(|root| root.normal_form == form);
        (!is_root).then(|| Added { is_learned: value == 0.0, ..Added::new(form, value, true) })
    }

    /// Passes over those that the corpus lacks, the prior has, or the user removed, and
    /// returns how many it took.
    pub fn add(&mut self, added: &[Added], tokens: &Tokens) -> usize {
        added.iter().filter(|one| self.add_one(one, tokens).is_some()).count()
    }

    fn add_one(&mut self, added: &Added, tokens: &Tokens) -> Option<()> {
        let sense = Sense { opinion: added.opinion, ..Sense::opinion(added.value) };
        let (code, phrase) = tokens.read_entry(&added.normal_form, sense)?;
        let forms = phrase.normal_form.split(' ');
        let words: Vec<_> =
            forms.map(|form| tokens.vocabulary.find(code, form)).collect::<Option<_>>()?;
        let root = NodeId(self.roots.len() as u32);
        match words[..] {
            // Its slots have shown that it is no name, whatever the tagger makes of it.
            [word]
                if self.is_open(word, tokens)
                    || added.is_learned && self.may_learn(word, tokens) =>
            {
                if let Some(listed) = self.root_of_word[word.index()] {
                    let listed = &mut self.roots[listed.index()];
                    (listed.overruled, listed.is_learned) = (listed.prior_value(), true);
                    (listed.sense.value, listed.sense.opinion) = (added.value, true);
                    return Some(());
                }
                (self.root_of_word[word.index()], self.leanings[word.index()]) = (Some(root), 0.0);
            }
            [first, _, ..]
                if words.len() <= LONGEST_PHRASE
                    && !self.removed.contains(&words)
                    && !words.iter().any(|&word| tokens.is_name(word)) =>
            {
                let first = tokens.vocabulary.stem(first);
                let slots: Vec<_> =
                    words.iter().map(|&word| Some(tokens.vocabulary.stem(word))).collect();
                let patterns = self.patterns.entry((first, slots[1])).or_default();
                if patterns.iter().any(|pattern| pattern.slots == slots) {
                    return None;
                }
                self.seconds[first.0 as usize] |= bit_of(slots[1]);
                let at = patterns.partition_point(|pattern| pattern.slots.len() > slots.len());
                patterns.insert(at, Pattern { slots, joined: false, root });
            }
            _ => return None,
        }
        let Added { is_shifted, is_learned, .. } = *added;
        self.roots.push(Root { is_shifted, is_learned, ..Root::new(&phrase.normal_form, sense) });
        Some(())
    }
}
