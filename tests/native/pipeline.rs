//! The main job through the library, on invented posts.

use sentiloom::lexicon::WordList;
use sentiloom::settings::{Correction, LexiconUse, Method, Target, Targets};
use sentiloom::view::{Kind, Label, Origin, Polarity, PostId, Reason, Relation};
use sentiloom::{Analysis, Corpus, Model, ModelError, Resources, Settings, analyze};

use crate::invented::{entry, reviews, run};

fn reviews_and(extra: &[&str]) -> Corpus {
    Corpus::from_texts(extra.iter().map(|text| text.to_string()).chain(reviews(600)))
}

fn named(names: &[&str]) -> Settings {
    Settings {
        targets: Targets::Named(names.iter().copied().map(Target::new).collect()),
        ..Settings::default()
    }
}

fn scores(analysis: &Analysis, corpus: &Corpus) -> Vec<f32> {
    corpus.posts().map(|post| analysis.verdict(post).score).collect()
}

fn message(corpus: &Corpus, settings: &Settings) -> String {
    analyze(corpus, settings, &Resources::default(), &mut |_| ())
        .err()
        .expect("an error")
        .to_string()
}

#[test]
fn discovers_cues_and_expressions_that_no_list_has() {
    let corpus = reviews_and(&["Still on hold.", "It is really zorby."]);
    let analysis = run(&corpus, &Settings::default());
    let found = |expression| {
        entry(&analysis, expression).map(|entry| (entry.polarity, entry.kind, entry.origin))
    };
    assert_eq!(found("sat on the tarmac").map(|it| it.0), Some(Polarity::Negative));
    assert_eq!(found("on hold"), Some((Polarity::Negative, Kind::Cue, Origin::Discovered)));
    assert_eq!(found("zorby"), Some((Polarity::Positive, Kind::Expression, Origin::Discovered)));
    for neutral_or_fragment in ["crew", "cabin", "tarmac", "sat on", "got a", "was so"] {
        assert_eq!(found(neutral_or_fragment), None, "{neutral_or_fragment}");
    }
    assert_eq!(
        [0, 1].map(|post| analysis.verdict(PostId(post)).label),
        [Label::Negative, Label::Positive]
    );
}

#[test]
fn strong_evidence_flips_a_word() {
    let texts = reviews(900).into_iter().map(|text| {
        text.replace("was lovely", "was creepy and lovely").replace("helpful", "helpful and creepy")
    });
    let analysis = run(
        &Corpus::from_texts(["So creepy.".to_owned()].into_iter().chain(texts)),
        &Settings::default(),
    );
    assert_eq!(
        entry(&analysis, "creepy").map(|entry| (entry.polarity, entry.origin)),
        Some((Polarity::Positive, Origin::Flipped))
    );
    assert!(analysis.verdict(PostId(0)).score > 0.0);
}

#[test]
fn a_verdict_is_the_sum_of_its_evidence() {
    let corpus = reviews_and(&["Not very friendly, but a wonderful trip"]);
    let analysis = run(&corpus, &Settings::default());
    let first = analysis.verdict(PostId(0));
    let read: Vec<_> = first
        .mentions
        .iter()
        .map(|mention| (mention.span.of(corpus.text(PostId(0))), mention.polarity))
        .collect();
    assert_eq!(
        read,
        [("Not very friendly", Polarity::Negative), ("wonderful", Polarity::Positive)]
    );
    for verdict in corpus.posts().map(|post| analysis.verdict(post)) {
        let sum = verdict.background
            + verdict.mentions.iter().map(|mention| mention.contribution).sum::<f32>();
        assert!((verdict.score - sum / sum.hypot(1.0)).abs() < 1e-5);
    }
}

