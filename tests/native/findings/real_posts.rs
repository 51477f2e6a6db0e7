//! Checks on real corpora. `--nocapture` shows figures.

use sentiloom::view::Scope;

use sentiloom::view::{Difference, Stances};

use super::*;

#[test]
#[ignore = "needs ../shared"]
fn airline_themes_match_the_reasons_and_200_labels_find_the_negative_share() {
    let file = crate::ingest::read(crate::shared::data("formats/kaggle-airline-tweets.csv")).corpus;
    let [airline, sentiment, reason] =
        ["airline", "airline_sentiment", "negativereason"].map(|it| file.column(it).unwrap());
    let corpus = Corpus::from_texts(file.posts().map(|post| file.text(post)))
        .with_column("airline", file.posts().map(|post| airline.get(post)));
    let mut analysis = run(&corpus, &by_column("airline"));
    let truth = |post| *Sentiment::ALL.iter().find(|it| it.name() == sentiment.get(post)).unwrap();

    let findings = analysis.findings();
    let floors = [
        ("Late Flight", 0.60),
        ("Cancelled Flight", 0.69),
        ("Lost Luggage", 0.65),
        ("Customer Service Issue", 0.64),
    ];
    for (wanted, floor) in floors {
        let labelled = file.posts().filter(|&post| reason.get(post) == wanted).count();
        let scored = findings.themes().iter().map(|theme| {
            let mut posts = posts_of(&analysis, &Scope::theme(&theme.name, None));
            posts.retain(|&post| truth(post) == Sentiment::Negative);
            let right = posts.iter().filter(|&&post| reason.get(post) == wanted).count();
            (2.0 * right as f32 / (posts.len() + labelled) as f32, &theme.name)
        });
        let (f, name) = scored.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        println!("{wanted}: F {f:.3} for “{name}”");
        assert!(f >= floor, "{wanted}");
    }

    let (held, width) = coverage(&corpus, &mut analysis, truth);
    println!("{held} of 100 intervals hold the true share, at {width:.3} of the plain width");
    assert!(held >= 90 && width <= 0.85);
}

#[test]
#[ignore = "needs ../shared"]
fn the_bank_example_is_what_the_program_finds() {
    let corpus = crate::ingest::read(crate::shared::data("formats/bank-app-reviews.csv")).corpus;
    let table = run(&corpus, &by_column("bank_name")).findings().theme_table().unwrap();
    let crashes = table.themes.iter().find(|it| it.theme.name == "crashes").unwrap();
    let mut lines = vec![format!("The mean rating is {:.2} stars.", table.rating.unwrap().share)];
    lines.extend([&table.themes[0], &table.themes[1], crashes].map(|it| {
        let (name, cost) = (&it.theme.name, it.cost.unwrap());
        let blame = it.opinions.iter().filter(|it| it.polarity == Polarity::Negative);
        let said: Vec<&str> = blame.take(2).map(|it| it.text.as_str()).collect();
        let (overall, each) = (cost.overall.in_units(3), cost.each.in_units(1));
        let share = it.stances.blame.estimate.percent();
        format!("| {name} | {share} | {overall} | {each} | {} |", said.join(", "))
    }));
    lines.extend(table.targets.iter().zip(&crashes.targets).map(
        |(bank, Stances { blame, .. })| {
            let mark = match blame.difference {
                Some(Difference::Higher) => " ▲",
                Some(Difference::Lower) => " ▼",
                _ => "",
            };
            format!("| {} | {}{mark} |", bank.name, blame.estimate.percent())
        },
    ));
    lines.retain(|line| !include_str!("../../../docs/themes.md").contains(line));
    assert!(lines.is_empty(), "docs/themes.md should say:\n{}", lines.join("\n"));
}

#[test]
#[ignore = "needs ../shared"]
fn film_check_ins_are_one_template_and_a_searched_film_is_flagged() {
    let corpus = crate::ingest::read(crate::shared::data("unlabelled/film-tweets.csv")).corpus;
    let analysis = run(&corpus, &by_column("movie"));
    let findings = analysis.findings();

    let largest = findings.counting().unwrap().clusters.remove(0);
    let listed = posts_of(&analysis, &Scope::that_meet(largest.condition));
    let is_check_in = |&post: &PostId| {
        corpus.text(post).starts_with("I'm watching")
            && corpus.text(post).contains("others checked-in")
    };
    let (inside, outside): (Vec<_>, Vec<_>) =
        corpus.posts().filter(is_check_in).partition(|post| listed.binary_search(post).is_ok());
    println!(
        "{} check-ins are in the template, on {} films; {} are not",
        inside.len(),
        largest.targets,
        outside.len()
    );
    outside
        .iter()
        .step_by(outside.len() / 8 + 1)
        .for_each(|&post| println!("  {}", corpus.text(post)));
    assert!(outside.len() * 50 < inside.len());

    let comparison = findings.comparison().unwrap();
    let warnings = &group(&comparison, "PlanetOfTheApes").warnings;
    assert!(warnings.iter().any(|it| it.detail.starts_with("57 of its 58 posts hold “awesome”")));
}

#[test]
#[ignore = "needs ../shared"]
fn scary_stands_out_when_horror_films_are_held_against_comedies() {
    let films = crate::ingest::read(crate::shared::data("unlabelled/film-tweets.csv"));
    let analysis = run(&films.corpus, &by_column("movie"));
    let [horror, comedies] = [
        ["TheCabinInTheWoods", "SilentHouse", "TheDevilInside", "ParanormalActivity"],
        ["Muppets", "TowerHeist", "HaroldKumar", "TheSitter"],
    ]
    .map(|films| Scope { targets: films.map(str::to_owned).into(), ..Scope::default() });
    let senses = analysis.findings().senses(&horror, Some(&comedies)).unwrap();
    let scary = senses.entries.iter().take(3).find(|it| it.expression == "scary");
    assert!(scary.is_some_and(|it| it.beyond_chance && it.gap() > 0.2), "{senses:?}");
}
