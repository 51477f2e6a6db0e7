use sentiloom::view::{Difference, Grouping, Period, Polarity, PostKind};

use super::*;

fn names(comparison: &Comparison) -> Vec<(&str, u32)> {
    comparison.groups.iter().map(|group| (group.name.as_str(), group.verdicts[0].of)).collect()
}

fn grouped_by(grouping: Grouping) -> Comparison {
    let mut settings = Settings::default();
    settings.findings.compare = grouping;
    compared(&inns(700), &settings)
}

#[test]
fn real_differences_are_marked_and_others_could_be_chance() {
    let by_inn = compared(&inns(700), &by_column("inn"));
    let marks = |name| {
        group(&by_inn, name).verdicts[..2]
            .iter()
            .map(|it| it.difference.unwrap())
            .collect::<Vec<_>>()
    };
    assert_eq!(marks("Elm"), [Difference::Higher, Difference::Lower]);
    assert_eq!(marks("Oak"), [Difference::Lower, Difference::Higher]);
    assert!(by_inn.groups.iter().all(|group| group.warnings.is_empty()));
    let by_day = grouped_by(Grouping::Period(Period::Day));
    assert!(
        by_day
            .groups
            .iter()
            .flat_map(|it| &it.verdicts)
            .all(|it| it.difference == Some(Difference::Chance))
    );
}

#[test]
fn groups_are_periods_in_order_or_values_in_any_case() {
    let weeks =
        [("Week of 2024-02-26", 150), ("Week of 2024-03-04", 350), ("Week of 2024-03-11", 200)];
    assert_eq!(names(&grouped_by(Grouping::Period(Period::Week))), weeks);
    assert_eq!(
        names(&grouped_by(Grouping::Column("Floor".into()))),
        [("high", 280), ("low", 280), ("(none)", 140)]
    );
    assert!(grouped_by(Grouping::Period(Period::Month)).groups.is_empty());
}

#[test]
fn a_group_is_set_apart_by_what_it_says_more() {
    let corpus = inns(600);
    let analysis = run(&corpus, &by_column("inn"));
    let [oak, rest] = analysis.findings().contrast(&Scope::target("oak"), None).unwrap().sides;
    assert_eq!(
        (oak.entries[0].polarity, rest.entries[0].polarity),
        (Polarity::Negative, Polarity::Positive)
    );
    assert!(oak.entries[0].beyond_chance && oak.entries[0].posts > oak.entries[0].other_posts);
}

#[test]
fn kinds_of_post_are_told_apart() {
    use PostKind::*;
    let cases = [
        ("Can't wait to see it", Anticipation),
        ("I really wanna go try that new place #cantwait", Anticipation),
        ("Just saw it, and I can't wait to see it again", Experience),
        ("The wait was too long", Experience),
        ("I want to speak to a manager", Experience),
        ("Is it open on Sundays?", Question),
        ("That was dreadful. Who wrote it?", Experience),
        ("RT for a chance to win two tickets", Promotion),
        ("Tickets on sale here https://example.org/a", Promotion),
        ("I bought it on sale and it broke", Experience),
    ];
    let corpus = Corpus::from_texts(cases.map(|(text, _)| text));
    let kinds = run(&corpus, &Settings::default()).findings().kinds();
    for ((text, expected), kind) in cases.into_iter().zip(kinds) {
        assert_eq!(kind, Some(expected), "{text}");
    }
}

