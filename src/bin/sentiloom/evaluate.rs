//! `sentiloom evaluate`: how well each method agrees with a file's own labels, and what
//! a labelled sample says.

use std::io::{self, Write};

use sentiloom::options::EvaluationOptions;

use crate::inputs::Inputs;
use crate::progress::Steps;

const EXAMPLES: &str = "\
Examples:
  sentiloom evaluate labelled.csv
  sentiloom evaluate labelled.csv unlabelled.csv --methods anchored,prior --curve
  sentiloom evaluate tweets.csv --target-column airline --labels sample.csv
  sentiloom evaluate reviews.csv --label-column stars --label-value 3=negative --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(flatten)]
    evaluation: EvaluationOptions,
    /// Print every figure as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    inputs: Inputs,
}

pub fn run(Arguments { evaluation, json, inputs }: Arguments) -> anyhow::Result<()> {
    let mut steps = Steps::new(false);
    let study = inputs.analyze(&mut steps)?;
    let report = evaluation.evaluate(study.result()?, inputs.options.names_method(), &mut steps)?;
    let text = match json {
        true => serde_json::to_string_pretty(&report)?,
        false => crate::evaluation_tables::write(&report),
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}
