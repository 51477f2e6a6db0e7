use sentiloom::findings::read_labels;
use sentiloom::ingest::Input;
use sentiloom::view::Export;

use super::*;
use crate::exports::written;

#[test]
fn intervals_hold_the_truth_however_biased_the_verdicts() {
    let corpus = inns(2000);
    let mut analysis = run(&corpus, &Settings::default());
    let ours: Vec<_> =
        corpus.posts().map(|post| Sentiment::of(analysis.verdict(post).label)).collect();
    // A fifth of the posts are sarcasm that we take for praise.
    let (held, width) = coverage(&corpus, &mut analysis, |post| {
        if post.0 % 5 == 0 { Sentiment::Negative } else { ours[post.index()] }
    });
    assert!(held >= 90 && width < 0.85, "{held} {width}");
    // Verdicts that say nothing cost nothing.
    let (held, width) = coverage(&corpus, &mut analysis, |post| Sentiment::ALL[post.index() % 3]);
    assert!(held >= 90 && width < 1.01, "{held} {width}");
}

#[test]
fn labels_on_every_post_give_the_exact_shares_and_change_no_verdict() {
    let corpus = inns(100);
    let mut analysis = run(&corpus, &Settings::default());
    assert_eq!(analysis.findings().audit(), None);
    label(&mut analysis, 1, |post| Sentiment::ALL[usize::from(post.0 < 25)]);
    let audit = analysis.findings().audit().unwrap();
    for (share, expected) in audit.shares.iter().zip([0.75, 0.25, 0.0]) {
        let ends = [share.corrected.low, share.corrected.high];
        assert!(ends.iter().all(|end| (end - expected).abs() < 1e-6), "{share:?}");
    }
    let again = run(&corpus, &analysis.settings);
    assert!(again.lexicon == analysis.lexicon && again.summary == analysis.summary);
}

#[test]
fn a_larger_sample_starts_with_the_smaller() {
    let corpus = inns(500);
    let mut analysis = run(&corpus, &Settings::default());
    let small = analysis.findings().sample();
    analysis.settings.findings.sample.size = 300;
    assert_eq!(analysis.findings().sample()[..200], small);
}

#[test]
fn labels_load_back_from_a_spreadsheet_but_never_onto_other_posts() {
    let corpus = inns(30);
    let analysis = run(&corpus, &Settings::default());
    let sample = analysis.findings().sample();
    let blank = String::from_utf8(written(Export::Sample, &analysis)).unwrap();
    assert!(!blank.contains("positive") && !blank.contains("negative"));
    let read = |table: &str, sample| {
        read_labels(Input::bytes("sample.csv", table.as_bytes()), sample)
            .map_err(|it| it.to_string())
    };

    let labels =
        read(&blank.replacen(",,,", ", Neg ,,", 29).replace(',', ";"), &sample).unwrap().labels;
    assert!(labels.len() == 29 && labels.values().all(|&label| label == Sentiment::Negative));
    assert!(read(&blank, &sample).unwrap_err().contains("is empty"));
    assert!(read(&blank.replace(",,,", ",so-so,,"), &sample).unwrap_err().contains("“so-so”"));
    let binary = blank.replacen(",,,", ",0,,", 5).replace(",,,", ",1,,");
    assert!(read(&binary, &sample).unwrap_err().contains("0 and 1"));
    let numbered = |[first, second, rest]: [&str; 3]| {
        let table = blank.replacen(",,,", &format!(",{first},,"), 1);
        table.replacen(",,,", &format!(",{second},,"), 1).replace(",,,", &format!(",{rest},,"))
    };
    for scale in [["1", "2", "3"], ["-1", "0", "1"], ["1.0", "2.0", "3.0"]] {
        let labels = read(&numbered(scale), &sample).unwrap().labels;
        let expected = [Sentiment::Negative, Sentiment::Neutral, Sentiment::Positive];
        assert_eq!([0, 1, 2].map(|row| labels[&sample[row].key]), expected);
    }
    for unclear in [["1", "1", "1"], ["0", "1", "2"], ["1", "3", "5"]] {
        assert!(read(&numbered(unclear), &sample).unwrap_err().contains("do not show"));
    }
    let all_but_one = read(&numbered(["n", "p", "p"]), &sample[1..]).unwrap();
    assert_eq!(all_but_one.labels.len(), 29);
    assert!(all_but_one.note.unwrap().contains(&sample[0].key));
    let others = Corpus::from_texts(crate::invented::reviews(30));
    let other_sample = run(&others, &Settings::default()).findings().sample();
    assert!(
        read(&blank.replace(",,,", ",1,,"), &other_sample)
            .unwrap_err()
            .contains("not in this sample")
    );
}

#[test]
fn labels_after_a_gap_do_not_count() {
    let corpus = inns(500);
    let mut analysis = run(&corpus, &Settings::default());
    label(&mut analysis, 1, |_| Sentiment::Positive);
    let gap = analysis.findings().sample()[30].key.clone();
    analysis.settings.findings.sample.labels.remove(&gap);
    assert_eq!(analysis.findings().audit().unwrap().labelled, 30);
}
