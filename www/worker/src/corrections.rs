//! Solves again with the user's corrections, and says what that changed.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use sentiloom::Analysis;
use sentiloom::view::{Entry, Label, PostId};
use sentiloom_protocol::{Changes, Correct, Corrected, EntryChange};

use crate::session::{Answer, Session, no_analysis};

const EXAMPLES_SHOWN: usize = 8;

pub fn correct(session: &mut Session, Correct(corrections): Correct) -> Answer<Corrected> {
    session.forget_derived();
    let corpus = &session.loaded.corpus;
    let analysis = session.analysis.as_mut().ok_or_else(no_analysis)?;
    let entries_before = analysis.lexicon.entries().to_vec();
    let labels_before = labels(analysis, corpus.posts());
    analysis.correct(corpus, corrections)?;

    let labels = labels_before.into_iter().zip(labels(analysis, corpus.posts()));
    session.changed =
        labels.filter(|(before, after)| before != after).map(|(it, _)| it.0).collect();
    session.changed.dedup();
    let mut examples = changed_entries(&entries_before, analysis.lexicon.entries());
    let entries = examples.len() as u32;
    examples.truncate(EXAMPLES_SHOWN);
    let changes = Changes { posts: session.changed.len() as u32, entries, examples };
    Ok(Corrected { summary: analysis.summary.clone(), changes })
}

fn labels(analysis: &Analysis, posts: impl Iterator<Item = PostId>) -> Vec<(PostId, Label)> {
    posts.flat_map(|post| analysis.verdicts(post).map(move |it| (post, it.label))).collect()
}

fn changed_entries(before: &[Entry], after: &[Entry]) -> Vec<EntryChange> {
    let mut pairs: BTreeMap<&str, [Option<&Entry>; 2]> = BTreeMap::new();
    for (side, entries) in [before, after].into_iter().enumerate() {
        for entry in entries {
            pairs.entry(&entry.normal_form).or_default()[side] = Some(entry);
        }
    }
    let change = |pair: [Option<&Entry>; 2]| {
        let entry = pair[1].or(pair[0])?;
        let [before, after] = pair.map(|entry| entry.map(|entry| entry.polarity));
        (before != after).then(|| EntryChange {
            expression: entry.expression.clone(),
            normal_form: entry.normal_form.clone(),
            posts: entry.posts,
            before,
            after,
        })
    };
    let mut changes: Vec<_> = pairs.into_values().filter_map(change).collect();
    changes.sort_by_key(|change| Reverse(change.posts));
    changes
}