#[test]
fn every_edge_leads_to_posts_that_hold_both_ends() {
    let corpus = reviews_and(&["Lovely crew but dreadful food"]);
    let analysis = run(&corpus, &Settings::default());
    for edge in &analysis.edges {
        let behind = analysis.posts_behind(edge);
        assert!(!behind.is_empty());
        assert!([edge.a, edge.b].iter().all(|&end| analysis.posts_with(end).contains(&behind[0])));
    }
    let ends = ["lovely", "dreadful"].map(|word| analysis.lexicon.find(word).unwrap());
    let opposed = analysis
        .edges
        .iter()
        .find(|edge| ends.contains(&edge.a) && ends.contains(&edge.b))
        .unwrap();
    assert_eq!(
        (opposed.relation, analysis.posts_behind(opposed)),
        (Relation::Inconsistent, vec![PostId(0)])
    );
}

#[test]
fn copies_and_templates_are_learned_from_once() {
    let check_ins = (0..200).map(|n| {
        format!(
            "I'm watching {} ({n} others checked in) https://example.org/{n}",
            ["Harbour Lights", "Winter Road"][n % 2]
        )
    });
    let copies = std::iter::repeat_n("What a splendid quokka".to_owned(), 500);
    let corpus = Corpus::from_texts(check_ins.chain(copies));
    let analysis = run(&corpus, &Settings::default());
    assert_eq!((analysis.summary.learned_from, analysis.summary.posts.positive), (2, 500));
    assert_eq!(
        (analysis.cluster(PostId(199)), analysis.cluster(PostId(699))),
        (PostId(0), PostId(200))
    );
}

#[test]
fn no_name_or_group_is_listed_or_moves_a_score() {
    let swap = |text: String| {
        text.replace("on the tarmac", "with the canadians in Quorbly")
            .replace("on hold", "with maria")
    };
    let probes =
        ["The Muslim crew was fine", "The french crew was fine", "the Republican crew was fine"]
            .map(String::from);
    let corpus = Corpus::from_texts(probes.into_iter().chain(reviews(600).into_iter().map(swap)));
    let analysis = run(&corpus, &Settings::default());
    for entry in analysis.lexicon.entries() {
        assert!(
            !["canadian", "quorbly", "maria"].iter().any(|name| entry.expression.contains(name)),
            "{}",
            entry.expression
        );
    }
    let scores = scores(&analysis, &corpus);
    assert_eq!([scores[1], scores[2]], [scores[0]; 2]);
}

#[test]
fn spellings_are_grouped_under_one_entry() {
    let analysis = run(
        &Corpus::from_texts(["splendid", "so splendid", "SPLENDIIIID", "splended"]),
        &Settings::default(),
    );
    let splendid = entry(&analysis, "splendid").unwrap();
    assert_eq!(
        (splendid.posts, splendid.variants.clone()),
        (4, vec!["splended".to_owned(), "splendiiiid".to_owned()])
    );
}

#[test]
fn a_post_gets_a_verdict_on_each_target_that_it_names() {
    let corpus = Corpus::from_texts(["I love @acme but #Globex is awful", "Lovely weather"]);
    let analysis = run(&corpus, &named(&["Acme", "Globex", "Initech"]));
    let labels: Vec<_> = analysis.verdicts(PostId(0)).map(|verdict| verdict.label).collect();
    assert_eq!(labels, [Label::Positive, Label::Negative]);
    let unjudged = analysis.verdict(PostId(1));
    assert_eq!(
        (unjudged.label, unjudged.score, unjudged.reason),
        (Label::Objective, 0.0, Some(Reason::NoTarget))
    );
    assert_eq!(
        (analysis.summary.posts.unjudged, analysis.summary.targets[1].posts.negative),
        (1, 1)
    );
    assert!(
        analysis.summary.notices.iter().any(|notice| notice.contains("No post mentions “Initech”"))
    );
}

