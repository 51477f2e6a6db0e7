//! A random sample to label, and labels read back from a table.

use std::collections::{BTreeMap, BTreeSet};

use sha2::{Digest, Sha256};

use super::{Findings, FindingsError};
use crate::base::Error;
use crate::base::settings::Reading;
use crate::base::view::{PostId, SampledPost, Sentiment};
use crate::ingest::{self, Input};
use crate::study::Study;

/// SplitMix64's finaliser, as a post's place in a shuffle.
fn lot(seed: u32, post: PostId) -> u64 {
    let mut bits = (u64::from(seed) << 32 | u64::from(post.0))
        .wrapping_add(1)
        .wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

impl Findings<'_> {
    /// A simple random sample of the posts that are counted. Any first part of it is one too, and
    /// a larger size or another rule keeps the posts that were already drawn.
    pub fn sample(self) -> Vec<SampledPost> {
        let targets = &self.analysis.summary.targets;
        let sampled = self.drawn().into_iter().map(|post| SampledPost {
            key: self.key(post),
            text: self.corpus.text(post).to_owned(),
            target: self.analysis.verdict(post).target.map(|it| targets[it.index()].name.clone()),
        });
        sampled.collect()
    }

    pub(super) fn drawn(self) -> Vec<PostId> {
        let sample = &self.settings().sample;
        let mut posts: Vec<PostId> = self.counted().collect();
        if (sample.size as usize) < posts.len() {
            posts.select_nth_unstable_by_key(sample.size as usize, |&post| lot(sample.seed, post));
            posts.truncate(sample.size as usize);
        }
        posts.sort_unstable_by_key(|&post| lot(sample.seed, post));
        posts
    }

    /// A label is of a text and its target. The letter keeps a spreadsheet from seeing a number.
    pub(super) fn key(self, post: PostId) -> String {
        let target = self.analysis.verdict(post).target;
        let target =
            target.map_or("", |target| &self.analysis.summary.targets[target.index()].name);
        let hash =
            Sha256::new().chain_update(self.corpus.text(post)).chain_update(target).finalize();
        format!("p{}-{:02x}{:02x}{:02x}", post.0 + 1, hash[0], hash[1], hash[2])
    }
}

impl Study {
    /// Adds the labels in the sample's table to those that the result has. Returns what the user
    /// should know about them.
    pub fn add_labels(&mut self, table: Input<'_>) -> Result<Vec<String>, Error> {
        let result = self.result()?;
        let (sample, mut settings) = (result.findings().sample(), result.settings.findings.clone());
        settings.sample.labels.extend(read_labels(table, &sample)?);
        let mut notes = Vec::new();
        if let (gap, 1..) = settings.sample.labelled(&sample) {
            let key = &sample[gap].key;
            notes.push(format!("{key} has no label, so the labels below it do not count yet."));
        }
        self.set_findings(settings)?;
        Ok(notes)
    }
}

/// Reads the sample's table, in any format that posts come in, with its `label` column filled in.
pub fn read_labels(
    table: Input<'_>,
    sample: &[SampledPost],
) -> Result<BTreeMap<String, Sentiment>, FindingsError> {
    let fail = |message: String| FindingsError::BadLabels(message);
    let loaded =
        ingest::read([table], &Reading { text_column: Some("key".into()), ..Reading::default() });
    loaded.require_posts().map_err(|error| fail(error.to_string()))?;
    let rows = &loaded.corpus;
    let Some(column) = rows.column("label") else {
        return Err(fail(
            "The table has no column “label”. Fill in the one in the exported sample.".into(),
        ));
    };
    let written: BTreeSet<&str> = rows
        .posts()
        .map(|row| column.get(row).trim_end_matches(".0"))
        .filter(|it| !it.is_empty())
        .collect();
    if written.into_iter().eq(["0", "1"]) {
        return Err(fail(
            "The labels are 0 and 1, so 0 could be negative or neutral. Write positive, negative or neutral.".into(),
        ));
    }
    let keys: BTreeSet<&str> = sample.iter().map(|post| post.key.as_str()).collect();
    let mut labels = BTreeMap::new();
    for row in rows.posts() {
        let (key, label) = (rows.text(row).trim(), column.get(row).trim());
        let sentiment = match label.to_lowercase().as_str() {
            "" => continue,
            "positive" | "pos" | "p" | "+" | "1" | "+1" | "1.0" => Sentiment::Positive,
            "negative" | "neg" | "n" | "-" | "-1" | "-1.0" => Sentiment::Negative,
            "neutral" | "neu" | "objective" | "0" | "0.0" => Sentiment::Neutral,
            _ => {
                return Err(fail(format!(
                    "The label of {key} is “{label}”. Write positive, negative or neutral."
                )));
            }
        };
        if !keys.contains(key) {
            return Err(fail(format!(
                "{key} is not in this sample. Use the files, targets, rules and sample size that it was drawn with."
            )));
        }
        labels.insert(key.to_owned(), sentiment);
    }
    match labels.is_empty() {
        true => Err(fail(
            "The column “label” is empty. Write positive, negative or neutral in it.".into(),
        )),
        false => Ok(labels),
    }
}
