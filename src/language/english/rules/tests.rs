//! What the rules' tests share. Their sentences are invented and model-labelled.

use crate::base::settings::{Method, Targets};
use crate::base::view::{Label, PostId};
use crate::{Analysis, Corpus, Resources, Settings, analyze};

fn judged(target: &str, text: &str) -> Analysis {
    let corpus = Corpus::from_texts([text]).with_column("target", [target]);
    let targets = Targets::Column("target".into());
    let settings = Settings { method: Method::Prior, targets, ..Settings::default() };
    analyze(&corpus, &settings, &Resources::default(), &mut |_| ()).unwrap()
}

/// Each case is the verdicts that would be right (`+`, `-`, `0`), a space and a sentence. A name in
/// square brackets is the target.
#[track_caller]
pub(super) fn assert_reads(cases: &[&str]) {
    let misread = |case: &&str| {
        let (expected, text) = case.split_once(' ').unwrap();
        let target = text.split(['[', ']']).nth(1).unwrap_or_default();
        let analysis = judged(target, &text.replace(['[', ']'], ""));
        let verdict = analysis.verdict(PostId(0));
        let given = match verdict.label {
            Label::Positive => '+',
            Label::Negative => '-',
            Label::Neutral | Label::Objective => '0',
        };
        (!expected.contains(given)).then(|| format!("{case} scores {:.2}", verdict.score))
    };
    let wrong: Vec<String> = cases.iter().filter_map(misread).collect();
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

/// The words of each mention in `text`.
pub(super) fn mentions(text: &str) -> Vec<&str> {
    judged("", text).verdict(PostId(0)).mentions.iter().map(|it| it.span.of(text)).collect()
}
