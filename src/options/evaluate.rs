//! Options that measure the methods against labels, and what they find.

use serde::Serialize;

use super::Host;
use super::settings::method;
use crate::base::settings::Method;
use crate::base::view::{
    Agreement, Answers, Audit, Label, LabelValue, Measure, Quality, Trial, counted,
};
use crate::output::export::{Frame, Values};
use crate::query::evaluate::Evaluation;
use crate::study::analysis::Analysis;

#[derive(clap::Args)]
pub struct EvaluationOptions {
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
}

fn meaning(text: &str) -> Result<(String, Option<Label>), &'static str> {
    let expected = "expected a value, then =positive, =negative, =neutral, =objective or =none";
    let (value, name) = text.rsplit_once('=').ok_or(expected)?;
    let label = Label::ALL.into_iter().find(|label| label.name() == name);
    if label.is_none() && name != "none" { Err(expected) } else { Ok((value.to_owned(), label)) }
}

#[derive(Default, Serialize)]
pub struct Report {
    pub posts: u32,
    pub label_column: Option<String>,
    pub label_values: Vec<LabelValue>,
    pub expression_column: Option<String>,
    pub methods: Vec<Row>,
    pub curve: Vec<Row>,
    /// With the file's labels: on all posts, then by target.
    pub agreement: Vec<Agreement>,
    pub sample: Option<Audit>,
    pub second_coder: Option<Agreement>,
}

#[derive(Serialize)]
pub struct Row {
    pub method: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<u32>,
    #[serde(flatten)]
    pub quality: Quality,
    /// Why the method could not run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failure: Option<String>,
}

impl EvaluationOptions {
    /// With `only_its_own`, the method of `analysis` is the one measured unless others are named.
    pub fn evaluate(
        self,
        analysis: &Analysis,
        only_its_own: bool,
        host: &mut dyn Host,
    ) -> anyhow::Result<Report> {
        let found = analysis.answers();
        let has_own = self.label_column.is_some() || !self.label_value.is_empty();
        let answers = Answers {
            labels: self.label_column.or(found.labels),
            expressions: self.expression_column.or(found.expressions),
            meanings: if has_own { self.label_value } else { found.meanings },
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
            return Ok(of_sample);
        }
        let mut evaluation = Evaluation::new(analysis, &answers)?;
        evaluation.is_patient = !self.methods.is_empty() || only_its_own;
        evaluation
            .require_answers()
            .map_err(|why| anyhow::anyhow!("{why} See --label-column and --label-value."))?;
        let mut others = Vec::new();
        for column in &self.score_column {
            let quality = evaluation.score_column(column)?;
            others.push(Row { method: column.clone(), size: None, quality, failure: None });
        }

        let methods = match &self.methods[..] {
            [] if !only_its_own => Method::ALL,
            [] => &[analysis.settings.method],
            named => named,
        };
        let mut measure = |method: Method, size: Option<u32>| {
            let posts = counted(size.unwrap_or(evaluation.posts()), "post");
            host.start("evaluate", &format!("Running {} on {posts}", method.name()));
            let outcome = evaluation.run(Trial { method, size });
            let failure = outcome.as_ref().err().map(ToString::to_string);
            Row {
                method: method.name().to_owned(),
                size,
                quality: outcome.unwrap_or_default(),
                failure,
            }
        };
        let sizes = if self.curve { evaluation.curve_sizes() } else { Vec::new() };
        let points =
            methods.iter().flat_map(|&method| sizes.iter().map(move |&size| (method, size)));
        let report = Report {
            posts: evaluation.posts(),
            label_column: answers.labels.clone(),
            label_values: evaluation.values.clone(),
            expression_column: answers.expressions.clone(),
            methods: methods.iter().map(|&method| measure(method, None)).chain(others).collect(),
            curve: points.map(|(method, size)| measure(method, Some(size))).collect(),
            agreement: evaluation.agreements(),
            ..of_sample
        };
        host.pause();

        let failures = report.methods[..methods.len()].iter().map(|row| row.failure.as_ref());
        if let Some(failures) = failures.collect::<Option<Vec<_>>>() {
            anyhow::bail!("{}", failures[0]);
        }
        Ok(report)
    }
}

impl Report {
    /// A row for each method, and for each point of its curve. The measures of posts come unprefixed.
    pub fn frame(&self) -> Frame {
        let rows = || self.methods.iter().chain(&self.curve);
        let mut frame = Frame::default()
            .with("method", Values::category(&[], rows().map(|row| Some(&row.method))))
            .with("size", Values::Count(rows().map(|row| row.size).collect()));
        for measure in Measure::ALL {
            let title = measure.title().to_lowercase().replace(", as in", "");
            let name =
                title.trim_start_matches("posts: ").replace(':', "").replace([' ', '-'], "_");
            let figures: Vec<_> =
                rows().map(|row| (measure.of)(&row.quality).map(|it| it as f32)).collect();
            if figures.iter().any(Option::is_some) {
                frame = frame.with(&name, Values::Number(figures));
            }
        }
        frame.with("failure", Values::Text(rows().map(|row| row.failure.clone()).collect()))
    }
}
