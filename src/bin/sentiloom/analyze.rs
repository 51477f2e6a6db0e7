//! `sentiloom analyze`: posts in, a lexicon and verdicts out.

use std::path::PathBuf;

use sentiloom::options::{ALWAYS_WRITTEN, ScopeOptions};
use sentiloom::view::Export;

use crate::inputs::Inputs;
use crate::results::{Results, export_names};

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
    #[arg(long, short, value_name = "FILE,...", value_delimiter = ',', value_parser = export_names(Export::ALL))]
    export: Vec<&'static [Export]>,
    /// Print no progress and no summary
    #[arg(long, short)]
    quiet: bool,
    #[command(flatten)]
    scope: ScopeOptions,
    #[command(flatten)]
    inputs: Inputs,
}

pub fn run(arguments: Arguments) -> anyhow::Result<()> {
    let Arguments { out, export, quiet, scope, inputs } = arguments;
    let results = Results {
        out: &out,
        always: ALWAYS_WRITTEN,
        asked: export.concat(),
        scope: scope.scope(),
        quiet,
    };
    results.write(&inputs.paths()?, |steps| inputs.analyze(steps))
}
