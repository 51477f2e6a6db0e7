//! What opinions are said of, in invented posts.

use sentiloom::view::{Export, Kind, Window};

use super::*;

/// Each feature with its sign.
fn features_of(analysis: &Analysis, post: usize) -> String {
    let mut opinions = analysis.findings().opinions().unwrap();
    opinions.retain(|it| it.post.index() == post && it.kind == Kind::Expression);
    let sign = |polarity| if polarity == Polarity::Positive { '+' } else { '-' };
    let said =
        opinions.iter().filter_map(|it| Some(format!("{}{}", sign(it.polarity), it.feature?)));
    let mut said: Vec<String> = said.collect();
    said.dedup();
    said.join(" ")
}

fn assert_features(cases: &[(&str, &str)]) {
    let analysis = run(&Corpus::from_texts(cases.iter().map(|it| it.0)), &with_themes(&[]));
    let found = cases.iter().enumerate().map(|(post, it)| (it.0, features_of(&analysis, post)));
    let wrong: Vec<_> = found.zip(cases).filter(|(found, case)| found.1 != case.1).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn each_opinion_gets_what_it_is_said_of() {
    assert_features(&[
        ("I love the alarm and the lights, but the sound is awful", "+alarm +lights -sound"),
        ("Excellent battery life.", "+battery life"),
        ("The verification code is useless.", "-verification code"),
        ("The keyboard and the trackpad are terrible.", "-keyboard -trackpad"),
        ("Great screen and the speakers are dreadful.", "+screen -speakers"),
        ("The zip on the front pocket is flimsy.", "-zip"),
        ("We were very disappointed with the mattress.", "-mattress"),
        ("I tried the sauna and it was wonderful.", "+sauna"),
        ("The handle is not comfortable.", "-handle"),
        ("The camera is a great addition.", "+camera"),
        ("The camera has a wonderful lens.", "+camera +lens"),
        ("Very easy to install.", "+install"),
        ("The speed of the transfer is dreadful.", "-speed of the transfer"),
        ("Some of the buttons are flimsy.", "-buttons"),
        ("I love the strap as well as the buckle.", "+strap +buckle"),
        ("I love the holster with the clip, the strap and the cable.", "+holster +strap +cable"),
        ("The screen is wonderful and so is the speaker.", "+screen +speaker"),
        ("Everything from the fabric to the colour is lovely.", "+fabric +colour"),
        ("You would not believe how awful the hinge is.", "-hinge"),
        ("The people were rude.", "-people"),
        ("I loved it.", ""),
        ("We had a wonderful time on Monday.", ""),
    ]);
}

#[test]
fn korean_opinions_get_their_features_without_particles() {
    assert_features(&[
        ("화면이 정말 훌륭하다", "+화면"),
        ("훌륭한 연기였다", "+연기"),
        ("음악과 영상이 아름답다", "+음악 +영상"),
        ("배송은 최악이지만 디자인은 예쁘다", "-배송 +디자인"),
        ("정말 최고다", ""),
    ]);
}

#[test]
fn no_feature_names_a_person_a_place_or_a_people() {
    assert_features(&[
        ("Maria was wonderful.", ""),
        ("I hate Paris.", ""),
        ("The Italians are rude.", ""),
        ("Lovely Japanese garden.", "+garden"),
    ]);
}

#[test]
fn the_kind_of_the_target_is_no_feature() {
    assert_features(&[
        ("I love this kettle.", ""),
        ("This kettle is awful.", ""),
        ("It's a really great kettle.", ""),
        ("Lovely kettle, terrible lid.", "-lid"),
        ("The spout of the kettle is awful.", "-spout"),
    ]);
}

#[test]
fn nor_is_a_rarer_word_for_that_kind() {
    assert_features(&[
        ("I love this sofa.", ""),
        ("This sofa is awful.", ""),
        ("It's a really great sofa.", ""),
        ("Avoid this couch.", ""),
        ("Lovely couch, terrible zip.", "-zip"),
    ]);
}

#[test]
fn nor_is_a_noun_that_says_which_kind_it_is() {
    let texts = (0..200).map(|post| {
        let opinion = ["I love this travel app.", "The travel is great.", "This app is slow."];
        // So that no two are near-copies.
        let [a, b, c] = [0, 1, 2].map(|topic| TOPICS[topic][post >> (3 * topic) & 7]);
        format!("{} We saw the {a}, the {b} and the {c}.", opinion[post % 3])
    });
    let analysis = run(&Corpus::from_texts(texts.collect::<Vec<_>>()), &with_themes(&[]));
    assert_eq!([0, 1, 2].map(|post| features_of(&analysis, post)), [""; 3]);
}

#[test]
fn the_exports_and_the_list_of_posts_carry_the_features() {
    let texts = ["I love the alarm and the lights, but the sound is awful", "Wonderful"];
    let corpus = Corpus::from_texts(texts).with_ratings([Some(3.0), Some(5.0)]);
    let analysis = run(&corpus, &with_themes(&[("audio", "sound, alarm")]));
    let written = |export| {
        let mut bytes = Vec::new();
        analysis.export(export, &mut bytes).unwrap();
        String::from_utf8(bytes).unwrap()
    };
    let lines = written(Export::PostsJsonl);
    let features = lines.lines().flat_map(|line| {
        let post: serde_json::Value = serde_json::from_str(line).unwrap();
        let expressions = post["expressions"].as_array().unwrap().iter();
        expressions.map(|it| it["features"].to_string()).collect::<Vec<_>>()
    });
    assert_eq!(features.collect::<Vec<_>>(), [r#"["alarm","lights"]"#, r#"["sound"]"#, "[]"]);
    assert_eq!(
        written(Export::Opinions).trim_start_matches('\u{feff}').lines().collect::<Vec<_>>(),
        [
            "id,target,feature,expression,polarity,theme,tie,entry,kind,rating",
            "1,,alarm,love,positive,audio,grammar,love,expression,3.0",
            "1,,lights,love,positive,,grammar,love,expression,3.0",
            "1,,sound,awful,negative,audio,grammar,awful,expression,3.0",
            "2,,,Wonderful,positive,,,wonderful,expression,5.0",
        ]
    );
    let found = analysis.find_posts(&PostQuery::default()).unwrap();
    let row = analysis.page_of_posts(&found, Window::first(1)).rows.remove(0);
    assert_eq!(
        (row.features[2].clone(), row.rating),
        (("sound".into(), Polarity::Negative), Some(3.0))
    );
}
