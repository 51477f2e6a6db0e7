//! What people's labels say of the verdicts, as Markdown.

use sentiloom::view::{Agreement, Audit, Sentiment, counted, grouped};

use crate::evaluation_tables::{cells, table};

const ALL: &str = "All";

/// Paragraphs and tables.
pub fn of_sample(audit: Option<Audit>, coders: Option<Agreement>) -> Vec<String> {
    let mut blocks = Vec::new();
    if let Some(audit) = audit {
        let labels = counted(audit.labelled, "label");
        let heading = Sentiment::ALL.into_iter().flat_map(|it| [it.name(), "uncorrected"]);
        let row = |row: &Audit| {
            let figures = row
                .shares
                .iter()
                .flat_map(|it| [it.corrected.with_interval(), percent(it.uncorrected)]);
            cells(row.target.as_deref().unwrap_or(ALL), figures)
        };
        blocks.extend([
            format!("Corrected shares, from {labels}, with 95% intervals:"),
            table(cells("Target", heading.map(str::to_owned)), audit.rows().map(row)),
            agreements(
                "Against your labels",
                &audit.rows().map(Audit::agreement).collect::<Vec<_>>(),
            ),
        ]);
        if !audit.targets_short_of_labels.is_empty() {
            blocks
                .push(format!("Too few labels yet: {}.", audit.targets_short_of_labels.join(", ")));
        }
    }
    blocks.extend(coders.map(|it| agreements("Second coder against first", &[it])));
    blocks
}

pub fn agreements(title: &str, rows: &[Agreement]) -> String {
    let heading = ["Posts", "Agreement", "Kappa", "Majority baseline", "Commonest error"];
    let row = |Agreement { target, posts, accuracy, confusion }: &Agreement| {
        let error =
            confusion.commonest_error().map(|(what, share)| format!("{what}, {}", percent(share)));
        let figures = [
            Some(grouped(*posts)),
            Some(accuracy.with_interval()),
            confusion.kappa().map(|kappa| format!("{kappa:.2}")),
            Some(percent(confusion.baseline().1)),
            error,
        ];
        cells(target.as_deref().unwrap_or(ALL), figures.map(|it| it.unwrap_or("-".into())))
    };
    table(cells(title, heading.map(str::to_owned)), rows.iter().map(row))
}

fn percent(share: f32) -> String {
    format!("{:.1}%", 100.0 * share)
}
