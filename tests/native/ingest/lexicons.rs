//! Lexicons in their published forms, and users' own.

use sentiloom::view::Disagreement;

use super::*;

#[track_caller]
fn entries(loaded: &Loaded) -> Vec<(&str, f32)> {
    assert!(loaded.corpus.is_empty() && loaded.lexicons.len() == 1, "{:?}", loaded.receipts);
    loaded.lexicons[0].entries.iter().map(|(word, value)| (word.as_str(), *value)).collect()
}

#[test]
fn each_format_is_told_from_posts_and_selected_from() {
    let cases: &[(&str, &[(&str, f32)])] = &[
        ("mpqa.tff", &[("splendid", 1.0), ("dreary", -0.5), ("perhaps", 0.0)]),
        ("sentiwordnet.txt", &[("splendid", 0.875), ("first rate", 0.875), ("dreary", -0.625)]),
        ("inquirer.txt", &[("splendid", 1.0), ("dreary", -1.0)]),
        ("inquirer.csv", &[("splendid", 1.0), ("dreary", -1.0)]),
        ("opinion-list.txt", &[("dreary", -1.0), ("run-down", -1.0)]),
        ("positive-words.txt", &[("splendid", 1.0), ("must see", 1.0), (";)", 1.0)]),
        ("vader.txt", &[(":D", 0.5), ("dreary", -0.25), ("splendid", 0.875)]),
        ("afinn.txt", &[("dreary", -0.4), ("must see", 0.6), ("splendid", 1.0)]),
        ("nrc.txt", &[("dreary", -1.0), ("splendid", 1.0)]),
        (
            "knu.txt",
            &[("근사하다", 1.0), ("따분하다", -0.5), ("볼 만하다", 0.5), ("시시하다", -1.0)],
        ),
        ("knu.json", &[("근사하다", 1.0), ("따분하다", -0.5)]),
        ("table.csv", &[("splendid", 1.0), ("on hold", -1.0)]),
    ];
    for (name, expected) in cases {
        let bytes = fixture(&format!("lexicons/{name}"));
        assert_eq!(entries(&read_all(&[(name, &bytes)], &Reading::default())), *expected, "{name}");
    }
}

#[test]
fn a_users_table_may_take_any_usual_form() {
    for file in [
        "Term;Score\nfine;0,5\ndull;−0,5\n",
        "fine,0.5\ndull,-0.5\n",
        "fine,0.5,\ndull,-0.5,\n",
        "fine, 0.5\ndull, -0.5\n",
        "fine 0.5\ndull -0.5\n",
        "my word,my mark\nfine,0.5\ndull,-0.5\n",
        "word,polarity,weight\nfine,positive,0.5\ndull,negative,0.5\n",
        "word,positive,negative\nfine,0.5,0\ndull,0,0.5\n",
        "expression,polarity,probability\nfine,positive,0.75\ndull,negative,0.75\n",
        r#"{"fine": 0.5, "dull": -0.5}"#,
    ] {
        assert_eq!(entries(&read(file)), [("fine", 0.5), ("dull", -0.5)], "{file}");
    }
}

#[test]
fn labelled_posts_are_not_a_lexicon() {
    for file in [
        "text,polarity\ngood,positive\nbad,negative\n",
        "what a fine film that was\t1\nthe plot went nowhere at all\t0\n",
        "Phrase,Sentiment\nwhat a fine film that was,4\nthe plot went nowhere at all,0\n",
    ] {
        assert_eq!(read(file).corpus.len(), 2, "{file}");
    }
    let posts: &[u8] = b"what a fine film that was\n";
    assert_eq!(read_all(&[("positive.txt", posts)], &Reading::default()).corpus.len(), 1);
}

#[test]
fn an_unclear_lexicon_is_refused() {
    assert!(
        problem(&read("word,score\nfine,1\ndull,0\n")).contains("unclear which words are negative")
    );
    let list = Input::bytes("words.txt", b"fine\ndull\n").lexicon();
    assert!(
        problem(&ingest::read([list], &Reading::default())).contains("not look like a lexicon")
    );
}

#[test]
fn related_words_keep_their_order() {
    let lists = read(fixture("lexicons/related.txt")).related_words.unwrap().lists;
    assert_eq!(lists.len(), 2);
    assert_eq!(
        lists[0],
        ("banging".into(), ["splendid", "great", "top notch"].map(String::from).into())
    );
}

#[test]
fn the_report_shows_where_lexicons_disagree() {
    let files: [(&str, &[u8]); 3] = [
        ("a", b"sick\t-1\nfine\t1\n"),
        ("b", b"fine\t0.5\n"),
        ("c", b"Sick\t1\nodd\t0\nill\t-1\n"),
    ];
    let report = read_all(&files, &Reading::default()).lexicon_report();
    let c = &report.lexicons[2];
    assert_eq!((report.words, c.positive, c.negative, c.neutral), (4, 1, 1, 1));
    let sick = Disagreement { word: "sick".into(), values: vec![Some(-1.0), None, Some(1.0)] };
    assert_eq!(report.disagreements, [sick]);
}

#[test]
fn typed_lists_are_read() {
    let expected = [("zorpy", 1.0), ("hot mess", -1.0)];
    for file in [r#"{"positive": ["zorpy"], "negative": ["hot mess"]}"#, "zorpy = +1\nhot mess: -1"]
    {
        assert_eq!(entries(&read(file)), expected, "{file}");
    }
    let loaded = ingest::read(
        [Input::bytes("pos.txt", b"zorpy, a gem, neat").lexicon()],
        &Reading::default(),
    );
    assert_eq!(entries(&loaded), [("zorpy", 1.0), ("a gem", 1.0), ("neat", 1.0)]);
}

#[test]
fn a_few_words_on_a_scale_of_stars_are_refused() {
    assert!(problem(&read("word,score\ngreat,5\nawful,1")).contains("none below zero"));
    assert_eq!(entries(&read("word,score\ngreat,4\nfine,3")), [("great", 1.0), ("fine", 0.75)]);
}

#[test]
fn short_reviews_are_no_lexicon() {
    let files: [(&str, &[u8]); 2] =
        [("positive_reviews.txt", b"Great\nLoved it"), ("positive-review-words.txt", b"neat")];
    assert_eq!(texts(&read_all(&files, &Reading::default())), ["Great", "Loved it"]);
}
