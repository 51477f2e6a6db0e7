use super::*;
use crate::Resources;
use crate::settings::{Method, Target};
use crate::view::Trial;

/// How each of some values is read: by its label's sign, `0` for neutral and `?` for left out.
fn signs(values: &str) -> String {
    let values: Vec<&str> = values.split('|').collect();
    let corpus = Corpus::from_texts(&values).with_column("label", &values);
    let (_, labels) = labels::read(&corpus, &corpus.columns()[0], &[]).unwrap();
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
        .with_column("stars", ["1", "5", "3"])
        .with_column("sentiment_gold", ["", "negative", ""])
        .with_column("sentiment_confidence", ["1", "0.5", "1"])
        .with_column("sentiment", ["positive", "negative", "neutral"])
        .with_column("marks", ["[]", "", r#"[["c", "pos"]]"#]);
    assert_eq!(label_columns(&corpus), ["sentiment", "sentiment_gold", "stars"]);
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

fn run(corpus: &Corpus, settings: &Settings, method: Method, size: Option<u32>) -> Quality {
    let evaluation = Evaluation::new(corpus, settings, &find_answers(corpus)).unwrap();
    evaluation.run(Trial { method, size }, &Resources::default(), &mut |_| ()).unwrap()
}

#[test]
fn a_trial_scores_what_an_analysis_gives() {
    let (corpus, settings) = (corpus(70), Settings::default());
    let analysis = crate::analyze(&corpus, &settings, &Resources::default(), &mut |_| ()).unwrap();
    let direct =
        Evaluation::new(&corpus, &settings, &find_answers(&corpus)).unwrap().score(&analysis);
    assert_eq!(direct, run(&corpus, &settings, settings.method, None));
    let posts = direct.posts.unwrap();
    assert_eq!((posts.scored, posts.auc), (35, Some(1.0)));
}

#[test]
fn swapping_the_labels_changes_no_verdict_of_any_method() {
    let (corpus, settings) = (corpus(70), Settings::default());
    let swap = |value: &str, label| (value.to_owned(), Some(label));
    let meanings = vec![swap("positive", Label::Negative), swap("negative", Label::Positive)];
    let answers = Answers { meanings, ..find_answers(&corpus) };
    let swapped = Evaluation::new(&corpus, &settings, &answers).unwrap();
    for &method in Method::ALL {
        let trial = swapped.run(Trial { method, size: None }, &Resources::default(), &mut |_| ());
        let mut confusion = trial.unwrap().posts.unwrap().confusion;
        confusion.swap(0, 1);
        assert_eq!(confusion, run(&corpus, &settings, method, None).posts.unwrap().confusion);
    }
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
    let (corpus, settings) = (corpus(4000), Settings::default());
    let sizes = Evaluation::new(&corpus, &settings, &find_answers(&corpus)).unwrap().curve_sizes();
    assert_eq!(sizes, [100, 500, 1500, 3000, 4000]);
    let qualities: Vec<_> =
        sizes.iter().map(|&size| run(&corpus, &settings, Method::Lookup, Some(size))).collect();
    assert_eq!(qualities[0].posts.as_ref().unwrap().scored as usize, CURVE_TEST_POSTS);
    assert!(qualities.iter().all(|quality| *quality == qualities[0]), "lookup learns nothing");
}

#[test]
fn a_post_that_names_no_target_is_not_scored() {
    let corpus = Corpus::from_texts(["Acme is great", "Zenith is great"])
        .with_column("label", ["pos", "pos"]);
    let settings =
        Settings { targets: Targets::Named(vec![Target::new("Acme")]), ..Settings::default() };
    assert_eq!(run(&corpus, &settings, Method::Prior, None).posts.unwrap().scored, 1);
}

#[test]
fn another_tool_s_scores_are_measured_alike() {
    let corpus = Corpus::from_texts(["a", "b", "c"])
        .with_column("label", ["pos", "neg", "neutral"])
        .with_column("other", ["0.05", "0.3", "-0.04"]);
    let settings = Settings::default();
    let evaluation = Evaluation::new(&corpus, &settings, &find_answers(&corpus)).unwrap();
    let posts = evaluation.score_column("other").unwrap().posts.unwrap();
    assert_eq!((posts.auc, posts.accuracy), (Some(0.0), 2.0 / 3.0));
}

#[test]
fn answers_that_cannot_be_used_are_refused_with_the_cause() {
    let corpus = Corpus::from_texts(["a", "b"]).with_column("mood", ["up", "down"]);
    let refusal = |answers: Answers, targets| {
        let settings = Settings { targets, ..Settings::default() };
        let evaluation = Evaluation::new(&corpus, &settings, &answers);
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
