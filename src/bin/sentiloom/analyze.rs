//! `sentiloom analyze`: posts in, a lexicon and verdicts out.

use std::path::PathBuf;

use clap::builder::PossibleValue;
use sentiloom::export::{self, ExportError, Run};
use sentiloom::view::Export;

use crate::inputs::{Inputs, STANDARD_STREAM};
use crate::options::one_of;
use crate::output::Output;
use crate::progress::Steps;
use crate::{summary, tell};

const ALWAYS_WRITTEN: [Export; 3] = [Export::PostsJsonl, Export::LexiconCsv, Export::Report];

const EXAMPLES: &str = "\
Examples:
  sentiloom analyze tweets.csv --out results
  sentiloom analyze tweets.csv --out results --target United --target 'Southwest=SouthwestAir,SWA'
  sentiloom analyze reviews.xlsx --out results --target-column film --export posts.xlsx,networks.gexf
  zcat posts.jsonl.gz | sentiloom analyze - --out - | head";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The folder for posts.jsonl, lexicon.csv and report.json, or - to print one file
    #[arg(long, short, value_name = "DIR")]
    out: PathBuf,
    /// More files to write; with `--out -`, the file to print instead of posts.jsonl
    #[arg(long, short, value_name = "FILE,...", value_delimiter = ',', value_parser = one_of(exports()))]
    export: Vec<&'static [Export]>,
    /// Print no progress and no summary
    #[arg(long, short)]
    quiet: bool,
    #[command(flatten)]
    inputs: Inputs,
}

fn exports() -> impl Iterator<Item = (PossibleValue, &'static [Export])> {
    let each = Export::ALL.chunks(1).map(|one| {
        let info = one[0].info();
        (PossibleValue::new(info.file_name).help(info.note), one)
    });
    each.chain([(PossibleValue::new("all"), Export::ALL)])
}

impl Arguments {
    /// The report comes last, so that it can say how long the others took.
    fn exports(&self) -> Vec<Export> {
        let mut exports = self.export.concat();
        if self.out != *STANDARD_STREAM {
            exports.extend(ALWAYS_WRITTEN);
        } else if exports.is_empty() {
            exports.push(Export::PostsJsonl);
        }
        exports.sort_by_key(|&export| (export == Export::Report, export));
        exports.dedup();
        exports
    }
}

pub fn run(arguments: Arguments) -> anyhow::Result<()> {
    let exports = arguments.exports();
    let names: Vec<&str> = exports.iter().map(|export| export.info().file_name).collect();
    let mut output = Output::new(&arguments.out, &names, &arguments.inputs.paths()?)?;
    let mut steps = Steps::new(arguments.quiet);
    let (loaded, analysis) = arguments.inputs.analyze(&mut steps)?;
    let printing = arguments.out == *STANDARD_STREAM;
    for (&export, name) in exports.iter().zip(&names) {
        steps.start("write", &if printing { String::new() } else { format!("Writing {name}") });
        let run = Run { seconds: steps.seconds(), ..Run::new(&loaded, &analysis) };
        output.write(name, |out| match export::write(export, run, out) {
            Err(ExportError::Io(error)) => Err(error.into()),
            outcome => Ok(outcome?),
        })?;
        steps.pause();
    }
    output.finish()?;
    if !arguments.quiet && !printing {
        tell(summary::lines(&analysis).join("\n"));
        tell(format!("Wrote {} in {}", names.join(", "), arguments.out.display()));
    }
    analysis.summary.notices.iter().for_each(|notice| tell(format!("note: {notice}")));
    Ok(())
}
