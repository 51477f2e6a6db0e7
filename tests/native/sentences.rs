//! Kinds of sentence that sentiment tools are known to get wrong. The sentences are invented and
//! model-labelled.

use sentiloom::settings::Targets;
use sentiloom::view::Label;
use sentiloom::{Corpus, Settings};

use crate::invented::{reviews, run};

type Case = (String, String, String, String);

fn cases() -> Vec<Case> {
    csv::Reader::from_reader(&include_bytes!("../fixtures/sentences.csv")[..])
        .into_deserialize()
        .map(Result::unwrap)
        .collect()
}

/// The cases that get a wrong verdict when analysed together with `others`.
fn wrong(cases: &[Case], others: &[String]) -> Vec<String> {
    let texts = cases.iter().map(|case| &case.1).chain(others);
    let corpus = Corpus::from_texts(texts).with_column("target", cases.iter().map(|case| &case.0));
    let analysis = run(
        &corpus,
        &Settings { targets: Targets::Column("target".into()), ..Settings::default() },
    );
    let check = |(post, (_, text, expected, kind)): (_, &Case)| {
        let verdict = analysis.verdict(post);
        let label = if verdict.label == Label::Objective { Label::Neutral } else { verdict.label };
        let is_right =
            expected.split('|').any(|name| name == label.name()) && verdict.reason.is_none();
        (!is_right).then(|| format!("{kind}: {text:?} scores {:.2}, not {expected}", verdict.score))
    };
    corpus.posts().zip(cases).filter_map(check).collect()
}

#[test]
fn the_prior_alone_gets_every_kind_right() {
    let wrong: Vec<String> = cases().chunks(23).flat_map(|few| wrong(few, &[])).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn learning_keeps_every_kind_right() {
    let wrong = wrong(&cases(), &reviews(600));
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
