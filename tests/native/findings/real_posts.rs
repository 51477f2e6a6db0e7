//! Checks on real corpora. `--nocapture` shows figures.

use sentiloom::view::Scope;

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
    for wanted in ["Late Flight", "Cancelled Flight", "Lost Luggage", "Customer Service Issue"] {
        let labelled = file.posts().filter(|&post| reason.get(post) == wanted).count();
        let scored = findings.themes().iter().map(|theme| {
            let mut posts = posts_of(&analysis, &Scope::theme(&theme.name, None));
            posts.retain(|&post| truth(post) == Sentiment::Negative);
            let right = posts.iter().filter(|&&post| reason.get(post) == wanted).count();
            (2.0 * right as f32 / (posts.len() + labelled) as f32, &theme.name)
        });
        let (f, name) = scored.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        println!("{wanted}: F {f:.3} for “{name}”");
        assert!(f >= 0.55, "{wanted}");
    }

    let (held, width) = coverage(&corpus, &mut analysis, truth);
    println!("{held} of 100 intervals hold the true share, at {width:.3} of the plain width");
    assert!(held >= 90 && width <= 0.85);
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
