//! Roots that a run finds for itself, by slang propagation, by `prop` or by expanding seeds.

use serde::{Deserialize, Serialize};

use super::roots::{LONGEST_PHRASE, Pattern};
use super::{Prior, Root};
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
        self.root_of_word[word.index()].is_none()
            && tokens.vocabulary[word].role == Role::Content
            && !tokens.is_name(word)
            && !self.removed.iter().any(|removed| *removed == [word])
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
            [word] if self.is_open(word, tokens) => {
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
                let at = patterns.partition_point(|pattern| pattern.slots.len() > slots.len());
                patterns.insert(at, Pattern { slots, joined: false, root });
                self.starts_pattern[first.0 as usize] = true;
            }
            _ => return None,
        }
        self.roots
            .push(Root { is_shifted: added.is_shifted, ..Root::new(&phrase.normal_form, sense) });
        Some(())
    }
}
