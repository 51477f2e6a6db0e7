//! The few lines that a finished run prints.

use crate::base::view::{Content, Kind, Label, Polarity, RuleEffect, Tally, counted, grouped};
use crate::study::analysis::Analysis;

const FILES_SHOWN: usize = 5;
const TARGETS_SHOWN: usize = 10;
const EXPRESSIONS_SHOWN: usize = 8;

pub fn lines(analysis: &Analysis) -> anyhow::Result<Vec<String>> {
    let summary = &analysis.summary;
    let receipts = analysis.loaded().receipts.iter().filter(|it| it.content == Content::Posts);
    let read = receipts.filter(|it| it.columns.all.len() > 1).take(FILES_SHOWN);
    let mut lines: Vec<String> =
        read.map(|it| format!("{}: {}", it.name(), it.columns.describe().join(", "))).collect();
    lines.push(shares(&summary.posts));
    for effect in analysis.settings.rules.iter().map(|rule| analysis.findings().effect(rule)) {
        lines.push(rule(&effect?));
    }
    if summary.targets.len() > 1 {
        let mut targets: Vec<_> = summary.targets.iter().collect();
        targets.sort_by_key(|target| std::cmp::Reverse(target.posts.judged()));
        let rest = targets.split_off(targets.len().min(TARGETS_SHOWN));
        let width = targets.iter().map(|target| target.name.chars().count()).max().unwrap_or(0);
        lines.extend(
            targets.iter().map(|it| format!("  {:width$}  {}", it.name, shares(&it.posts))),
        );
        if !rest.is_empty() {
            lines.push(format!(
                "  and {} in report.json",
                counted(rest.len() as u32, "more target")
            ));
        }
    }
    let (expressions, cues) =
        (counted(summary.expressions, "expression"), counted(summary.cues, "cue"));
    lines.push(format!("{expressions} and {cues}"));
    for polarity in [Polarity::Positive, Polarity::Negative] {
        let telling: Vec<&str> = (analysis.lexicon.entries().iter())
            .filter(|entry| entry.kind == Kind::Expression && entry.polarity == polarity)
            .map(|entry| entry.expression.as_str())
            .take(EXPRESSIONS_SHOWN)
            .collect();
        if !telling.is_empty() {
            lines.push(format!("  {}: {}", polarity.name(), telling.join(", ")));
        }
    }
    Ok(lines)
}

pub fn rule(effect: &RuleEffect) -> String {
    format!("  {}: removes {}", effect.rule.describe(), grouped(effect.removes))
}

fn shares(tally: &Tally) -> String {
    let judged = f64::from(tally.judged().max(1));
    let shares = Label::ALL.map(|label| {
        format!("{:.0}% {}", 100.0 * f64::from(tally.count(label)) / judged, label.name())
    });
    let unjudged = match tally.unjudged {
        0 => String::new(),
        posts => format!("; {} more not judged", grouped(posts)),
    };
    format!("{}: {}{unjudged}", counted(tally.judged(), "post"), shares.join(", "))
}
