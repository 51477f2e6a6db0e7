//! Kinds of sentence that sentiment tools are known to get wrong. The sentences are invented and
//! model-labelled.

use sentiloom::settings::Targets;
use sentiloom::view::Label;
use sentiloom::{Corpus, Settings};

use crate::invented::{reviews, run};

type Case = (String, String, String, String);

/// Sentences that the rules were made with, and the least share of them that must come out right.
const SEEN: (&[u8], f32) = (include_bytes!("../fixtures/sentences.csv"), 0.95);
/// Sentences whose writer never saw the rules. No rule or list may be changed to fit one of them, so
/// a failure does not show which are wrong.
const UNSEEN: (&[u8], f32) = (include_bytes!("../fixtures/unseen-sentences.csv"), 0.8);

fn cases(file: &[u8]) -> Vec<Case> {
    csv::Reader::from_reader(file).into_deserialize().map(Result::unwrap).collect()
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

/// `misread` gives those of a set's cases that come out wrong.
fn assert_floors(misread: impl Fn(&[Case]) -> Vec<String>) {
    for ((file, floor), may_show) in [(SEEN, true), (UNSEEN, false)] {
        let cases = cases(file);
        let wrong = misread(&cases);
        let right = 1.0 - wrong.len() as f32 / cases.len() as f32;
        println!("{right:.3} of {} are right", cases.len());
        let shown = if may_show { wrong.join("\n") } else { String::new() };
        assert!(right >= floor, "{right:.3} is below the floor of {floor}\n{shown}");
    }
}

#[test]
fn the_prior_alone_reads_most_sentences_rightly() {
    assert_floors(|cases| cases.chunks(23).flat_map(|few| wrong(few, &[])).collect());
}

#[test]
fn learning_keeps_most_sentences_right() {
    assert_floors(|cases| wrong(cases, &reviews(600)));
}
