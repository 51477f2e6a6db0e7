//! Korean and `expansion` from posts to verdicts, on invented reviews.

use sentiloom::settings::{Correction, Method, Target, Targets};
use sentiloom::view::{Effect, Label, Polarity, PostId};
use sentiloom::{Analysis, Corpus, Model, Resources, Settings, analyze};

const PRAISE: [&str; 4] = ["정말 훌륭해요", "최고입니다", "아주 만족해요", "강추합니다"];
const BLAME: [&str; 4] = ["정말 최악이에요", "형편없습니다", "너무 실망했어요", "비추합니다"];
const DISHES: [&str; 10] =
    ["국수", "만두", "김밥", "냉면", "순대", "갈비", "두부", "파전", "족발", "잡채"];
const DAYS: [&str; 5] = ["월요일", "화요일", "수요일", "목요일", "금요일"];

/// Fifty reviews for each phrase, which follows a sentence of the given polarity.
fn reviews(phrases: &[(&str, Polarity)]) -> Vec<String> {
    let review = |&(phrase, polarity): &(&str, Polarity), number: usize| {
        let verdict = if polarity == Polarity::Positive { PRAISE } else { BLAME }[number % 4];
        format!("{}에 먹은 {} {verdict}. {phrase}", DAYS[number / 10], DISHES[number % 10])
    };
    phrases.iter().flat_map(|phrase| (0..50).map(move |number| review(phrase, number))).collect()
}

#[test]
fn a_file_of_complaints_does_not_turn_praise_into_blame() {
    let complaint = |number: usize| {
        let (day, dish, next) =
            (DAYS[number % 5], DISHES[number / 5 % 10], DISHES[number / 50 % 10]);
        let blame = ["형편없고", "불친절하고", "더럽고", "좋고"][number % 7 % 4];
        format!("{day} {dish} 너무 {blame} {next} {}", BLAME[number % 4])
    };
    let corpus = Corpus::from_texts((0..1000).map(complaint));
    let analysis =
        analyze(&corpus, &Settings::default(), &Resources::default(), &mut |_| ()).unwrap();
    let good = analysis.lexicon.find("좋다").map(|it| analysis.lexicon[it].polarity);
    assert_eq!(good, Some(Polarity::Positive));
}

fn with_a_shift() -> Corpus {
    Corpus::from_texts(reviews(&[
        ("안 먹으면 손해다", Polarity::Positive),
        ("남기기 아깝다", Polarity::Positive),
        ("재료가 아깝다", Polarity::Negative),
        ("간이 세다", Polarity::Negative),
    ]))
}

fn run(corpus: &Corpus, settings: Settings) -> Analysis {
    analyze(corpus, &settings, &Resources::default(), &mut |_| ()).unwrap()
}

fn by(method: Method) -> Settings {
    Settings { method, ..Settings::default() }
}

/// The label of a new post, by a model that has been saved and read again.
fn label(analysis: &Analysis, text: &str) -> Label {
    let mut saved = Vec::new();
    Model::of(analysis).write(&mut saved).unwrap();
    let (model, corpus) = (Model::read(&saved).unwrap(), Corpus::from_texts([text]));
    let judged = model.classify(&corpus, &Targets::WholePost, &Resources::default(), &mut |_| ());
    judged.unwrap().verdict(PostId(0)).label
}

fn shifted(analysis: &Analysis) -> Vec<(String, String)> {
    let named = |shifted: sentiloom::view::Shifted| {
        (analysis.lexicon[shifted.entry].expression.clone(), shifted.seed)
    };
    analysis.shifted().into_iter().map(named).collect()
}

#[test]
fn a_mixed_file_is_read_post_by_post() {
    let corpus = Corpus::from_texts([
        "배송이 빠르고 친절해요",
        "The delivery was awful",
        "맛이 별로예요",
        "Это было ужасно",
    ]);
    let analysis = run(&corpus, Settings::default());
    let labels: Vec<_> = corpus.posts().map(|post| analysis.verdict(post).label).collect();
    assert_eq!(labels, [Label::Positive, Label::Negative, Label::Negative, Label::Objective]);
    assert_eq!(analysis.summary.posts.unjudged, 1);
}

#[test]
fn a_mention_takes_in_the_negator_that_follows_it() {
    let text = "직원이 친절하지 않아요";
    let analysis = run(&Corpus::from_texts([text]), Settings::default());
    let mention = analysis.verdict(PostId(0)).mentions[0];
    assert_eq!((mention.span.of(text), mention.polarity), ("친절하지 않아요", Polarity::Negative));
}