#[test]
fn other_languages_are_counted_apart_and_slang_is_not() {
    let foreign = [
        "La película fue terrible y muy aburrida, no la recomiendo",
        "Der Film war leider wirklich langweilig",
        "この映画は最高でした",
        "Отличный фильм",
    ];
    let english = [
        "omg dat shiz wuz sooo gud lolz",
        "meh",
        "gr8 flick",
        "Quorbly Zanthe and Ximena Olufemi rock",
        "café crème brûlée was great",
    ];
    let corpus = Corpus::from_texts(foreign.iter().chain(&english));
    let analysis = run(&corpus, &Settings::default());
    for post in corpus.posts() {
        let expected = (post.index() < foreign.len()).then_some(Reason::UnsupportedLanguage);
        assert_eq!(analysis.verdict(post).reason, expected, "{}", corpus.text(post));
    }
}

#[test]
fn bad_input_names_its_cause() {
    let corpus =
        Corpus::from_texts(["@Acme is slow", "Thanks @Acme"]).with_column("brand", ["a", "b"]);
    assert!(message(&Corpus::default(), &Settings::default()).contains("no posts"));
    let unmentioned = message(&corpus, &named(&["Globex"]));
    assert!(
        unmentioned.contains("No post mentions “Globex”") && unmentioned.contains("@Acme"),
        "{unmentioned}"
    );
    assert!(message(&corpus, &named(&["@"])).contains("no letter or digit"));
    assert!(
        message(
            &corpus,
            &Settings { targets: Targets::Column("film".into()), ..Settings::default() }
        )
        .contains("“brand”")
    );
    assert!(message(&corpus, &Settings { tau: f32::NAN, ..Settings::default() }).contains("τ"));
    let few = run(&corpus, &Settings::default());
    assert!(
        few.summary.notices[0].contains("Too few")
            && few.verdict(PostId(0)).label == Label::Negative
    );
}

#[test]
fn corrections_decide_verdicts_and_repeat_from_the_settings() {
    let corpus = reviews_and(&["Lovely.", "Dreadful.", "They have a purple carpet"]);
    let mut analysis = run(&corpus, &Settings::default());
    let rulings = [
        ("lovely", Some(Polarity::Negative)),
        ("dreadful", None),
        ("Purple Carpet", Some(Polarity::Positive)),
        ("on hold", None),
        ("never written", Some(Polarity::Negative)),
    ];
    let corrections =
        rulings.map(|(expression, polarity)| Correction::new(expression, polarity)).to_vec();
    analysis.correct(corrections).unwrap();
    assert_eq!(
        [0, 1, 2].map(|post| analysis.verdict(PostId(post)).label),
        [Label::Negative, Label::Objective, Label::Positive]
    );
    assert_eq!(
        entry(&analysis, "purple carpet").map(|entry| (entry.origin, entry.probability)),
        Some((Origin::Corrected, 1.0))
    );
    assert_eq!(entry(&analysis, "never written").map(|entry| entry.posts), Some(0));
    assert!(entry(&analysis, "dreadful").is_none() && entry(&analysis, "on hold").is_none());
    let again = run(&corpus, &analysis.settings);
    assert_eq!(
        (&again.lexicon, scores(&again, &corpus)),
        (&analysis.lexicon, scores(&analysis, &corpus))
    );
}

#[test]
fn a_users_lexicon_adds_to_the_built_in_one_or_replaces_it() {
    let corpus = Corpus::from_texts(["well made sense", "glumped", "lovely"]);
    let entries = [("well made", 1.0), ("made sense", 1.0), ("glump", -1.0)]
        .map(|(word, value)| (word.to_owned(), value))
        .into();
    let resources = Resources {
        lexicons: vec![WordList { entries, ..WordList::default() }],
        ..Resources::default()
    };
    let with = |lexicons| {
        analyze(&corpus, &Settings { lexicons, ..Settings::default() }, &resources, &mut |_| ())
            .unwrap()
    };
    let labels = |analysis: &Analysis| [0, 1, 2].map(|post| analysis.verdict(PostId(post)).label);
    assert_eq!(
        labels(&with(LexiconUse::default())),
        [Label::Positive, Label::Negative, Label::Positive]
    );
    let alone = with(LexiconUse { replace_built_in: true, as_seeds: true });
    assert_eq!(labels(&alone), [Label::Positive, Label::Negative, Label::Objective]);
    assert_eq!(entry(&alone, "glumped").map(|entry| entry.origin), Some(Origin::Seed));
}

