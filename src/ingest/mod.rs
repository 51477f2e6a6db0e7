//! Files in; a `Corpus`, lexicons and a receipt per file out.

mod corpus;
mod input;
mod limits;
mod simple;
mod target_column;

pub use corpus::{Column, Corpus};
pub use input::Input;
pub use limits::Limits;
pub use target_column::suggest_target_column;

use crate::lexicon::{RelatedWords, WordList};
use crate::settings::Reading;
use crate::view::{LexiconReport, Receipt};

/// Everything that some files held.
#[derive(Clone, Debug, Default)]
pub struct Loaded {
    pub corpus: Corpus,
    pub lexicons: Vec<WordList>,
    pub related_words: Option<RelatedWords>,
    /// In the order of the files.
    pub receipts: Vec<Receipt>,
}

/// No file held a post. The message names each file's cause and next step.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct NothingRead(String);

impl Loaded {
    /// Fails if there is no post to analyze.
    pub fn require_posts(&self) -> Result<(), NothingRead> {
        if !self.corpus.is_empty() {
            return Ok(());
        }
        let problems: Vec<String> = (self.receipts.iter())
            .filter_map(|r| Some(format!("{}: {}", r.name(), r.problem.as_ref()?.message)))
            .collect();
        Err(NothingRead(problems.join("\n")))
    }

    pub fn lexicon_report(&self) -> LexiconReport {
        LexiconReport::default()
    }
}

/// Reads files of any known format, each recognised by its content. A file that fails has a
/// `problem` in its receipt and costs the others nothing.
pub fn read<'a>(inputs: impl IntoIterator<Item = Input<'a>>, reading: &Reading) -> Loaded {
    read_within(inputs, reading, Limits::default())
}

/// `read` with limits other than the platform's.
pub fn read_within<'a>(
    inputs: impl IntoIterator<Item = Input<'a>>,
    reading: &Reading,
    limits: Limits,
) -> Loaded {
    let mut loaded = Loaded::default();
    for input in inputs {
        let mut receipt = Receipt { file: input.name.clone(), ..Receipt::default() };
        if let Err(error) = simple::read(input, reading, limits, &mut loaded.corpus, &mut receipt) {
            receipt.problem =
                Some(crate::view::Problem { message: error.to_string(), too_large: false });
        }
        loaded.receipts.push(receipt);
    }
    loaded
}
