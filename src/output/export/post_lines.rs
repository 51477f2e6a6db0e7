//! Posts with their verdicts, as JSON lines. Every run writes these, so names and punctuation are
//! put down as they are, and only values go through the serialiser.

use std::io::{self, Write};

use serde::Serialize;

use super::Run;
use crate::base::rows::write_rows;
use crate::base::view::{Kind, PostId, Verdict};

/// Appends `opening` and then `value`.
fn put(line: &mut Vec<u8>, opening: &str, value: impl Serialize) {
    line.extend_from_slice(opening.as_bytes());
    serde_json::to_writer(line, &value).expect("it is plain data, and goes into memory");
}

/// Appends `opening`, then each of `items` with commas between, and then `closing`.
fn put_each<T>(
    line: &mut Vec<u8>,
    [opening, closing]: [&str; 2],
    items: impl IntoIterator<Item = T>,
    put_one: impl Fn(&mut Vec<u8>, T),
) {
    line.extend_from_slice(opening.as_bytes());
    for (place, item) in items.into_iter().enumerate() {
        line.extend((place > 0).then_some(b','));
        put_one(line, item);
    }
    line.extend_from_slice(closing.as_bytes());
}

struct Lines<'a> {
    run: Run<'a>,
    /// By entry: its kind, and what every mention of it says from its text to its polarity.
    entries: Vec<(Kind, Vec<u8>)>,
}

impl Lines<'_> {
    fn put_post(&self, line: &mut Vec<u8>, post: PostId) {
        let Run { corpus, analysis, .. } = self.run;
        let verdict = analysis.verdict(post);
        put(line, r#"{"id":"#, corpus.id(post));
        put(line, r#","text":"#, corpus.text(post));
        self.put_judgement(line, r#","label":"#, &verdict);
        if let Some(reason) = verdict.reason {
            put(line, r#","reason":"#, reason);
        }
        self.put_mentions(line, r#","expressions":["#, post, &verdict, Kind::Expression);
        self.put_mentions(line, r#","cues":["#, post, &verdict, Kind::Cue);
        if analysis.documents.of_post(post).len() > 1 {
            let others = analysis.verdicts(post).skip(1);
            put_each(line, [r#","other_targets":["#, "]"], others, |line, other| {
                self.put_judgement(line, r#"{"label":"#, &other);
                line.push(b'}');
            });
        }
        if !corpus.columns().is_empty() {
            put_each(line, [r#","columns":{"#, "}"], corpus.columns(), |line, column| {
                put(line, "", column.name());
                put(line, ":", column.get(post));
            });
        }
        line.extend_from_slice(b"}\n");
    }

    fn put_judgement(&self, line: &mut Vec<u8>, opening: &str, verdict: &Verdict<'_>) {
        put(line, opening, verdict.label);
        put(line, r#","score":"#, verdict.score);
        if let Some(target) = self.run.target_name(verdict) {
            put(line, r#","target":"#, target);
        }
    }

    fn put_mentions(
        &self,
        line: &mut Vec<u8>,
        opening: &str,
        post: PostId,
        verdict: &Verdict<'_>,
        kind: Kind,
    ) {
        let (analysis, text) = (self.run.analysis, self.run.corpus.text(post));
        let document = analysis.documents.of_post(post).first();
        let mentions = verdict.mentions.iter().enumerate();
        let mentions = mentions.filter(|(_, it)| self.entries[it.entry.index()].0 == kind);
        put_each(line, [opening, "]"], mentions, |line, (place, mention)| {
            put(line, r#"{"text":"#, mention.span.of(text));
            line.extend_from_slice(&self.entries[mention.entry.index()].1);
            put(line, "", mention.polarity);
            if kind == Kind::Expression {
                let features = analysis.features().of_mention(document, place);
                put_each(line, [r#","features":["#, "]"], features, |line, feature| {
                    put(line, "", analysis.span_of_noun(document, feature.tokens.clone()).of(text));
                });
            }
            line.push(b'}');
        });
    }
}

pub(super) fn write(run: Run<'_>, posts: &[PostId], out: &mut dyn Write) -> io::Result<()> {
    let entries = run.analysis.lexicon.entries().iter().map(|entry| {
        let mut middle = Vec::new();
        put(&mut middle, r#","entry":"#, &entry.normal_form);
        middle.extend_from_slice(br#","polarity":"#);
        (entry.kind, middle)
    });
    let lines = Lines { run, entries: entries.collect() };
    // Worked out here, before the rows are written in parallel.
    run.analysis.features();
    write_rows(posts.len(), out, |row, line| {
        lines.put_post(line, posts[row]);
        Ok(())
    })
}
