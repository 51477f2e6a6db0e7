//! `sentiloom classify`: verdicts on new posts, from what an earlier run learned.

use std::path::PathBuf;
use std::{fs, thread};

use anyhow::Context;
use sentiloom::options::{Host, Posts, ReadingOptions, TargetOptions, files_in, load};
use sentiloom::settings::Reading;
use sentiloom::view::Export;
use sentiloom::{Model, Study};

use crate::results::{Results, export_names};

/// The others describe a run that learned from its own posts.
const OFFERED: &[Export] = &[
    Export::PostsCsv,
    Export::PostsXlsx,
    Export::PostsJsonl,
    Export::FindingsXlsx,
    Export::FindingsCsv,
    Export::FindingsJson,
    Export::Report,
];

const EXAMPLES: &str = "\
Examples:
  sentiloom analyze january.csv --out january --export model.json
  sentiloom classify february.csv --model january/model.json --out february

Unless options say otherwise, the targets are those that the model was learned with.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// Files or folders of posts in any known format, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The model.json of an earlier run
    #[arg(long, value_name = "FILE")]
    model: PathBuf,
    /// The folder for posts.jsonl and report.json, or - to print one file
    #[arg(long, short, value_name = "DIR")]
    out: PathBuf,
    /// More files to write; with `--out -`, the file to print instead of posts.jsonl
    #[arg(long, short, value_name = "FILE,...", value_delimiter = ',', value_parser = export_names(OFFERED))]
    export: Vec<&'static [Export]>,
    /// Print no progress and no summary
    #[arg(long, short)]
    quiet: bool,
    #[command(flatten)]
    targets: TargetOptions,
    #[command(flatten)]
    reading: ReadingOptions,
}

pub fn run(arguments: Arguments) -> anyhow::Result<()> {
    let Arguments { files, model: path, out, export, quiet, targets, reading } = arguments;
    let reading = reading.over(Reading::default())?;
    let paths = [files_in(&files)?, vec![path.clone()]].concat();
    let always = &[Export::PostsJsonl, Export::Report];
    Results { out: &out, always, asked: export.concat(), scope: Default::default(), quiet }.write(
        &paths,
        |steps| {
            let (loaded, model) = thread::scope(|scope| {
                let model = scope.spawn(|| anyhow::Ok(Model::read(&fs::read(&path)?)?));
                (load(Posts::Paths(&files), &[], &reading, steps), model.join())
            });
            let model = model.expect("reading a model never panics");
            let mut model = model.with_context(|| path.display().to_string())?;
            model.settings.reading = reading;
            let targets = targets.over(model.settings.targets.clone());
            let mut study = Study::from(loaded?);
            let outcome = study.apply(&model, &targets, &mut |it| steps.report(it));
            steps.pause();
            outcome?;
            Ok(study)
        },
    )
}