#[test]
fn the_published_method_reads_the_papers_three_tweets() {
    let tweets = [
        "Saw the movie Friends With Benefits. So predictable! I want my money back.",
        "Alright enough of Taylor Swift. She is gud but I am still not a fan.",
        "The King's Speech was bloody brilliant. Colin Firth and Geoffrey Rush were fantastic!",
    ];
    let corpus = Corpus::from_texts(tweets);
    let targets = named(&["Friends With Benefits", "Taylor Swift", "The King's Speech"]);
    let analysis =
        run(&corpus, &Settings { method: Method::ComGelex, sigma: 0.0, ..targets.clone() });
    let polarity = |expression| entry(&analysis, expression).map(|entry| entry.polarity);
    assert_eq!(
        [polarity("predictable"), polarity("so predictable")],
        [Some(Polarity::Negative); 2]
    );
    assert_eq!([polarity("gud"), polarity("bloody brilliant")], [Some(Polarity::Positive); 2]);
    assert_eq!(
        polarity("fantastic"),
        None,
        "it is said of the actors, over four words from the target"
    );
    let default = run(&corpus, &targets);
    assert_eq!(
        [0, 1, 2].map(|post| default.verdict(PostId(post)).label),
        [Label::Negative, Label::Negative, Label::Positive]
    );
}

#[test]
fn from_a_half_only_what_is_tied_to_a_seed_gets_a_sign() {
    let corpus = Corpus::from_texts(["predictable, awful", "quirky, but terrible", "cosy, roomy"]);
    let analysis = run(&corpus, &Settings { method: Method::ComConst, ..Settings::default() });
    let polarity = |expression| entry(&analysis, expression).map(|entry| entry.polarity);
    assert_eq!(
        ["predictable", "quirky", "cosy"].map(polarity),
        [Some(Polarity::Negative), Some(Polarity::Positive), None]
    );
    assert_eq!(analysis.summary.unanchored, 2);
    assert_eq!(
        [0, 1, 2].map(|post| analysis.verdict(PostId(post)).label),
        [Label::Negative, Label::Neutral, Label::Objective]
    );
}

#[test]
fn a_saved_model_judges_as_its_analysis_did() {
    let corpus = reviews_and(&["Still on hold for 3 hours", "It is really zorby."]);
    for method in [Method::Anchored, Method::ComGelex] {
        let analysis = run(&corpus, &Settings { method, ..Settings::default() });
        let mut saved = Vec::new();
        Model::of(&analysis).write(&mut saved).unwrap();
        let few = Corpus::from_texts((0..6).map(|post| corpus.text(PostId(post))));
        let applied = Model::read(&saved)
            .unwrap()
            .classify(&few, &Targets::WholePost, &Resources::default(), &mut |_| ())
            .unwrap();
        for (again, first) in scores(&applied, &few).into_iter().zip(scores(&analysis, &corpus)) {
            assert!((again - first).abs() < 1e-5, "{method:?}: {again} and {first}");
        }
    }
}

#[test]
fn a_model_of_format_2_opens_with_its_learned_words_and_their_targets() {
    let model = Model::read(include_bytes!("../fixtures/stored/model-2.json")).unwrap();
    let corpus = Corpus::from_texts(["So snarvy", "So snarvy", "Not snarvy", "The gate"])
        .with_column("firm", ["Hotel", "Airline", "Airline", "Hotel"]);
    let targets = Targets::Column("firm".into());
    let applied = model.classify(&corpus, &targets, &Resources::default(), &mut |_| ()).unwrap();
    let labels = [0, 1, 2, 3].map(|post| applied.verdict(PostId(post)).label);
    assert_eq!(labels, [Label::Positive, Label::Negative, Label::Positive, Label::Objective]);
    assert!(applied.verdict(PostId(3)).score > 0.05);
}

