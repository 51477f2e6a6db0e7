//! Results out, in the formats of the tools that users already have.

mod accuracy;
mod csv;
mod findings;
mod frames;
mod html_report;
mod lexicon;
mod methods;
mod networks;
mod post_lines;
mod posts;
mod report;
mod senses;
pub mod settings_file;
mod shifts;
mod table;
mod themes;
mod trend;
mod xlsx;

use std::io::{self, Write};

use findings::Gathered;
pub use frames::{Frame, Values};
pub use senses::write_senses;
pub use trend::write_trend;

#[doc(hidden)]
pub use crate::base::formulas::unguard;
pub use crate::base::stamp::TooNew;
use crate::base::view::{Coder, Export, Polarity, Receipt, Scope};
use crate::base::{Corpus, stamp};
use crate::ingest::{Loaded, Project, write_project};
use crate::query::findings::FindingsError;
use crate::study::analysis::Analysis;

/// A finished run: what was read, and what was made of it.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    pub(crate) corpus: &'a Corpus,
    pub receipts: &'a [Receipt],
    pub analysis: &'a Analysis,
    /// Each step's name and its seconds, for the report. Only the host has a clock.
    pub seconds: &'a [(String, f64)],
    /// For the exports that follow a scope; `None` is all posts.
    pub scope: Option<&'a Scope>,
}

impl<'a> Run<'a> {
    pub fn of(analysis: &'a Analysis) -> Self {
        Self::new(analysis.loaded(), analysis)
    }

    /// With the receipts of `loaded`, which an analysis of a bare corpus lacks.
    pub fn new(loaded: &'a Loaded, analysis: &'a Analysis) -> Self {
        Self {
            corpus: analysis.corpus(),
            receipts: &loaded.receipts,
            analysis,
            seconds: &[],
            scope: None,
        }
    }

    fn project(self) -> Project<'a> {
        let Self { corpus, receipts, analysis: Analysis { settings, resources, .. }, .. } = self;
        let (lexicons, related_words) = (&resources.lexicons, &resources.related_words);
        Project { corpus, receipts, settings, lexicons, related_words }
    }
}

impl Analysis {
    /// Writes one export, as [`write()`] does.
    pub fn export(&self, export: Export, out: &mut dyn Write) -> Result<(), ExportError> {
        write(export, Run::of(self), out)
    }
}

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Findings(#[from] FindingsError),
    #[error("The workbook would have over {0} million cells. Export the posts as CSV instead.")]
    TooManyCells(u32),
    #[error("An Excel workbook cannot hold this result ({0}). Export it as CSV instead.")]
    Workbook(#[from] rust_xlsxwriter::XlsxError),
}

/// Writes one export. Some formats make many small writes, so `out` should be buffered.
pub fn write(export: Export, run: Run<'_>, out: &mut dyn Write) -> Result<(), ExportError> {
    let scope = run.scope.filter(|_| export.follows_scope() || export == Export::Report);
    let run @ Run { analysis, .. } = Run { scope, ..run };
    let part = scope.filter(|scope| export.is_of_entries() && !scope.is_whole());
    let part = part.map(|scope| analysis.learned_within(scope)).transpose()?;
    let (learned, edges) =
        part.as_ref().map_or((&analysis.lexicon, &analysis.edges), |it| (&it.0, &it.1));
    match export {
        Export::PostsCsv => csv::write(&posts::table(run, &run.posts()?)?, out)?,
        Export::PostsXlsx => xlsx::write(&[posts::table(run, &run.posts()?)?], out)?,
        Export::PostsJsonl => post_lines::write(run, &run.posts()?, out)?,
        Export::Opinions => csv::write(&themes::opinions(run)?, out)?,
        Export::LexiconCsv => csv::write(&lexicon::table(learned), out)?,
        Export::LexiconXlsx => {
            xlsx::write(&[lexicon::table(learned), lexicon::by_group(learned)], out)?
        }
        Export::LexiconByTarget => csv::write(&lexicon::by_group(learned), out)?,
        Export::LexiconJson => lexicon::write_json(learned, out)?,
        Export::Vader => lexicon::write_vader(learned, out)?,
        Export::OrangePositive => lexicon::write_orange(learned, Polarity::Positive, out)?,
        Export::OrangeNegative => lexicon::write_orange(learned, Polarity::Negative, out)?,
        Export::Quanteda => lexicon::write_quanteda(learned, out)?,
        Export::Shifted => csv::write(&shifts::expressions(run, &analysis.shifted()), out)?,
        Export::Shifters => csv::write(&shifts::shifters(&analysis.shifters()), out)?,
        Export::Gexf => networks::write_gexf(learned, edges, out)?,
        Export::Graphml => networks::write_graphml(learned, edges, out)?,
        Export::FindingsXlsx => xlsx::write(&Gathered::of(run)?.tables(), out)?,
        Export::FindingsCsv => csv::write(&Gathered::of(run)?.shares(), out)?,
        Export::FindingsJson => Gathered::of(run)?.write_json(out)?,
        Export::Accuracy => csv::write(&accuracy::figures(run), out)?,
        Export::Sample => csv::write(&accuracy::sample(run, Coder::First), out)?,
        Export::SecondSample => csv::write(&accuracy::sample(run, Coder::Second), out)?,
        Export::Model => analysis.model().write(out)?,
        Export::Project => write_project(run.project(), out)?,
        Export::Methods => out.write_all(methods::paragraph(run, true)?.as_bytes())?,
        Export::Html => html_report::write(run, html_report::Posts::LeftOut, out)?,
        Export::HtmlWithPosts => html_report::write(run, html_report::Posts::Examples, out)?,
        Export::Settings => settings_file::write(&analysis.settings, out)?,
        Export::Report => report::write(run, out)?,
    }
    Ok(())
}
