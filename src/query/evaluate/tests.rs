use super::*;
use crate::Resources;
use crate::base::Settings;
use crate::base::settings::{Method, Target};
use crate::base::view::{CURVE_TEST_POSTS, Condition, Rule, Trial};

/// How each of some values is read: by its label's sign, `0` for neutral and `?` for left out.
fn signs(values: &str) -> String {
    let values: Vec<&str> = values.split('|').collect();
    let corpus = Corpus::from_texts(&values).with_column("label", &values);
    let (_, labels) = labels::read(&corpus, &corpus.columns()[0], &[], &[]).unwrap();
    labels.iter().map(|label| label.map_or('?', |it| ['+', '-', '0', 'o'][it as usize])).collect()
}

#[test]
fn labels_are_read_as_words_or_on_their_scale() {
    let cases = [
        ("Positive| neg |NEUTRAL|objective|irrelevant||Extremely Negative", "+-0o??-"),
        ("-1|0|1|1.0", "-0++"),
        ("0|1|NA", "-+?"),
        ("0|1|2", "-0+"),
        ("0|2|4", "-0+"),
        ("1|2|3|4|5", "--0++"),
        ("4|5", "++"),
        ("1|4|5|6|7|10", "--00++"),
        ("0,5|2,5|4,5", "-0+"),
        ("1|1", "??"),
        ("1|250", "??"),
    ];
    for (values, expected) in cases {
        assert_eq!(signs(values), expected, "{values}");
    }
}

