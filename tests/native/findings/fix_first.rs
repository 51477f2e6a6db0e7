//! What themes cost, in invented reviews whose stars follow a known rule.

use sentiloom::view::{Difference, Estimate, ThemeTable};

use super::*;

/// Each with the stars that its blame takes away, and how many reviews in a hundred blame it. Most
/// of those that blame the delivery also blame the box, which costs nothing.
const RULE: [(&str, f32, usize); 4] =
    [("battery", 1.5, 8), ("delivery", 0.9, 30), ("manual", 0.3, 40), ("box", 0.0, 5)];

fn reviews(count: usize, seed: u64) -> Corpus {
    let mut random = Random(seed);
    let (mut texts, mut ratings) = (Vec::new(), Vec::new());
    for post in 0..count {
        let (mut text, mut stars) = (format!("Order {post} came."), 4.3);
        for (feature, cost, share) in RULE {
            let follows = feature == "box" && text.contains("delivery was") && random.below(5) > 0;
            if follows || random.below(100) < share {
                text +=
                    &format!(" The {feature} was {}.", random.pick(&["awful", "terrible", "poor"]));
                stars -= cost;
            } else if random.below(5) == 0 {
                text += &format!(" I love the {feature}.");
                stars += 0.1;
            }
        }
        texts.push(text);
        // Rounded up as often as the fraction says, so that the rule holds on average.
        ratings.push(Some((stars + random.below(1000) as f32 / 1000.0).floor()));
    }
    Corpus::from_texts(texts).with_ratings(ratings)
}

fn own_themes() -> Settings {
    with_themes(&RULE.map(|(feature, ..)| (feature, feature)))
}

fn names(table: &ThemeTable) -> Vec<&str> {
    table.themes.iter().map(|it| it.theme.name.as_str()).collect()
}

#[test]
fn each_cost_is_recovered_within_its_interval() {
    let (mut held, mut all) = (0, 0);
    for seed in 1..=10 {
        let table = run(&reviews(600, seed), &own_themes()).findings().fix_first().unwrap();
        assert_eq!(names(&table)[0], "delivery");
        assert_eq!(names(&table)[3], "box");
        for (feature, cost, _) in RULE {
            let theme = table.themes.iter().find(|it| it.theme.name == feature).unwrap();
            let found = theme.cost.unwrap();
            let holds = |it: Estimate, truth: f32| (it.low..=it.high).contains(&truth);
            let overall = cost * theme.stances.blame.estimate.share;
            (held, all) = (
                held + u32::from(holds(found.each, cost) && holds(found.overall, overall)),
                all + 1,
            );
            assert!(found.each.high - found.each.low < 0.5, "{feature}: {found:?}");
        }
    }
    assert!(held * 10 >= all * 9, "{held} of {all}");
}

#[test]
fn the_themes_are_found_unaided_and_ratings_change_nothing_that_is_learned() {
    let rated = reviews(600, 1);
    let bare = Corpus::from_texts(rated.posts().map(|post| rated.text(post)));
    let [rated, bare] = [rated, bare].map(|it| run(&it, &Settings::default()));
    assert_eq!(rated.lexicon.entries(), bare.lexicon.entries());
    assert_eq!(rated.findings().themes(), bare.findings().themes());

    let [rated, bare] = [rated, bare].map(|it| it.findings().theme_table().unwrap());
    assert!(rated.ranking().contains("association") && !bare.has_costs());
    assert_eq!((names(&rated)[0], names(&bare)[0]), ("delivery", "manual"));
    assert!(bare.themes.is_sorted_by(|a, b| a.stances.blame.count >= b.stances.blame.count));
}

#[test]
fn ratings_that_do_not_vary_or_are_few_give_no_cost() {
    let analysis = run(&reviews(600, 1), &own_themes());
    let fours = Scope { rating: Some([4.0, 4.0]), ..Scope::default() };
    assert!(!analysis.findings().within(&fours).fix_first().unwrap().has_costs());
    assert!(!run(&reviews(12, 1), &own_themes()).findings().fix_first().unwrap().has_costs());
}

#[test]
fn every_figure_is_the_length_of_its_list() {
    let topics = TOPICS.map(|words| words.join(","));
    let themes: Vec<_> = TOPICS.iter().zip(&topics).map(|(it, words)| (it[0], &**words)).collect();
    let settings = Settings { findings: with_themes(&themes).findings, ..by_column("inn") };
    let analysis = run(&inns(600), &settings);
    let (table, opinions) =
        (analysis.findings().theme_table().unwrap(), analysis.findings().opinions().unwrap());
    assert_eq!(table.targets.len(), 2);
    for theme in &table.themes {
        let name = theme.theme.name.as_str();
        for side in [Polarity::Positive, Polarity::Negative] {
            let scope = Scope::theme(name, Some(side));
            let posts = posts_of(&analysis, &scope);
            assert_eq!(posts.len() as u32, theme.stances.of(side).count);
            let rows =
                opinions.iter().filter(|it| it.polarity == side && it.themes.contains(&name));
            let mut listed: Vec<PostId> = rows.map(|it| it.post).collect();
            listed.dedup();
            assert_eq!(listed, posts);
            for (target, stances) in table.targets.iter().zip(&theme.targets) {
                let posts = posts_of(&analysis, &target.scope.as_ref().unwrap().narrowed(&scope));
                assert_eq!(posts.len() as u32, stances.of(side).count);
            }
        }
        assert_eq!(theme.quotations.len(), 3);
        for quotation in &theme.quotations {
            assert!(analysis.corpus().text(quotation.post).contains(&quotation.text));
            let says = Scope::theme(name, Some(quotation.polarity));
            assert!(posts_of(&analysis, &says).contains(&quotation.post));
        }
    }
    let oak = table.targets.iter().position(|it| it.name == "Oak").unwrap();
    assert_eq!(table.themes[0].targets[oak].blame.difference, Some(Difference::Higher));
}

#[test]
fn a_cost_that_rounds_to_nothing_has_no_sign() {
    let cost = Estimate { share: -0.0004, low: -0.002, high: 0.004 };
    assert_eq!(cost.in_units(3), "0.000 (-0.002 to 0.004)");
}