#[test]
fn targets_and_names_carry_no_sentiment() {
    let corpus = Corpus::from_texts(["최악의 하루는 어제 개봉했다"]);
    assert_eq!(run(&corpus, Settings::default()).verdict(PostId(0)).label, Label::Negative);
    let named = Settings { names: vec!["최악의 하루".into()], ..Settings::default() };
    let aimed = Settings {
        targets: Targets::Named(vec![Target::new("최악의하루")]),
        ..Settings::default()
    };
    for settings in [named, aimed] {
        assert_eq!(run(&corpus, settings).verdict(PostId(0)).label, Label::Objective);
    }
}

#[test]
fn both_methods_learn_what_shifts_a_seed() {
    assert_eq!(label(&run(&with_a_shift(), by(Method::Prior)), "남기기 아깝다"), Label::Negative);
    for method in [Method::Anchored, Method::Expansion] {
        let analysis = run(&with_a_shift(), by(method));
        assert_eq!(label(&analysis, "남기기가 아까워요"), Label::Positive, "{method:?}");
        assert_eq!(label(&analysis, "재료가 아까워요"), Label::Negative, "{method:?}");
        let shifted = shifted(&analysis);
        assert!(shifted.contains(&("남기기 아깝다".into(), "아깝다".into())), "{shifted:?}");
        assert!(shifted.contains(&("간이 세다".into(), "세다".into())), "{shifted:?}");
        assert!(shifted.iter().all(|(expression, _)| expression != "재료가 아깝다"));
    }
}

#[test]
fn a_user_can_overrule_a_shift() {
    for method in [Method::Anchored, Method::Expansion] {
        for polarity in [None, Some(Polarity::Negative)] {
            let corrections = vec![Correction::new("남기다 아깝다", polarity)];
            let analysis = run(&with_a_shift(), Settings { corrections, ..by(method) });
            assert_eq!(
                label(&analysis, "남기기 아깝다"),
                Label::Negative,
                "{method:?} {polarity:?}"
            );
        }
    }
}

#[test]
fn an_expression_from_a_single_source_is_dropped() {
    let says_off = |analysis: &Analysis| {
        analysis.summary.notices.iter().any(|notice| notice.contains("filter is off"))
    };
    assert!(says_off(&run(&with_a_shift(), by(Method::Expansion))));
    let sources = (0..200)
        .map(|post| if (50..100).contains(&post) || post % 2 == 0 { "one" } else { "other" });
    let analysis = run(&with_a_shift().with_sources(sources), by(Method::Expansion));
    assert!(!says_off(&analysis));
    assert_eq!(analysis.lexicon.find("남기다 아깝다"), None);
    assert!(analysis.lexicon.find("재료 아깝다").is_some());
}

#[test]
fn a_feature_that_splits_many_seeds_shifts_any_seed() {
    let phrases = ["명품", "감동", "매력", "걸작"]
        .map(|seed| [format!("{seed}이다"), format!("{seed}일 뻔")]);
    let polar = phrases.iter().flat_map(|[plain, nearly]| {
        [
            (format!("거의 {plain}"), Polarity::Positive),
            (format!("거의 {nearly}"), Polarity::Negative),
        ]
    });
    let polar: Vec<_> = polar.collect();
    let polar: Vec<_> =
        polar.iter().map(|(phrase, polarity)| (phrase.as_str(), *polarity)).collect();
    let texts = ["예쁠 뻔", "예쁘다"].map(String::from).into_iter().chain(reviews(&polar));
    let analysis = run(&Corpus::from_texts(texts), by(Method::Expansion));
    let found: Vec<_> =
        analysis.shifters().into_iter().filter(|shifter| shifter.seeds.is_some()).collect();
    assert!(found.iter().any(|shifter| shifter.effect == Effect::Reverses), "{found:?}");
    assert_eq!(label(&analysis, "예쁠 뻔"), Label::Negative, "{found:?}");
    assert_eq!(label(&analysis, "예쁘다"), Label::Positive);
}

#[test]
fn expansion_works_on_english_trees_too() {
    let review = |number: usize| {
        let dish = ["soup", "bread", "salad", "pasta", "steak", "curry"][number % 6];
        format!(
            "The {dish} was {}. The cake is a guilty treat.",
            ["excellent", "wonderful", "superb"][number / 6]
        )
    };
    let analysis = run(&Corpus::from_texts((0..18).map(review)), by(Method::Expansion));
    let entry = analysis.lexicon.find("guilty treat").expect("it is an entry");
    assert_eq!(analysis.lexicon[entry].polarity, Polarity::Positive);
}

#[test]
fn a_negator_of_two_words_is_shown_once() {
    let text = "이름이 기억은 안나지만 좋았다";
    let pin = |word| Correction::new(word, Some(Polarity::Positive));
    let settings =
        Settings { corrections: vec![pin("기억"), pin("나다")], ..by(Method::Lookup) };
    let analysis = run(&Corpus::from_texts([text]), settings);
    let shown: Vec<_> =
        analysis.verdict(PostId(0)).mentions.iter().map(|it| it.span.of(text)).collect();
    assert_eq!(shown, ["기억은", "안나지만", "좋았다"]);
}