#[test]
fn the_fullest_column_of_label_words_is_found_and_counts_are_passed_over() {
    let corpus = Corpus::from_texts(["a", "b", "c"])
        .with_column("retweets", ["0", "1", "2"])
        .with_column("my label", ["up", "down", "up"])
        .with_column("stars", ["1", "5", "3"])
        .with_column("sentiment_gold", ["", "negative", ""])
        .with_column("sentiment_confidence", ["1", "0.5", "1"])
        .with_column("sentiment", ["positive", "negative", "neutral"])
        .with_column("marks", ["[]", "", r#"[["c", "pos"]]"#]);
    assert_eq!(labels::columns(&corpus), ["sentiment", "sentiment_gold", "stars", "my label"]);
    assert_eq!(find_answers(&corpus).expressions.as_deref(), Some("marks"));
}

/// Invented posts, every other one labelled.
fn corpus(posts: usize) -> Corpus {
    let opinions = ["excellent", "terrible", "wonderful", "awful", "blue"];
    let things = ["seat", "crew", "meal", "lounge", "film", "coffee", "queue"];
    let text = |at: usize| format!("Acme has an {} {}", opinions[at % 5], things[at % 7]);
    let labels = ["positive", "negative", "positive", "negative", "neutral"];
    let label = |at: usize| if at.is_multiple_of(2) { labels[at % 5] } else { "" };
    Corpus::from_texts((0..posts).map(text)).with_column("label", (0..posts).map(label))
}

fn analyze(corpus: &Corpus, settings: Settings) -> Analysis {
    crate::analyze(corpus, &settings, &Resources::default(), &mut |_| ()).unwrap()
}

fn evaluate<'a>(corpus: &'a Corpus, analysis: &'a Analysis) -> Evaluation<'a> {
    Evaluation::new(analysis, &find_answers(corpus)).unwrap()
}

#[test]
fn a_trial_scores_what_an_analysis_by_its_method_gives() {
    let corpus = corpus(70);
    let by = |method| analyze(&corpus, Settings { method, ..Settings::default() });
    let (anchored, lookup) = (by(Method::Anchored), by(Method::Lookup));
    let direct = evaluate(&corpus, &anchored).score();
    let trial = Trial { method: Method::Anchored, size: None };
    assert_eq!(evaluate(&corpus, &lookup).run(trial).unwrap(), direct);
    let posts = direct.posts.unwrap();
    assert_eq!((posts.scored, posts.auc), (35, Some(1.0)));
}

#[test]
fn swapping_the_labels_changes_no_verdict_of_any_method() {
    let corpus = corpus(70);
    let swap = |post| match corpus.columns()[0].get(post) {
        "positive" => "negative",
        "negative" => "positive",
        other => other,
    };
    let swapped = Corpus::from_texts(corpus.posts().map(|post| corpus.text(post)))
        .with_column("label", corpus.posts().map(swap));
    let confusions = |corpus: &Corpus| -> Vec<_> {
        let analysis = analyze(corpus, Settings::default());
        let quality = |&method| evaluate(corpus, &analysis).run(Trial { method, size: None }).ok();
        Method::ALL.iter().filter_map(quality).map(|it| it.posts.unwrap().confusion).collect()
    };
    let mut swapped_back = confusions(&swapped);
    swapped_back.iter_mut().for_each(|confusion| confusion.swap(0, 1));
    assert!(swapped_back.len() >= 6);
    assert_eq!(swapped_back, confusions(&corpus));
}

#[test]
fn the_corpus_that_a_method_sees_has_no_answers() {
    let corpus = corpus(4).with_sources(["a", "b", "c", "d"]);
    let seen = corpus.select([PostId(0), PostId(2)].into_iter(), &[&corpus.columns()[0]]);
    assert!(seen.posts().all(|post| seen.column("label").unwrap().get(post).is_empty()));
    let last = PostId(1);
    assert_eq!((seen.id(last), seen.source(last)), ("3", Some("c")));
    assert_eq!(seen.text(last), corpus.text(PostId(2)));
}

#[test]
fn every_size_of_the_curve_tests_the_same_posts() {
    let corpus = corpus(4000);
    let analysis = analyze(&corpus, Settings::default());
    let evaluation = evaluate(&corpus, &analysis);
    let sizes = evaluation.curve_sizes();
    assert_eq!(sizes, [100, 500, 1500, 3000, 4000]);
    let qualities: Vec<_> = sizes
        .iter()
        .map(|&size| evaluation.run(Trial { method: Method::Lookup, size: Some(size) }).unwrap())
        .collect();
    assert_eq!(qualities[0].posts.as_ref().unwrap().scored as usize, CURVE_TEST_POSTS);
    assert!(qualities.iter().all(|quality| *quality == qualities[0]), "lookup learns nothing");
}

#[test]
fn posts_that_the_settings_leave_out_are_not_scored_by_any_method() {
    let corpus = Corpus::from_texts(["Acme is great", "Zenith is great", "Acme is awful"])
        .with_column("label", ["pos", "pos", "neg"]);
    let negative = Condition::Column { name: "label".into(), values: vec!["neg".into()] };
    let targets = Targets::Named(vec![Target::new("Acme")]);
    let analysis = analyze(
        &corpus,
        Settings { targets, rules: vec![Rule::Exclude(negative)], ..Settings::default() },
    );
    for method in [Method::Anchored, Method::Prior] {
        let quality = evaluate(&corpus, &analysis).run(Trial { method, size: None });
        assert_eq!(quality.unwrap().posts.unwrap().scored, 1);
    }
}

#[test]
fn another_tool_s_scores_are_measured_alike() {
    let corpus = Corpus::from_texts(["a", "b", "c"])
        .with_column("label", ["pos", "neg", "neutral"])
        .with_column("other", ["0.05", "0.3", "-0.04"]);
    let analysis = analyze(&corpus, Settings::default());
    let posts = evaluate(&corpus, &analysis).score_column("other").unwrap().posts.unwrap();
    assert_eq!((posts.auc, posts.accuracy), (Some(0.0), 2.0 / 3.0));
}

#[test]
fn answers_that_cannot_be_used_are_refused_with_the_cause() {
    let corpus = Corpus::from_texts(["a", "b"]).with_column("mood", ["up", "down"]);
    let refusal = |answers: Answers, targets| {
        let analysis = analyze(&corpus, Settings { targets, ..Settings::default() });
        let evaluation = Evaluation::new(&analysis, &answers);
        evaluation.and_then(|it| it.require_answers()).unwrap_err().to_string()
    };
    let labels = |name: &str| Answers { labels: Some(name.into()), ..Answers::default() };
    let cases = [
        (find_answers(&corpus), "No column of labels"),
        (labels("gold"), "the columns are: mood"),
        (labels("mood"), "“down”, “up”"),
        (Answers { meanings: vec![("top".into(), None)], ..labels("mood") }, "No post has “top”"),
        (Answers { expressions: Some("mood".into()), ..Answers::default() }, "Post 1 has no list"),
    ];
    for (answers, cause) in cases {
        let message = refusal(answers, Targets::WholePost);
        assert!(message.contains(cause), "{message}");
    }
    assert!(refusal(labels("mood"), Targets::Column("Mood".into())).contains("holds the answers"));
}
