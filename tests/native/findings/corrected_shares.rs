use sentiloom::ingest::Input;
use sentiloom::settings::Target;
use sentiloom::view::{Condition, Export, Rule, Scope};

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
    // Verdicts that say nothing cost next to nothing.
    let (held, width) = coverage(&corpus, &mut analysis, |post| Sentiment::ALL[post.index() % 3]);
    assert!(held >= 90 && width < 1.05, "{held} {width}");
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
    let read = |table: &str, analysis: &Analysis| {
        let table = Input::bytes("sample.csv", table.as_bytes());
        analysis.findings().read_labels(table).map_err(|it| it.to_string())
    };

    let labels =
        read(&blank.replacen(",,,", ", Neg ,,", 29).replace(',', ";"), &analysis).unwrap().labels;
    assert!(labels.len() == 29 && labels.values().all(|&label| label == Sentiment::Negative));
    let bare: String = sample.iter().map(|post| format!("{},positive\n", post.key)).collect();
    assert_eq!(read(&format!("key,label\n{bare}"), &analysis).unwrap().labels.len(), 30);
    assert!(read(&blank, &analysis).unwrap_err().contains("is empty"));
    assert!(read(&blank.replace(",,,", ",so-so,,"), &analysis).unwrap_err().contains("“so-so”"));
    let binary = blank.replacen(",,,", ",0,,", 5).replace(",,,", ",1,,");
    assert!(read(&binary, &analysis).unwrap_err().contains("0 and 1"));
    let numbered = |[first, second, rest]: [&str; 3]| {
        let table = blank.replacen(",,,", &format!(",{first},,"), 1);
        table.replacen(",,,", &format!(",{second},,"), 1).replace(",,,", &format!(",{rest},,"))
    };
    for scale in [["1", "2", "3"], ["-1", "0", "1"], ["1.0", "2.0", "3.0"]] {
        let labels = read(&numbered(scale), &analysis).unwrap().labels;
        let expected = [Sentiment::Negative, Sentiment::Neutral, Sentiment::Positive];
        assert_eq!([0, 1, 2].map(|row| labels[&sample[row].key]), expected);
    }
    for unclear in [["1", "1", "1"], ["0", "1", "2"], ["1", "3", "5"]] {
        assert!(read(&numbered(unclear), &analysis).unwrap_err().contains("do not show"));
    }
    let fewer = Settings { rules: vec![without(&sample[0].text)], ..Settings::default() };
    let mut fewer = run(&corpus, &fewer);
    let all = read(&numbered(["n", "p", "p"]), &fewer).unwrap();
    assert!(all.notes[0].contains(&sample[0].key), "{all:?}");
    fewer.settings.findings.sample.labels = all.labels;
    assert_eq!(fewer.findings().audit().unwrap().labelled, fewer.summary.posts.judged());
    let others = Corpus::from_texts(crate::invented::reviews(30));
    let other = run(&others, &Settings::default());
    assert!(
        read(&blank.replace(",,,", ",p,,"), &other).unwrap_err().contains("not in this sample")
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

fn without(text: &str) -> Rule {
    Rule::Exclude(Condition::Cluster(text.to_owned()))
}

/// Sarcasm, which we take for praise, fills a third of Oak's posts and none of Elm's.
fn truths(analysis: &Analysis) -> Vec<Sentiment> {
    let truth = |post: PostId| match post.0 % 6 {
        1 => Sentiment::Negative,
        _ => Sentiment::of(analysis.verdict(post).label),
    };
    analysis.corpus().posts().map(truth).collect()
}

#[test]
fn each_target_has_its_own_share_and_twenty_labels_give_no_bias() {
    const SAMPLES: u32 = 600;
    let mut analysis = run(&inns(1200), &by_column("inn"));
    let truths = truths(&analysis);
    let share = |first: usize, step: usize| {
        let own = truths[first..].iter().step_by(step);
        own.clone().filter(|&&it| it == Sentiment::Negative).count() as f32 / own.count() as f32
    };
    let expected = [(None, share(0, 1)), (Some("Elm"), share(0, 2)), (Some("Oak"), share(1, 2))];
    analysis.settings.findings.sample.size = 20;
    let (mut errors, mut held) = ([0.0; 3], [0; 3]);
    for seed in 1..=SAMPLES {
        label(&mut analysis, seed, |post| truths[post.index()]);
        let audit = analysis.findings().audit().unwrap();
        for (at, (target, truth)) in expected.into_iter().enumerate() {
            let row = audit.rows().find(|row| row.target.as_deref() == target).unwrap();
            let found = row.shares[Sentiment::Negative as usize].corrected;
            errors[at] += (found.share - truth) / SAMPLES as f32;
            held[at] += u32::from((found.low..=found.high).contains(&truth));
        }
    }
    assert!(errors.iter().all(|error| error.abs() < 0.008), "{errors:?}");
    assert!(held.iter().all(|&held| 100 * held >= 92 * SAMPLES), "{held:?}");
}

#[test]
fn labels_outlast_a_change_of_scope() {
    let mut analysis = run(&inns(1200), &by_column("inn"));
    let truths = truths(&analysis);
    label(&mut analysis, 1, |post| truths[post.index()]);
    let (whole, oak) = (analysis.findings().audit().unwrap(), Scope::target("Oak"));
    assert_eq!(analysis.findings().within(&oak).audit().unwrap().labelled, 100);

    // More labels on one target, given within its scope, also count among all posts.
    let more = analysis.findings().within(&oak).sample().into_iter();
    let more = more.map(|post| (post.key, truths[post.id.parse::<usize>().unwrap() - 1]));
    analysis.settings.findings.sample.labels.extend(more.collect::<Vec<_>>());
    let later = analysis.findings().audit().unwrap();
    assert_eq!((whole.labelled, later.labelled), (200, 300));
    assert_eq!(analysis.findings().sample().len(), 300);
}

#[test]
fn labels_given_before_the_sample_was_stratified_all_count() {
    let texts = (0..900).map(|post| match post % 9 {
        0 => format!("Oak was awful but Elm was lovely in room {post}"),
        1 | 2 => format!("Oak was lovely in room {post}"),
        _ => format!("Elm was awful in room {post}"),
    });
    let corpus = Corpus::from_texts(texts.collect::<Vec<_>>());
    let targets = Targets::Named(vec![Target::new("Elm"), Target::new("Oak")]);
    let mut analysis = run(&corpus, &Settings { targets, ..Settings::default() });
    let labels = std::str::from_utf8(&crate::ingest::fixture("saved/sample-keys-v1.txt"))
        .unwrap()
        .lines()
        .map(|key| (key.to_owned(), Sentiment::Neutral))
        .collect();
    analysis.settings.findings.sample.labels = labels;
    let audit = analysis.findings().audit().unwrap();
    assert_eq!((audit.labelled, audit.posts), (60, 900));
    assert_eq!(audit.targets.iter().map(|it| it.posts).collect::<Vec<_>>(), [700, 300]);
}

#[test]
fn a_second_coder_labels_blind_and_is_compared_with_the_first() {
    let mut analysis = run(&inns(400), &by_column("inn"));
    label(&mut analysis, 1, |post| Sentiment::ALL[post.index() % 2]);
    let blind = String::from_utf8(written(Export::SecondSample, &analysis)).unwrap();
    assert!(!blind.contains("positive") && blind.contains("key,label,target,text,id"));

    let sample = &mut analysis.settings.findings.sample;
    sample.second_labels = sample.labels.clone();
    sample.second_labels.values_mut().take(50).for_each(|label| *label = Sentiment::Neutral);
    let agreement = analysis.findings().agreement_of_coders().unwrap();
    assert_eq!((agreement.posts, agreement.accuracy.share), (200, 0.75));
    let report = String::from_utf8(written(Export::Html, &analysis)).unwrap();
    assert_eq!(report.matches("), was ").count(), 9, "three shares for all, and for each inn");
    let figures = String::from_utf8(written(Export::Accuracy, &analysis)).unwrap();
    for row in ["second coder,All,200,agreement,0.75,", "sample,Oak,100,corrected negative,"] {
        assert!(figures.contains(row), "{figures}");
    }
}
