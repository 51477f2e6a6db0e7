//! The labels that a user wrote into the sample's table.

use std::collections::BTreeSet;

use super::{Findings, FindingsError};
use crate::base::Error;
use crate::base::settings::Reading;
use crate::base::view::{Coder, Labels, LabelsRead, Sentiment, counted};
use crate::ingest::{self, Input};
use crate::study::Study;

const WRITE_WORDS: &str = "Write positive, negative or neutral.";

/// Numbers for negative, neutral and positive: the keys of the page's dialog, and signs.
const SCALES: [[i8; 3]; 2] = [[1, 2, 3], [-1, 0, 1]];

impl Study {
    /// Adds the labels in the sample's table to those that the result has. Returns what the user
    /// should know about them.
    pub fn add_labels(&mut self, table: Input<'_>) -> Result<Vec<String>, Error> {
        self.add_labels_of(Coder::First, table)
    }

    /// The same for either coder.
    pub fn add_labels_of(&mut self, coder: Coder, table: Input<'_>) -> Result<Vec<String>, Error> {
        let result = self.result()?;
        let LabelsRead { labels, mut notes } = result.findings().read_labels(table)?;
        let mut settings = result.settings.findings.clone();
        settings.sample.labels_of_mut(coder).extend(labels);
        let after_gap = self.set_findings(settings)?.findings().label_counts().after_gap;
        if coder == Coder::First && after_gap > 0 {
            let labels = counted(after_gap, "label");
            notes.push(format!("The sample has gaps. Fill them, and {labels} more will count."));
        }
        Ok(notes)
    }
}

/// Whether someone may have worked on the sample's table: it has a label, or is no longer that table.
pub fn has_labels(table: Input<'_>) -> bool {
    !written(table).is_ok_and(|rows| rows.is_empty())
}

impl Findings<'_> {
    /// Reads the sample's table, in any format that posts come in, with its `label` column filled in.
    pub fn read_labels(self, table: Input<'_>) -> Result<LabelsRead, FindingsError> {
        let rows = written(table)?;
        let Some((first_key, _)) = rows.first() else {
            return fail(format!("The column “label” is empty. {WRITE_WORDS}"));
        };
        if rows.iter().all(|(key, _)| self.keyed(key).is_none()) {
            return fail(format!(
                "{first_key} is not in this sample, nor is any other labelled post. Use the files and \
                 targets that it was drawn with."
            ));
        }
        let scale = scale_of(rows.iter().filter_map(|(_, label)| number(label)).collect())?;
        let (mut labels, mut strange, mut left_out) = (Labels::new(), Vec::new(), Vec::new());
        for (key, label) in &rows {
            let Some(sentiment) = meaning(label, scale) else {
                return fail(format!("The label of {key} is “{label}”. {WRITE_WORDS}"));
            };
            let Some((post, _)) = self.keyed(key) else {
                strange.push(key);
                continue;
            };
            left_out.extend(self.analysis.verdict(post).reason.map(|_| key));
            if labels.insert(key.clone(), sentiment).is_some_and(|it| it != sentiment) {
                return fail(format!("{key} has two labels that differ. Keep one of them."));
            }
        }
        let note = |(keys, what): (Vec<&String>, &str)| {
            Some(format!(
                "{what}: {}, such as {}.",
                counted(keys.len() as u32, "label"),
                keys.first()?
            ))
        };
        let notes = [
            (left_out, "Kept, but not counted while a rule leaves the post out"),
            (strange, "Passed over, being of other posts or targets"),
        ];
        Ok(LabelsRead { labels, notes: notes.into_iter().filter_map(note).collect() })
    }
}

/// The key and the label of each row that has one.
fn written(table: Input<'_>) -> Result<Vec<(String, String)>, FindingsError> {
    let reading = Reading { text_column: Some("key".into()), ..Reading::default() };
    let loaded = ingest::read([table], &reading);
    loaded.require_posts().or_else(|error| fail(error.to_string()))?;
    let rows = &loaded.corpus;
    let Some(column) = rows.column("label") else {
        return fail(
            "The table has no column “label”. Fill in the one in the exported sample.".into(),
        );
    };
    let cells = rows.posts().map(|row| (rows.text(row).trim(), column.get(row).trim()));
    Ok(cells.filter(|it| !it.1.is_empty()).map(|(key, label)| (key.into(), label.into())).collect())
}

/// The one scale that the numbers can be on.
fn scale_of(numbers: BTreeSet<i8>) -> Result<[i8; 3], FindingsError> {
    let fitting = SCALES.into_iter().filter(|scale| numbers.iter().all(|it| scale.contains(it)));
    match (&Vec::from_iter(numbers.iter().copied())[..], &fitting.collect::<Vec<_>>()[..]) {
        ([], _) => Ok(SCALES[0]),
        ([0, 1], _) => fail(format!(
            "The labels are 0 and 1, so 0 could be negative or neutral. {WRITE_WORDS}"
        )),
        (_, &[scale]) => Ok(scale),
        _ => fail(format!(
            "The labels do not show whether they run from 1 (negative) to 3 (positive), or from -1 \
             to 1. {WRITE_WORDS}"
        )),
    }
}

fn number(label: &str) -> Option<i8> {
    label.strip_suffix(".0").unwrap_or(label).parse().ok()
}

fn meaning(label: &str, [negative, neutral, positive]: [i8; 3]) -> Option<Sentiment> {
    let is = |place| number(label) == Some(place);
    match label.to_lowercase().as_str() {
        "positive" | "pos" | "p" | "+" => Some(Sentiment::Positive),
        "negative" | "neg" | "n" | "-" => Some(Sentiment::Negative),
        "neutral" | "neu" | "objective" => Some(Sentiment::Neutral),
        _ if is(positive) => Some(Sentiment::Positive),
        _ if is(negative) => Some(Sentiment::Negative),
        _ => is(neutral).then_some(Sentiment::Neutral),
    }
}

fn fail<T>(message: String) -> Result<T, FindingsError> {
    Err(FindingsError::BadLabels(message))
}
