//! `sentiloom evaluate`: how well each method agrees with a file's own labels, and what
//! a labelled sample says.

use std::io::{self, Write};

use sentiloom::evaluate::Evaluation;
use sentiloom::settings::Method;
use sentiloom::view::{Agreement, Answers, Audit, Label, LabelValue, Quality, Trial, counted};
use serde::Serialize;

use crate::inputs::Inputs;
use crate::options::method;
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
    /// The column of the posts' labels [default: found by itself]
    #[arg(long, value_name = "COLUMN")]
    label_column: Option<String>,
    /// What a value of that column means: positive, negative, neutral, objective or none
    #[arg(long, value_name = "VALUE=LABEL", value_parser = meaning, allow_hyphen_values = true)]
    label_value: Vec<(String, Option<Label>)>,
    /// The column of marked expressions, such as [["must see", "positive"]] [default: found by itself]
    #[arg(long, value_name = "COLUMN")]
    expression_column: Option<String>,
    /// The methods to compare [default: the one that --method names, or all that are quick enough]
    #[arg(long, value_name = "NAME,...", value_delimiter = ',', value_parser = method(), hide_possible_values = true)]
    methods: Vec<Method>,
    /// Compare another tool too: the column of its scores, from -1 to 1
    #[arg(long, value_name = "COLUMN")]
    score_column: Vec<String>,
    /// Also measure each method on corpora of growing size
    #[arg(long)]
    curve: bool,
    /// Print every figure as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    inputs: Inputs,
}

fn meaning(text: &str) -> Result<(String, Option<Label>), &'static str> {
    let expected = "expected a value, then =positive, =negative, =neutral, =objective or =none";
    let (value, name) = text.rsplit_once('=').ok_or(expected)?;
    let label = Label::ALL.into_iter().find(|label| label.name() == name);
    if label.is_none() && name != "none" { Err(expected) } else { Ok((value.to_owned(), label)) }
}

#[derive(Default, Serialize)]
pub struct Report<'a> {
    pub posts: u32,
    pub label_column: Option<&'a str>,
    pub label_values: &'a [LabelValue],
    pub expression_column: Option<&'a str>,
    pub methods: Vec<Row<'a>>,
    pub curve: Vec<Row<'a>>,
    /// With the file's labels: on all posts, then by target.
    pub agreement: Vec<Agreement>,
    pub sample: Option<Audit>,
    pub second_coder: Option<Agreement>,
}

#[derive(Serialize)]
pub struct Row<'a> {
    pub method: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<u32>,
    #[serde(flatten)]
    pub quality: Quality,
    /// Why the method could not run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failure: Option<String>,
}

pub fn run(arguments: Arguments) -> anyhow::Result<()> {
    let mut steps = Steps::new(false);
    let study = arguments.inputs.analyze(&mut steps)?;
    let analysis = study.result()?;
    let found = analysis.answers();
    let has_own = arguments.label_column.is_some() || !arguments.label_value.is_empty();
    let answers = Answers {
        labels: arguments.label_column.or(found.labels),
        expressions: arguments.expression_column.or(found.expressions),
        meanings: if has_own { arguments.label_value } else { found.meanings },
    };
    let of_sample = Report {
        posts: analysis.corpus().len() as u32,
        sample: analysis.findings().audit(),
        second_coder: analysis.findings().agreement_of_coders(),
        ..Report::default()
    };
    if answers == Answers::default() && !analysis.settings.findings.sample.labels.is_empty() {
        let fewest = Audit::FEWEST_LABELS;
        anyhow::ensure!(
            of_sample.sample.is_some(),
            "Corrected shares need {fewest} labels with no gap. Label more of the sample."
        );
        return print(&of_sample, arguments.json);
    }
    let mut evaluation = Evaluation::new(analysis, &answers)?;
    evaluation.is_patient =
        !arguments.methods.is_empty() || arguments.inputs.options.names_method();
    evaluation
        .require_answers()
        .map_err(|why| anyhow::anyhow!("{why} See --label-column and --label-value."))?;
    let mut others = Vec::new();
    for column in &arguments.score_column {
        let quality = evaluation.score_column(column)?;
        others.push(Row { method: column, size: None, quality, failure: None });
    }

    let methods = match &arguments.methods[..] {
        [] if !arguments.inputs.options.names_method() => Method::ALL,
        [] => &[analysis.settings.method],
        named => named,
    };
    let mut measure = |method: Method, size: Option<u32>| {
        let posts = counted(size.unwrap_or(evaluation.posts()), "post");
        steps.start("evaluate", &format!("Running {} on {posts}", method.name()));
        let outcome = evaluation.run(Trial { method, size });
        let failure = outcome.as_ref().err().map(ToString::to_string);
        Row { method: method.name(), size, quality: outcome.unwrap_or_default(), failure }
    };
    let sizes = if arguments.curve { evaluation.curve_sizes() } else { Vec::new() };
    let points = methods.iter().flat_map(|&method| sizes.iter().map(move |&size| (method, size)));
    let report = Report {
        posts: evaluation.posts(),
        label_column: answers.labels.as_deref(),
        label_values: &evaluation.values,
        expression_column: answers.expressions.as_deref(),
        methods: methods.iter().map(|&method| measure(method, None)).chain(others).collect(),
        curve: points.map(|(method, size)| measure(method, Some(size))).collect(),
        agreement: evaluation.agreements(),
        ..of_sample
    };
    steps.pause();

    let failures = report.methods[..methods.len()].iter().map(|row| row.failure.as_ref());
    if let Some(failures) = failures.collect::<Option<Vec<_>>>() {
        anyhow::bail!("{}", failures[0]);
    }
    print(&report, arguments.json)
}

fn print(report: &Report<'_>, as_json: bool) -> anyhow::Result<()> {
    let text = match as_json {
        true => serde_json::to_string_pretty(report)?,
        false => crate::evaluation_tables::write(report),
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}
