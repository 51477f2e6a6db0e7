//! The labels that a user wrote into the sample's table.

use std::collections::{BTreeMap, BTreeSet};

use super::FindingsError;
use crate::base::Error;
use crate::base::settings::Reading;
use crate::base::view::{LabelsRead, SampledPost, Sentiment, counted};
use crate::ingest::{self, Input};
use crate::study::Study;

const WRITE_WORDS: &str = "Write positive, negative or neutral.";

/// Numbers for negative, neutral and positive: the keys of the page's dialog, and signs.
const SCALES: [[i8; 3]; 2] = [[1, 2, 3], [-1, 0, 1]];

impl Study {
    /// Adds the labels in the sample's table to those that the result has. Returns what the user
    /// should know about them.
    pub fn add_labels(&mut self, table: Input<'_>) -> Result<Vec<String>, Error> {
        let result = self.result()?;
        let (sample, mut settings) = (result.findings().sample(), result.settings.findings.clone());
        let LabelsRead { labels, note } = read_labels(table, &sample)?;
        settings.sample.labels.extend(labels);
        let mut notes = Vec::from_iter(note);
        if let (gap, 1..) = settings.sample.labelled(&sample) {
            let key = &sample[gap].key;
            notes.push(format!("{key} has no label, so the labels below it do not count yet."));
        }
        self.set_findings(settings)?;
        Ok(notes)
    }
}

/// Whether someone may have worked on the sample's table: it has a label, or is no longer that table.
pub fn has_labels(table: Input<'_>) -> bool {
    !written(table).is_ok_and(|rows| rows.is_empty())
}

/// Reads the sample's table, in any format that posts come in, with its `label` column filled in.
pub fn read_labels(table: Input<'_>, sample: &[SampledPost]) -> Result<LabelsRead, FindingsError> {
    let rows = written(table)?;
    let Some((first_key, _)) = rows.first() else {
        return fail(format!("The column “label” is empty. {WRITE_WORDS}"));
    };
    let keys: BTreeSet<&str> = sample.iter().map(|post| post.key.as_str()).collect();
    let (own, others): (Vec<_>, Vec<_>) = rows.iter().partition(|(key, _)| keys.contains(&**key));
    if own.is_empty() {
        return fail(format!(
            "{first_key} is not in this sample, nor is any other labelled post. Use the files and \
             targets that it was drawn with."
        ));
    }
    let scale = scale_of(rows.iter().filter_map(|(_, label)| number(label)).collect())?;
    let mut labels = BTreeMap::new();
    for (key, label) in own {
        let Some(sentiment) = meaning(label, scale) else {
            return fail(format!("The label of {key} is “{label}”. {WRITE_WORDS}"));
        };
        labels.insert(key.clone(), sentiment);
    }
    let note = others.first().map(|(key, _)| {
        let [loaded, left] = [labels.len(), others.len()].map(|it| counted(it as u32, "label"));
        format!(
            "Loaded {loaded}, and passed over {left} of posts that are not in the sample, such as \
             {key}. A rule or a smaller sample may have left them out."
        )
    });
    Ok(LabelsRead { labels, note })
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
