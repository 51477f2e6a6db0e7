//! The expressions and constructions that shift a word's polarity.

use super::analysis::Analysis;
use crate::base::view::{Shifted, Shifter};

impl Analysis {
    /// The entries whose polarity differs from their seed's, in the order of the lexicon.
    pub fn shifted(&self) -> Vec<Shifted> {
        self.learned.shifted(&self.lexicon, &self.documents, &self.tokens)
    }

    /// The shifters and intensifiers that verdicts were read with.
    pub fn shifters(&self) -> Vec<Shifter> {
        self.learned.shifters(&self.tokens)
    }
}
