//! Files in; a `Corpus`, lexicons and a receipt per file out.
//!
//! `unpack` peels off zip, gzip and zstd, `text` decodes what is left, and `json`, `workbook` and
//! `table` turn it into rows. Every format ends in a `table::Table`, which tells posts from
//! lexicons and finds the part that each column plays.

mod archive;
mod error;
mod html;
mod input;
mod intake;
mod json;
mod lexicon;
mod limits;
mod long_posts;
mod names;
#[cfg(feature = "parquet")]
mod parquet;
mod project;
mod select;
mod sheets;
mod streams;
mod table;
mod target_column;
mod text;
mod time;
mod unpack;
mod workbook;
mod zip_part;

pub use crate::base::NothingRead;
pub use crate::base::corpus::{Column, Corpus};
pub use input::{Input, ParquetReader};
pub use limits::Limits;
pub(crate) use project::{Project, write_project};
pub use table::given::Cells;
pub use target_column::suggest_target_column;
pub use zip_part::copy_members_of_use;

use crate::base::settings::Reading;
use crate::base::view::{Content, LexiconReport, Receipt};
use crate::base::{RelatedWords, WordList};
use intake::Intake;

/// Everything that some files held.
#[derive(Clone, Debug, Default)]
pub struct Loaded {
    pub corpus: Corpus,
    pub lexicons: Vec<WordList>,
    pub related_words: Option<RelatedWords>,
    /// In the order of the files.
    pub receipts: Vec<Receipt>,
    /// Those that a project file was saved with.
    pub settings: Option<crate::base::Settings>,
    /// What became of each row of an [`Input::table`], in order.
    pub rows: Vec<GivenRow>,
    /// Why a column that the user chose is in none of the files.
    missing_column: Option<String>,
}

/// A row of a table that a host gave. It is the next post, unless it was skipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct GivenRow {
    /// From 0. A row whose texts are separate posts comes once for each.
    pub place: u32,
    pub skipped: Option<crate::base::view::SkipReason>,
}

impl From<Corpus> for Loaded {
    fn from(corpus: Corpus) -> Self {
        Self { corpus, ..Self::default() }
    }
}

impl Loaded {
    /// Fails if there is no post to analyze, or no file has a column that the user chose.
    pub fn require_posts(&self) -> Result<(), NothingRead> {
        if !self.corpus.is_empty() {
            return self.missing_column.clone().map_or(Ok(()), |why| Err(NothingRead(why)));
        }
        let mut causes: Vec<String> = self.receipts.iter().filter_map(why_no_posts).collect();
        if causes.is_empty() {
            causes.push("No file holds posts. Choose a CSV, xlsx, JSON or text file.".to_owned());
        }
        causes.truncate(20);
        Err(NothingRead(causes.join("\n")))
    }

    /// What the lexicons hold, and where they disagree.
    pub fn lexicon_report(&self) -> LexiconReport {
        lexicon::report(&self.lexicons)
    }
}

fn why_no_posts(receipt: &Receipt) -> Option<String> {
    let cause = match (&receipt.problem, receipt.content) {
        (Some(problem), _) => &problem.message,
        (None, Content::Lexicon | Content::RelatedWords) => {
            "This is a list of words, not posts. Add a file of posts, or, if these are posts, put \
             the header \"text\" above them."
        }
        (None, _) => return None,
    };
    Some(format!("{}: {cause}", receipt.name()))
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
    let mut intake = Intake::new(reading, limits);
    let mut inputs = inputs.into_iter().peekable();
    while let Some(input) = inputs.next() {
        intake.is_one_of_many |= inputs.peek().is_some();
        unpack::read_input(input, &mut intake);
    }
    intake.finish()
}
