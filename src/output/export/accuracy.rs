//! The sample to label, and what labels say, as tables.

use super::Run;
use super::table::Table;
use crate::base::view::{Agreement, Audit, Coder, Estimate};
use crate::query::evaluate::Evaluation;

const ALL: &str = "All";

/// It has no verdict of ours and no label of the other coder, so that labels are given blind.
pub(super) fn sample(run: Run<'_>, coder: Coder) -> Table<'_> {
    let labels = run.analysis.settings.findings.sample.labels_of(coder);
    Table::of("Sample", run.findings().sample())
        .field("key", |post| post.key.clone())
        .field("label", |post| labels.get(&post.key).map(|label| label.name()))
        .field("target", |post| post.target.clone())
        .field("text", |post| post.text.clone())
        .field("id", |post| post.id.clone())
        .table
}

pub(super) fn corrected_shares(audit: &Audit) -> Table<'_> {
    let rows = audit.rows().flat_map(|row| {
        let shares =
            row.shares.iter().map(|it| (it.sentiment.name(), Some(it.uncorrected), it.corrected));
        shares.chain([("accuracy", None, row.accuracy)]).map(move |figure| (figure, row))
    });
    Table::of("Corrected shares", rows.collect())
        .field("value", |((name, ..), _)| *name)
        .field("uncorrected", |((_, uncorrected, _), _)| *uncorrected)
        .field("share", |((.., estimate), _)| estimate.share)
        .field("low_95", |((.., estimate), _)| estimate.low)
        .field("high_95", |((.., estimate), _)| estimate.high)
        .field("labels", |(_, row)| row.labelled)
        .field("target", |(_, row)| row.target.as_deref().unwrap_or(ALL))
        .table
}

/// A measure's name, its value, and its interval where it has one.
type Figure = (String, f32, Option<Estimate>);

/// Every figure of the Accuracy tab, a row for each.
pub(super) fn figures(run: Run<'_>) -> Table<'_> {
    let mut rows = Vec::new();
    let mut add = |source: &'static str, agreement: Agreement, shares: Vec<Figure>| {
        let all = shares.into_iter().chain(of_agreement(&agreement));
        rows.extend(all.map(|figure| (source, agreement.target.clone(), agreement.posts, figure)));
    };
    for row in run.findings().audit().iter().flat_map(Audit::rows) {
        let shares = row.shares.iter().flat_map(|it| {
            let name = it.sentiment.name();
            [
                (format!("corrected {name}"), it.corrected.share, Some(it.corrected)),
                (format!("uncorrected {name}"), it.uncorrected, None),
            ]
        });
        add("sample", row.agreement(), shares.collect());
    }
    if let Some(agreement) = run.findings().agreement_of_coders() {
        add("second coder", agreement, Vec::new());
    }
    let evaluation =
        Evaluation::within(run.analysis, run.findings().scope(), &run.analysis.answers());
    for agreement in evaluation.iter().flat_map(Evaluation::agreements) {
        add("labels in the file", agreement, Vec::new());
    }
    Table::of("Accuracy", rows)
        .field("source", |row| row.0)
        .field("target", |row| row.1.as_deref().unwrap_or(ALL).to_owned())
        .field("labels", |row| row.2)
        .field("measure", |(.., figure)| figure.0.clone())
        .field("value", |(.., figure)| figure.1)
        .field("low_95", |(.., figure)| figure.2.map(|it| it.low))
        .field("high_95", |(.., figure)| figure.2.map(|it| it.high))
        .table
}

fn of_agreement(Agreement { accuracy, confusion, .. }: &Agreement) -> impl Iterator<Item = Figure> {
    let plain = [
        confusion.kappa().map(|kappa| ("kappa".to_owned(), kappa)),
        Some(("majority baseline".to_owned(), confusion.baseline().1)),
        confusion.commonest_error(),
    ];
    let plain = plain.into_iter().flatten().map(|(name, value)| (name, value, None));
    std::iter::once(("agreement".to_owned(), accuracy.share, Some(*accuracy))).chain(plain)
}
