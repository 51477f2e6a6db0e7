use sentiloom::findings::FindingsError;
use sentiloom::settings::{Correction, Target};

use super::*;

#[test]
fn no_theme_mixes_subjects_and_each_subject_has_one() {
    let themes = compared(&inns(1200), &by_column("inn")).themes;
    let is_on = |topic: &[&str; 8], it: &Theme| it.words.iter().all(|it| topic.contains(&&**it));
    for theme in themes.iter().map(|it| &it.theme) {
        assert!(TOPICS.iter().any(|topic| is_on(topic, theme)), "{theme:?}");
        assert!(theme.name.starts_with(&theme.words[0]));
    }
    for topic in &TOPICS {
        assert!(themes.iter().any(|it| is_on(topic, &it.theme) && it.theme.words.len() > 1));
    }
}

#[test]
fn near_synonyms_are_one_theme_and_a_complaint_may_be_its_own() {
    let mut random = Random(3);
    let texts = (0..400).map(|post| match random.below(5) {
        0 => format!("Visit {post}: the {} was awful.", random.pick(&["sofa", "sofa", "couch"])),
        1 => format!("Visit {post}: {} music.", random.pick(&["lovely", "terrible"])),
        2 => format!("Visit {post}: so {}.", random.pick(&["slow", "weird"])),
        _ => format!("Visit {post}: I love this hostel."),
    });
    let analysis = run(&Corpus::from_texts(texts.collect::<Vec<_>>()), &Settings::default());
    let mut themes: Vec<_> =
        analysis.findings().themes().iter().map(|it| it.words.join(" ")).collect();
    themes.retain(|words| words != "visit");
    themes.sort();
    assert_eq!(themes, ["music", "slow", "sofa couch"]);
}

#[test]
fn a_trouble_gets_the_words_that_tell_of_it() {
    let told =
        [["courier", "depot", "van", "doorstep"], ["ribbon", "booklet", "sticker", "drawer"]];
    let mut random = Random(5);
    let texts = (0..2400).map(|post| {
        let [a, b] = [(); 2].map(|()| random.pick(&told[post % 3 % 2]));
        // So that no two are near-copies.
        let [x, y, z] = [(); 3].map(|()| 3 + random.below(900));
        let rest = format!("Box{x} had a {a}, box{y} a {b} at box{z}.");
        match post % 3 {
            0 => format!("Terrible delivery. {rest}"),
            1 => format!("Wonderful lamp. {rest}"),
            _ => review(random.below(4), post % 2 == 0, &mut random),
        }
    });
    let analysis = run(&Corpus::from_texts(texts.collect::<Vec<_>>()), &Settings::default());
    let themes = analysis.findings().themes();
    let of = |head: &str| themes.iter().find(|it| it.words[0] == head).expect(head);
    assert_eq!(of("delivery").name, "delivery");
    assert!(told[0].iter().all(|&it| of("delivery").words.contains(&it.into())), "{themes:?}");
    assert_eq!(of("lamp").words, ["lamp"], "what is praised keeps to its own name");
}

#[test]
fn a_theme_is_praised_or_blamed_by_what_is_said_of_it() {
    let corpus = Corpus::from_texts([
        "Wonderful, wonderful crew, but the seat was awful.",
        "The seat is lovely. The wifi is terrible, the food is horrible.",
        "My seat was given to someone else. Disgraceful!",
        "I sat in a seat. The crew was rude.",
        "It crashes, and I hate that.",
    ]);
    let mut analysis = run(&corpus, &with_themes(&[("seats", "seat"), ("crashes", "crash")]));
    let saying = |analysis: &Analysis, name, side| {
        let posts = posts_of(analysis, &Scope::theme(name, side));
        posts.iter().map(|post| post.0).collect::<Vec<_>>()
    };
    assert_eq!(saying(&analysis, "seats", None), [0, 1, 2, 3]);
    assert_eq!(saying(&analysis, "seats", Some(Polarity::Positive)), [1]);
    assert_eq!(saying(&analysis, "seats", Some(Polarity::Negative)), [0, 2]);
    assert_eq!(saying(&analysis, "crashes", Some(Polarity::Negative)), [4]);

    analysis.correct(vec![Correction::new("lovely", Some(Polarity::Negative))]).unwrap();
    assert_eq!(saying(&analysis, "seats", Some(Polarity::Negative)), [0, 1, 2]);
}

#[test]
fn a_word_counts_as_its_user_means_it_or_gets_a_note() {
    let corpus = Corpus::from_texts([
        "@Acme you lost my bag",
        "@Acme do not lose it, @Globex never does",
        "@Acme on hold again, and @someone too",
        "Acme has no food, unlike Globex",
        "@Acme a meal at last, as on Big Sky Air",
        "@Acme a clear sky",
    ]);
    let words =
        ["@Globex", "Globex", "lose", "\"on hold\"", "food|meal", "sky", "Big Sky Air", "zzz"];
    let targets = Targets::Named(["Acme", "Globex", "Big Sky Air"].map(Target::new).into());
    // As a saved project may hold them, not as `Theme::typed` would tidy them.
    let themes = words.map(|word| Theme { name: word.into(), words: vec![word.into()] });
    let mut settings = Settings { targets, ..Settings::default() };
    settings.findings.themes = Some(themes.into());
    let table = run(&corpus, &settings).findings().theme_table().unwrap();
    let of = |word| table.themes.iter().find(|it| it.theme.name == word).unwrap();
    assert_eq!(words.map(|word| of(word).mentioned.count), [1, 2, 2, 1, 2, 1, 1, 0]);
    assert_eq!(words.map(|word| of(word).unmet.join("")).concat(), "zzz");
}

#[test]
fn a_few_posts_have_no_themes() {
    assert!(compared(&inns(3), &Settings::default()).themes.is_empty());
}

#[test]
fn own_themes_match_inflections_and_the_longest_phrase() {
    let corpus = Corpus::from_texts([
        "Two delays!",
        "It was DELAYED",
        "room service was slow",
        "a big room",
        "fine",
    ]);
    let settings = with_themes(&[
        ("late", "delay"),
        ("rooms", "rooms"),
        ("food", "room service"),
        ("none", "zzz, ,?"),
    ]);
    let counts: Vec<u32> =
        compared(&corpus, &settings).all.themes.iter().map(|it| it.count).collect();
    assert_eq!(counts, [2, 1, 1, 0]);
}

#[test]
fn too_many_themes_are_refused() {
    let (corpus, settings) = (inns(3), with_themes(&[("bed", "bed"); Theme::MOST + 1]));
    let outcome = run(&corpus, &settings).findings().comparison();
    assert_eq!(outcome, Err(FindingsError::TooManyThemes(Theme::MOST + 1)));
}
