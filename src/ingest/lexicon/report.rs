//! What the lexicons that a user brought hold, and where they disagree.

use std::collections::BTreeMap;

use crate::base::WordList;
use crate::base::view::{Disagreement, LexiconReport, LoadedLexicon};

pub fn report(lists: &[WordList]) -> LexiconReport {
    let mut words: BTreeMap<String, Vec<(usize, f32)>> = BTreeMap::new();
    for (index, list) in lists.iter().enumerate() {
        for (word, value) in &list.entries {
            let values = words.entry(word.to_lowercase()).or_default();
            if values.last().is_none_or(|&(last, _)| last != index) {
                values.push((index, *value));
            }
        }
    }
    LexiconReport {
        lexicons: lists.iter().map(tally).collect(),
        words: words.len() as u32,
        disagreements: (words.into_iter())
            .filter(|(_, values)| {
                values.iter().any(|&(_, value)| value > 0.0)
                    && values.iter().any(|&(_, value)| value < 0.0)
            })
            .map(|(word, found)| {
                let mut values = vec![None; lists.len()];
                found.into_iter().for_each(|(index, value)| values[index] = Some(value));
                Disagreement { word, values }
            })
            .collect(),
    }
}

fn tally(list: &WordList) -> LoadedLexicon {
    let count =
        |test: fn(f32) -> bool| list.entries.iter().filter(|(_, v)| test(*v)).count() as u32;
    LoadedLexicon {
        name: list.name.clone(),
        positive: count(|value| value > 0.0),
        negative: count(|value| value < 0.0),
        neutral: count(|value| value == 0.0),
    }
}
