//! What a run read and did, for programs.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::{Serialize, Serializer};

use super::{Run, stamp};
use crate::base::Settings;
use crate::base::view::{Content, Receipt, Scope, SkipReason, Summary};

#[derive(Serialize)]
struct Report<'a> {
    settings: &'a Settings,
    /// That of the exports which follow one. The rest of this report is of all posts.
    #[serde(skip_serializing_if = "Option::is_none")]
    scope: Option<&'a Scope>,
    inputs: &'a [Receipt],
    posts_read: usize,
    rows_skipped: BTreeMap<SkipReason, u64>,
    #[serde(flatten)]
    summary: &'a Summary,
    #[serde(serialize_with = "in_order")]
    seconds: &'a [(String, f64)],
}

fn in_order<S: Serializer>(steps: &[(String, f64)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(steps.iter().map(|(step, seconds)| (step, seconds)))
}

impl Run<'_> {
    /// Over all files but lexicons.
    pub fn rows_skipped(&self) -> BTreeMap<SkipReason, u64> {
        let mut rows = BTreeMap::new();
        let of_posts = (self.receipts.iter())
            .filter(|receipt| matches!(receipt.content, Content::Posts | Content::Nothing));
        for skipped in of_posts.flat_map(|receipt| &receipt.skipped) {
            *rows.entry(skipped.reason).or_default() += skipped.rows;
        }
        rows
    }
}

pub(super) fn write(run: Run<'_>, out: &mut dyn Write) -> io::Result<()> {
    let report = Report {
        settings: &run.analysis.settings,
        scope: run.scope.filter(|scope| **scope != Scope::default()),
        inputs: run.receipts,
        posts_read: run.corpus.len(),
        rows_skipped: run.rows_skipped(),
        summary: &run.analysis.summary,
        seconds: run.seconds,
    };
    stamp::write("sentiloom-report", report, out)
}