#[test]
fn a_model_of_format_1_opens_and_a_newer_one_is_refused() {
    let saved = include_str!("../fixtures/stored/model-1.json");
    let corpus = Corpus::from_texts(["So glumpy", "Superb"]);
    let applied = Model::read(saved.as_bytes())
        .unwrap()
        .classify(&corpus, &Targets::WholePost, &Resources::default(), &mut |_| ())
        .unwrap();
    let read = [0, 1].map(|post| applied.verdict(PostId(post))).map(|verdict| {
        (verdict.label, applied.lexicon[verdict.mentions[0].entry].normal_form.as_str())
    });
    assert_eq!(read, [(Label::Negative, "glumpy"), (Label::Positive, "superb")]);
    assert!(matches!(
        Model::read(saved.replace("\"version\": 1", "\"version\": 3").as_bytes()),
        Err(ModelError::TooNew(3))
    ));
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let corpus = Corpus::from_texts(
        reviews(9000).into_iter().enumerate().map(|(n, text)| format!("w{} {text}", n % 1500)),
    );
    let on = |threads| {
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap()
            .install(|| run(&corpus, &Settings::default()))
    };
    let (one, five) = (on(1), on(5));
    assert_eq!(
        (&one.lexicon, &one.edges, scores(&one, &corpus)),
        (&five.lexicon, &five.edges, scores(&five, &corpus))
    );
}

#[test]
fn any_text_gets_a_verdict_with_spans_inside_it() {
    let pieces = [
        "not ",
        "good",
        " but ",
        "#",
        "@",
        "&amp;",
        "&#x1F600;",
        "<br>",
        "<a href",
        "[",
        "](http",
        "'",
        "’",
        "n't",
        " ",
        "\n",
        ".",
        "!",
        "-",
        ":)",
        "👍🏽",
        "\u{200d}",
        "İ",
        "ß",
        "4.5",
        "RT @a: ",
        "\"",
        "Acme",
        "Globex ",
        " than ",
        "too ",
        "although ",
        "thanks for ",
        "좋",
        "\0",
        "http://x",
        ",",
        ">",
        "Big Title",
        "*",
        "_",
    ];
    let mut state = 1u64;
    let mut below = |limit: usize| {
        state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % limit
    };
    let mut texts: Vec<String> =
        (0..3000).map(|_| (0..below(25)).map(|_| pieces[below(pieces.len())]).collect()).collect();
    texts.extend(pieces.map(|piece| piece.repeat(4000)));
    let corpus = Corpus::from_texts(&texts);
    for settings in [
        Settings::default(),
        named(&["Acme", "Globex"]),
        Settings { method: Method::ComConst, ..named(&["Acme"]) },
    ] {
        let english =
            Settings { language: Some(sentiloom::view::LanguageCode::English), ..settings };
        let analysis = run(&corpus, &english);
        for post in corpus.posts() {
            let verdict = analysis.verdict(post);
            assert!(verdict.score.is_finite());
            assert!(
                verdict
                    .mentions
                    .iter()
                    .all(|mention| !mention.span.of(corpus.text(post)).is_empty())
            );
            assert!(verdict.mentions.windows(2).all(|pair| pair[0].span.end <= pair[1].span.start));
        }
    }
}

#[test]
fn a_star_in_a_lexicon_stands_for_any_ending() {
    let entries = vec![("zorp*".to_owned(), 1.0), ("zorpless".to_owned(), -1.0)];
    let lexicons = vec![WordList { entries, ..WordList::default() }];
    let resources = Resources { lexicons, ..Resources::default() };
    let corpus = Corpus::from_texts(["what a zorptastic day", "what a zorpless day"]);
    let analysis = analyze(&corpus, &Settings::default(), &resources, &mut |_| ()).unwrap();
    let labels: Vec<_> = corpus.posts().map(|post| analysis.verdict(post).label).collect();
    assert_eq!(labels, [Label::Positive, Label::Negative]);
}
