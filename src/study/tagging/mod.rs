//! Which themes each document has, and what it says of them.

mod remarks;
mod words;

pub(crate) use remarks::Remark;
use rustc_hash::FxHashSet;

use super::analysis::Analysis;
use crate::base::ragged::{Block, Ragged, block_ranges};
use crate::base::view::{Polarity, Theme};
use crate::base::{DocumentId, parallel};
use words::{Finder, Listed};

/// A bit for each theme.
#[derive(Clone, Copy, Default)]
pub(crate) struct Marks {
    pub held: u64,
    pub praised: u64,
    pub blamed: u64,
}

impl Marks {
    /// A bit for the blame of each of so many `themes`, and then one for the praise of each.
    pub fn stances(self, themes: usize) -> u128 {
        u128::from(self.blamed) | u128::from(self.praised) << themes
    }
}

pub(crate) struct Tagging {
    pub themes: Vec<Theme>,
    /// By document.
    marks: Vec<Marks>,
    remarks: Ragged<Remark>,
    /// The words that some post holds.
    met: FxHashSet<Listed>,
}

impl Tagging {
    /// There are at most `Theme::MOST`.
    pub fn new(analysis: &Analysis, themes: &[Theme]) -> Self {
        let (tokens, features) = (&analysis.tokens, analysis.features());
        let finder = Finder::new(themes, tokens);
        let parts = parallel::map(block_ranges(tokens.len()), |rows| {
            let (mut all_marks, mut met) = (Vec::new(), FxHashSet::default());
            let block = Block::build(rows, |document, remarks| {
                let (mut marks, first) = (Marks::default(), remarks.len());
                let reader = remarks::Reader::new(analysis, features, document);
                let text = analysis.documents.text(document, analysis.corpus());
                finder.find(text, tokens.of(document), |word, listed| {
                    marks.held |= 1 << listed.theme;
                    met.insert(listed);
                    reader.read(listed, word, remarks);
                });
                for Remark { theme, polarity, .. } in &remarks[first..] {
                    *match polarity {
                        Polarity::Positive => &mut marks.praised,
                        Polarity::Negative => &mut marks.blamed,
                    } |= 1 << theme;
                }
                all_marks.push(marks);
            });
            (block, all_marks, met)
        });
        let (mut blocks, mut marks, mut met) = (Vec::new(), Vec::new(), FxHashSet::default());
        for part in parts {
            blocks.push(part.0);
            marks.extend(part.1);
            met.extend(part.2);
        }
        Self { themes: themes.to_vec(), marks, remarks: Ragged::from_blocks(blocks), met }
    }

    pub fn marks(&self, document: DocumentId) -> Marks {
        self.marks[document.index()]
    }

    /// Whether it holds one of the theme's words.
    pub fn has(&self, document: DocumentId, theme: usize) -> bool {
        self.marks(document).held >> theme & 1 == 1
    }

    /// Whether it praises the theme, or blames it. It may do both.
    pub fn says(&self, document: DocumentId, theme: usize, polarity: Polarity) -> bool {
        let Marks { praised, blamed, .. } = self.marks(document);
        (if polarity == Polarity::Positive { praised } else { blamed }) >> theme & 1 == 1
    }

    pub fn remarks(&self, document: DocumentId) -> &[Remark] {
        self.remarks.row(document)
    }

    /// Of the themes that a document has, or else praises or blames.
    pub fn names(&self, document: DocumentId, polarity: Option<Polarity>) -> Vec<&str> {
        let is_on = |&theme: &usize| {
            polarity.map_or(self.has(document, theme), |it| self.says(document, theme, it))
        };
        (0..self.themes.len()).filter(is_on).map(|it| self.themes[it].name.as_str()).collect()
    }

    /// The words of a theme that no post holds.
    pub fn unmet(&self, theme: usize) -> Vec<String> {
        let words = (0..).zip(&self.themes[theme].words);
        let unmet =
            words.filter(|&(word, _)| !self.met.contains(&Listed { theme: theme as u8, word }));
        unmet.map(|(_, word)| word.clone()).collect()
    }
}