#[test]
fn samples_that_cannot_be_compared_are_flagged() {
    let mut random = Random(2);
    let mut table = String::from("inn,author,date,text\n");
    for (inn, posts) in [
        ("Fair", 400),
        ("Tiny", 12),
        ("Old", 80),
        ("Spammed", 160),
        ("Owned", 80),
        ("Searched", 80),
    ] {
        for post in 0..posts {
            let text = match review(post % 4, post % 3 == 0, &mut random) {
                _ if inn == "Spammed" && post % 2 == 0 => {
                    format!("I slept here {post} nights https://example.org/{post}")
                }
                text if inn == "Searched" => format!("{text} Awesome."),
                text => text,
            };
            let author = if inn == "Owned" {
                "owner".to_owned()
            } else {
                format!("guest{}", random.below(9999))
            };
            let year = if inn == "Old" { 2019 } else { 2024 };
            table += &format!("{inn},{author},{year}-03-{:02},\"{text}\"\n", 1 + post % 12);
        }
    }
    let comparison = compared(&crate::ingest::read(table).corpus, &by_column("inn"));
    let titles = |name| {
        group(&comparison, name)
            .warnings
            .iter()
            .map(|it| it.title.as_str())
            .collect::<Vec<_>>()
            .join("; ")
    };
    let flagged = ["Fair", "Tiny", "Old", "Spammed", "Owned", "Searched"].map(titles);
    assert_eq!(
        flagged,
        ["", "Few posts", "Other period", "One template", "One author", "Search word"]
    );
}

#[test]
fn a_word_that_praises_on_one_side_and_blames_on_the_other_stands_out() {
    let mut random = Random(4);
    let texts = (0..1600).map(|post| {
        let (is_praise, is_horror) = (random.below(2) == 0, post % 2 == 0);
        let opinions = if is_praise {
            ["great", "excellent", "superb"]
        } else {
            ["awful", "terrible", "boring"]
        };
        let [first, second] = [(); 2].map(|()| random.pick(&opinions));
        let second = if is_praise == is_horror && random.below(3) == 0 { "scary" } else { second };
        let [a, b, c] = [0, 1, 2].map(|topic| random.pick(&TOPICS[topic]));
        format!("It was {first} and {second}, with {a} {b} {c} {post}")
    });
    let corpus = Corpus::from_texts(texts.collect::<Vec<_>>())
        .with_column("genre", ["Horror", "Comedy"].into_iter().cycle());
    let senses = run(&corpus, &by_column("genre"))
        .findings()
        .senses(&Scope::target("Horror"), None)
        .unwrap();
    let sure: Vec<_> = senses.entries.iter().filter(|it| it.beyond_chance).collect();
    let [scary] = sure[..] else { panic!("{senses:?}") };
    assert_eq!(
        (scary.expression.as_str(), scary.positive.map(|it| it.share > 0.5)),
        ("scary", [true, false])
    );
}

#[test]
fn a_word_that_only_one_side_uses_is_held_against_the_dictionary() {
    let mut random = Random(6);
    let opinions = [["awful", "terrible", "dreadful"], ["great", "excellent", "superb"]];
    let texts = (0..2400).map(|post| {
        // Comedies are better liked, and one opinion in five goes against its post.
        let is_horror = post % 2 == 0;
        let is_praise = random.below(10) < if is_horror { 5 } else { 8 };
        let agrees = random.below(5) > 0;
        let first = random.pick(&opinions[usize::from(is_praise == agrees)]);
        let second = match (random.below(6), is_horror, is_praise) {
            (0, true, true) => "scary",
            (0, true, false) => "not scary",
            (1, _, false) => "sloppy",
            _ => random.pick(&opinions[usize::from(is_praise)]),
        };
        let [a, b, c] = [0, 1, 2].map(|topic| random.pick(&TOPICS[topic]));
        format!("It was {first} and {second}, with {a} {b} {c} {post}")
    });
    let corpus = Corpus::from_texts(texts.collect::<Vec<_>>())
        .with_column("genre", ["Horror", "Comedy"].into_iter().cycle());
    let analysis = run(&corpus, &by_column("genre"));
    let senses = analysis.findings().senses(&Scope::target("Horror"), None).unwrap();
    let sense = |word: &str| senses.entries.iter().find(|it| it.expression == word).expect(word);
    let [scary, sloppy] = ["scary", "sloppy"].map(sense);
    assert!(
        scary.beyond_chance && scary.assumed == Some(1) && scary.positive[0].low > 0.5,
        "{scary:?}"
    );
    assert!(!sloppy.beyond_chance && sloppy.positive.iter().all(|it| it.share < 0.4), "{sloppy:?}");
}
